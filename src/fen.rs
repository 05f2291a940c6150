//! Forsyth–Edwards Notation.

use core::fmt;

use crate::solution::Solution;

/// Displays a solution as the piece placement field of FEN, with white queens.
///
/// A board with no kings is not a legal position, so a chess library may reject it as a full FEN.
///
/// ```
/// # use eight_queens::{Fen, Solution};
/// let placement: Fen = Solution::ALL[91].fen();
/// assert_eq!(placement.to_string(), "7Q/3Q4/Q7/2Q5/5Q2/1Q6/6Q1/4Q3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fen(Solution);

impl Solution {
    /// Returns a value that displays as the FEN piece placement, which starts with row 1.
    ///
    /// ```
    /// # use eight_queens::Solution;
    /// assert_eq!(Solution::ALL[0].fen().to_string(), "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4");
    /// ```
    #[must_use]
    #[inline]
    pub const fn fen(self) -> Fen {
        Fen(self)
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `pad` needs a single string to apply the width and alignment to the whole placement.
        let mut text = [0; 8 * "1Q6/".len()];
        let mut length = 0;
        for column in self.0.columns() {
            for byte in [b'0' + column - 1, b'Q', b'0' + 8 - column, b'/'] {
                text[length] = byte;
                // FEN omits an empty-square count of 0.
                length += usize::from(byte != b'0');
            }
        }
        f.pad(str::from_utf8(&text[..length - 1]).map_err(|_| fmt::Error)?)
    }
}
