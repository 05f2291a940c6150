//! I/O errors on files and standard streams, and the pipe capacity.

use std::io::{self, Write};
use std::process::Command;

use assert_cmd::assert::OutputAssertExt;

use crate::oracle::DIGITS;
use crate::{AssertExt, build_command};

/// Returns one command for each code path that writes to stdout.
fn build_printing_commands() -> [Command; 7] {
    ["", "list", "list --count", "show 1", "show", "check", "--help"].map(|arguments| {
        let (reader, mut writer) = io::pipe().unwrap();
        let text = if arguments.is_empty() { "2 1 92".into() } else { DIGITS.join("\n") };
        writer.write_all(text.as_bytes()).unwrap();
        let mut command = build_command(arguments);
        command.stdin(reader);
        command
    })
}

#[test]
fn broken_stdout_pipe_exits_0_without_a_message() {
    for mut command in build_printing_commands() {
        let (_, broken_pipe) = io::pipe().unwrap();
        command.stdout(broken_pipe).assert().assert_stdout("");
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::io::Seek;

    use super::*;
    use crate::run_binary;

    fn open_dev_full() -> File {
        File::options().write(true).open("/dev/full").unwrap()
    }

    #[test]
    fn every_command_reports_a_full_disk() {
        let message = "cannot write to standard output: No space left on device (os error 28)";
        for mut command in build_printing_commands() {
            command.stdout(open_dev_full()).assert().assert_error("", message);
        }
    }

    #[test]
    fn stream_with_the_wrong_access_mode_is_reported() {
        let cause = "Bad file descriptor (os error 9)";
        for mut command in build_printing_commands() {
            let result = command.stdout(File::open("/dev/null").unwrap()).assert();
            result.assert_error("", &format!("cannot write to standard output: {cause}"));
        }
        let result = build_command("").stdin(open_dev_full()).assert();
        result.assert_error("", &format!("cannot read standard input: {cause}"));
    }

    #[test]
    fn stdout_pipe_is_enlarged_only_for_large_output() -> io::Result<()> {
        for (count, expected_capacity) in [(2, 1 << 16), (20_000, 1 << 16), (100_000, 1 << 20)] {
            let mut queries = tempfile::tempfile()?;
            write!(queries, "{count}{}", " 1".repeat(count))?;
            queries.rewind()?;
            let (mut answers, output) = io::pipe()?;
            rustix::pipe::fcntl_setpipe_size(&output, 1 << 16)?;
            let mut child = build_command("").stdin(queries).stdout(output).spawn()?;
            assert_eq!(io::copy(&mut answers, &mut io::sink())?, 9 * count as u64);
            assert!(child.wait()?.success());
            assert_eq!(
                rustix::pipe::fcntl_getpipe_size(&answers)?,
                expected_capacity,
                "{count} queries"
            );
        }
        Ok(())
    }

    #[test]
    fn directory_as_input_is_reported() {
        let cause = "Is a directory (os error 21)";
        run_binary("src", "").assert_error("", &format!("cannot read \"src\": {cause}"));
        run_binary("check src", "").assert_error("", &format!("cannot read \"src\": {cause}"));
        let result = build_command("").stdin(File::open("src").unwrap()).assert();
        result.assert_error("", &format!("cannot read standard input: {cause}"));
    }

    #[test]
    fn file_name_is_escaped() {
        let message = r#"cannot read "\u{1b}[2J": No such file or directory (os error 2)"#;
        run_binary("\x1B[2J", "").assert_error("", message);
    }

    #[test]
    fn exit_status_is_unchanged_when_stderr_fails() {
        for (arguments, status) in [("absent.txt", 1), ("show 93", 1), ("--unknown", 2)] {
            build_command(arguments).stderr(open_dev_full()).assert().code(status);
        }
    }
}
