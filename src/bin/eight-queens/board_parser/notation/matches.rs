//! The result type of every notation, and the parsing steps that they share.

use std::fmt;

use super::error::SyntaxError;
use crate::digits::{Digits, is_permutation};

/// A range of bytes in a line.
pub type Span = std::range::Range<usize>;

pub fn do_spans_overlap(left: Span, right: Span) -> bool {
    left.start < right.end && right.start < left.end
}

#[derive(Clone, Copy)]
pub struct Spanned<T> {
    pub span: Span,
    pub value: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notation {
    Grid,
    Fen,
    Squares,
    List,
    /// As in `7.15863724`, which may also be a decimal number.
    DigitsAfterDot,
    Digits,
}

impl Notation {
    pub fn is_digits(self) -> bool {
        matches!(self, Self::Digits | Self::DigitsAfterDot)
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Grid => "grid",
            Self::Fen => "FEN",
            Self::Squares => "squares",
            Self::List => "list",
            Self::DigitsAfterDot | Self::Digits => "digits",
        })
    }
}

/// The digits of a well-formed board, which need not be a solution.
pub type ParseResult = Result<Digits, SyntaxError>;

/// A well-formed or malformed board on one line.
#[derive(Clone)]
pub struct Match {
    pub span: Span,
    pub notation: Notation,
    pub result: ParseResult,
}

impl Match {
    pub fn is_permutation(&self) -> bool {
        matches!(self.result, Ok(digits) if is_permutation(digits))
    }
}

/// Appends a match for every eight of the non-empty `elements`. If their count is not a multiple of
/// eight, the boundaries between boards are unknown, so they form one malformed board.
pub fn parse_board_chunks<T>(
    elements: &[Spanned<T>],
    notation: Notation,
    parse_board: impl Fn(&[Spanned<T>]) -> ParseResult,
    matches: &mut Vec<Match>,
) {
    let chunk_size = if elements.len().is_multiple_of(8) { 8 } else { elements.len() };
    for chunk in elements.chunks(chunk_size) {
        let span = Span { start: chunk[0].span.start, end: chunk[chunk_size - 1].span.end };
        matches.push(Match { span, notation, result: parse_board(chunk) });
    }
}

pub fn require_eight_elements<'a, T>(
    elements: &'a [T],
    element_name: &'static str,
) -> Result<&'a [T; 8], SyntaxError> {
    elements.as_array().ok_or(SyntaxError::ElementCount { element_name, found: elements.len() })
}

/// Returns the digit for the 1-based `row`. `cells` yields whether each of its cells is a queen.
pub fn parse_row_digit(row: usize, cells: impl Iterator<Item = bool>) -> Result<u8, SyntaxError> {
    let mut cell_count = 0;
    let mut queen_count = 0;
    let mut queen_column = 0;
    for is_queen in cells {
        cell_count += 1;
        if is_queen {
            queen_count += 1;
            queen_column = cell_count;
        }
    }
    match (cell_count, queen_count) {
        (8, 1) => Ok(b'0' + queen_column as u8),
        (8, found) => Err(SyntaxError::QueenCount { row, found }),
        (found, _) => Err(SyntaxError::CellCount { row, found }),
    }
}

/// Returns 0 if `coordinates` are 0-based, which requires a 0 and nothing above 7, and otherwise 1.
pub fn detect_index_base(coordinates: &[i64]) -> i64 {
    if coordinates.contains(&0) && coordinates.iter().all(|&value| value < 8) { 0 } else { 1 }
}

/// Runs `find_boards`, and formats each board's digits or syntax error, separated by `; `.
#[cfg(test)]
pub fn summarize_matches(find_boards: impl FnOnce(&mut Vec<Match>)) -> String {
    let mut matches = Vec::new();
    find_boards(&mut matches);
    let summaries = matches.into_iter().map(|board_match| match board_match.result {
        Ok(digits) => digits.escape_ascii().to_string(),
        Err(error) => error.to_string(),
    });
    Vec::from_iter(summaries).join("; ")
}
