//! Quotes user input in messages.

use std::fmt;

use bstr::{BString, ByteSlice};

const MAX_CHARACTER_COUNT: usize = 20;
/// Long enough for one board as eight `(row,column)` pairs, or for a prompt and an answer.
const MAX_OUTPUT_CHARACTER_COUNT: usize = 48;

/// The start of some input. It displays quoted and escaped, so it cannot control a terminal.
#[derive(Clone, Debug)]
pub struct Excerpt {
    prefix: BString,
    is_truncated: bool,
}

impl Excerpt {
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        Self::truncate_text(text.as_ref(), MAX_CHARACTER_COUNT)
    }

    /// Keeps more of a solver's output: a board, a comment or an answer.
    pub fn from_output(text: impl AsRef<[u8]>) -> Self {
        Self::truncate_text(text.as_ref(), MAX_OUTPUT_CHARACTER_COUNT)
    }

    fn truncate_text(text: &[u8], max_character_count: usize) -> Self {
        let length =
            text.char_indices().nth(max_character_count).map_or(text.len(), |(start, ..)| start);
        Self { prefix: text[..length].into(), is_truncated: length < text.len() }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}{}", self.prefix, if self.is_truncated { "..." } else { "" })
    }
}
