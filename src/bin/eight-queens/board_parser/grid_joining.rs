//! Decides which lines to join in a wrapped list that contains grid rows.

use super::assembler::Assembler;
use super::error::BoardErrorKind;
use super::line::{Line, concatenate_lines};
use super::notation::{LineMatches, LineParser, Notation};

/// Compared field by field, in this order. A well-formed board is a solution or an invalid board.
#[derive(Default, PartialEq, PartialOrd)]
struct Score {
    well_formed_grid_count: usize,
    well_formed_board_count: usize,
    /// Includes malformed boards. It is not a count, because the wrong choice may split one board.
    has_board: bool,
}

/// Joining all `lines` may mix a grid's cells with its labels and separator lines, so they are
/// fully joined only if that has a greater score than joining the unmatched ones.
pub fn join_lines_with_rows(lines: &[Line<'_>]) -> Vec<Line<'static>> {
    let fully_joined = vec![concatenate_lines(lines)];
    let partially_joined = join_unmatched_lines(lines);
    if compute_score(&fully_joined) > compute_score(&partially_joined) {
        fully_joined
    } else {
        partially_joined
    }
}

/// Joins each run of `lines` that have neither a match nor a fragment, such as a wrapped list of
/// columns beside the grid.
fn join_unmatched_lines(lines: &[Line<'_>]) -> Vec<Line<'static>> {
    let mut parser = LineParser::default();
    lines
        .chunk_by(|left, right| is_unmatched(&mut parser, left) && is_unmatched(&mut parser, right))
        .map(concatenate_lines)
        .collect()
}

fn is_unmatched(parser: &mut LineParser, line: &Line<'_>) -> bool {
    matches!(parser.parse_line(&line.text), LineMatches { matches: [], fragment: None })
}

/// Assembles `lines` as a complete input, and scores its boards.
fn compute_score(lines: &[Line<'_>]) -> Score {
    let mut score = Score::default();
    for candidate in Assembler::default().finish_input(lines.to_vec()) {
        let solution = candidate.board.solution.map_err(|error| error.kind);
        if let Ok(_) | Err(BoardErrorKind::NotASolution { .. }) = solution {
            score.well_formed_grid_count +=
                usize::from(candidate.format.notation == Notation::Grid);
            score.well_formed_board_count += 1;
        }
        score.has_board = true;
    }
    score
}
