//! Brackets that span several lines: when their lines are joined, and when they stay separate.

use itertools::{Itertools, iproduct};

use crate::boards::{MALFORMED, format_rows, run_show};
use crate::layouts::{Board, get_solution};
use crate::{AssertExt, FIRST_SOLUTION, SAMPLE_OUTPUT};

#[test]
fn wrapped_list_gives_the_same_result_as_one_line() {
    let malformed = |count| format!("expected 8 columns, found {count}\n");
    for (line, expected_stdout, expected_error) in [
        ("[1, 5, 8, 6, 3, 7, 2, 4, -1234567]", "", &*malformed(9)),
        ("[1, 5, 8, 6, 3, 7, 2, 4, 16777216]", "", &malformed(9)),
        ("[1 5 8 6 3 7 2 4 18446744073709551615]", "", &malformed(9)),
        ("[1, 5, 8, 6, 3, 7, 2, NaN]", "", &malformed(7)),
        ("[0, 2, 4, null, 3, 7, 5, 1]", "", "expected a column in row 4, found \"null\"\n"),
        ("[1, 5, 8, 6, 3, 7, 2, 4, 'valid', 0.25]", FIRST_SOLUTION, ""),
        ("[1, 5, 8, 6, 3, 7, 2, 4]=1007919", FIRST_SOLUTION, ""),
    ] {
        let mut inputs = vec![line.to_owned(), line.replace(' ', "\n")];
        for (index, _) in line.match_indices(' ') {
            inputs.push(format!("{}\n{}", &line[..index], &line[index..]));
        }
        for input in inputs {
            let result = run_show(input.clone()).append_context("input", input.clone());
            let result = result.code(i32::from(!expected_error.is_empty())).stdout(expected_stdout);
            let error =
                result.stderr_text().split_once("a board: ").map_or_default(|parts| parts.1);
            assert_eq!(error, expected_error, "{input}");
        }
    }
}

#[test]
fn wrapped_list_ends_only_at_its_matching_bracket() {
    for (opening, closing) in iproduct!(['(', '[', '{'], [')', ']', '}']) {
        let input = format!("15863724\n{opening}8, 4, 1, 3,\n6, 2, 7, 5{closing}");
        let is_matching = matches!((opening, closing), ('(', ')') | ('[', ']') | ('{', '}'));
        let expected = if is_matching { SAMPLE_OUTPUT } else { FIRST_SOLUTION };
        run_show(input.clone()).append_context("input", input).assert_stdout(expected);
    }
}

#[test]
fn flat_list_of_cells_or_rows_may_wrap_at_any_width() {
    let rows = [format_rows(1), format_rows(92)].concat();
    let quoted_cells = rows.concat().chars().map(|cell| format!("'{cell}'")).collect_vec();
    let bits = rows.concat().chars().map(|cell| u8::from(cell == 'Q').to_string()).collect_vec();
    let labeled_bits = [&["5".to_owned()], &bits[..64]].concat();
    for (items, expected) in [
        (&quoted_cells[..64], FIRST_SOLUTION),
        (&labeled_bits, FIRST_SOLUTION),
        (&bits, SAMPLE_OUTPUT),
        (&rows, SAMPLE_OUTPUT),
    ] {
        for (width, comma) in iproduct!(1..=items.len(), [",", ""]) {
            let mut lines = items.chunks(width).map(|line| line.join(&format!("{comma} ")));
            let input = format!("[{}]", lines.join(&format!("{comma}\n ")));
            run_show(input.clone()).append_context("input", input).assert_stdout(expected);
        }
    }
}

#[test]
fn invalid_list_is_reported_in_the_bracket_of_a_valid_grid() {
    let columns = "1,\n3,\n5,\n7,\n2,\n8,\n6,\n4";
    let message = format!(
        "line 1: {columns:?} (list, parsed as \"13572864\") is not a solution: \
         the queens in rows 3 and 6 share a diagonal"
    );
    run_show(format!("[{columns},\n{}]", format_rows(1).join(",\n")))
        .assert_error(FIRST_SOLUTION, &message);
}

#[test]
fn seven_columns_are_malformed_in_the_bracket_of_a_valid_grid() {
    let columns = "1,\n5,\n8,\n6,\n3,\n7,\n2";
    let message = format!("line 1: {columns:?} (list) {MALFORMED}: expected 8 columns, found 7");
    run_show(format!("[{columns},\n{}]", format_rows(1).join(",\n")))
        .assert_error(FIRST_SOLUTION, &message);
}

