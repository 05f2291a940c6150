//! Finds the boards in free-form text, and ignores everything else.

mod assembler;
mod candidate;
mod error;
mod fragment_queue;
mod grid_joining;
mod ignored;
mod joiner;
mod line;
mod normalize;
mod notation;
mod pipeline;
mod reader;
mod resolver;
mod splitter;

pub use candidate::Board;
pub use error::{BoardError, BoardErrorKind, BoardParserError, NOTATION_HINT};
pub use ignored::IgnoredText;
pub use pipeline::parse_boards;
pub use reader::{BoardReader, PROMPT};
