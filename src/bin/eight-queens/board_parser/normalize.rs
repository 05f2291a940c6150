//! Normalizes a line, so that the notations need to recognize only ASCII syntax.

use anstyle_parse::{Parser, Perform};
use bstr::ByteSlice;

use crate::lexer;

/// SO and SI, which select a terminal's character set. `tput sgr0` ends in SI under tmux.
const SHIFT_CODES: [u8; 2] = [0x0E, 0x0F];

/// Returns whether `text` can skip `normalize_line`: it is ASCII, without a terminal control code
/// or the NUL of UTF-16.
pub fn is_normalized(text: &str) -> bool {
    let bytes = text.as_bytes();
    // Two searches for two bytes are vectorized, but one search for four bytes is not.
    text.is_ascii()
        && bytes.find_byteset(b"\x1B\0").is_none()
        && bytes.find_byteset(SHIFT_CODES).is_none()
}

/// Removes terminal control codes, and replaces non-ASCII syntax with its ASCII equivalent.
pub fn normalize_line(text: &str) -> String {
    let mut normalizer = Normalizer { text: String::with_capacity(text.len()) };
    let mut parser: Parser = Parser::default();
    for byte in text.bytes() {
        parser.advance(&mut normalizer, byte);
    }
    normalizer.text
}

/// Receives the characters outside escape sequences.
struct Normalizer {
    text: String,
}

impl Perform for Normalizer {
    fn print(&mut self, character: char) {
        match lexer::to_half_width(character) {
            // A byte-order mark, and the variation selectors for text and emoji presentation.
            '\u{FEFF}' | '\u{FE0E}' | '\u{FE0F}' => {}
            '│' | '┃' | '║' => self.text.push('|'),
            // The other box-drawing characters.
            '─'..='╰' => self.text.push('+'),
            other if !other.is_ascii() && lexer::is_separator(other) => self.text.push(' '),
            other => self.text.push(other),
        }
    }

    /// Other control characters are kept, so they have the same meaning as in a line without color.
    fn execute(&mut self, byte: u8) {
        if !SHIFT_CODES.contains(&byte) {
            self.print(char::from(byte));
        }
    }
}

#[cfg(test)]
#[test]
fn every_ascii_character_except_esc_so_and_si_is_preserved_with_and_without_color() {
    let text =
        String::from_iter(('\0'..='\x7F').filter(|&character| !"\x1B\x0E\x0F".contains(character)));
    assert_eq!(normalize_line(&text), text);
    assert_eq!(normalize_line(&format!("\x1B]0;title\x07\x1B[1;32m{text}\x1B[0m")), text);
}
