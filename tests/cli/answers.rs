//! `check --queries`: grading a solver's answers.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use assert_cmd::assert::{Assert, OutputAssertExt};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use tempfile::NamedTempFile;

use crate::layouts::choose_item;
use crate::oracle::DIGITS;
use crate::{
    AssertExt, SAMPLE_OUTPUT, build_command, run_binary, run_command, run_with_timeout,
    write_temp_file,
};

const SAMPLE_QUERIES: &str = "2\n1\n92\n";
const SAMPLE_VERDICT: &str = "ok: 2 of 2 answers correct\n";
const MEBIBYTE: usize = 1 << 20;

fn grade_output(queries: &str, output: impl Into<Vec<u8>>) -> Assert {
    let query_file = write_temp_file(queries);
    let mut command = build_command("check --queries");
    command.arg(query_file.path());
    run_command(command, output)
}

fn spawn_grader(query_file: &NamedTempFile) -> Child {
    let mut command = build_command("check --queries");
    command.arg(query_file.path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn trailing_whitespace_crlf_and_trailing_empty_lines_are_accepted() {
    for output in [SAMPLE_OUTPUT, "15863724\r\n84136275", "15863724 \t\r\n84136275\x0C \n\n \r\n\t"]
    {
        grade_output(SAMPLE_QUERIES, output).assert_stdout(SAMPLE_VERDICT);
        let output_with_bom = format!("\u{FEFF}{output}");
        let utf16 = output_with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
        grade_output(SAMPLE_QUERIES, utf16).assert_stdout(SAMPLE_VERDICT);
        grade_output(SAMPLE_QUERIES, output_with_bom).assert_stdout(SAMPLE_VERDICT);
    }
    grade_output("0", "\n").assert_stdout("ok: 0 of 0 answers correct\n");
}

#[test]
fn wrong_line_is_described() {
    for (line, description) in [
        (&b"16837425"[..], "16837425 (solution 2)"),
        (b"13572864 ", r#""13572864": the queens in rows 3 and 6 share a diagonal"#),
        (
            b"04752613",
            "\"04752613\": row 1 has '0', but columns range from 1 to 8; \
             as 0-based digits, it is solution 1, 15863724",
        ),
        (b" 15863724", r#"" 15863724""#),
        (b"15863724\x0B", r#""15863724\x0b""#),
        (b"Enter the solution number: 15863724", r#""Enter the solution number: 15863724""#),
        (b"1 5 8 6 3 7 2 4", r#""1 5 8 6 3 7 2 4""#),
        (b"15863724\r15863724", r#""15863724\r15863724""#),
        (b"\x1B[2J\xFF123", r#""\x1b[2J\xff123""#),
        (b" \r", "an empty line"),
    ] {
        let report = format!(
            "line 1: expected 15863724 (solution 1), found {description}\n\
             failed: 1 of 2 answers correct, 1 wrong, 0 missing\n"
        );
        let output = [line, b"\n84136275\n"].concat();
        grade_output(SAMPLE_QUERIES, output).code(1).stderr("").stdout(report);
    }
}

#[test]
fn wrong_and_extra_lines_are_truncated_to_48_characters() {
    for (character, (length, ellipsis)) in iproduct!(["x", "解"], [(48, ""), (49, "...")]) {
        let line = character.repeat(length);
        let found = format!("\"{}\"{ellipsis}", character.repeat(48));
        grade_output("1 1", format!("{line}\n{line}\n")).code(1).stderr("").stdout(format!(
            "line 1: expected 15863724 (solution 1), found {found}\n\
             line 2: expected no more output, found {found}\n\
             failed: 0 of 1 answers correct, 1 wrong, 0 missing, extra output\n"
        ));
    }
}

/// Grades the whole output at once. Returns the reported line numbers and the verdict.
fn grade_with_model(numbers: &[usize], output: &str) -> (Vec<usize>, String) {
    let lines = output.lines().map(str::trim_end).collect_vec();
    let pairs = lines.iter().zip(numbers);
    let wrong_indices = pairs.positions(|(line, number)| *line != DIGITS[number - 1]).collect_vec();
    let extra_index = (numbers.len()..lines.len()).find(|&index| !lines[index].is_empty());
    let reported_lines =
        wrong_indices.iter().take(10).chain(&extra_index).map(|index| index + 1).collect();

    let (query_count, wrong_count) = (numbers.len(), wrong_indices.len());
    let missing_count = query_count.saturating_sub(lines.len());
    let correct_count = query_count - wrong_count - missing_count;
    let verdict = match (correct_count == query_count, extra_index) {
        (true, None) => format!("ok: {query_count} of {query_count} answers correct"),
        _ => format!(
            "failed: {correct_count} of {query_count} answers correct, {wrong_count} wrong, {missing_count} missing{}",
            extra_index.map_or("", |_| ", extra output")
        ),
    };
    (reported_lines, verdict)
}

#[test]
fn report_matches_the_model() {
    let mut pass_count = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        // The largest inputs span several chunks of both the queries and the answers.
        let max_count = if seed % 30 == 0 { 100_000 } else { choose_item(rng, &[4, 100]) };
        let numbers = (0..rng.usize(..max_count)).map(|_| rng.usize(1..=92)).collect_vec();
        let mut lines = numbers.iter().map(|number| DIGITS[number - 1].clone()).collect_vec();
        for _ in 0..choose_item(rng, &[0, 1, 1, 20]) {
            let random_index = rng.usize(..=lines.len());
            let index = choose_item(rng, &[random_index, lines.len()]);
            let text = choose_item(rng, &["", " ", "Done", "15863724", "1586372", " 15863724"]);
            match rng.u8(..4) {
                0 => lines.insert(index, text.into()),
                1 if index < lines.len() => lines[index] = text.into(),
                2 if index < lines.len() => drop(lines.remove(index)),
                _ => drop(lines.pop()),
            }
        }
        let newlines = &["\n", "\r\n", " \n", "\t\r\n"][..rng.usize(1..=4)];
        let mut output: String =
            lines.into_iter().map(|line| line + choose_item(rng, newlines)).collect();
        output.truncate(output.len().saturating_sub(rng.usize(..2)));
        output += &"\n".repeat(rng.usize(..3));

        let (expected_line_numbers, expected_verdict) = grade_with_model(&numbers, &output);
        let is_ok = expected_verdict.starts_with("ok");
        pass_count += usize::from(is_ok);
        let queries = format!("{}\n{}", numbers.len(), numbers.iter().join("\n"));
        let result = grade_output(&queries, output).append_context("seed", seed);
        let result = result.code(i32::from(!is_ok)).stderr("");
        assert_eq!(result.reported_line_numbers(), expected_line_numbers, "seed {seed}");
        assert_eq!(result.stdout_text().lines().last(), Some(&*expected_verdict), "seed {seed}");
    }
    assert!((50..250).contains(&pass_count), "{pass_count} of 300 outputs are correct");
}

#[test]
fn wrong_lines_are_printed_at_once_and_an_extra_line_ends_reading() {
    let query_file = write_temp_file(SAMPLE_QUERIES);
    let mut child = spawn_grader(&query_file);
    let mut open_stdin = child.stdin.take().unwrap();
    let mut report = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let status = run_with_timeout(move || {
        open_stdin.write_all(b"84136275\n").unwrap();
        let expected = "line 1: expected 15863724 (solution 1), found 84136275 (solution 92)";
        assert_eq!(report.next().unwrap(), expected);
        open_stdin.write_all(b"84136275\n\nDone\n").unwrap();
        let expected = [
            r#"line 4: expected no more output, found "Done""#,
            "failed: 1 of 2 answers correct, 1 wrong, 0 missing, extra output",
        ];
        assert_eq!(report.collect_vec(), expected);
        child.wait().unwrap()
    });
    assert_eq!(status.code(), Some(1));
}

/// Grades a solver that prints `prefix`, and then repeats `text` until its pipe is closed.
fn grade_endless_output(prefix: &'static str, text: &'static str) -> Assert {
    let query_file = write_temp_file(SAMPLE_QUERIES);
    let mut child = spawn_grader(&query_file);
    let mut stdin = child.stdin.take().unwrap();
    run_with_timeout(move || {
        stdin.write_all(prefix.as_bytes()).unwrap();
        let chunk = text.repeat(4096);
        while stdin.write_all(chunk.as_bytes()).is_ok() {}
        child.wait_with_output().unwrap()
    })
    .assert()
}

#[test]
fn overlong_answer_is_an_error_and_still_gets_a_verdict() {
    let verdict = "failed: 1 of 2 answers correct, 0 wrong, 1 missing\n";
    for text in ["1", " "] {
        grade_endless_output("15863724\n", text)
            .assert_error(verdict, "line 2 is longer than the limit of 1 MiB");
    }
}

#[test]
fn endless_empty_lines_are_wrong_answers_and_then_extra_output() {
    let report = format!(
        "line 1: expected 15863724 (solution 1), found an empty line\n\
         line 2: expected 84136275 (solution 92), found an empty line\n\
         line {}: expected no more output, found more than 1 MiB of whitespace\n\
         failed: 0 of 2 answers correct, 2 wrong, 0 missing, extra output\n",
        2 + MEBIBYTE + 1
    );
    grade_endless_output("", "\n").code(1).stderr("").stdout(report);
}

#[test]
fn endless_output_after_the_last_answer_is_extra_output() {
    for (text, line_number, description) in [
        ("y\n", 3, "\"y\""),
        ("y", 3, "a line longer than 1 MiB"),
        (" ", 3, "a line longer than 1 MiB"),
        (" \t\r\n", 3 + MEBIBYTE / 4, "more than 1 MiB of whitespace"),
    ] {
        let report = format!(
            "line {line_number}: expected no more output, found {description}\n\
             failed: 2 of 2 answers correct, 0 wrong, 0 missing, extra output\n"
        );
        grade_endless_output(SAMPLE_OUTPUT, text).code(1).stderr("").stdout(report);
    }
}

#[test]
fn whitespace_up_to_the_limit_is_accepted_after_the_last_answer() {
    for text in ["\n", " "] {
        grade_output(SAMPLE_QUERIES, SAMPLE_OUTPUT.to_owned() + &text.repeat(MEBIBYTE))
            .assert_stdout(SAMPLE_VERDICT);
    }
}

#[test]
fn queries_without_a_token_are_an_error_and_get_no_verdict() {
    let message = "is empty; expected a count, then that many solution numbers";
    for (queries, output) in iproduct!(["", " \r\n", "\u{FEFF}", "[]"], ["", SAMPLE_OUTPUT]) {
        let [query_file, output_file] = [queries, output].map(write_temp_file);
        build_command("check --queries")
            .args([query_file.path(), output_file.path()])
            .assert()
            .assert_error("", &format!("{:?} {message}", query_file.path()));
        let mut command = build_command("check --queries -");
        command.arg(output_file.path());
        run_command(command, queries).assert_error("", &format!("standard input {message}"));
    }
}

#[cfg(unix)]
#[test]
fn executable_file_without_a_correct_answer_suggests_the_complete_pipeline() {
    use std::os::unix::fs::PermissionsExt;

    let query_file = write_temp_file(SAMPLE_QUERIES);
    for (contents, mode, is_suggested) in
        [("#!/bin/sh\n", 0o755, true), ("#!/bin/sh\n", 0o644, false), ("15863724\n", 0o755, false)]
    {
        let file = write_temp_file(contents);
        file.as_file().set_permissions(PermissionsExt::from_mode(mode)).unwrap();
        let note = format!(
            "note: {:?} is executable; pipe its output instead: \
             `./solver < QUERIES | eight-queens check --queries QUERIES`\n",
            file.path()
        );
        let result =
            build_command("check --queries").args([query_file.path(), file.path()]).assert();
        result.code(1).stderr(if is_suggested { note } else { String::new() });
    }
}

#[cfg(target_os = "linux")]
#[test]
fn read_error_in_the_output_gets_no_verdict() {
    // With a count of 0, the first read is the search for extra output. Grading stops at the read
    // error, so the invalid query 93 is never reported.
    for queries in [SAMPLE_QUERIES, "0", "2 1 93"] {
        run_binary("check --queries - src", queries)
            .assert_error("", "cannot read \"src\": Is a directory (os error 21)");
    }
}

#[test]
fn invalid_queries_name_the_file_and_line_and_get_no_verdict() {
    let hint = "(the input starts with the number of queries)";
    for (queries, message) in [
        ("3\n1\n92\n93", r#"line 4: expected a solution number from 1 to 92, found "93""#),
        ("\n3\n1\n92", &format!("line 2: expected 3 queries {hint}, found 2")),
        ("1\n1\n92", &format!("line 3: expected nothing after 1 query {hint}, found \"92\"")),
    ] {
        let query_file = write_temp_file(queries);
        for output in ["", SAMPLE_OUTPUT] {
            let output_file = write_temp_file(output);
            build_command("check --queries")
                .args([query_file.path(), output_file.path()])
                .assert()
                .assert_error("", &format!("{:?}: {message}", query_file.path()));
        }
    }
}

#[test]
fn either_input_may_be_stdin_but_not_both() {
    let output_file = write_temp_file(SAMPLE_OUTPUT);
    let mut command = build_command("check --queries -");
    command.arg(output_file.path());
    run_command(command, SAMPLE_QUERIES).assert_stdout(SAMPLE_VERDICT);

    let query_file = write_temp_file(SAMPLE_QUERIES);
    let mut command = build_command("check - --queries");
    command.arg(query_file.path());
    run_command(command, SAMPLE_OUTPUT).assert_stdout(SAMPLE_VERDICT);

    let message = "error: QUERIES and FILE cannot both be stdin; pass a file for one of them\n";
    for arguments in ["check --queries -", "check --queries - -"] {
        run_binary(arguments, "").code(2).stdout("").stderr(message);
    }
}

#[test]
fn exit_status_is_the_verdict_when_stdout_is_closed() {
    let query_file = write_temp_file(SAMPLE_QUERIES);
    for (output, status) in
        [(SAMPLE_OUTPUT, 0), ("", 1), ("wrong", 1), ("15863724\n84136275\nextra", 1)]
    {
        let output_file = write_temp_file(output);
        let (_, broken_pipe) = std::io::pipe().unwrap();
        let mut command = build_command("check --queries");
        command.args([query_file.path(), output_file.path()]).stdout(broken_pipe);
        command.assert().code(status).stderr("");
    }
}
