//! Stage 1: splits text into numbered, normalized lines, and removes comments and empty lines.

use std::borrow::Cow;

use bstr::ByteSlice;

use super::error::BoardParserError;
use super::ignored::{IgnoredText, record_ignored_text};
use super::line::Line;
use super::normalize::{is_normalized, normalize_line};
use super::notation::RowScanner;
use crate::excerpt::Excerpt;
use crate::lexer;

pub const LINE_TERMINATORS: [u8; 2] = *b"\n\r";

/// In UTF-16, four ASCII characters are this many bytes, of which every second one is NUL.
const MIN_UTF16_RUN_LENGTH: usize = 8;

#[derive(Default)]
pub struct Splitter {
    pub line_count: u64,
    /// Whether any line contained something other than whitespace.
    pub has_text: bool,
    pub ignored_comments: Option<IgnoredText>,
    /// A block may end between the two bytes of a CRLF.
    is_after_cr: bool,
    row_scanner: RowScanner,
}

impl Splitter {
    /// Appends the lines of `block` to `lines`, up to the first error.
    pub fn split_lines<'a>(
        &mut self,
        block: &'a str,
        lines: &mut Vec<Line<'a>>,
    ) -> Result<(), BoardParserError> {
        let can_borrow = is_normalized(block);
        let mut rest = block;
        while !rest.is_empty() {
            let terminator_index = rest.bytes().position(|byte| LINE_TERMINATORS.contains(&byte));
            let (text, tail) = rest.split_at(terminator_index.unwrap_or(rest.len()));
            let is_end_of_crlf = self.is_after_cr && rest.starts_with('\n');
            if !is_end_of_crlf {
                self.line_count += 1;
                let text = if can_borrow {
                    Cow::Borrowed(text)
                } else {
                    Cow::Owned(self.decode_line(text)?)
                };
                self.push_line(text, lines);
            }
            self.is_after_cr = tail.starts_with('\r');
            rest = tail.get(1..).unwrap_or_default();
        }
        Ok(())
    }

    /// Normalizes the current line, and rejects it if it is UTF-16.
    fn decode_line(&self, text: &str) -> Result<String, BoardParserError> {
        if is_utf16(text.as_bytes()) {
            return Err(BoardParserError::Utf16WithoutBom { line_number: self.line_count });
        }
        Ok(normalize_line(text))
    }

    fn push_line<'a>(&mut self, text: Cow<'a, str>, lines: &mut Vec<Line<'a>>) {
        if text.trim_ascii_start().is_empty() {
            return;
        }
        self.has_text = true;
        if self.is_comment(&text) {
            let excerpt = Excerpt::from_output(text.as_bytes());
            record_ignored_text(&mut self.ignored_comments, self.line_count, &excerpt);
        } else {
            lines.push(Line { number: self.line_count, text });
        }
    }

    /// Returns whether `text` starts with `#` and a space, and `#` is not part of a grid row.
    fn is_comment(&mut self, text: &str) -> bool {
        let after_hash = text.trim_start_matches(lexer::is_space).strip_prefix('#');
        if !after_hash.is_some_and(|rest| rest.starts_with(lexer::is_space)) {
            return false;
        }
        !self.row_scanner.find_rows(text).iter().any(|row| row.value.has_first_cell_or_frame('#'))
    }
}

/// Returns whether NUL alternates with other bytes in a long run, or in all of a short `line`.
fn is_utf16(line: &[u8]) -> bool {
    // A single UTF-16 character is 3 bytes here: it has a NUL from the newline on each side.
    let min_run_length = line.len().clamp(3, MIN_UTF16_RUN_LENGTH);
    let mut runs = line.chunk_by(|&left, &right| (left == 0) != (right == 0));
    // A grid whose empty cells are NUL alternates too, but only with separators.
    runs.any(|run| {
        run.len() >= min_run_length
            && run.chars().any(|character| character != '\0' && !lexer::is_separator(character))
    })
}
