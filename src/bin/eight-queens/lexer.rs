//! The lexical rules that queries, boards and arguments share: digits, numbers and separators.

use bstr::ByteSlice;
use eight_queens::Solution;

/// Splits a full-width form, as Chinese input methods produce, off the start of the UTF-8 `text`.
/// Returns its ASCII equivalent and the rest.
#[inline]
fn split_full_width(text: &[u8]) -> Option<(u8, &[u8])> {
    match text {
        // U+FF01 to U+FF5E, in the order of ASCII `!` to `~`.
        [0xEF, 0xBC, byte @ 0x81..=0xBF, rest @ ..] => Some((byte - 0x81 + b'!', rest)),
        [0xEF, 0xBD, byte @ 0x80..=0x9E, rest @ ..] => Some((byte - 0x80 + b'`', rest)),
        _ => None,
    }
}

/// Converts a full-width form to ASCII, and returns any other `character` unchanged.
pub fn to_half_width(character: char) -> char {
    split_full_width(character.encode_utf8(&mut [0; 4]).as_bytes())
        .map_or(character, |(byte, _)| char::from(byte))
}

/// Splits an ASCII or full-width digit off the start of `text`, and returns its value and the rest.
#[inline]
pub fn split_digit(text: &[u8]) -> Option<(u8, &[u8])> {
    match text {
        [byte @ b'0'..=b'9', rest @ ..] => Some((byte - b'0', rest)),
        _ if let Some((byte @ b'0'..=b'9', rest)) = split_full_width(text) => {
            Some((byte - b'0', rest))
        }
        _ => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IntegerError {
    /// The integer exceeds 64 bits.
    Overflow,
    InvalidSyntax,
}

/// Parses an optional `+` and the digits at the start of `text`. Returns their value, and their
/// length in bytes.
#[inline(always)]
pub fn parse_integer_prefix(text: &[u8]) -> (Result<u64, IntegerError>, usize) {
    let unsigned = text.trim_prefix(b"+");
    let mut value: u64 = 0;
    let mut has_overflowed = false;
    let mut rest = unsigned;
    while let Some((digit, tail)) = split_digit(rest) {
        let (low_bits, high_bits) = value.carrying_mul(10, digit.into());
        value = low_bits;
        has_overflowed |= high_bits != 0;
        rest = tail;
    }
    let result = if rest.len() == unsigned.len() {
        Err(IntegerError::InvalidSyntax)
    } else if has_overflowed {
        Err(IntegerError::Overflow)
    } else {
        Ok(value)
    };
    (result, text.len() - rest.len())
}

/// Parses all of `text` as an optional `+` and one or more digits.
pub fn parse_integer(text: &[u8]) -> Result<u64, IntegerError> {
    let (value, length) = parse_integer_prefix(text);
    if length == text.len() { value } else { Err(IntegerError::InvalidSyntax) }
}

/// Returns the solution whose number is `integer`.
#[inline]
pub fn to_solution(integer: Result<u64, IntegerError>) -> Option<Solution> {
    Solution::new(integer.ok()?.try_into().ok()?)
}

/// Returns the number of ASCII digits at the start of `text`.
pub fn count_digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// Returns whether `text[index]` is a dot between two ASCII digits.
pub fn is_decimal_point(text: &[u8], index: usize) -> bool {
    index > 0 && matches!(text[index - 1..], [b'0'..=b'9', b'.', b'0'..=b'9', ..])
}

/// Returns the integer part and the fractional part, if all of `text` is a decimal number.
pub fn split_decimal(text: &str) -> Option<(&str, &str)> {
    let point_index = count_digits(text.as_bytes());
    if !is_decimal_point(text.as_bytes(), point_index) {
        return None;
    }
    let fraction = &text[point_index + 1..];
    (count_digits(fraction.as_bytes()) == fraction.len())
        .then_some((&text[..point_index], fraction))
}

/// The kinds of separator. Only the board parser distinguishes them.
#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    /// Whitespace, and punctuation that has no other meaning.
    Space,
    Comma,
    Bar,
    OpeningBracket,
    ClosingBracket,
}

/// Classifies whitespace, and the punctuation that CSV files, shells and printed lists contain.
#[inline]
pub fn classify_separator(character: char) -> Option<Separator> {
    match ASCII_SEPARATORS.get(character as usize) {
        Some(&separator) => separator,
        None => match_separator(character),
    }
}

/// `match_separator` for each ASCII character. A load is faster than the comparisons.
static ASCII_SEPARATORS: [Option<Separator>; 128] = {
    let mut table = [None; 128];
    let mut byte: u8 = 0;
    while byte.is_ascii() {
        table[byte as usize] = match_separator(byte as char);
        byte += 1;
    }
    table
};

const fn match_separator(character: char) -> Option<Separator> {
    match character {
        ',' | '，' => Some(Separator::Comma),
        '|' => Some(Separator::Bar),
        '(' | '[' | '{' => Some(Separator::OpeningBracket),
        ')' | ']' | '}' => Some(Separator::ClosingBracket),
        // Ctrl-Z (0x1A) is the end-of-file marker of DOS and Windows.
        ';' | '；' | '、' | '"' | '\'' | '\x1A' => Some(Separator::Space),
        _ if character.is_whitespace() => Some(Separator::Space),
        _ => None,
    }
}

#[inline]
pub fn is_separator(character: char) -> bool {
    classify_separator(character).is_some()
}

#[inline]
pub fn is_space(character: char) -> bool {
    classify_separator(character) == Some(Separator::Space)
}

#[inline]
pub fn is_bracket(character: char) -> bool {
    matches!(
        classify_separator(character),
        Some(Separator::OpeningBracket | Separator::ClosingBracket)
    )
}

pub fn split_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub fn trim_separators(text: &[u8]) -> &[u8] {
    text.trim_with(is_separator)
}
