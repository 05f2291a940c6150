//! Board input: the accepted layouts, the ignored text, and the error messages.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use assert_cmd::assert::{Assert, OutputAssertExt};
use itertools::Itertools;

use crate::layouts::{Board, get_solution};
use crate::oracle::DIGITS;
use crate::{
    AssertExt, FIRST_SOLUTION, NO_BOARD, OK_VERDICT, SAMPLE_OUTPUT, build_command, run_binary,
    run_with_timeout,
};

pub const MALFORMED: &str = "cannot be read as a board";

pub fn run_show(input: impl Into<Vec<u8>>) -> Assert {
    run_binary("show --format digits", input)
}

pub fn format_rows(number: usize) -> Vec<String> {
    get_solution(number).format_rows("")
}

/// Formats solution 1 as a grid. `format_line` receives the 0-based index and cells of each row.
fn format_grid(queen: &str, empty: &str, format_line: impl Fn(usize, &str) -> String) -> String {
    let format_cells =
        |row: &str| row.chars().map(|c| if c == 'Q' { queen } else { empty }).join("");
    format_rows(1)
        .iter()
        .enumerate()
        .map(|(index, row)| format_line(index, &format_cells(row)))
        .join("\n")
}

#[test]
fn argument_and_stdin_accept_the_same_layouts() {
    for board in [
        "15863724\r",
        "解１：１５８６３７２４",
        "7.15863724",
        "-------- 15863724",
        "#1: [1,5,8,6,3,7,2,4] ;",
        " 3      1 5 8 6 3 7 2 4",
        "Size? 1, 5, 8, 6, 3, 7, 2, 4.",
        "1 5 8 6 3 7 2 4 0.5 s",
        "1 5 8 6 3 7 2 4 3ms",
        "(1) (5) (8) (6) (3) (7) (2) (4)",
        "a8: （0，4，7，5，2，6，1，3）",
        "[[0, 4, 7,\n\n 5, 2, 6, 1\n, 3]]",
        "[\n 3 1 5 8 6 3 7 2 4",
        "7) d1, b2, g3, c4, F5, H6, E7, A8",
        "[1-1,2-5,3-8,4-6,5-3,6-7,7-2,8-4]",
        "editor/Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4_w_-_-_0_1",
        &format_rows(1).concat(),
        &format_rows(1).join("\r"),
        &format!("[\r{} is the last row", format_rows(1).join("\r")),
        &format_rows(1).join("\n- - - - - - - -\n"),
        &format!("[\n{}\n]", format_rows(1).chunks(3).map(|rows| rows.join(", ")).join(",\n")),
        &format_grid("1,\n", "0,\n", |_, row| format!("[\n{row}],")),
        &format_grid("# ", ". ", |_, row| row.into()),
        &format_grid("👑", "⬜\u{FE0F}", |_, row| row.into()),
        &format_grid("♛\u{FE0E} ", "· ", |_, row| row.into()),
        &format_grid("Ф", "-", |_, row| format!("#{row}#")),
        &format_grid("\x1B[1;31mQ\x1B[0m", ".", |_, row| row.into()),
        &format_grid(" ♛ │", "   │", |index, row| format!("├───┼───┤\n{index} │{row}")),
        &format_grid("Q", ".", |index, row| format!("{0}{row}{0}", 8 - index)),
        &format_grid("Q", ".", |_, row| row.replacen('.', "_", 2).replacen('.', "0", 2)),
        "Solution 1: 15863724\n[0, 4, 7, 5, 2, 6, 1, 3]\nQ7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4",
    ] {
        run_show(board).append_context("board", board.to_owned()).assert_stdout(FIRST_SOLUTION);
        build_command("show --format digits --").arg(board).assert().assert_stdout(FIRST_SOLUTION);
    }
}

#[test]
fn every_output_format_passes_check_with_and_without_color() {
    for format in ["numbered", "digits", "board", "fen", "json"] {
        for color_variable in ["NO_COLOR", "CLICOLOR_FORCE"] {
            let output = build_command("list --format")
                .arg(format)
                .env(color_variable, "1")
                .output()
                .unwrap();
            run_binary("check", output.stdout).assert_stdout(OK_VERDICT);
        }
    }
}

