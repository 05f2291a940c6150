//! The notations. They parse one line, and have no knowledge of the lines around it.

mod digits;
mod error;
mod fen;
mod fragment;
mod grid;
mod line_parser;
mod list;
mod matches;
mod squares;
mod tokens;

pub use error::SyntaxError;
pub use fragment::Fragment;
pub use grid::{LABEL_TERMINATORS, MIN_ROW_COUNT, RowScanner};
pub use line_parser::{LineMatches, LineParser};
pub use matches::{Match, Notation, ParseResult, Span, Spanned, do_spans_overlap};
pub use tokens::is_list_value;
