//! Sets of solutions as bitmasks.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};
use core::{fmt, iter::FusedIterator};

use crate::table::{COUNT, SOLUTIONS_BY_SQUARE};
use crate::{solution::Solution, square::Square};

/// A set of solutions in 16 bytes. The default is the empty set.
///
/// `|`, `&` and `-` are union, intersection and difference, and `!` is the complement within the
/// 92. `|=`, `&=` and `-=` change a set in place.
///
/// ```
/// use eight_queens::{SolutionSet, Square};
///
/// let corner_solutions = SolutionSet::ALL.with(Square::new(1, 1).unwrap());
/// assert!(corner_solutions.iter().map(|solution| solution.number()).eq(1..=4));
/// assert_eq!((!corner_solutions).len(), 88);
/// assert_eq!((corner_solutions & SolutionSet::FUNDAMENTAL).len(), 2);
/// assert_eq!((corner_solutions | SolutionSet::FUNDAMENTAL).len(), 14);
/// assert_eq!((corner_solutions - SolutionSet::FUNDAMENTAL).len(), 2);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SolutionSet(u128);

#[inline]
const fn to_mask(solution: Solution) -> u128 {
    1 << solution.index()
}

impl SolutionSet {
    /// The empty set.
    ///
    /// ```
    /// # use eight_queens::SolutionSet;
    /// assert_eq!(SolutionSet::EMPTY.len(), 0);
    /// ```
    pub const EMPTY: Self = Self(0);

    /// All 92 solutions.
    ///
    /// ```
    /// # use eight_queens::{Solution, SolutionSet};
    /// assert!(SolutionSet::ALL.into_iter().eq(Solution::ALL));
    /// ```
    pub const ALL: Self = Self((1 << COUNT) - 1);

    /// The 12 solutions that are their own [`fundamental`](Solution::fundamental).
    ///
    /// ```
    /// # use eight_queens::SolutionSet;
    /// assert_eq!(SolutionSet::FUNDAMENTAL.len(), 12);
    /// ```
    pub const FUNDAMENTAL: Self = {
        let (mut set, mut index) = (Self::EMPTY, 0);
        while index < COUNT {
            set.insert(Solution::ALL[index].fundamental());
            index += 1;
        }
        set
    };

