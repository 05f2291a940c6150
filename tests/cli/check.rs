//! The report of `check` for correct solvers and for common solver bugs.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use assert_cmd::assert::OutputAssertExt;
use itertools::Itertools;

use crate::oracle::DIGITS;
use crate::{
    AssertExt, NO_BOARD, OK_VERDICT, build_command, run_binary, run_with_timeout, write_temp_file,
};

#[track_caller]
fn assert_failure_report(boards: impl IntoIterator<Item = String>, report: &str) {
    run_binary("check", boards.into_iter().join("\n")).code(1).stderr("").stdout(report.to_owned());
}

#[test]
fn correct_output_in_a_file_passes() {
    let file = write_temp_file(DIGITS.join("\n"));
    build_command("check").arg(file.path()).assert().assert_stdout(OK_VERDICT);
}

#[test]
fn unsorted_output_passes_and_reports_the_first_unsorted_line() {
    let mut boards = DIGITS.clone();
    boards.swap(16, 91);
    run_binary("check", format!("Solutions:\n{}", boards.join("\n"))).assert_stdout(
        "ok: all 92 solutions, but not in ascending order\n\
         line 18: expected 35841726 (solution 17), found 84136275 (solution 92)\n",
    );
}

#[test]
fn missing_solutions_are_reported_as_ranges() {
    assert_failure_report(
        [&DIGITS[2..16], &DIGITS[17..46]].concat(),
        "missing: 1-2, 17, 47-92\nfailed: found 43 of 92 solutions, 0 repeated, 0 wrong, 0 unreadable\n",
    );
}

#[test]
fn any_extra_board_fails() {
    assert_failure_report(
        DIGITS.iter().cloned().chain(["1 5 8 6 3 7 2 4", "13572864", "1586372"].map(String::from)),
        "line 93: 15863724 (solution 1) repeats line 1\n\
         line 94: \"13572864\" is not a solution: the queens in rows 3 and 6 share a diagonal\n\
         line 95: \"1586372\" cannot be read as a board: expected 8 digits, found 7\n\
         failed: found 92 of 92 solutions, 1 repeated, 1 wrong, 1 unreadable\n",
    );
}

#[test]
fn only_the_first_ten_errors_are_printed() {
    let permutations = (1..=8).permutations(8).map(|board| board.iter().join(""));
    let errors = permutations.clone().zip(1..=10).map(|(board, line)| {
        format!("line {line}: \"{board}\" is not a solution: the queens in rows 1 and 2 share a diagonal\n")
    });
    let totals = "failed: found 92 of 92 solutions, 0 repeated, 40228 wrong, 0 unreadable\n";
    assert_failure_report(permutations, &(String::from_iter(errors) + totals));
}

#[test]
fn each_of_the_first_ten_errors_is_printed_before_the_next_read() {
    let mut child =
        build_command("check").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut boards = child.stdin.take().unwrap();
    let mut report = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    run_with_timeout(move || {
        boards.write_all(b"15863724\n").unwrap();
        for line in 2..=11 {
            boards.write_all(b"15863724\n").unwrap();
            let expected = format!("line {line}: 15863724 (solution 1) repeats line 1");
            assert_eq!(report.next().unwrap(), expected);
        }
        boards.write_all(b"15863724\n").unwrap();
        drop(boards);
        let totals = "failed: found 1 of 92 solutions, 11 repeated, 0 wrong, 0 unreadable";
        assert_eq!(report.collect_vec(), ["missing: 2-92", totals]);
    });
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn empty_input_and_input_without_a_board_are_distinct_errors() {
    for input in ["", "\u{FEFF}", " \r\n\n"] {
        run_binary("check", input).assert_error("", "the input is empty");
    }
    run_binary("check", "92\n").assert_error("", &format!("the input {NO_BOARD}"));
}

#[test]
fn comment_lines_are_noted_only_if_solutions_are_missing() {
    let input =
        DIGITS.iter().zip(1..).map(|(digits, number)| format!("#{number:2}: {digits}")).join("\n");
    let note = "note: ignored 9 comment lines, the first on line 1: \"# 1: 15863724\"\n";
    let result = run_binary("check", input).code(1).stderr(note);
    assert!(result.stdout_text().starts_with("missing: 1-9\n"));
    run_binary("check", format!("# Solutions\n{}", DIGITS.join("\n"))).assert_stdout(OK_VERDICT);
}

#[cfg(unix)]
#[test]
fn executable_file_without_a_solution_suggests_piping_its_output() {
    use std::os::unix::fs::PermissionsExt;

    for (contents, mode, is_suggested) in [
        (&b"#!/bin/sh\nexec python3 queens.py\n"[..], 0o755, true),
        (b"\x7FELF\0\0\x03\0>\0\x01\0@\0", 0o755, true),
        (b"#!/bin/sh\n", 0o644, false),
        (b"15863724\n", 0o755, false),
    ] {
        let file = write_temp_file(contents);
        file.as_file().set_permissions(PermissionsExt::from_mode(mode)).unwrap();
        let result = build_command("check").arg(file.path()).assert().code(1);
        let note = format!("note: {:?} is executable; pipe its output instead", file.path());
        assert_eq!(
            result.stderr_text().starts_with(&note),
            is_suggested,
            "{}",
            result.stderr_text()
        );
    }
}

#[test]
fn check_exits_1_when_stdout_is_closed() {
    for boards in ["15863724".into(), DIGITS.join("\n") + "\n13572864\n"] {
        let file = write_temp_file(boards);
        let (_, broken_pipe) = std::io::pipe().unwrap();
        build_command("check").arg(file.path()).stdout(broken_pipe).assert().code(1).stderr("");
    }
}
