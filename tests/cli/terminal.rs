//! Interactive use on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, OptionalActions};

use crate::{AssertExt, SAMPLE_OUTPUT, build_command, run_binary, run_with_timeout};

const PROMPT: &str =
    "Type a count, then that many numbers (1-92). `eight-queens list` prints all 92.\n";

const TRUNCATION_ERROR: &str = "error: cannot read standard input: \
                   a terminal may truncate a line of 4000 bytes or more; put the input in a file\n";

/// Opens a pseudo-terminal, and returns its controller and its device.
fn open_pty() -> (File, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let controller = pty::openpt(flags).unwrap();
    pty::unlockpt(&controller).unwrap();
    let device = pty::ioctl_tiocgptpeer(&controller, flags).unwrap();
    (controller.into(), device.into())
}

/// Runs the binary with `keys` as terminal input, without closing the terminal.
fn run_on_terminal(arguments: &'static str, keys: &str) -> Assert {
    let (mut controller, device) = open_pty();
    controller.write_all(keys.as_bytes()).unwrap();
    run_with_timeout(|| build_command(arguments).stdin(device).output().unwrap()).assert()
}

fn capture_terminal_output(mut command: Command) -> String {
    let (mut controller, device) = open_pty();
    command.stdout(device).assert().assert_stdout("");
    drop(command);
    let mut text = Vec::new();
    // After the device is closed, the controller returns the remaining output and then `EIO`.
    controller.read_to_end(&mut text).unwrap_err();
    String::from_utf8(text).unwrap().replace("\r\n", "\n")
}

#[test]
fn prompts_and_exits_after_the_last_answer() {
    run_on_terminal("", "2\n1\n92\n").code(0).stdout(SAMPLE_OUTPUT).stderr(PROMPT);
    run_on_terminal("", "0\n").code(0).stdout("").stderr(PROMPT);
}

#[test]
fn extra_token_on_the_last_line_is_rejected() {
    let message = "error: line 2: expected nothing after 2 queries \
                   (the input starts with the number of queries), found \"5\"\n";
    run_on_terminal("", "2\n1 92 5\n")
        .code(1)
        .stdout(SAMPLE_OUTPUT)
        .stderr(format!("{PROMPT}{message}"));
}

#[test]
fn possibly_truncated_line_is_rejected() {
    let edited_line = format!("1364{}\x7F\n", " 92".repeat(1400));
    for line in [edited_line, format!("{:>4000}\n", "2 1 92")] {
        run_on_terminal("", &line).code(1).stdout("").stderr(format!("{PROMPT}{TRUNCATION_ERROR}"));
    }
    run_on_terminal("", &format!("{:>3999}\n", "2 1 92"))
        .code(0)
        .stdout(SAMPLE_OUTPUT)
        .stderr(PROMPT);
}

#[test]
fn noncanonical_terminal_accepts_a_long_line() {
    let (mut controller, device) = open_pty();
    let mut modes = termios::tcgetattr(&device).unwrap();
    modes.local_modes -= LocalModes::ICANON | LocalModes::ECHO;
    termios::tcsetattr(&device, OptionalActions::Now, &modes).unwrap();
    let result = run_with_timeout(move || {
        // The line is written first, so a single read exceeds the limit of canonical mode.
        controller.write_all(format!("2000{}\n", " 92".repeat(2000)).as_bytes()).unwrap();
        build_command("").stdin(device).output().unwrap()
    });
    result.assert().code(0).stdout("84136275\n".repeat(2000)).stderr(PROMPT);
}

#[test]
fn show_prompts_and_rejects_a_possibly_truncated_line() {
    let prompt = "Type or paste boards, such as 15863724. End with Ctrl-D (Ctrl-Z on Windows).\n";
    run_on_terminal("show --format digits", "15863724\n84136275\n\x04")
        .code(0)
        .stdout(SAMPLE_OUTPUT)
        .stderr(prompt);
    let long_line = format!("{}\n", "15863724 ".repeat(456));
    run_on_terminal("show", &long_line)
        .code(1)
        .stdout("")
        .stderr(format!("{prompt}{TRUNCATION_ERROR}"));
}

#[test]
fn boards_are_colored() {
    let format_cell =
        |background, piece| format!("\x1B[38;5;16m\x1B[48;5;{background}m {piece} \x1B[0m");
    let mut expected = String::from("1: 15863724\n   1  2  3  4  5  6  7  8\n");
    for (row, queen) in (1..).zip([1, 5, 8, 6, 3, 7, 2, 4]) {
        let backgrounds = [223, 173].into_iter().cycle().skip(row - 1);
        let pieces = (1..=8).map(|column| if column == queen { 'Q' } else { '.' });
        let cells: String =
            backgrounds.zip(pieces).map(|(color, piece)| format_cell(color, piece)).collect();
        expected += &format!("{row} {cells}\n");
    }
    assert_eq!(capture_terminal_output(build_command("show 1")), expected);
}

#[test]
fn no_color_gives_the_same_text_as_a_pipe() {
    let mut command = build_command("show 1");
    command.env("NO_COLOR", "1");
    run_binary("show 1", "").assert_stdout(&capture_terminal_output(command));
}