#[test]
fn list_with_seven_columns_on_one_line_is_joined_in_the_bracket_of_a_grid() {
    let grid = format_rows(92).join(",\n");
    run_show(format!("[1, 5, 8, 6, 3, 7, 2,\n4,\n{grid}]")).assert_stdout(SAMPLE_OUTPUT);
    let columns = "1, 3, 5, 7, 2, 8, 6,\n4";
    let message = format!(
        "line 1: {columns:?} (list, parsed as \"13572864\") is not a solution: \
         the queens in rows 3 and 6 share a diagonal"
    );
    run_show(format!("[{columns},\n{grid}]")).assert_error("84136275\n", &message);
}

#[test]
fn labeled_lists_stay_on_separate_lines_in_the_bracket_of_a_grid() {
    let grid = format_rows(92).join("\n");
    run_show(format!("[\n1 1 5 8 6 3 7 2 4\n2 1 6 8 3 7 4 2 5\n{grid}\n]"))
        .assert_stdout("15863724\n16837425\n84136275\n");
}

#[test]
fn grid_of_bits_with_both_axes_labeled_is_accepted_inside_brackets() {
    let rows = get_solution(1).format_rows(" ");
    let grid = rows.iter().zip(0..).map(|(row, label)| format!("{label} {row}")).join("\n");
    let grid = grid.replace('Q', "1").replace('.', "0");
    run_show(format!("[\n  0 1 2 3 4 5 6 7\n{grid}\n]")).assert_stdout(FIRST_SOLUTION);
}

#[test]
fn lines_of_four_rows_are_joined_even_if_the_grid_is_malformed() {
    let mut rows = format_rows(1);
    rows[7] = "........".to_owned();
    let grid = rows.chunks(4).map(|group| group.join(", ")).join(",\n");
    let message = format!(
        "line 1: {:?}... (grid) {MALFORMED}: expected 1 queen in row 8, found 0",
        &grid[..48]
    );
    run_show(format!("[{grid}]")).assert_error("", &message);
}

#[test]
fn seven_rows_that_only_the_joined_line_contains_are_malformed() {
    let rows = format_rows(1);
    let groups = rows[..7].chunks(3).map(|group| group.join(",\n")).join(",\n\n");
    let message =
        format!("line 3: {:?}... (grid) {MALFORMED}: expected 8 rows, found 7", &groups[..48]);
    run_show(format!("15863724\n[\n{groups}\n]")).assert_error(FIRST_SOLUTION, &message);
}

#[test]
fn four_rows_in_brackets_are_malformed_with_or_without_one_on_the_opening_line() {
    let rows = format_rows(1)[..4].join("\n");
    for (opening, line_number, source_text) in
        [("[\n", 2, rows.clone()), ("[", 1, format!("[{rows}"))]
    {
        let message = format!(
            "line {line_number}: {source_text:?} (grid) {MALFORMED}: expected 8 rows, found 4"
        );
        run_show(format!("{opening}{rows}\n]")).assert_error("", &message);
    }
}

#[test]
fn invalid_labeled_grid_is_reported_in_brackets_with_a_footer_or_a_valid_list() {
    let rows = Board::from_columns([1, 3, 5, 7, 2, 8, 6, 4]).format_rows(" ");
    let grid = rows.iter().zip((1..=8).rev()).map(|(row, rank)| format!("{rank} {row}")).join("\n");
    let message = format!(
        "line 3: {:?}... (grid, parsed as \"13572864\") is not a solution: \
         the queens in rows 3 and 6 share a diagonal",
        &grid[..48]
    );
    run_show(format!("15863724\n[\n{grid}\n  a b c d e f g h\n]"))
        .assert_error(FIRST_SOLUTION, &message);
    run_show(format!("15863724\n[\n{grid}\n8\n4\n1\n3\n6\n2\n7\n5\n]"))
        .assert_error(SAMPLE_OUTPUT, &message);
}

#[test]
fn board_inside_wrapped_brackets_keeps_its_line_number() {
    let message = format!("line 5: \"1586372\" {MALFORMED}: expected 8 digits, found 7");
    run_show("[\n15863724,\n\n# comment\n1586372,\n84136275\n]")
        .assert_error(SAMPLE_OUTPUT, &message);
}

#[test]
fn unclosed_bracket_preserves_boards_and_line_numbers() {
    let input = format!("[\n{}1 5 8 6 3 7 2", " 3 1 5 8 6 3 7 2 4\n".repeat(5000));
    let message =
        format!("line 5002: \"1 5 8 6 3 7 2\" (list) {MALFORMED}: expected 8 columns, found 7");
    run_show(input).assert_error(&FIRST_SOLUTION.repeat(5000), &message);
}
