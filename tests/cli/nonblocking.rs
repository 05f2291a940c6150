//! Standard streams with `O_NONBLOCK` set, as a Node.js parent process leaves them.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::{Child, Stdio};
use std::{fs, os::fd::AsFd, thread};

use assert_cmd::assert::OutputAssertExt;
use rustix::fs::{OFlags, fcntl_setfl};

use crate::{AssertExt, FIRST_SOLUTION, build_command, run_with_timeout, write_temp_file};

fn set_nonblocking(pipe: impl AsFd) {
    fcntl_setfl(pipe, OFlags::NONBLOCK).unwrap();
}

/// Waits until `child` sleeps or has exited. In both cases its last read or write was rejected.
fn wait_until_blocked(child: &Child) {
    loop {
        let stat = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        if stat.rsplit_once(") ").unwrap().1.starts_with(['S', 'Z']) {
            return;
        }
        thread::yield_now();
    }
}

/// Returns a non-blocking pipe that is full, and the number of bytes in it.
fn create_full_pipe() -> (PipeReader, PipeWriter, usize) {
    let (reader, mut writer) = io::pipe().unwrap();
    set_nonblocking(&writer);
    let mut padding_length = 0;
    while let Ok(length) = writer.write(&[b' '; 4096]) {
        padding_length += length;
    }
    (reader, writer, padding_length)
}

/// Reads `reader` to its end once `child` is blocked. Returns the text and the exit status.
fn read_after_blocking(mut child: Child, mut reader: PipeReader) -> (String, Option<i32>) {
    run_with_timeout(move || {
        wait_until_blocked(&child);
        let mut text = String::new();
        reader.read_to_string(&mut text).unwrap();
        (text, child.wait().unwrap().code())
    })
}

#[test]
fn nonblocking_stdin_loses_no_byte_of_a_split_byte_order_mark() {
    for (arguments, text) in [("", "\u{FEFF}1 1\n"), ("show --format digits", "\u{FEFF}15863724")] {
        let (reader, mut writer) = io::pipe().unwrap();
        set_nonblocking(&reader);
        let mut command = build_command(arguments);
        command.stdin(reader.try_clone().unwrap()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = run_with_timeout(move || {
            for byte in text.encode_utf16().flat_map(u16::to_le_bytes) {
                wait_until_blocked(&child);
                assert_eq!(child.try_wait().unwrap(), None, "exited before the end of stdin");
                writer.write_all(&[byte]).unwrap();
                while rustix::io::ioctl_fionread(&reader).unwrap() > 0 {
                    thread::yield_now();
                }
            }
            drop(writer);
            child.wait_with_output().unwrap()
        });
        output.assert().assert_stdout(FIRST_SOLUTION);
    }
}

#[test]
fn nonblocking_stdout_receives_the_complete_output() {
    let queries = write_temp_file(format!("200000{}", " 1".repeat(200_000)));
    let (reader, writer, padding_length) = create_full_pipe();
    let child = build_command("").arg(queries.path()).stdout(writer).spawn().unwrap();
    let (stdout, exit_status) = read_after_blocking(child, reader);
    assert_eq!(exit_status, Some(0));
    crate::assert_lines_equal(&stdout[padding_length..], &FIRST_SOLUTION.repeat(200_000));
}

#[test]
fn nonblocking_stderr_receives_the_error_message() {
    let (reader, writer, padding_length) = create_full_pipe();
    let child = build_command("show 93").stderr(writer).spawn().unwrap();
    let (stderr, exit_status) = read_after_blocking(child, reader);
    assert_eq!(exit_status, Some(1));
    let expected = "error: expected a solution number from 1 to 92, found \"93\"\n";
    assert_eq!(&stderr[padding_length..], expected);
}
