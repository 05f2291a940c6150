//! The grid notation: eight rows such as `Q . . . . . . .` or `Q.......`.

mod board;
mod row;
mod scanner;
mod separator;

pub use board::{MIN_ROW_COUNT, are_enough_for_grid, find_boards, parse_board};
pub use row::Row;
pub use scanner::{LABEL_TERMINATORS, RowScanner};
