//! Long numbers and ascending columns, which may be statistics or labels instead of boards.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use crate::layouts::get_solution;
use crate::oracle::DIGITS;
use crate::{AssertExt, FIRST_SOLUTION, OK_VERDICT, SAMPLE_OUTPUT, run_binary};

const SEVEN_DIGITS: &str = "\"1586372\" cannot be read as a board: expected 8 digits, found 7";
const MAX_PENDING_COUNT: usize = 100_000;

fn format_first_grid() -> String {
    get_solution(1).format_rows("").join("\n")
}

/// Expands `A` to ascending columns, `L` to solution 1 as a list, and `G` to solution 1 as a grid.
fn show_template(template: &str) -> assert_cmd::assert::Assert {
    let input = template.replace('A', "1 2 3 4 5 6 7 8").replace('L', "1 5 8 6 3 7 2 4");
    run_binary("show --format digits", input.replace('G', &format_first_grid()))
        .append_context("template", template.to_owned())
}

#[test]
fn few_ascending_boards_count_only_alone_or_in_a_confirmed_format() {
    for template in
        ["A\nG\nA", "0 1 2 3 4 5 6 7\n+--+\nG", "12345678\nG", "L\nA\nG", "G\nA\nL", "Row: A\nL"]
    {
        show_template(template).assert_stdout(FIRST_SOLUTION);
    }
    let reason = "is not a solution: the queens in rows 1 and 2 share a diagonal";
    for (template, stdout, line_number) in [
        ("A", "", 1),
        ("A\nL", FIRST_SOLUTION, 1),
        ("A\n15863724\nL", FIRST_SOLUTION, 1),
        ("No. 1: L\n--------\nNo. 2: A", FIRST_SOLUTION, 3),
    ] {
        let board = r#""1 2 3 4 5 6 7 8" (list, parsed as "12345678")"#;
        show_template(template)
            .assert_error(stdout, &format!("line {line_number}: {board} {reason}"));
    }
    show_template("15863724\n12345678")
        .assert_error(FIRST_SOLUTION, &format!("line 2: \"12345678\" {reason}"));
}

#[test]
fn more_than_ten_consecutive_ascending_boards_all_count() {
    let ascending_lines =
        ["Row: A\n", "x = [0, 1, 2, 3, 4, 5, 6, 7]\n", "12345678\n", "01234567\n"];
    for (board, is_board_first) in iproduct!(["G\n", "L\n"], [false, true]) {
        let show_with_ascending_boards = |count| {
            let lines: String = ascending_lines.into_iter().cycle().take(count).collect();
            show_template(&if is_board_first { board.to_owned() + &lines } else { lines + board })
        };
        show_with_ascending_boards(10).assert_stdout(FIRST_SOLUTION);
        for count in [11, 12, 25] {
            let result = show_with_ascending_boards(count).code(1).stdout(FIRST_SOLUTION);
            assert_eq!(result.stderr_text().matches("is not a solution").count(), count);
        }
    }
}

#[test]
fn only_an_unambiguous_board_resets_the_count_of_ascending_boards() {
    let five_lines = "Row: A\n".repeat(5);
    for board in ["G", "L"] {
        show_template(&format!("{five_lines}{five_lines}{board}\n").repeat(2))
            .assert_stdout(&FIRST_SOLUTION.repeat(2));
    }
    for other_line in ["", "Done", "# A", "Took 1032839 ns"] {
        let result = show_template(&format!("G\n{five_lines}{other_line}\n{five_lines}A")).code(1);
        assert_eq!(result.stderr_text().lines().count(), 11, "{other_line}");
    }
}

#[test]
fn check_fails_92_ascending_lists_after_the_grids_unless_they_are_comments() {
    let grids = (1..=92).map(|number| get_solution(number).format_rows("").join("\n")).join("\n");
    let run_check = |prefix: &str| {
        let format_list = |number| format!("{prefix}Solution {number}: [0, 1, 2, 3, 4, 5, 6, 7]");
        run_binary("check", format!("{grids}\n{}", (1..=92).map(format_list).join("\n")))
    };
    let result = run_check("").code(1).stderr("");
    assert_eq!(result.reported_line_numbers(), (92 * 8 + 1..).take(10).collect_vec());
    assert!(result.stdout_text().ends_with(" 0 repeated, 92 wrong, 0 unreadable\n"));
    run_check("# ").assert_stdout(OK_VERDICT);
}

#[test]
fn long_number_among_words_is_ignored_in_an_unconfirmed_format() {
    let statistics = "\nTook 1032839 ns\nTried: 16777216\nTook 10000000 ns\n1000000000 nodes\n";
    show_template(&["", "Try 1: 15863724", "Try 2: 84136275", ""].join(statistics))
        .assert_stdout(SAMPLE_OUTPUT);
    show_template("Try 1: L\nTry 2: 1586372").assert_stdout(FIRST_SOLUTION);
}

#[test]
fn long_number_among_words_counts_if_its_format_is_confirmed_anywhere() {
    for (template, stdout, line_number) in [
        ("Try 1: 15863724\nG\nTry 2: 1586372", FIRST_SOLUTION, 10),
        ("Try 1: 15863724\nTook 1032839 ns\nTry 2: 1586372", FIRST_SOLUTION, 3),
        ("1st try: 1586372\nTook 1032839 ns\n2nd try: 15863724", FIRST_SOLUTION, 1),
        ("1.15863724\n2.1586372", FIRST_SOLUTION, 2),
        ("Try: 1586372\nL\nTry: 84136275", SAMPLE_OUTPUT, 1),
        ("Try: 15863724\n8 4 1 3 6 2 7 5\nTry: 1586372", SAMPLE_OUTPUT, 3),
        ("Try 1: 15863724 Try 2: 84136275\nTry 3: 1586372", SAMPLE_OUTPUT, 2),
    ] {
        show_template(template)
            .assert_error(stdout, &format!("line {line_number}: {SEVEN_DIGITS}"));
    }
}