    /// Keeps the solutions with a queen on `square`.
    ///
    /// This filters the set, unlike shakmaty's `with`, which adds. To add, use
    /// [`insert`](Self::insert).
    ///
    /// ```
    /// # use eight_queens::{SolutionSet, Square};
    /// assert_eq!(SolutionSet::ALL.with(Square::new(1, 1).unwrap()).len(), 4);
    /// ```
    #[must_use]
    #[inline]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 & SOLUTIONS_BY_SQUARE[square.index()])
    }

    /// Keeps the solutions with no queen on `square`.
    ///
    /// ```
    /// # use eight_queens::{SolutionSet, Square};
    /// assert_eq!(SolutionSet::ALL.without(Square::new(1, 1).unwrap()).len(), 88);
    /// ```
    #[must_use]
    #[inline]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !SOLUTIONS_BY_SQUARE[square.index()])
    }

    /// Returns the solutions in either set.
    ///
    /// ```
    /// # use eight_queens::SolutionSet;
    /// assert_eq!(SolutionSet::EMPTY.union(SolutionSet::FUNDAMENTAL).len(), 12);
    /// ```
    #[must_use]
    #[inline]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Returns the solutions in both sets.
    ///
    /// ```
    /// # use eight_queens::SolutionSet;
    /// assert_eq!(SolutionSet::ALL.intersection(SolutionSet::FUNDAMENTAL).len(), 12);
    /// ```
    #[must_use]
    #[inline]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Returns the solutions in this set that are not in `other`.
    ///
    /// ```
    /// # use eight_queens::SolutionSet;
    /// assert_eq!(SolutionSet::ALL.difference(SolutionSet::FUNDAMENTAL).len(), 80);
    /// ```
    #[must_use]
    #[inline]
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Adds `solution`, and returns whether it was newly inserted.
    ///
    /// ```
    /// # use eight_queens::{Solution, SolutionSet};
    /// let mut set = SolutionSet::EMPTY;
    /// assert!(set.insert(Solution::ALL[16]));
    /// assert!(!set.insert(Solution::ALL[16]));
    /// ```
    #[inline]
    pub const fn insert(&mut self, solution: Solution) -> bool {
        let is_new = !self.contains(solution);
        self.0 |= to_mask(solution);
        is_new
    }

    /// Returns whether `solution` is in the set.
    ///
    /// ```
    /// # use eight_queens::{Solution, SolutionSet};
    /// assert!(SolutionSet::FUNDAMENTAL.contains(Solution::new(1).unwrap()));
    /// ```
    #[must_use]
    #[inline]
    pub const fn contains(self, solution: Solution) -> bool {
        self.0 & to_mask(solution) != 0
    }

    /// Returns the number of solutions in the set.
    ///
    /// ```
    /// # use eight_queens::SolutionSet;
    /// assert_eq!(SolutionSet::ALL.len(), 92);
    /// ```
    #[must_use]
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Returns whether the set is empty.
    ///
    /// ```
    /// # use eight_queens::{SolutionSet, Square};
    /// assert!(SolutionSet::ALL.with(Square::ALL[0]).with(Square::ALL[1]).is_empty());
    /// ```
    #[must_use]
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the lowest-numbered solution in the set, or `None` if it is empty.
    ///
    /// ```
    /// # use eight_queens::{Solution, SolutionSet};
    /// assert_eq!(SolutionSet::ALL.first(), Solution::new(1));
    /// assert_eq!(SolutionSet::EMPTY.first(), None);
    /// ```
    #[must_use]
    #[inline]
    pub const fn first(self) -> Option<Solution> {
        Solution::find_first_in_mask(self.0)
    }

    /// Removes and returns the lowest-numbered solution, or returns `None` if the set is empty.
    ///
    /// Use this to iterate in a `const` context, where iterators are unavailable.
    ///
    /// ```
    /// # use eight_queens::{SolutionSet, Square};
    /// // The squares of all solutions with a queen at the top left.
    /// const AVAILABLE: u64 = {
    ///     let mut remaining = SolutionSet::ALL.with(Square::new(1, 1).unwrap());
    ///     let mut available = 0;
    ///     while let Some(solution) = remaining.pop_first() {
    ///         available |= solution.bitboard();
    ///     }
    ///     available
    /// };
    /// // In row 2, those are columns 5, 6 and 7.
    /// assert_eq!(AVAILABLE.to_be_bytes()[1], 0b0111_0000);
    /// ```
    #[inline]
    pub const fn pop_first(&mut self) -> Option<Solution> {
        let first = self.first();
        // Clears the lowest bit, if there is one.
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    /// Returns an iterator over the set's solutions, in ascending order.
    ///
    /// ```
    /// # use eight_queens::{Solution, SolutionSet};
    /// assert!(SolutionSet::ALL.iter().eq(Solution::ALL));
    /// ```
    #[inline]
    pub fn iter(self) -> IntoIter {
        IntoIter(self)
    }
}

impl BitOr for SolutionSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitAnd for SolutionSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.intersection(other)
    }
}

impl Sub for SolutionSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.difference(other)
    }
}

impl BitOrAssign for SolutionSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = self.union(other);
    }
}

impl BitAndAssign for SolutionSet {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = self.intersection(other);
    }
}

impl SubAssign for SolutionSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = self.difference(other);
    }
}

impl Not for SolutionSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL.difference(self)
    }
}

impl fmt::Debug for SolutionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl Extend<Solution> for SolutionSet {
    fn extend<I: IntoIterator<Item = Solution>>(&mut self, solutions: I) {
        for solution in solutions {
            self.insert(solution);
        }
    }
}

impl FromIterator<Solution> for SolutionSet {
    fn from_iter<I: IntoIterator<Item = Solution>>(solutions: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(solutions);
        set
    }
}

impl IntoIterator for SolutionSet {
    type Item = Solution;
    type IntoIter = IntoIter;

    #[inline]
    fn into_iter(self) -> IntoIter {
        self.iter()
    }
}

/// An iterator over the solutions of a [`SolutionSet`], in ascending order.
///
/// ```
/// # use eight_queens::{Solution, SolutionSet};
/// let mut solutions = SolutionSet::ALL.into_iter();
/// assert_eq!(solutions.next(), Solution::new(1));
/// assert_eq!(solutions.next_back(), Solution::new(92));
/// assert_eq!(solutions.len(), 90);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use = "iterators do nothing unless consumed"]
pub struct IntoIter(SolutionSet);

impl Iterator for IntoIter {
    type Item = Solution;

    #[inline]
    fn next(&mut self) -> Option<Solution> {
        self.0.pop_first()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for IntoIter {
    #[inline]
    fn next_back(&mut self) -> Option<Solution> {
        let Self(remaining) = self;
        let last = Solution::new(remaining.0.bit_width() as usize)?;
        remaining.0 ^= to_mask(last);
        Some(last)
    }
}

impl ExactSizeIterator for IntoIter {}

impl FusedIterator for IntoIter {}
