//! A bounds-checked position on the board.

use core::fmt;

use crate::table::tabulate;

/// A square of the board. Row 1 is the top (rank 8) and column 1 is the left (file a).
///
/// Squares are in row-major order: by row, then by column.
///
/// ```
/// use eight_queens::Square;
///
/// let e7 = Square::new(2, 5).unwrap();
/// assert_eq!(e7.to_string(), "(2, 5)");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

static NAMES: [&str; 64] = {
    static BYTES: [[u8; 2]; 64] =
        tabulate!(64, |index| [b'a' + index as u8 % 8, b'8' - index as u8 / 8]);
    tabulate!(64, |index| match str::from_utf8(&BYTES[index]) {
        Ok(name) => name,
        Err(_) => unreachable!(),
    })
};

impl Square {
    /// The row bits of an index. Inverting them reverses the row order.
    const ROW_MASK: u8 = 0b111_000;

    /// All 64, in order from the top left, a8.
    ///
    /// A bitboard starts at a1, so a bit index is not an index into this array: convert with
    /// [`from_bit`](Self::from_bit) and [`bit`](Self::bit).
    ///
    /// ```
    /// # use eight_queens::Square;
    /// assert_eq!(Square::new(2, 1), Some(Square::ALL[8]));
    /// ```
    pub const ALL: [Self; 64] = tabulate!(64, |index| Self(index as u8));

    /// Returns the square at `row` and `column`, or `None` unless both are from 1 to 8.
    ///
    /// ```
    /// # use eight_queens::Square;
    /// assert!(Square::new(1, 8).is_some());
    /// assert!(Square::new(0, 7).is_none());
    /// ```
    #[must_use]
    #[inline]
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=8, 1..=8) => Some(Self((row - 1) * 8 + (column - 1))),
            _ => None,
        }
    }

    /// Returns the square with this [`bit`](Self::bit) index, or `None` above 63.
    ///
    /// ```
    /// # use eight_queens::Square;
    /// assert_eq!(Square::from_bit(0), Square::from_algebraic("a1"));
    /// assert_eq!(Square::from_bit(64), None);
    /// ```
    #[must_use]
    #[inline]
    pub const fn from_bit(bit: u8) -> Option<Self> {
        if bit < 64 { Some(Self(bit ^ Self::ROW_MASK)) } else { None }
    }

    /// Parses `name` in algebraic notation: a file from a to h in either case, then a rank.
    ///
    /// ```
    /// # use eight_queens::Square;
    /// assert_eq!(Square::from_algebraic("e7"), Square::new(2, 5));
    /// assert_eq!(Square::from_algebraic("E7"), Square::new(2, 5));
    /// assert_eq!(Square::from_algebraic("e9"), None);
    /// ```
    #[must_use]
    #[inline]
    pub const fn from_algebraic(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'] => {
                Self::new(9 - (rank - b'0'), file.to_ascii_lowercase() - b'a' + 1)
            }
            _ => None,
        }
    }

    /// Returns the square's name in lowercase algebraic notation: the inverse of
    /// [`from_algebraic`](Self::from_algebraic).
    ///
    /// ```
    /// # use eight_queens::Square;
    /// assert_eq!(Square::new(2, 5).unwrap().algebraic(), "e7");
    /// ```
    #[must_use]
    #[inline]
    pub const fn algebraic(self) -> &'static str {
        NAMES[self.index()]
    }

    /// Returns the square's row, from 1 at the top to 8.
    ///
    /// ```
    /// # use eight_queens::Square;
    /// assert_eq!(Square::new(2, 5).unwrap().row(), 2);
    /// ```
    #[must_use]
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 8 + 1
    }

    /// Returns the square's column, from 1 at the left to 8.
    ///
    /// ```
    /// # use eight_queens::Square;
    /// assert_eq!(Square::new(2, 5).unwrap().column(), 5);
    /// ```
    #[must_use]
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 8 + 1
    }

    /// Returns the square's bit index in a [`bitboard`](crate::Solution::bitboard), from 0 for a1
    /// to 63 for h8.
    ///
    /// This is also the square's index in shakmaty and cozy-chess.
    ///
    /// ```
    /// # use eight_queens::{Solution, Square};
    /// let a8 = Square::new(1, 1).unwrap();
    /// assert_eq!(a8.bit(), 56);
    /// assert_eq!(Solution::ALL[0].bitboard() >> a8.bit() & 1, 1);
    /// ```
    #[must_use]
    #[inline]
    pub const fn bit(self) -> u8 {
        self.0 ^ Self::ROW_MASK
    }

    /// Returns whether a queen here attacks `other` on an empty board. No square attacks itself.
    ///
    /// ```
    /// # use eight_queens::Square;
    /// let [a1, h8, b3] = ["a1", "h8", "b3"].map(|name| Square::from_algebraic(name).unwrap());
    /// assert!(a1.attacks(h8));
    /// assert!(!a1.attacks(b3) && !a1.attacks(a1));
    /// ```
    #[must_use]
    #[inline]
    pub const fn attacks(self, other: Self) -> bool {
        let row_distance = self.row().abs_diff(other.row());
        let column_distance = self.column().abs_diff(other.column());
        self.0 != other.0
            && (row_distance == 0 || column_distance == 0 || row_distance == column_distance)
    }

    /// Returns the square's index in [`Self::ALL`].
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = [b'(', b'0' + self.row(), b',', b' ', b'0' + self.column(), b')'];
        f.pad(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Square{self}")
    }
}
