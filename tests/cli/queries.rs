//! Query input: the accepted syntax, and the error messages.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use assert_cmd::assert::OutputAssertExt;

use crate::oracle::DIGITS;
use crate::{
    AssertExt, FIRST_SOLUTION, SAMPLE_OUTPUT, build_command, run_binary, run_with_timeout,
    write_temp_file,
};

const COUNT_HINT: &str = "(the input starts with the number of queries)";
const EXPECTED_NUMBER: &str = "expected a solution number from 1 to 92";

/// Returns `count` lines of random queries, and their answers.
fn generate_queries(count: usize) -> (String, String) {
    let mut rng = fastrand::Rng::with_seed(2754);
    let numbers = (0..count).map(|_| rng.usize(1..=92));
    numbers.map(|number| (format!("{number}\n"), format!("{}\n", DIGITS[number - 1]))).unzip()
}

#[test]
fn reads_queries_from_a_file_or_stdin() {
    let (queries, answers) = generate_queries(200_000);
    let input = format!("200000\n{queries}");
    let file = write_temp_file(&input);
    build_command("").arg(file.path()).assert().assert_stdout(&answers);
    run_binary("", input).assert_stdout(&answers);
    run_binary("-", "2 1 92").assert_stdout(SAMPLE_OUTPUT);
}

#[test]
fn answers_input_with_the_maximum_queries_per_chunk() {
    let file = write_temp_file(format!("300000{}", " 1".repeat(300_000)));
    build_command("").arg(file.path()).assert().assert_stdout(&FIRST_SOLUTION.repeat(300_000));
}

#[test]
fn every_separator_and_encoding_gives_the_same_answers() {
    for input in [
        "2\n1\n92\n",
        "2\r\n1\r\n92",
        "\n\t2 \r1\x0B\x0C92\n\n",
        "2;1, 92,",
        "2\u{A0}1\u{3000}92\u{2029}",
        "２，１、９2；",
        "\"2\"\r\n\"1\"\r\n\"92\"\r\n",
        "'2 1 92' \r\n",
        "2\n[1, 92]\n",
        "{2} | (1, 92)\x1A",
        "+002 +1 0092",
        &format!("2 1 {:064}、", 92),
    ] {
        let input_with_bom = format!("\u{FEFF}{input}");
        run_binary("", input).assert_stdout(SAMPLE_OUTPUT);
        run_binary("", input_with_bom.as_str()).assert_stdout(SAMPLE_OUTPUT);
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            run_binary("", Vec::from_iter(input_with_bom.encode_utf16().flat_map(to_bytes)))
                .assert_stdout(SAMPLE_OUTPUT);
        }
    }
}

#[test]
fn input_without_queries_succeeds() {
    for input in [&b""[..], b"0", b"0\n\n", b" \r\n", b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"] {
        run_binary("", input).assert_stdout("");
    }
}

#[test]
fn invalid_query_is_reported_after_the_preceding_answers() {
    for token in ["0", "93", "257", "18446744073709551617", "abc", "-1", "1.5", "4x", "+", "九"] {
        let message = format!("line 3: {EXPECTED_NUMBER}, found \"{token}\"");
        run_binary("", format!("3\n1\n{token}\n92\n")).assert_error(FIRST_SOLUTION, &message);
    }
}

#[test]
fn invalid_token_is_escaped_and_truncated() {
    for (token, quoted) in [
        (&b"\x1Bc\x07\0"[..], r#""\x1bc\x07\0""#),
        (b"1\xFF\xE3\x80", r#""1\xff\xe3\x80""#),
        ("\u{9B}\u{202E}\\".as_bytes(), r#""\u{9b}\u{202e}\\""#),
        (b"abcdefghijklmnopqrstuvwxyz", r#""abcdefghijklmnopqrst"..."#),
    ] {
        run_binary("", [b"1 ", token].concat())
            .assert_error("", &format!("line 1: {EXPECTED_NUMBER}, found {quoted}"));
    }
}

#[test]
fn line_number_is_correct_after_many_chunks() {
    let (queries, answers) = generate_queries(150_000);
    let message = format!("line 150002: {EXPECTED_NUMBER}, found \"93\"");
    run_binary("", format!("150101\n{queries}93{}", "\n1".repeat(100)))
        .assert_error(&answers, &message);
}

#[test]
fn missing_or_incorrect_count_is_an_error() {
    run_binary("", "b 1 92")
        .assert_error("", &format!("line 1: expected a count {COUNT_HINT}, found \"b\""));
    run_binary("", "5 1 92")
        .assert_error(SAMPLE_OUTPUT, &format!("line 1: expected 5 queries {COUNT_HINT}, found 2"));
    run_binary("", "1\n1\n92").assert_error(
        FIRST_SOLUTION,
        &format!("line 3: expected nothing after 1 query {COUNT_HINT}, found \"92\""),
    );
    run_binary("", "0 x").assert_error(
        "",
        &format!("line 1: expected nothing after 0 queries {COUNT_HINT}, found \"x\""),
    );
}

#[test]
fn single_solution_number_suggests_show() {
    let hint = "to print that solution, run `eight-queens show 5`";
    run_binary("", "5\n")
        .assert_error("", &format!("line 1: expected 5 queries {COUNT_HINT}, found 0; {hint}"));
    run_binary("", "93\n")
        .assert_error("", &format!("line 1: expected 93 queries {COUNT_HINT}, found 0"));
}

#[test]
fn count_may_be_any_u64() {
    let (max_count, overflowing_count) = ("18446744073709551615", "18446744073709551616");
    run_binary("", format!("{max_count} 1")).assert_error(
        FIRST_SOLUTION,
        &format!("line 1: expected {max_count} queries {COUNT_HINT}, found 1"),
    );
    run_binary("", format!("{overflowing_count} 1")).assert_error(
        "",
        &format!("line 1: expected a count of at most {max_count}, found \"{overflowing_count}\""),
    );
}

#[test]
fn overlong_token_is_rejected_before_it_ends() {
    let found = "found \"00000000000000000000\"... (longer than the limit of 64 bytes)";
    for (prefix, expected) in
        [("", format!("expected a count {COUNT_HINT}")), ("1 ", EXPECTED_NUMBER.into())]
    {
        let mut child =
            build_command("").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut open_stdin = child.stdin.take().unwrap();
        open_stdin.write_all(format!("{prefix}{:065}", 1).as_bytes()).unwrap();
        let output = run_with_timeout(|| child.wait_with_output().unwrap());
        output.assert().assert_error("", &format!("line 1: {expected}, {found}"));
    }
}

#[test]
fn each_answer_is_flushed_before_the_next_read() {
    let mut child = build_command("").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut queries = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    run_with_timeout(move || {
        writeln!(queries, "92").unwrap();
        for (digits, number) in DIGITS.iter().zip(1..) {
            writeln!(queries, "{number}").unwrap();
            assert_eq!(&answers.next().unwrap().unwrap(), digits);
        }
    });
    assert!(child.wait().unwrap().success());
}
