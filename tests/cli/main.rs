//! Runs the binary, and asserts on its stdout, stderr and exit status.

mod ambiguity;
mod answers;
mod boards;
mod captions;
mod check;
mod commands;
#[cfg(target_os = "linux")]
mod grading_script;
mod layouts;
#[cfg(target_os = "linux")]
mod manual;
#[cfg(target_os = "linux")]
mod nonblocking;
mod notations;
#[path = "../oracle/mod.rs"]
mod oracle;
mod queries;
mod streams;
mod suggestions;
#[cfg(target_os = "linux")]
mod terminal;
mod wrapped_lists;

use std::process::{Command, Stdio};
use std::time::Duration;

use assert_cmd::assert::Assert;
use itertools::Itertools;
use tempfile::NamedTempFile;

const BINARY_PATH: &str = env!("CARGO_BIN_EXE_eight-queens");

/// OpenJudge 2754's sample output, for the queries 1 and 92.
const SAMPLE_OUTPUT: &str = "15863724\n84136275\n";
const FIRST_SOLUTION: &str = "15863724\n";
const OK_VERDICT: &str = "ok: all 92 solutions, in ascending order\n";
const NO_BOARD: &str = "contains no board; `eight-queens check --help` lists the notations, \
    and docs/recipes.md has an example of converting a layout with sed";

/// Converts a hang into a test failure. No test measures speed.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Builds a command with whitespace-separated `arguments` and without inherited color settings.
fn build_command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY_PATH);
    command.args(arguments.split_whitespace()).stdin(Stdio::null());
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
    command
}

fn run_binary(arguments: &str, stdin: impl Into<Vec<u8>>) -> Assert {
    run_command(build_command(arguments), stdin)
}

fn run_command(command: Command, stdin: impl Into<Vec<u8>>) -> Assert {
    assert_cmd::Command::from_std(command).write_stdin(stdin).timeout(TIMEOUT).assert()
}

fn run_with_timeout<T: Send + 'static>(operation: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(operation()));
    receiver.recv_timeout(TIMEOUT).expect("the operation timed out or panicked")
}

fn write_temp_file(contents: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    file
}

trait AssertExt {
    /// Asserts exit status 0, an empty stderr and the `expected` stdout.
    fn assert_stdout(self, expected: &str);
    /// Asserts exit status 1, the `expected_stdout`, and an error with `message` on stderr.
    fn assert_error(self, expected_stdout: &str, message: &str);
    fn stdout_text(&self) -> &str;
    fn stderr_text(&self) -> &str;
    /// Returns the `N` of each stdout line that starts with `line N:`.
    fn reported_line_numbers(&self) -> Vec<usize>;
}

impl AssertExt for Assert {
    #[track_caller]
    fn assert_stdout(self, expected: &str) {
        assert_lines_equal(self.code(0).stderr("").stdout_text(), expected);
    }

    #[track_caller]
    fn assert_error(self, expected_stdout: &str, message: &str) {
        let result = self.code(1).stderr(format!("error: {message}\n"));
        assert_lines_equal(result.stdout_text(), expected_stdout);
    }

    fn stdout_text(&self) -> &str {
        str::from_utf8(&self.get_output().stdout).unwrap()
    }

    fn stderr_text(&self) -> &str {
        str::from_utf8(&self.get_output().stderr).unwrap()
    }

    fn reported_line_numbers(&self) -> Vec<usize> {
        let parse_number = |line: &str| line.strip_prefix("line ")?.split_once(':')?.0.parse().ok();
        self.stdout_text().lines().filter_map(parse_number).collect()
    }
}

/// Stops at the first differing line, because a full diff of a large output takes minutes.
#[track_caller]
fn assert_lines_equal(actual: &str, expected: &str) {
    let pairs = actual.split_inclusive('\n').zip_longest(expected.split_inclusive('\n'));
    for (pair, line_number) in pairs.zip(1..) {
        let (actual_line, expected_line) = pair.left_and_right();
        assert_eq!(actual_line, expected_line, "line {line_number} of stdout");
    }
}
