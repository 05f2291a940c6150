//! Seeded property tests: correct output passes in any layout, and an invalid board never does.

use assert_cmd::assert::Assert;
use fastrand::Rng;
use itertools::{Itertools, iproduct};

use crate::layouts::Notation::{self, *};
use crate::layouts::{
    Board, LABELS, NOTATIONS, UNPLACED, choose_item, encode_with_non_board_lines, find_entry_lines,
    format_board, list_solutions,
};
use crate::oracle::DIGITS;
use crate::{AssertExt, OK_VERDICT, run_binary};

/// `N` is replaced with the board's number.
const HEADINGS: [&str; 12] = [
    "-----N-----",
    "~~~N~~~",
    "***N***",
    "####N####",
    "==== N ====",
    "* * * N * * *",
    "--- Solution N ---",
    "<<<<N>>>>",
    "+------+",
    "........",
    "-*-*-*-*",
    "╔══════╗",
];

/// Returns one solution for a 7×7 board and one for a 9×9 board.
fn list_other_size_boards() -> [Board; 2] {
    [Board::from_columns([1, 3, 5, 7, 2, 4, 6]), Board::from_columns([1, 3, 6, 8, 2, 4, 9, 7, 5])]
}

/// Runs `check` on `boards`, all in one layout and with the same label.
fn check_boards(notation: Notation, seed: u64, boards: &[Board]) -> Assert {
    let rng = &mut Rng::with_seed(seed);
    let (label, layout_seed) = (choose_item(rng, &LABELS), rng.u64(..));
    let format_entry = |(board, number): (_, u8)| {
        label.replace('N', &number.to_string()) + &format_board(notation, layout_seed, board)
    };
    let input = encode_with_non_board_lines(rng, boards.iter().zip(1..).map(format_entry));
    run_binary("check", input).append_context("seed", format!("{notation:?} {seed}"))
}

#[test]
fn all_solutions_pass_in_any_layout() {
    for (notation, seed) in iproduct!(NOTATIONS, 0..25) {
        check_boards(notation, seed, &list_solutions()).code(0).stdout(OK_VERDICT);
    }
}

#[test]
fn layouts_may_be_mixed_and_a_line_may_contain_several_boards() {
    let solutions = list_solutions();
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let boards_per_line = choose_item(rng, &[1, 1, 3, 92]);
        let mut entries = Vec::new();
        let mut previous: Option<&Board> = None;
        for boards in solutions.chunks(boards_per_line) {
            // A grid that is the transpose of the previous board would count as that board.
            let is_transpose =
                previous.is_some_and(|board| board.transpose_queens().queens == boards[0].queens);
            let notation = match boards_per_line == 1 && !is_transpose {
                true => choose_item(rng, &NOTATIONS),
                false => choose_item(rng, &[Digits, List, Squares, Pairs, Fen]),
            };
            let layout_seed = rng.u64(..);
            let line =
                boards.iter().map(|board| format_board(notation, layout_seed, board)).join(" ");
            entries
                .push(choose_item(rng, &LABELS).replace('N', &rng.u8(..100).to_string()) + &line);
            previous = boards.last();
        }
        run_binary("show --format digits", encode_with_non_board_lines(rng, entries))
            .append_context("seed", seed)
            .assert_stdout(&(DIGITS.join("\n") + "\n"));
    }
}

/// Inserts `invalid_board` among the solutions at a random index, and asserts that `check` fails.
fn assert_extra_board_fails(notation: Notation, seed: u64, invalid_board: Board) {
    let mut boards = list_solutions();
    boards.insert(Rng::with_seed(seed).usize(..=92), invalid_board);
    let result = check_boards(notation, seed, &boards).code(1);
    let report = result.stdout_text();
    assert!(report.contains("failed: found 92 of 92"), "{notation:?} {seed}: {report}");
}

#[test]
fn extra_board_with_a_removed_added_or_moved_queen_fails() {
    for (notation, seed) in iproduct!(NOTATIONS, 0..60) {
        let rng = &mut Rng::with_seed(!seed);
        let mut queens = list_solutions().remove(rng.usize(..92)).queens;
        let empty_squares =
            iproduct!(1..=8, 1..=8).filter(|square| !queens.contains(square)).collect_vec();
        let (extra_queen, index) = (choose_item(rng, &empty_squares), rng.usize(..8));
        match rng.u8(..4) {
            0 => drop(queens.remove(index)),
            1 => queens.insert(index, extra_queen),
            2 => queens[index].1 = (queens[index].1 + rng.i8(0..7)) % 8 + 1,
            _ => queens = (1..=8).map(|row| (row, extra_queen.1)).collect(),
        }
        assert_extra_board_fails(notation, seed, Board { size: 8, queens });
    }
}

