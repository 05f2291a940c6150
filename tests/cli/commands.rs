//! `list` and `show`, in every format.

use assert_cmd::assert::OutputAssertExt;
use itertools::Itertools;

use crate::oracle::{BOARDS, DIGITS};
use crate::{AssertExt, NO_BOARD, SAMPLE_OUTPUT, build_command, run_binary};

const FIRST_AND_LAST: [(&str, &str); 5] = [
    ("numbered", "1: 15863724\n92: 84136275\n"),
    ("digits", SAMPLE_OUTPUT),
    ("fen", "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4\n7Q/3Q4/Q7/2Q5/5Q2/1Q6/6Q1/4Q3\n"),
    (
        "json",
        concat!(
            r#"[{"number":1,"digits":"15863724","fen":"Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4","#,
            r#""fundamental":1},{"number":92,"digits":"84136275","#,
            r#""fen":"7Q/3Q4/Q7/2Q5/5Q2/1Q6/6Q1/4Q3","fundamental":1}]"#,
            "\n",
        ),
    ),
    ("board", TWO_BOARDS),
];

const TWO_BOARDS: &str = "\
1: 15863724
  1 2 3 4 5 6 7 8
1 Q . . . . . . .
2 . . . . Q . . .
3 . . . . . . . Q
4 . . . . . Q . .
5 . . Q . . . . .
6 . . . . . . Q .
7 . Q . . . . . .
8 . . . Q . . . .

92: 84136275
  1 2 3 4 5 6 7 8
1 . . . . . . . Q
2 . . . Q . . . .
3 Q . . . . . . .
4 . . Q . . . . .
5 . . . . . Q . .
6 . Q . . . . . .
7 . . . . . . Q .
8 . . . . Q . . .
";

fn format_matching_solutions(predicate: impl Fn([u8; 8]) -> bool) -> String {
    let indices = BOARDS.iter().positions(|&board| predicate(board));
    indices.map(|index| format!("{}: {}\n", index + 1, DIGITS[index])).collect()
}

/// Returns whether no rotation or reflection of `board` sorts before it.
fn is_fundamental(board: [u8; 8]) -> bool {
    let rotate_board = |board: &[u8; 8]| {
        let find_row = |column| board.iter().position(|&queen| queen == column).unwrap() as u8;
        [1, 2, 3, 4, 5, 6, 7, 8].map(|column| 8 - find_row(column))
    };
    let mut rotations = itertools::iterate(board, rotate_board).take(4);
    rotations.all(|image| board <= image && board <= image.map(|column| 9 - column))
}

#[test]
fn list_prints_all_92_solutions() {
    run_binary("list", "").assert_stdout(&format_matching_solutions(|_| true));
    run_binary("list --count", "").assert_stdout("92\n");
}

#[test]
fn filters_combine_and_preserve_solution_numbers() {
    run_binary("list --with 2,5", "")
        .assert_stdout(&format_matching_solutions(|board| board[1] == 5));
    run_binary("list --with e7 --without A8", "")
        .assert_stdout(&format_matching_solutions(|board| board[1] == 5 && board[0] != 1));
    run_binary("list --with ２，５", "")
        .assert_stdout(&format_matching_solutions(|board| board[1] == 5));
    run_binary("list --with 3,3 --with 6,4 --format digits", "").assert_stdout("71386425\n");
    run_binary("list --without 3,3 --without 6,6 --without 6,7 --without 7,4 --count", "")
        .assert_stdout("65\n");
    run_binary("list --fundamental", "").assert_stdout(&format_matching_solutions(is_fundamental));
    run_binary("list --fundamental --with 1,2 --without 2,5", "").assert_stdout(
        &format_matching_solutions(|board| is_fundamental(board) && board[0] == 2 && board[1] != 5),
    );
}

#[test]
fn list_without_matches_prints_an_empty_result() {
    for (format, _) in FIRST_AND_LAST {
        let expected = if format == "json" { "[]\n" } else { "" };
        run_binary(&format!("list --with 1,1 --with 2,2 --format {format}"), "")
            .assert_stdout(expected);
    }
    run_binary("list --with 1,1 --without 1,1 --count", "").assert_stdout("0\n");
}

#[test]
fn list_and_show_print_every_format() {
    // Excluding every square that solutions 1 and 92 do not use leaves exactly those two.
    let squares = itertools::iproduct!(0..8, 1..=8);
    let unused_squares =
        squares.filter(|&(row, column)| ![0, 91].iter().any(|&index| BOARDS[index][row] == column));
    let filters =
        unused_squares.map(|(row, column)| format!("--without {},{column}", row + 1)).join(" ");
    for (format, output) in FIRST_AND_LAST {
        run_binary(&format!("show 1 92 --format {format}"), "").assert_stdout(output);
        run_binary(&format!("list {filters} --format {format}"), "").assert_stdout(output);
    }
}

#[test]
fn show_accepts_ascii_and_full_width_numbers_and_boards() {
    for arguments in ["1 92", "001 +92", "[1, '92']", "15863724 84136275", "１５８６３７２４ ９２"]
    {
        run_binary(&format!("show {arguments}"), "").assert_stdout(TWO_BOARDS);
    }
}

