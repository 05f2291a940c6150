//! The board's symmetries, and the equivalence classes that they define on the solutions.

use crate::solution::Solution;
use crate::table::{COUNT, tabulate};

/// One of the eight rotations and reflections that map the board onto itself.
///
/// ```
/// use eight_queens::{Solution, Symmetry};
///
/// let mirrored = Solution::ALL[0].transformed(Symmetry::FlipLeftRight);
/// assert_eq!(mirrored.as_str(), "84136275");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symmetry {
    /// Leaves the board unchanged.
    #[default]
    Identity,
    /// A rotation by 90° clockwise: the top row becomes the right column.
    Rotate90,
    /// A rotation by 180°.
    Rotate180,
    /// A rotation by 90° counterclockwise: the top row becomes the left column.
    Rotate270,
    /// Reverses the order of the columns.
    FlipLeftRight,
    /// Reverses the order of the rows.
    FlipTopBottom,
    /// Swaps rows and columns: a reflection in the diagonal from top left to bottom right.
    Transpose,
    /// A reflection in the diagonal from top right to bottom left.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, in declaration order.
    ///
    /// ```
    /// # use eight_queens::{Solution, SolutionSet, Symmetry};
    /// let images = Symmetry::ALL.map(|symmetry| Solution::ALL[0].transformed(symmetry));
    /// assert_eq!(SolutionSet::from_iter(images).len(), 8);
    /// ```
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Computes the image of `solution`. Runs only at compile time, to fill `IMAGES`.
    const fn compute_image(self, solution: Solution) -> Solution {
        let mut image = [0; 8];
        let mut row = 1;
        while row <= 8 {
            let column = solution.columns()[row as usize - 1];
            let (new_row, new_column) = match self {
                Self::Identity => (row, column),
                Self::Rotate90 => (column, 9 - row),
                Self::Rotate180 => (9 - row, 9 - column),
                Self::Rotate270 => (9 - column, row),
                Self::FlipLeftRight => (row, 9 - column),
                Self::FlipTopBottom => (9 - row, column),
                Self::Transpose => (column, row),
                Self::AntiTranspose => (9 - column, 9 - row),
            };
            image[new_row as usize - 1] = new_column;
            row += 1;
        }
        Solution::from_columns(image).expect("the image of a solution is a solution")
    }
}

static IMAGES: [[Solution; 8]; COUNT] = tabulate!(COUNT, |index| {
    tabulate!(8, |symmetry_index| Symmetry::ALL[symmetry_index].compute_image(Solution::ALL[index]))
});

static FUNDAMENTALS: [Solution; COUNT] =
    tabulate!(COUNT, |index| find_min_solution(&IMAGES[index]));

const fn find_min_solution(solutions: &[Solution]) -> Solution {
    let (mut min, mut rest) = (solutions[0], solutions);
    while let [next, tail @ ..] = rest {
        if next.number() < min.number() {
            min = *next;
        }
        rest = tail;
    }
    min
}

impl Solution {
    /// Returns the solution's image under `symmetry`.
    ///
    /// ```
    /// # use eight_queens::{Solution, Symmetry};
    /// let first = Solution::new(1).unwrap();
    /// assert_eq!(first.transformed(Symmetry::Transpose).number(), 4);
    /// ```
    #[must_use]
    #[inline]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        IMAGES[self.index()][symmetry as usize]
    }

    /// Returns the lowest-numbered of the solution's images.
    ///
    /// There are 12 fundamental solutions: 11 represent a class of 8, and one a class of 4.
    ///
    /// ```
    /// # use eight_queens::Solution;
    /// assert_eq!(Solution::new(92).unwrap().fundamental().number(), 1);
    /// ```
    #[must_use]
    #[inline]
    pub const fn fundamental(self) -> Self {
        FUNDAMENTALS[self.index()]
    }
}