#[test]
fn wrapped_long_numbers_have_the_format_of_unlabeled_digits() {
    let extra = "\nextra: [\n1586372\n]";
    for (boards, line_number) in [("found: [\n15863724\n]", 5), ("15863724", 3)] {
        show_template(&format!("{boards}{extra}"))
            .assert_error(FIRST_SOLUTION, &format!("line {line_number}: {SEVEN_DIGITS}"));
    }
    show_template("found: [1586372,\n15863724]")
        .assert_error(FIRST_SOLUTION, &format!("line 1: {SEVEN_DIGITS}"));
    show_template(&format!("L{extra}")).assert_stdout(FIRST_SOLUTION);
}

#[test]
fn wrapped_list_has_the_format_of_its_label() {
    let wrapped_list = "Try: [1, 5, 8, 6,\n3, 7, 2, 4]";
    show_template(&format!("{wrapped_list}\nA")).assert_stdout(FIRST_SOLUTION);
    let result = show_template(&format!("{wrapped_list}\nTry: A")).code(1).stdout(FIRST_SOLUTION);
    assert!(result.stderr_text().starts_with("error: line 3: \"1 2 3 4 5 6 7 8\""));
}

#[test]
fn label_in_a_legacy_encoding_is_a_word() {
    // 解 in GBK, which is invalid UTF-8.
    let statistic = b"\xBD\xE2: 1586372\n";
    run_binary("show --format digits", [&statistic[..], b"15863724"].concat())
        .assert_stdout(FIRST_SOLUTION);
    run_binary("show --format digits", [&statistic[..], b"\xBD\xE2: 15863724"].concat())
        .assert_error(FIRST_SOLUTION, &format!("line 1: {SEVEN_DIGITS}"));
}

#[test]
fn ambiguous_candidates_count_in_line_order_if_there_is_no_other_board() {
    let message = (1..=4).map(|line| format!("line {line}: {SEVEN_DIGITS}")).join("\nerror: ");
    show_template(&"x 1586372\ny 1586372\n".repeat(2)).assert_error("", &message);
}

/// Returns one valid board for each of `indices`, in a format that no other index has.
fn generate_distinct_formats(indices: Range<usize>) -> String {
    let format_label = |index: usize| {
        String::from_iter(format!("{index}").bytes().map(|digit| char::from(digit + 49)))
    };
    indices.map(|index| format!("{}: 15863724\n", format_label(index))).collect()
}

#[test]
fn format_stays_confirmed_for_1000_formats_after_its_last_use() {
    let earlier_use = format!("Try: 15863724\n{}", generate_distinct_formats(1000..1500));
    for (prefix, (other_count, malformed_count)) in
        iproduct!(["", &earlier_use], [(999, 1), (1000, 0)])
    {
        let other_formats = generate_distinct_formats(0..other_count);
        let result =
            run_binary("check", format!("{prefix}Try: 15863724\n{other_formats}Try: 1586372"));
        let report = result.stdout_text();
        assert!(report.ends_with(&format!(" {malformed_count} unreadable\n")), "{report}");
    }
}

#[test]
fn resolved_boards_do_not_count_toward_the_pending_limit() {
    let pending = "Try: 1586372\n".repeat(MAX_PENDING_COUNT);
    let later_boards = "Next: 1586372\n".repeat(3);
    // A confirmation resolves the pending boards. So does the limit, if there is no other board.
    for input in
        [format!("{pending}Try: 15863724\n{later_boards}Next: 84136275"), pending + &later_boards]
    {
        let result = run_binary("check", input).code(1).stderr("");
        assert!(result.stdout_text().ends_with(" 100003 unreadable\n"), "{}", result.stdout_text());
    }
}

#[test]
fn progress_lines_before_the_first_board_pass_up_to_the_pending_limit() {
    let run_check =
        |count| run_binary("check", "Checked 1234567\n".repeat(count) + &DIGITS.join("\n"));
    let note = "note: ignored 100000 ambiguous numbers, the first on line 1: \"1234567\"\n";
    run_check(MAX_PENDING_COUNT).code(0).stdout(OK_VERDICT).stderr(note);
    assert!(
        run_check(MAX_PENDING_COUNT + 1).code(1).stdout_text().ends_with(" 100000 unreadable\n")
    );
}

#[test]
fn invalid_board_past_the_pending_limit_still_fails() {
    let progress = "Checked 1234567\n".repeat(MAX_PENDING_COUNT + 1);
    let input = format!("15863724\n{progress}Try: 1586372\nChecked 1234567\nTry: 84136275");
    let message = format!("line {}: {SEVEN_DIGITS}", MAX_PENDING_COUNT + 3);
    run_binary("show --format digits", input).assert_error(SAMPLE_OUTPUT, &message);
}

#[test]
fn check_notes_ignored_numbers_but_not_the_column_labels_of_a_grid() {
    let grid = format_first_grid();
    let solutions = DIGITS[1..].join("\n");
    let input = format!("Enter N: 00000000\n1 2 3 4 5 6 7 8\n{grid}\n12345678\n{solutions}");
    let note = "note: ignored 1 ambiguous number on line 1: \"00000000\"\n";
    run_binary("check", input.clone()).code(0).stdout(OK_VERDICT).stderr(note);
    let note = "note: ignored 3 ambiguous numbers, the first on line 1: \"00000000\"\n";
    run_binary("check", input + "\nTook 1032839 ns\nRow: 1 2 3 4 5 6 7 8").code(0).stderr(note);
}