#[test]
fn text_that_is_not_a_board_is_ignored() {
    let commented_out = format_grid("Q ", ". ", |_, row| format!("# {row}"));
    for text in [
        &b"["[..],
        b"# 13572864 [1 2 3 4 5 6 7 8",
        commented_out.as_bytes(),
        b"--------\n--------",
        b"* * * * * * * *",
        b"+------+",
        &[b'-'; 64],
        b"1586",
        b"[None, None, None, None, None, None, None, None]",
        b"1 5 8 6 3 7",
        b"a8 e7 h6 f5 c4 g3",
        b"a8\ne7\nh6\nf5\nc4\ng3",
        b"a b c d e f g h",
        b"Hello.......",
        b"2027/01/04 12:00:01",
        b"By column: 4 8 16 18 18 16 8 4",
        b"0.000000 0.000100 0.12345678 3.14159265 15863724.5",
        b"\xBD\xE2\xBD\xE2\xBD\xE2\xBD1",
    ] {
        let grid = format_rows(1).join("\n");
        let input = [text, grid.as_bytes(), text, b"84136275", text].join(&b'\n');
        run_show(input)
            .append_context("text", text.escape_ascii().to_string())
            .assert_stdout(SAMPLE_OUTPUT);
    }
}

#[test]
fn malformed_board_is_reported_with_its_source_text_and_notation() {
    for (line, notation, reason) in [
        ("1586372", "", "expected 8 digits, found 7"),
        ("158637244", "", "expected 8 digits, found 9"),
        ("1 5 8 6 3 7 2", " (list)", "expected 8 columns, found 7"),
        ("-1 1 5 8 6 3 7 2 4", " (list)", "expected 8 columns, found 9"),
        ("-1 5 8 6 3 7 2 4", " (list)", r#"expected a column in row 1, found "-1""#),
        ("[0, 2, 4, None, 3, 7, 5, 1]", " (list)", r#"expected a column in row 4, found "None""#),
        ("1 1 1 5 8 6 3 7 2 4", " (list)", "expected 8 columns, found 10"),
        ("[2,4,6,8,3,1,7,5,\n2]", " (list)", "expected 8 columns, found 9"),
        ("a8 e7 h6 f5 c4 g3 b2", " (squares)", "expected 8 squares, found 7"),
        ("a8\u{202E}e7;h6;f5;c4;g3;b2", " (squares)", "expected 8 squares, found 7"),
        ("8/8/8/8/8/8/8", " (FEN)", "expected 8 rows, found 7"),
        ("Q7/4Q4/8/8/8/8/8/8", " (FEN)", "expected 8 cells in row 2, found 9"),
        ("Q7/8/8/8/8/8/8/8", " (FEN)", "expected 1 queen in row 2, found 0"),
        ("Q7/K7/8/8/8/8/8/8", " (FEN)", "expected only queens in row 2, found 'K'"),
    ] {
        let message = format!("line 2: {line:?}{notation} {MALFORMED}: {reason}");
        run_show(format!("15863724\n{line}\n84136275\n")).assert_error(SAMPLE_OUTPUT, &message);
    }
    for (line, quoted, reason) in [
        ("1) 5 8 6 3 7 2 4", r#""5 8 6 3 7 2 4" (list)"#, "expected 8 columns, found 7"),
        (
            "8 3 1 6 2 5 7 4 0 conflicts",
            r#""8 3 1 6 2 5 7 4 0" (list)"#,
            "expected 8 columns, found 9",
        ),
        ("Solution 1: 1586372", r#""1586372""#, "expected 8 digits, found 7"),
    ] {
        run_show(line).assert_error("", &format!("line 1: {quoted} {MALFORMED}: {reason}"));
    }
    let message = format!("line 9: \"a1\" (squares) {MALFORMED}: expected 8 squares, found 1");
    run_show("a8 e7 h6 f5 c4 g3 b2 d1 a1".replace(' ', "\n"))
        .assert_error(FIRST_SOLUTION, &message);
}

#[test]
fn solution_counts_again_when_its_notation_repeats() {
    run_show("15863724\n1 5 8 6 3 7 2 4\n".repeat(2)).assert_stdout(&FIRST_SOLUTION.repeat(2));
    run_show("15863724\n84136275\n1 5 8 6 3 7 2 4")
        .assert_stdout(&format!("{SAMPLE_OUTPUT}{FIRST_SOLUTION}"));
}

#[test]
fn row_after_a_grid_is_an_error_only_at_the_position_of_a_ninth_row() {
    let grid = format_rows(1).join("\n");
    for suffix in ["\n........", "\n\nQ.......", "\n\nQ.......\nQ.......\nQ......."] {
        run_show(format!("{grid}{suffix}")).assert_stdout(FIRST_SOLUTION);
    }
    let message = format!("line 9: \"Q.......\" (grid) {MALFORMED}: expected 8 rows, found 1");
    run_show(format!("{grid}\nQ.......")).assert_error(FIRST_SOLUTION, &message);
}

#[test]
fn lf_crlf_and_cr_give_the_same_report() {
    let text =
        format!("# Boards\n{}\n\n[8, 4, 1, 3,\n6, 2, 7, 5]\n1586372\n", format_rows(1).join("\n"));
    let message = format!("line 13: \"1586372\" {MALFORMED}: expected 8 digits, found 7");
    for newline in ["\n", "\r\n", "\r"] {
        run_show(text.replace('\n', newline)).assert_error(SAMPLE_OUTPUT, &message);
    }
}

#[test]
fn control_characters_have_the_same_meaning_with_and_without_color() {
    for (text, expected) in [
        (&b"\xBD\xE21\xA3\xBA15863724\x1A84136275"[..], SAMPLE_OUTPUT),
        (b"15863724\x0084136275\0", SAMPLE_OUTPUT),
        (b"1\x0015863724\x002\x0084136275", SAMPLE_OUTPUT),
        (b"15863724\x0784136275\x7F", SAMPLE_OUTPUT),
        (b"1\x0B5 8 6 3 7 2 4", FIRST_SOLUTION),
        (format_grid("Q ", "\0 ", |_, row| row.into()).as_bytes(), FIRST_SOLUTION),
    ] {
        run_show(text).assert_stdout(expected);
        run_show([b"\x1B[32m", text, b"\x1B[0m"].concat()).assert_stdout(expected);
    }
}

#[test]
fn shift_codes_are_removed_like_escape_sequences() {
    // The first two queens end in the `sgr0` strings of xterm and tmux.
    for queen in ["\x1B[31mQ\x1B(B\x1B[m", "\x1B[31mQ\x1B[m\x0F", "\x0EQ", "Q\x0F"] {
        for separator in ["", " "] {
            let grid = get_solution(1).format_rows(separator).join("\n");
            run_show(grid.replace('Q', queen)).assert_stdout(FIRST_SOLUTION);

            let invalid = Board::from_columns([1, 3, 5, 7, 2, 8, 6, 4]).format_rows(separator);
            let input = format!("15863724\n{}", invalid.join("\n"));
            let expected_stderr = run_show(input.clone()).code(1).stderr_text().to_owned();
            run_show(input.replace('Q', queen)).code(1).stderr(expected_stderr);
        }
    }
}

#[test]
fn utf16_without_a_byte_order_mark_is_an_error() {
    let message = "line 2 is UTF-16 without a byte-order mark, as PowerShell's `>>` appends; \
        save the whole file as UTF-8";
    for text in ["13572864\r\n", "解：[1, 3, 5, 7, 2, 8, 6, 4]", "a8\ne7\n"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let mut input = b"15863724\n".to_vec();
            input.extend(text.encode_utf16().flat_map(to_bytes));
            run_show(input).assert_error(FIRST_SOLUTION, message);
        }
    }
}

#[test]
fn invalid_board_is_reported_with_its_source_text_notation_and_digits() {
    let diagonal = "the queens in rows 3 and 6 share a diagonal";
    let column = "the queens in rows 1 and 2 share a column";
    let range = "has '0', but columns range from 1 to 8";
    for (text, notation, digits, reason) in [
        ("[0, 2, 4, 6, 1, 7, 5, 3]", "list", "13572864", diagonal),
        ("[0, 0, 0, 0, 0, 0, 0, 0]", "list", "11111111", column),
        ("1 5 8 6 3 7 2 0", "list", "15863720", &format!("row 8 {range}")),
        ("c1,c2,c3,c4,c5,c6,c7,c8", "squares", "33333333", column),
        ("Q7/2Q5/4Q3/6Q1/1Q6/7Q/5Q2/3Q4", "FEN", "13572864", diagonal),
    ] {
        let message = format!(
            "line 1: \"{text}\" ({notation}, parsed as \"{digits}\") is not a solution: {reason}"
        );
        run_show(format!("id: {text}")).assert_error("", &message);
    }
    let message = format!(
        "line 1: \"04752613\" is not a solution: row 1 {range}; as 0-based digits, it is solution 1, 15863724"
    );
    run_show("04752613").assert_error("", &message);
}

#[test]
fn malformed_grid_does_not_affect_the_next_grid() {
    let replace_row_3 = |row: &str| {
        let mut rows = format_rows(1);
        rows[2] = row.into();
        rows.join("\n")
    };
    for (grid, gap, reason) in [
        (replace_row_3("Q.Q....."), "\n", "expected 1 queen in row 3, found 2"),
        (replace_row_3("........"), "\n", "expected 1 queen in row 3, found 0"),
        (["00000000"; 8].join("\n"), "\n", "expected 1 queen in row 1, found 0"),
        (format_rows(1)[..7].join("\n"), "\n\n", "expected 8 rows, found 7"),
    ] {
        let message = format!("line 1: {:?}... (grid) {MALFORMED}: {reason}", &grid[..48]);
        run_show(format!("{grid}{gap}{}", format_rows(92).join("\n")))
            .assert_error("84136275\n", &message);
    }
}

#[test]
fn json_output_is_one_array_despite_errors() {
    let expected = run_binary("show 1 92 --format json", "");
    let message = format!("line 2: \"1586372\" {MALFORMED}: expected 8 digits, found 7");
    run_binary("show - --format json", "15863724\n1586372\n84136275")
        .assert_error(expected.stdout_text(), &message);
    run_binary("show --format json", "Total: 92\n5\n")
        .assert_error("[]\n", &format!("the input {NO_BOARD}"));
}

#[test]
fn dash_reads_stdin_between_other_arguments() {
    run_binary("show 1 - 1 --format digits", "84136275")
        .assert_stdout(&format!("{SAMPLE_OUTPUT}{FIRST_SOLUTION}"));
}

#[test]
fn line_number_is_correct_after_many_chunks() {
    let boards = (1..=92).cycle().take(5000);
    let input = boards.clone().map(|number| format_rows(number).join("\r\n")).join("\r\n\r\n");
    let output: String = boards.map(|number| format!("{}\n", DIGITS[number - 1])).collect();
    let message = format!("line 45000: \"1586372\" {MALFORMED}: expected 8 digits, found 7");
    run_show(input + "\n1586372").assert_error(&output, &message);
}

#[test]
fn overlong_line_is_rejected_before_it_ends() {
    let max_length_line = format!("15863724{}", " ".repeat((1 << 20) - 8));
    run_show(format!("{max_length_line}\n{max_length_line}"))
        .assert_stdout(&FIRST_SOLUTION.repeat(2));

    let mut command = build_command("show --format digits");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut open_stdin = child.stdin.take().unwrap();
    write!(open_stdin, "15863724\n{max_length_line} ").unwrap();
    let output = run_with_timeout(|| child.wait_with_output().unwrap());
    output.assert().assert_error(FIRST_SOLUTION, "line 2 is longer than the limit of 1 MiB");
}

#[test]
fn boards_and_errors_are_printed_in_order_before_the_next_read() {
    let (reader, writer) = std::io::pipe().unwrap();
    let mut command = build_command("show --format digits");
    command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
    let mut child = command.spawn().unwrap();
    let mut boards = child.stdin.take().unwrap();
    let mut output_lines = BufReader::new(reader).lines().map(Result::unwrap);
    run_with_timeout(move || {
        for (digits, number) in DIGITS.iter().zip(1..) {
            // The incomplete last line must not delay the complete ones.
            let chunk = format!("{}\n1586372\nNext: ", format_rows(number).join(" "));
            boards.write_all(chunk.as_bytes()).unwrap();
            assert_eq!(&output_lines.next().unwrap(), digits);
            assert!(
                output_lines.next().unwrap().starts_with(&format!("error: line {}:", 2 * number))
            );
        }
    });
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
