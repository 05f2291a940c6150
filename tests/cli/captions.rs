//! Boards that are printed in two notations.

use fastrand::Rng;
use itertools::{Itertools, iproduct};

use crate::boards::{MALFORMED, format_rows, run_show};
use crate::layouts::Notation::{self, *};
use crate::layouts::{
    Board, LABELS, NOTATIONS, choose_item, find_entry_lines, format_board, get_solution,
    list_solutions,
};
use crate::oracle::DIGITS;
use crate::{AssertExt, FIRST_SOLUTION, OK_VERDICT, SAMPLE_OUTPUT, run_binary};

fn get_notation_family(notation: Notation) -> Notation {
    match notation {
        MultilineList => List,
        Pairs | MultilineSquares => Squares,
        MultilineGrid | BoxedGrid => Grid,
        other => other,
    }
}

#[test]
fn corrupting_either_notation_of_one_board_fails() {
    let solutions = list_solutions();
    for (first, second, seed) in iproduct!(NOTATIONS, NOTATIONS, 0..4) {
        if get_notation_family(first) == get_notation_family(second) {
            continue;
        }
        let rng = &mut Rng::with_seed(100 * seed + 10 * first as u64 + second as u64);
        let label = choose_item(rng, &LABELS);
        let layout_seeds = [rng.u64(..), rng.u64(..)];
        let is_multiline =
            |notation| matches!(notation, MultilineSquares | MultilineGrid | BoxedGrid);
        let separator = match is_multiline(first) || is_multiline(second) {
            true => choose_item(rng, &["\n", "\nCode: "]),
            false => choose_item(rng, &[" = ", " -> ", ", code: ", "\n", "\nCode: "]),
        };
        let format_entry = |(boards, number): (&[Board; 2], u8)| {
            let label = label.replace('N', &number.to_string());
            let first = format_board(first, layout_seeds[0], &boards[0]);
            let second = format_board(second, layout_seeds[1], &boards[1]);
            format!("{label}{first}{separator}{second}\n\n\n")
        };
        let context = format!("{first:?} {second:?} {seed}");
        let pairs = solutions.iter().map(|board| [board.clone(), board.clone()]).collect_vec();
        let input: String = pairs.iter().zip(1..).map(format_entry).collect();
        run_binary("check", input)
            .append_context("seed", context.clone())
            .code(0)
            .stdout(OK_VERDICT);

        for notation_index in 0..2 {
            let random_index = rng.usize(..92);
            let index = choose_item(rng, &[0, 91, random_index]);
            let mut pairs = pairs.clone();
            // Moving one queen within its row always creates a shared column.
            let column = &mut pairs[index][notation_index].queens[rng.usize(..8)].1;
            *column = (*column + rng.i8(0..7)) % 8 + 1;
            let entries = pairs.iter().zip(1..).map(format_entry).collect_vec();
            let result = run_binary("check", entries.concat());
            let result = result.append_context("seed", context.clone()).code(1);
            let report = result.stdout_text();
            let totals = "failed: found 92 of 92 solutions, 0 repeated, 1 wrong, 0 unreadable\n";
            assert!(report.ends_with(totals), "{context}: {report}");
            let entry_lines = find_entry_lines(&entries, index);
            assert!(
                entry_lines.contains(&result.reported_line_numbers()[0]),
                "{context}: {report}"
            );
        }
    }
}

#[test]
fn corrupt_digits_in_the_json_format_fail() {
    let json = run_binary("list --format json", "");
    for (digits, reason) in
        [("16837452", "5 and 7 share a diagonal"), ("16837422", "6 and 8 share a diagonal")]
    {
        let result = run_binary("check", json.stdout_text().replace("16837425", digits)).code(1);
        let expected =
            format!("line 1: \"{digits}\" is not a solution: the queens in rows {reason}\n");
        assert!(result.stdout_text().starts_with(&expected), "{}", result.stdout_text());
    }
}

#[test]
fn caption_beside_any_row_of_a_grid_is_parsed() {
    let rows = get_solution(1).format_rows(" ");
    for row_index in 0..8 {
        let add_caption = |caption| {
            let mut rows = rows.clone();
            rows[row_index] += &format!("   code {caption}");
            rows.join("\n") + "\n\n"
        };
        run_binary("show --format digits", add_caption("15863724")).assert_stdout(FIRST_SOLUTION);
        let message = format!(
            "line {}: \"15863722\" is not a solution: the queens in rows 4 and 8 share a diagonal",
            row_index + 1
        );
        run_binary("show --format digits", add_caption("15863722") + &add_caption("15863724"))
            .assert_error(&FIRST_SOLUTION.repeat(2), &message);
    }
}

#[test]
fn row_beside_every_board_is_decoration() {
    for template in ["-------- %", "1....... %", "% X......."] {
        let input = DIGITS.iter().map(|digits| template.replace('%', digits)).join("\n");
        run_binary("check", input).assert_stdout(OK_VERDICT);
    }
}

