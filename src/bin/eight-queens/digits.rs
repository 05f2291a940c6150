//! Boards as eight digits: the lookup by solution number, and validation.

use std::{error::Error, fmt};

use bstr::ByteSlice;
use eight_queens::{ParseSolutionError, SOLUTIONS, Solution};

/// A board in the judges' notation: the column of each row's queen, as ASCII digits.
pub type Digits = [u8; 8];

/// Indexed by solution number. Every `u8` is a valid index, so a lookup needs no bounds check.
pub static DIGITS_BY_NUMBER: [Digits; 256] = {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < SOLUTIONS.len() {
        table[index + 1].copy_from_slice(SOLUTIONS[index].as_bytes());
        index += 1;
    }
    table
};

/// The reason why eight digits are not a solution.
#[derive(Debug)]
pub struct DigitsError {
    cause: ParseSolutionError,
    /// The solution that the digits represent if their columns are 0-based.
    zero_based_solution: Option<Solution>,
}

pub fn validate_digits(digits: Digits) -> Result<Solution, DigitsError> {
    // `from_columns` is faster than `parse`, but does not return the cause of an error.
    if let Some(solution) = Solution::from_columns(digits.map(|digit| digit - b'0')) {
        return Ok(solution);
    }
    digits.to_str_lossy().parse().map_err(|cause: ParseSolutionError| DigitsError {
        cause,
        zero_based_solution: Solution::from_columns(digits.map(|digit| digit - b'0' + 1)),
    })
}

/// Returns whether `digits` contains each column from 1 to 8, which an unrelated number rarely
/// does.
pub fn is_permutation(digits: Digits) -> bool {
    let mut column_mask = 0;
    for digit in digits {
        if let b'1'..=b'8' = digit {
            column_mask |= 1 << (digit - b'1');
        }
    }
    column_mask == u8::MAX
}

impl fmt::Display for DigitsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cause)?;
        if let Some(solution) = self.zero_based_solution {
            write!(f, "; as 0-based digits, it is solution {}, {solution}", solution.number())?;
        }
        Ok(())
    }
}

impl Error for DigitsError {}
