//! The errors of the board parser.

use std::{error::Error, fmt};

use super::notation::{Notation, SyntaxError};
use crate::digits::{Digits, DigitsError};
use crate::excerpt::Excerpt;

pub const NOTATION_HINT: &str = "`eight-queens check --help` lists the notations, \
    and docs/recipes.md has an example of converting a layout with sed";

/// An error about the input as a whole, which ends parsing.
#[derive(Debug, thiserror::Error)]
pub enum BoardParserError {
    #[error(
        "line {line_number} is UTF-16 without a byte-order mark, as PowerShell's `>>` appends; \
         save the whole file as UTF-8"
    )]
    Utf16WithoutBom { line_number: u64 },
    #[error("the input is empty")]
    EmptyInput,
    #[error("the input contains no board; {NOTATION_HINT}")]
    NoBoard,
}

/// An error about one board. Parsing continues after it.
#[derive(Debug)]
pub struct BoardError {
    pub source_text: Excerpt,
    pub notation: Notation,
    pub kind: BoardErrorKind,
}

#[derive(Debug)]
pub enum BoardErrorKind {
    NotASolution { digits: Digits, cause: DigitsError },
    Malformed(SyntaxError),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { source_text, notation, kind } = self;
        write!(f, "{source_text}")?;
        match kind {
            BoardErrorKind::NotASolution { digits, cause } => {
                if !notation.is_digits() {
                    write!(f, " ({notation}, parsed as {})", Excerpt::new(digits))?;
                }
                write!(f, " is not a solution: {cause}")
            }
            BoardErrorKind::Malformed(cause) => {
                if !notation.is_digits() {
                    write!(f, " ({notation})")?;
                }
                write!(f, " cannot be read as a board: {cause}")
            }
        }
    }
}

impl Error for BoardError {}
