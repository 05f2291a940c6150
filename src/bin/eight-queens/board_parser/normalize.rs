//! Normalizes a line, so that the notations need to recognize only ASCII syntax.

use anstyle_parse::{Parser, Perform};
use bstr::ByteSlice;

use crate::lexer;

/// Returns whether `text` can skip `normalize_line`: it is ASCII, without the ESC of an escape
/// sequence or the NUL of UTF-16.
pub fn is_normalized(text: &str) -> bool {
    text.is_ascii() && text.as_bytes().find_byteset(b"\x1B\0").is_none()
}

/// Removes terminal escape sequences, and replaces non-ASCII syntax with its ASCII equivalent.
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

    /// Keeps a control character, so that it has the same meaning as in a line without color.
    fn execute(&mut self, byte: u8) {
        self.print(char::from(byte));
    }
}

#[cfg(test)]
#[test]
fn every_ascii_character_except_escape_is_preserved_with_and_without_color() {
    let text = String::from_iter(('\0'..='\x7F').filter(|&character| character != '\x1B'));
    assert_eq!(normalize_line(&text), text);
    assert_eq!(normalize_line(&format!("\x1B]0;title\x07\x1B[1;32m{text}\x1B[0m")), text);
}
