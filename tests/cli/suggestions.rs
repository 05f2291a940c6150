//! A common command-line mistake produces a specific message and a suggestion.

use assert_cmd::assert::OutputAssertExt;

use crate::{AssertExt, build_command, run_binary};

const PIPE_SUGGESTION: &str =
    "queries are read from stdin, after their count: `echo 2 1 92 | eight-queens`";

#[test]
fn missing_file_error_suggests_the_intended_command() {
    let cause = std::fs::File::open("absent.txt").unwrap_err();
    for (file, suggestion) in [
        ("absent.txt", ""),
        ("test", ""),
        ("list.in", ""),
        ("5", "; to print that solution, run `eight-queens show 5`"),
        ("2 1 92", &format!("; {PIPE_SUGGESTION}")),
        ("lsit", "; did you mean `eight-queens list`?"),
        ("SHOW", "; did you mean `eight-queens show`?"),
        ("hlep", "; did you mean `eight-queens help`?"),
    ] {
        let message = format!("cannot read \"{file}\": {cause}{suggestion}");
        build_command("").arg(file).assert().assert_error("", &message);
    }
}

#[test]
fn missing_file_of_check_suggests_no_other_command() {
    let cause = std::fs::File::open("absent.txt").unwrap_err();
    for command in ["check", "check --queries", "check --queries -"] {
        for file in ["1", "2 1 92", "lsit"] {
            let message = format!("cannot read \"{file}\": {cause}");
            build_command(command).arg(file).assert().assert_error("", &message);
        }
    }
}

#[test]
fn file_argument_of_show_suggests_redirection() {
    let directory = tempfile::tempdir().unwrap();
    let run_show = |name| {
        std::fs::write(directory.path().join(name), "84136275").unwrap();
        build_command("show --format digits").arg(name).current_dir(&directory).assert()
    };
    let suggestion = "to read it, run `eight-queens show < FILE`";
    let names = ["solutions.txt", "out", "20270104.txt", "it's $x\u{202E}", "e\u{301}.txt"];
    // On Windows, a backslash separates directories.
    for name in names.into_iter().chain(cfg!(unix).then_some(r"a\b")) {
        let path = std::path::Path::new(name);
        run_show(name).assert_error("", &format!("{path:?} is a file, not a board; {suggestion}"));
    }
    run_show("15863724").assert_stdout("15863724\n");
}

#[test]
fn extra_arguments_are_a_usage_error() {
    for (arguments, message) in [
        ("2 1 92", &*format!("numbers are not arguments; {PIPE_SUGGESTION}")),
        ("shwo 17", r#"unknown command "shwo"; did you mean `eight-queens show`?"#),
        ("lsit --count", r#"unknown command "lsit"; did you mean `eight-queens list`?"#),
        ("a.in b.in", r#"expected one file, found "a.in" and "b.in"; run once for each"#),
        ("a.in \x1B[2J", r#"expected one file, found "a.in" and "\x1b[2J"; run once for each"#),
        ("a.in list", r#"unexpected "a.in" before the command; start with `eight-queens list`"#),
        ("a.in --count", r#"unexpected option "--count" after "a.in"; see `eight-queens --help`"#),
    ] {
        run_binary(arguments, "").code(2).stdout("").stderr(format!("error: {message}\n"));
    }
}
