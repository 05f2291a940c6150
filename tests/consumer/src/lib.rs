//! Embeds the table as firmware would.
//!
//! Linking fails if a dependency links `std` (a second panic handler) or `alloc` (no allocator).

#![no_std]

use eight_queens::{SOLUTIONS, Solution, SolutionSet, Square, Symmetry};

const FIRST: Solution = Solution::from_columns([1, 5, 8, 6, 3, 7, 2, 4]).unwrap();
const CORNER: Square = Square::new(1, 1).unwrap();
const CORNER_SOLUTIONS: SolutionSet = SolutionSet::ALL.with(CORNER);

const _: () = {
    assert!(SOLUTIONS.len() == Solution::ALL.len());
    assert!(FIRST.number() == 1 && FIRST.as_str().len() == 8 && FIRST.columns()[1] == 5);
    assert!(FIRST.bitboard() == 0x0110_8020_0440_0208);
    assert!(FIRST.transformed(Symmetry::Transpose).number() == 4);
    assert!(Solution::new(92).unwrap().fundamental().number() == 1);
    assert!(CORNER.row() == 1 && CORNER.column() == 1);
    assert!(CORNER_SOLUTIONS.len() == 4 && CORNER_SOLUTIONS.contains(FIRST));
    assert!(CORNER_SOLUTIONS.without(CORNER).is_empty());
    assert!(SolutionSet::FUNDAMENTAL.first().unwrap().number() == 1);
};

const _: () = {
    let e7 = Square::from_algebraic("e7").unwrap();
    assert!(matches!(e7.algebraic().as_bytes(), b"e7"));
    assert!(e7.bit() == 52 && Square::from_bit(52).unwrap().row() == 2);
    assert!(FIRST.squares()[1].bit() == e7.bit() && !CORNER.attacks(e7));
    assert!(Solution::from_bitboard(FIRST.bitboard()).unwrap().number() == 1);

    let mut set = SolutionSet::EMPTY;
    assert!(set.insert(FIRST) && !set.insert(FIRST));
    assert!(set.union(CORNER_SOLUTIONS).len() == 4);
    assert!(set.intersection(CORNER_SOLUTIONS).len() == 1);
    assert!(CORNER_SOLUTIONS.difference(set).len() == 3);
};

/// For each square, the union of the bitboards of all solutions that contain it.
pub const AVAILABLE_SQUARES: [u64; 64] = {
    let mut bitboards = [0; 64];
    let mut index = 0;
    while index < 64 {
        let mut remaining = SolutionSet::ALL.with(Square::ALL[index]);
        while let Some(solution) = remaining.pop_first() {
            assert!(solution.contains(Square::ALL[index]));
            bitboards[index] |= solution.bitboard();
        }
        index += 1;
    }
    bitboards
};

const _: () = assert!(AVAILABLE_SQUARES[0].to_be_bytes()[1] == 0b0111_0000);

/// Uses the phf map, whose lookups are not `const`.
pub fn is_solution(digits: &str) -> bool {
    digits.parse::<Solution>().is_ok()
}

#[panic_handler]
fn handle_panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
