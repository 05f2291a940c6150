//! Parses a solution from its digits, and diagnoses invalid input.

use core::{error::Error, fmt, str::FromStr};

use crate::{solution::Solution, square::Square, table};

/// The reason why a string is not the eight digits of a solution.
///
/// The length is checked first, then the characters. If queens attack each other, the error names
/// the first queen that is attacked from a previous row, and its topmost attacker.
///
/// ```
/// use eight_queens::{ParseSolutionError, Solution};
///
/// let error = "13572864".parse::<Solution>().unwrap_err();
/// assert_eq!(error, ParseSolutionError::SharedDiagonal { rows: [3, 6] });
/// assert_eq!(error.to_string(), "the queens in rows 3 and 6 share a diagonal");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseSolutionError {
    /// The string does not have eight characters.
    Length {
        /// The number of characters in the string.
        found: usize,
    },
    /// A character is not an ASCII digit from 1 to 8.
    Character {
        /// The 1-based index of the character.
        row: u8,
        /// The character.
        found: char,
    },
    /// Two queens share a column.
    SharedColumn {
        /// The rows of the two queens, the upper one first.
        rows: [u8; 2],
    },
    /// Two queens share a diagonal.
    SharedDiagonal {
        /// The rows of the two queens, the upper one first.
        rows: [u8; 2],
    },
}

impl FromStr for Solution {
    type Err = ParseSolutionError;

    /// Parses exactly eight ASCII digits, such as `15863724`.
    // The compiler does not inline this by default, and the call overhead is measurable.
    #[inline(always)]
    fn from_str(text: &str) -> Result<Self, ParseSolutionError> {
        table::find_number(text)
            .and_then(|number| Self::new(number.into()))
            .ok_or_else(|| diagnose_error(text))
    }
}

/// Returns the parse error for a `text` that is not in the table.
#[cold]
fn diagnose_error(text: &str) -> ParseSolutionError {
    let found = text.chars().count();
    if found != 8 {
        return ParseSolutionError::Length { found };
    }
    let mut queens = [Square::ALL[0]; 8];
    for ((found, row), queen) in text.chars().zip(1..).zip(&mut queens) {
        match found.to_digit(10).and_then(|column| Square::new(row, column as u8)) {
            Some(square) => *queen = square,
            None => return ParseSolutionError::Character { row, found },
        }
    }
    for (index, &lower) in queens.iter().enumerate() {
        if let Some(upper) = queens[..index].iter().find(|upper| upper.attacks(lower)) {
            let rows = [upper.row(), lower.row()];
            if upper.column() == lower.column() {
                return ParseSolutionError::SharedColumn { rows };
            }
            return ParseSolutionError::SharedDiagonal { rows };
        }
    }
    unreachable!("the table contains every board on which no queen attacks another")
}

impl fmt::Display for ParseSolutionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Length { found } => {
                write!(f, "expected 8 digits, found a string of length {found}")
            }
            Self::Character { row, found } => {
                write!(f, "row {row} has {found:?}, but columns range from 1 to 8")
            }
            Self::SharedColumn { rows: [upper, lower] } => {
                write!(f, "the queens in rows {upper} and {lower} share a column")
            }
            Self::SharedDiagonal { rows: [upper, lower] } => {
                write!(f, "the queens in rows {upper} and {lower} share a diagonal")
            }
        }
    }
}

impl Error for ParseSolutionError {}
