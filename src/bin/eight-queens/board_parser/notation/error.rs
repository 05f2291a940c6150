//! The syntax errors of the notations.

use thiserror::Error;

use crate::excerpt::Excerpt;

/// The reason why a malformed board cannot be converted to eight digits. Rows are 1-based.
#[derive(Clone, Debug, Error)]
pub enum SyntaxError {
    #[error("expected 8 {element_name}, found {found}")]
    ElementCount { element_name: &'static str, found: usize },
    #[error("expected 8 cells in row {row}, found {found}")]
    CellCount { row: usize, found: usize },
    #[error("expected 1 queen in row {row}, found {found}")]
    QueenCount { row: usize, found: usize },
    #[error("expected only queens in row {row}, found {found:?}")]
    OtherPiece { row: usize, found: char },
    #[error("expected a column in row {row}, found {found}")]
    InvalidColumn { row: usize, found: Excerpt },
}