#[test]
fn extra_board_with_unplaced_or_off_board_queens_fails() {
    for (notation, seed) in iproduct!(NOTATIONS, 100..130) {
        let rng = &mut Rng::with_seed(!seed);
        let mut board = list_solutions().remove(rng.usize(..92));
        // A one-line grid may need a queen, because most runs of one symbol are borders.
        let index = rng.usize(usize::from(notation == Grid)..8);
        // A square without a column has no algebraic name.
        let may_be_algebraic = matches!(notation, Squares | MultilineSquares);
        match rng.u8(..3) {
            0 if !may_be_algebraic => board.queens[index].1 = UNPLACED,
            1 if !may_be_algebraic => {
                board.queens[index..].iter_mut().for_each(|queen| queen.1 = UNPLACED);
            }
            _ => board.queens[index].1 = 9,
        }
        assert_extra_board_fails(notation, seed, board);
    }
}

#[test]
fn extra_board_of_size_7_or_9_fails() {
    for (notation, seed, board) in iproduct!(NOTATIONS, 200..215, list_other_size_boards()) {
        assert_extra_board_fails(notation, seed, board);
    }
}

#[test]
fn brackets_around_grids_do_not_change_the_report() {
    let invalid_board = Board::from_columns([1, 3, 5, 7, 2, 8, 6, 4]);
    for (notation, seed) in iproduct!([Grid, MultilineGrid, BoxedGrid], 0..20) {
        let rng = &mut Rng::with_seed(!seed);
        let boards_per_bracket = choose_item(rng, &[1, 2, 8]);
        let prefix = choose_item(rng, &["", "1 "]);
        let separator_line = choose_item(rng, &["", "", "~~~~~~~~\n", "~ ~ ~ ~ ~ ~ ~ ~\n"]);
        let format_input = |boards: &[Board]| {
            let format_entry = |board| {
                let grid = format_board(notation, seed, board);
                format!("{prefix}{grid}\n").replace('\n', &format!("\n{separator_line}"))
            };
            let groups = boards.chunks(boards_per_bracket);
            groups
                .map(|group| format!("[\n{}]\n", group.iter().map(format_entry).join("")))
                .join("")
        };
        let context = format!("{notation:?} {seed}");
        let mut boards = list_solutions();
        run_binary("check", format_input(&boards))
            .append_context("seed", context.clone())
            .assert_stdout(OK_VERDICT);

        boards.insert(rng.usize(..=92), invalid_board.clone());
        let result = run_binary("check", format_input(&boards)).code(1);
        let totals = "failed: found 92 of 92 solutions, 0 repeated, 1 wrong, 0 unreadable\n";
        assert!(result.stdout_text().ends_with(totals), "{context}: {}", result.stdout_text());
    }
}

#[test]
fn heading_adjacent_to_a_grid_does_not_change_which_board_is_reported() {
    for (heading, seed) in iproduct!(HEADINGS, 0..15) {
        let rng = &mut Rng::with_seed(seed);
        let template = choose_item(rng, &["H\nG\n", "G\nH\n", "H\nG\nH\n"]);
        let notation = choose_item(rng, &[MultilineGrid, MultilineGrid, BoxedGrid]);
        let layout_seed = rng.u64(..);
        let format_entry = |(board, number): (&Board, u8)| {
            let grid = format_board(notation, layout_seed, board);
            template
                .replace('H', &heading.replace('N', &number.to_string()))
                .replace('G', grid.trim_matches('\n'))
        };
        let context = format!("{heading} {seed}");
        let mut boards = list_solutions();
        let input: String = boards.iter().zip(1..).map(format_entry).collect();
        run_binary("check", input)
            .append_context("seed", context.clone())
            .assert_stdout(OK_VERDICT);

        let index = rng.usize(..=92);
        boards.insert(index, list_other_size_boards()[rng.usize(..2)].clone());
        let entries = boards.iter().zip(1..).map(format_entry).collect_vec();
        let result = run_binary("check", entries.concat()).code(1);
        let report = result.stdout_text();
        assert!(
            report.contains("failed: found 92 of 92 solutions, 0 repeated"),
            "{context}: {report}"
        );
        let mut entry_lines = find_entry_lines(&entries, index);
        // A border of empty cells is also a row, so the previous box's last line can start the
        // error.
        entry_lines.start -= usize::from(notation == BoxedGrid);
        let reported_lines = result.reported_line_numbers();
        assert!(
            !reported_lines.is_empty()
                && reported_lines.iter().all(|line| entry_lines.contains(line)),
            "{context}: expected errors in lines {entry_lines:?}: {report}"
        );
    }
}