#[test]
fn show_explains_why_an_argument_is_invalid() {
    for number in ["93", "0", "-1", "abc", "１００"] {
        run_binary(&format!("show {number}"), "").assert_error(
            "",
            &format!("expected a solution number from 1 to 92, found \"{number}\""),
        );
    }
    for (board, reason) in [
        ("1586372", "cannot be read as a board: expected 8 digits, found 7"),
        ("Total:92", NO_BOARD),
        ("15863721", "is not a solution: the queens in rows 1 and 8 share a column"),
        ("13572864", "is not a solution: the queens in rows 3 and 6 share a diagonal"),
    ] {
        run_binary(&format!("show {board}"), "").assert_error("", &format!("\"{board}\" {reason}"));
    }
    let message = r#"line 2: "1586372" cannot be read as a board: expected 8 digits, found 7"#;
    build_command("show").arg("Title\n1586372").assert().assert_error("", message);
}

#[test]
fn eight_single_digit_arguments_are_solution_numbers_with_a_note() {
    let lines = [1, 5, 8, 6, 3, 7, 2, 4].map(|number| format!("{}\n", DIGITS[number - 1]));
    let note = "note: these are eight solution numbers; to show one board, put it in quotes\n";
    run_binary("show [1, 5, 8, 6, 3, 7, 2, 4] --format digits", "")
        .code(0)
        .stdout(lines.concat())
        .stderr(note);
    run_binary("show 1 5 8 6 3 7 2 04 --format digits", "").assert_stdout(&lines.concat());
}

#[test]
fn show_prints_valid_arguments_and_reports_each_invalid_one() {
    let message = "expected a solution number from 1 to 92";
    run_binary("show 93 1 0 92 --format digits", "").assert_error(
        SAMPLE_OUTPUT,
        &format!("{message}, found \"93\"\nerror: {message}, found \"0\""),
    );
}

#[test]
fn usage_error_exits_2() {
    for (arguments, expected) in [
        ("list queries.txt", "unexpected argument 'queries.txt' found"),
        ("list --count --format fen", "'--count' cannot be used with '--format <FORMAT>'"),
        ("list --format png", "[possible values: numbered, digits, board, fen, json]"),
        ("list --with 0,1", "expected a row and a column from 1 to 8, such as 3,5"),
        ("list --without 1,257", "expected a row and a column from 1 to 8, such as 3,5"),
        ("list --with 1,2,3", "expected a row and a column from 1 to 8, such as 3,5"),
        ("list --with \x1B]0;x\x07", r"invalid value '\u{1b}]0;x\u{7}'"),
        ("list --with e9", "or a square such as e7"),
        ("check a.txt b.txt", "unexpected argument 'b.txt' found"),
    ] {
        let result = run_binary(arguments, "").code(2).stdout("");
        let message = result.stderr_text();
        assert!(message.contains(expected), "{arguments}: {message}");
    }
}

#[test]
fn usage_error_escapes_arguments() {
    for (arguments, prefix) in [("list", ""), ("list --with", ""), ("show", "--"), ("help", "")] {
        let result = build_command(arguments).arg(format!("{prefix}a\nb\u{202E}")).assert().code(2);
        let message = result.stderr_text();
        assert!(message.contains(r"a\nb\u{202e}'"), "{message}");
        assert!(message.is_ascii() && !message.contains("a\nb"), "{message}");
    }
}

#[test]
fn help_describes_the_input_and_each_command() {
    let result = run_binary("--help", "").code(0).stderr("");
    let help = result.stdout_text();
    for part in [
        "number of queries",
        "| eight-queens",
        "queens list",
        "queens show",
        "queens check",
        "transposed",
    ] {
        assert!(help.contains(part), "{part}");
    }
}

#[test]
fn each_help_page_defines_its_terms() {
    for (command, parts) in [
        ("", ["2,5 is row 2, column 5", "write that square as 5,2"]),
        ("list", ["2,5 is row 2, column 5", "Rotations and reflections partition the 92"]),
        ("check", ["Any order and any labels pass", "line i of FILE must equal answer i"]),
    ] {
        let result = run_binary(&format!("{command} --help"), "").code(0);
        let help = result.stdout_text();
        let help = Vec::from_iter(help.split_whitespace()).join(" ");
        assert!(parts.iter().all(|part| help.contains(part)), "{help}");
    }
}

#[test]
fn help_fits_80_columns_regardless_of_terminal_width() {
    for (command, flag) in itertools::iproduct!(["", "list", "show", "check"], ["-h", "--help"]) {
        let run_help =
            |columns| build_command(&format!("{command} {flag}")).env("COLUMNS", columns).assert();
        let help = run_help("200").stdout_text().to_owned();
        assert!(help.lines().map(str::len).max().unwrap() <= 80, "{help}");
        run_help("60").assert_stdout(&help);
        let lists_formats = FIRST_AND_LAST.iter().all(|(format, _)| help.contains(format));
        assert_eq!(lists_formats, help.contains("--format"), "{help}");
    }
}