#[test]
fn list_is_validated_directly_beside_a_notation_of_higher_precedence() {
    let squares = "1-1 2-5 3-8 4-6 5-3 6-7 7-2 8-4";
    let bit_rows = format_rows(1).join(" ").replace('Q', "1").replace('.', "0");
    // The first and the last rank of this FEN have an integer at their outer end.
    let fen = "2Q5/4Q3/7Q/3Q4/Q7/6Q1/1Q6/5Q2";
    for (board, columns, digits) in [
        (squares, "1 5 8 6 3 7 2 4", FIRST_SOLUTION),
        (&bit_rows, "1 5 8 6 3 7 2 4", FIRST_SOLUTION),
        (fen, "3 5 8 4 1 7 2 6", "35841726\n"),
    ] {
        let message = "line 1: \"1 3 5 7 2 8 6 4\" (list, parsed as \"13572864\") is not a \
                       solution: the queens in rows 3 and 6 share a diagonal";
        for template in [format!("% {board}"), format!("{board} %")] {
            run_show(template.replace('%', columns)).assert_stdout(digits);
            run_show(template.replace('%', "1 3 5 7 2 8 6 4")).assert_error(digits, message);
        }
    }
}

#[test]
fn grid_or_fen_ends_a_group_of_squares() {
    let grid = format_rows(1).join(" ");
    for board in [&grid, "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4"] {
        let message = format!(
            "line 1: \"a8 e7 h6 f5 c4 g3 b2\" (squares) {MALFORMED}: expected 8 squares, found 7"
        );
        run_show(format!("a8 e7 h6 f5 c4 g3 b2 d1 {board} a8 e7 h6 f5 c4 g3 b2"))
            .assert_error(FIRST_SOLUTION, &message);
    }
}

#[test]
fn empty_grid_beside_a_list_is_malformed() {
    let list = "[1, 5, 8, 6, 3, 7, 2, 4]";
    for cell in [".", "_", "-", "0"] {
        let rows = vec![[cell; 8].join(" "); 8];
        let grid = rows.join("\n");
        for input in
            [format!("{list} {rows:?}"), format!("{list} {grid}"), format!("{grid} {list}")]
        {
            let result = run_show(input.clone()).append_context("input", input.clone());
            let result = result.code(1).stdout(FIRST_SOLUTION);
            let expected = format!("(grid) {MALFORMED}: expected 1 queen in row 1, found 0");
            let errors = result.stderr_text().lines().collect_vec();
            assert!(matches!(errors[..], [error] if error.ends_with(&expected)), "{errors:?}");
        }
    }
}

#[test]
fn long_number_beside_another_notation_is_ambiguous() {
    let input =
        DIGITS.iter().map(|digits| format!("[{}] 1007919", digits.chars().join(", "))).join("\n");
    let note = "note: ignored 92 ambiguous numbers, the first on line 1: \"1007919\"\n";
    run_binary("check", input).code(0).stdout(OK_VERDICT).stderr(note);
}

#[test]
fn transposed_grid_is_the_same_board_only_directly_after_its_caption() {
    let format_input = |template: &str| {
        let entries = list_solutions().into_iter().zip(DIGITS.iter()).map(|(board, digits)| {
            let grid = board.transpose_queens().format_rows(" ").join("\n");
            template.replace('C', digits).replace('G', &grid)
        });
        entries.collect::<String>()
    };
    run_binary("check", format_input("C\nG\n\n")).assert_stdout(OK_VERDICT);
    run_binary("check", format_input("G\nC\n\n")).code(1);

    // Solution 4 is the transpose of solution 1. Only a grid is merged, and only the first one.
    let [first_grid, fourth_grid] =
        [1, 4].map(|number| get_solution(number).format_rows(" ").join("\n"));
    for input in [
        format!("15863724\n{first_grid}\n\n{fourth_grid}"),
        format!("{first_grid}\n\n{fourth_grid}"),
        "15863724\n1 7 5 8 2 4 6 3".to_owned(),
    ] {
        run_binary("show --format digits", input).assert_stdout("15863724\n17582463\n");
    }
}

#[test]
fn image_in_another_notation_on_the_same_line_is_the_same_board() {
    let notations = [Digits, List, Squares, Pairs, Fen, Grid];
    for (first, second, image_index) in iproduct!(notations, notations, 0..8) {
        if get_notation_family(first) == get_notation_family(second) {
            continue;
        }
        let seed = image_index as u64;
        let format_entry = |board: &Board| {
            let image = format_board(second, seed, &board.list_images()[image_index]);
            format!("{} -> {image}\n", format_board(first, seed, board))
        };
        run_binary("check", list_solutions().iter().map(format_entry).collect::<String>())
            .append_context("layout", format!("{first:?} {second:?} {image_index}"))
            .assert_stdout(OK_VERDICT);
    }
}

#[test]
fn image_is_merged_only_on_one_line_and_in_another_notation() {
    // Solution 92 is the mirror image of solution 1. Solution 2 is not an image of solution 1.
    let last_grid = get_solution(92).format_rows(" ").join("\n");
    for (input, expected) in [
        ("15863724\n[8, 4, 1, 3, 6, 2, 7, 5]", SAMPLE_OUTPUT),
        ("15863724 84136275", SAMPLE_OUTPUT),
        ("15863724 [8, 4, 1, 3, 6, 2, 7, 5] 84136275", SAMPLE_OUTPUT),
        ("15863724 [1, 6, 8, 3, 7, 4, 2, 5]", "15863724\n16837425\n"),
        ("15863724\n[1, 5, 8, 6, 3, 7, 2, 4] a1 b5 c8 d6 e3 f7 g2 h4", FIRST_SOLUTION),
        (&format!("15863724 [8, 4, 1, 3, 6, 2, 7, 5]\n{last_grid}"), FIRST_SOLUTION),
    ] {
        run_binary("show --format digits", input)
            .append_context("input", input.to_owned())
            .assert_stdout(expected);
    }
}
