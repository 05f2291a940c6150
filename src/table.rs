//! The data that `build.rs` generates, and lookups by digits and by square.

#[expect(missing_docs, reason = "documented on the re-export below")]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/table.rs"));
}

/// The 92 solutions in ascending order: solution `b` is at index `b - 1`.
///
/// Digit `i` of a solution is the column, 1 to 8, of the queen in row `i`.
///
/// ```
/// use eight_queens::SOLUTIONS;
///
/// let b = 92;
/// assert_eq!(SOLUTIONS[b - 1], "84136275");
/// assert_eq!(SOLUTIONS[0], "15863724");
/// ```
pub use generated::SOLUTIONS;

/// The number of solutions.
pub(crate) const COUNT: usize = SOLUTIONS.len();

/// Returns the number of the solution whose digits equal `text`.
#[inline(always)]
pub(crate) fn find_number(text: &str) -> Option<u8> {
    let key = u64::from_le_bytes(*text.as_bytes().as_array()?);
    generated::NUMBERS.get(&key).copied()
}

/// For each square in row-major order, a mask of the solutions that contain it. Bit 0 is solution
/// 1.
pub(crate) static SOLUTIONS_BY_SQUARE: [u128; 64] = {
    let mut masks = [0; 64];
    let mut queen_index = 0;
    while queen_index < 8 * COUNT {
        let (index, row) = (queen_index / 8, queen_index % 8);
        let column = (SOLUTIONS[index].as_bytes()[row] - b'1') as usize;
        masks[8 * row + column] |= 1 << index;
        queen_index += 1;
    }
    masks
};

/// Builds an array at compile time. `core::array::from_fn` is not `const`.
macro_rules! tabulate {
    ($length:expr, |$index:ident| $element:expr) => {{
        let $index: usize = 0;
        let mut array = [$element; $length];
        let mut $index = 1;
        while $index < array.len() {
            array[$index] = $element;
            $index += 1;
        }
        array
    }};
}
pub(crate) use tabulate;
