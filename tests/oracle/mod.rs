//! Computes the solutions by brute force, independently of the crate.

use std::sync::LazyLock;

use itertools::Itertools;

/// The permutations of 1 to 8 with no shared diagonal, in ascending order.
pub static BOARDS: LazyLock<Vec<[u8; 8]>> = LazyLock::new(|| {
    let is_solution = |board: &[u8; 8]| {
        (0..8).all(|row| {
            (0..row).all(|previous_row| {
                usize::from(board[row].abs_diff(board[previous_row])) != row - previous_row
            })
        })
    };
    let permutations = (1..=8).permutations(8).map(|board| board.try_into().unwrap());
    permutations.filter(is_solution).sorted().collect()
});

/// `BOARDS` as digit strings.
#[allow(dead_code, reason = "some test crates use only BOARDS")]
pub static DIGITS: LazyLock<Vec<String>> =
    LazyLock::new(|| BOARDS.iter().map(|board| board.iter().join("")).collect());
