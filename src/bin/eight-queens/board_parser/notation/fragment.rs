//! One row or one square of a board that spans several lines.

use super::grid::{self, Row};
use super::matches::{Notation, ParseResult, Spanned};
use super::squares::{self, Coordinates};

#[derive(Clone, Copy)]
pub enum Fragment {
    Row(Row),
    Square(Coordinates),
}

impl Fragment {
    /// Returns whether both fragments can be part of the same board.
    pub fn is_compatible_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Row(row), Self::Row(other)) => row.is_compatible_with(other),
            (Self::Square(_), Self::Square(_)) => true,
            _ => false,
        }
    }

    pub fn is_separator_line(&self) -> bool {
        matches!(self, Self::Row(row) if row.is_separator_line())
    }

    /// Returns whether the compatible `fragments` are enough for a board or a malformed board.
    pub fn are_enough_for_board(fragments: &[Self]) -> bool {
        match fragments {
            [Self::Row(_), ..] => grid::are_enough_for_grid(fragments, Self::is_separator_line),
            _ => fragments.len() >= squares::MIN_SQUARE_COUNT,
        }
    }

    /// Parses compatible `fragments` as one board.
    pub fn parse_board(fragments: impl Iterator<Item = Spanned<Self>>) -> (Notation, ParseResult) {
        let mut rows = Vec::with_capacity(8);
        let mut squares = Vec::new();
        for Spanned { span, value } in fragments {
            match value {
                Self::Row(value) => rows.push(Spanned { span, value }),
                Self::Square(value) => squares.push(Spanned { span, value }),
            }
        }
        if rows.is_empty() {
            (Notation::Squares, squares::parse_board(&squares))
        } else {
            (Notation::Grid, grid::parse_board(&rows))
        }
    }
}
