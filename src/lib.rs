//! The 92 solutions of the eight queens puzzle, computed at build time.
//!
//! ```
//! use eight_queens::SOLUTIONS;
//!
//! // Solution b is at index b - 1.
//! assert_eq!(SOLUTIONS[0], "15863724");
//! assert_eq!(SOLUTIONS[92 - 1], "84136275");
//! ```
//!
//! A [`Solution`] is written as eight digits: digit `i` is the column of the queen in row `i`.
//! Solutions are numbered 1 to 92 in ascending order of those digits. Rows and columns are
//! 1-based. Row 1 is the top of the board (rank 8) and column 1 is file a.
//!
//! No function panics on any argument. Everything is `const` except operators, iterators,
//! `str::parse` and formatting. To iterate in a `const` context, use [`SolutionSet::pop_first`].
//!
//! # Embedding
//!
//! The crate needs neither `std` nor `alloc`. Depend on it with `default-features = false`: the
//! default feature, `cli`, only builds the command-line program.
//!
//! ```toml
//! [dependencies]
//! eight-queens = { git = "<repository URL>", default-features = false }
//! ```
//!
//! - A local copy takes `path = "…"` instead of `git`. If the copy is inside your workspace, list
//!   its directory under `[workspace] exclude`; otherwise Cargo warns that its profile is ignored.
//! - A `no_std` build requires Cargo's resolver 2 or later, or fails with E0152. That is the
//!   default from edition 2021 on, but a virtual workspace must set `resolver = "2"` or `"3"`.
//! - If another crate enables phf's experimental `ptrhash` feature on only one of `phf` and
//!   `phf_codegen`, the build fails with E0560. Enable the feature on both.
//!
//! # Complete a partial board
//!
//! ```
//! use eight_queens::{Solution, SolutionSet, Square};
//!
//! const CANDIDATES: SolutionSet = SolutionSet::ALL
//!     .with(Square::new(3, 3).unwrap())
//!     .with(Square::new(6, 4).unwrap());
//! assert_eq!(CANDIDATES.len(), 1);
//! assert_eq!(CANDIDATES.first().map(Solution::as_str), Some("71386425"));
//! ```
//!
//! # Find the squares where a queen can still be placed
//!
//! ```
//! use eight_queens::{SolutionSet, Square};
//!
//! let candidates = SolutionSet::ALL.with(Square::new(1, 1).unwrap());
//! let available = Square::ALL.into_iter().filter(|&square| !candidates.with(square).is_empty());
//! let row_2_columns = available.filter(|square| square.row() == 2).map(Square::column);
//! assert!(row_2_columns.eq([5, 6, 7]));
//! ```
//!
//! # Problems that print each column's row
//!
//! UVa 750 and ZeroJudge i644 define digit `i` as the row of the queen in column `i`. The 92
//! strings are the same, but each represents the transposed board. Swap the row and column of the
//! queried square, and print the results unchanged. Transposing the results would give the same
//! strings in the wrong order.
//!
//! ```
//! use eight_queens::{Solution, SolutionSet, Square};
//!
//! let (row, column) = (1, 2);
//! let solutions = SolutionSet::ALL.with(Square::new(column, row).unwrap());
//! let lines = solutions.iter().map(Solution::as_str);
//! assert!(lines.take(3).eq(["31758246", "41582736", "41586372"]));
//! ```

#![no_std]

mod fen;
mod parse;
mod set;
mod solution;
mod square;
mod symmetry;
mod table;

pub use fen::Fen;
pub use parse::ParseSolutionError;
pub use set::{IntoIter, SolutionSet};
pub use solution::Solution;
pub use square::Square;
pub use symmetry::Symmetry;
pub use table::SOLUTIONS;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
