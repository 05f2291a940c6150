//! A solution and its representations: number, digits, columns, squares and bitboard.

use core::{fmt, num::NonZeroU8};

use crate::square::Square;
use crate::table::{COUNT, SOLUTIONS, SOLUTIONS_BY_SQUARE, tabulate};

/// One of the 92 solutions, in one byte. Solutions are ordered by number.
///
/// ```
/// use eight_queens::Solution;
///
/// let solution: Solution = "84136275".parse()?;
/// assert_eq!(solution.number(), 92);
/// assert_eq!(solution.to_string(), "84136275");
/// # Ok::<(), eight_queens::ParseSolutionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(NonZeroU8);

static COLUMNS: [[u8; 8]; COUNT] =
    tabulate!(COUNT, |index| tabulate!(8, |row| SOLUTIONS[index].as_bytes()[row] - b'0'));

static BITBOARDS: [u64; COUNT] = tabulate!(COUNT, |index| {
    u64::from_be_bytes(tabulate!(8, |row| 1 << (COLUMNS[index][row] - 1)))
});

static SQUARES: [[Square; 8]; COUNT] = tabulate!(COUNT, |index| {
    tabulate!(8, |row| Square::new(row as u8 + 1, COLUMNS[index][row]).unwrap())
});

impl Solution {
    /// All 92, in order.
    ///
    /// ```
    /// # use eight_queens::Solution;
    /// assert!(Solution::ALL.into_iter().map(Solution::number).eq(1..=92));
    /// ```
    pub const ALL: [Self; COUNT] = tabulate!(COUNT, |index| Self::new(index + 1).unwrap());

    /// Returns the solution with this `number`, or `None` outside 1 to 92.
    ///
    /// ```
    /// # use eight_queens::Solution;
    /// assert_eq!(Solution::new(1).unwrap().as_str(), "15863724");
    /// assert_eq!(Solution::new(93), None);
    /// ```
    #[must_use]
    #[inline]
    pub const fn new(number: usize) -> Option<Self> {
        match NonZeroU8::new(number as u8) {
            Some(byte) if number <= COUNT => Some(Self(byte)),
            _ => None,
        }
    }

    /// Returns the solution with each row's queen in `columns`, or `None` if the board is invalid.
    ///
    /// ```
    /// # use eight_queens::Solution;
    /// assert_eq!(Solution::from_columns([1, 5, 8, 6, 3, 7, 2, 4]), Solution::new(1));
    /// assert_eq!(Solution::from_columns([1, 2, 3, 4, 5, 6, 7, 8]), None);
    /// ```
    #[must_use]
    #[inline]
    pub const fn from_columns(columns: [u8; 8]) -> Option<Self> {
        // phf lookups are not `const`, so this intersects the masks of the eight squares.
        let mut candidates = u128::MAX;
        let mut row = 1;
        while row <= 8 {
            let Some(square) = Square::new(row, columns[row as usize - 1]) else {
                return None;
            };
            candidates &= SOLUTIONS_BY_SQUARE[square.index()];
            row += 1;
        }
        Self::find_first_in_mask(candidates)
    }

    /// Returns the solution with this [`bitboard`](Self::bitboard), or `None` for any other value.
    ///
    /// ```
    /// # use eight_queens::Solution;
    /// assert_eq!(Solution::from_bitboard(0x0110_8020_0440_0208), Solution::new(1));
    /// assert_eq!(Solution::from_bitboard(u64::MAX), None);
    /// ```
    #[must_use]
    #[inline]
    pub const fn from_bitboard(bitboard: u64) -> Option<Self> {
        let rows = bitboard.to_be_bytes();
        // Only the first queen of each row is looked up, so the guard rejects additional queens.
        match Self::from_columns(tabulate!(8, |row| rows[row].trailing_zeros() as u8 + 1)) {
            Some(solution) if solution.bitboard() == bitboard => Some(solution),
            _ => None,
        }
    }

    /// Returns the lowest-numbered solution in `mask`, whose bit 0 is solution 1.
    #[inline]
    pub(crate) const fn find_first_in_mask(mask: u128) -> Option<Self> {
        // An empty mask has 128 trailing zeros, which `new` rejects as out of range.
        Self::new(mask.trailing_zeros() as usize + 1)
    }

    /// Returns the solution's 1-based index in ascending order, from 1 to 92.
    ///
    /// ```
    /// # use eight_queens::Solution;
    /// assert_eq!(Solution::ALL[16].number(), 17);
    /// ```
    #[must_use]
    #[inline]
    pub const fn number(self) -> usize {
        self.0.get() as usize
    }

    /// Returns the solution's eight digits: digit `i` is the column of the queen in row `i`.
    ///
    /// ```
    /// # use eight_queens::Solution;
    /// assert_eq!(Solution::ALL[91].as_str(), "84136275");
    /// ```
    #[must_use]
    #[inline]
    pub const fn as_str(self) -> &'static str {
        SOLUTIONS[self.index()]
    }

    /// Returns the column, 1 to 8, of each row's queen, from the top row down.
    ///
    /// ```
    /// # use eight_queens::Solution;
    /// assert_eq!(Solution::ALL[0].columns(), [1, 5, 8, 6, 3, 7, 2, 4]);
    /// ```
    #[must_use]
    #[inline]
    pub const fn columns(self) -> [u8; 8] {
        COLUMNS[self.index()]
    }

    /// Returns the squares of the queens, from the top row down.
    ///
    /// ```
    /// # use eight_queens::{Solution, Square};
    /// assert_eq!(Some(Solution::ALL[0].squares()[1]), Square::from_algebraic("e7"));
    /// ```
    #[must_use]
    #[inline]
    pub const fn squares(self) -> [Square; 8] {
        SQUARES[self.index()]
    }

    /// Returns whether the solution has a queen on `square`.
    ///
    /// ```
    /// # use eight_queens::{Solution, Square};
    /// assert!(Solution::ALL[0].contains(Square::new(2, 5).unwrap()));
    /// assert!(!Solution::ALL[0].contains(Square::new(5, 2).unwrap()));
    /// ```
    #[must_use]
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.bitboard() & (1 << square.bit()) != 0
    }

    /// Returns the queens as a chess bitboard.
    ///
    /// Bit 0 is a1 and bit 63 is h8, as in shakmaty and cozy-chess. Row 1 is rank 8, so it is the
    /// top byte, and column 1 is the lowest bit of each byte. [`Square::from_bit`] converts a
    /// bit index to its square.
    ///
    /// ```
    /// # use eight_queens::Solution;
    /// assert_eq!(Solution::ALL[0].bitboard(), 0x0110_8020_0440_0208);
    /// ```
    #[must_use]
    #[inline]
    pub const fn bitboard(self) -> u64 {
        BITBOARDS[self.index()]
    }

    /// Returns the solution's 0-based index in every per-solution table.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.number() - 1
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({}: {self})", self.number())
    }
}
