//! The tokenizer for lists and squares.

use std::ops::RangeInclusive;

use super::matches::{Match, Span, Spanned};
use crate::lexer::{self, Separator};

/// The values that a solver prints for a row or column, including an unplaced or off-board queen.
pub const COORDINATE_RANGE: RangeInclusive<i64> = -1..=10;

/// How Python, JSON and JavaScript print the column of an unplaced queen.
const NULL_WORDS: [&str; 3] = ["None", "null", "undefined"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Integer(i64),
    /// One of `NULL_WORDS`, inside brackets.
    Null,
}

impl Value {
    pub fn to_coordinate(self) -> i64 {
        match self {
            Self::Integer(integer) => integer,
            Self::Null => -1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Value(Value),
    /// A value in its own brackets: `(5)`.
    BracketedValue(Value),
    /// An algebraic name such as `e7`. It may be one step off the board, as `i9` is.
    SquareName {
        row: i64,
        column: i64,
    },
    Word,
    OpeningBracket,
    ClosingBracket,
    /// Part of a board in a notation of higher precedence.
    Masked,
    Other,
}

pub type Token = Spanned<TokenKind>;

/// Replaces the contents of `tokens` with the tokens of `line`.
pub fn tokenize_line(line: &str, tokens: &mut Vec<Token>) {
    tokens.clear();
    let mut bracket_depth: usize = 0;
    let mut start = skip_gap(line, 0);
    while let Some((mut kind, length)) = parse_token(&line[start..]) {
        let span = Span { start, end: start + length };
        match kind {
            TokenKind::OpeningBracket => bracket_depth += 1,
            TokenKind::ClosingBracket => bracket_depth = bracket_depth.saturating_sub(1),
            TokenKind::Value(Value::Null) if bracket_depth == 0 => kind = TokenKind::Word,
            _ => {}
        }
        if kind == TokenKind::ClosingBracket
            && let [.., opening, inner] = &mut tokens[..]
            && let (TokenKind::OpeningBracket, TokenKind::Value(value)) =
                (opening.value, inner.value)
        {
            opening.value = TokenKind::BracketedValue(value);
            opening.span.end = span.end;
            tokens.pop();
        } else {
            tokens.push(Token { span, value: kind });
        }
        start = skip_gap(line, span.end);
    }
}

/// Masks the `tokens` that overlap any of the `matches`, so that no other board can include them.
pub fn mask_tokens(tokens: &mut [Token], matches: &[Match]) {
    for Match { span, .. } in matches {
        let start = tokens.partition_point(|token| token.span.end <= span.start);
        let end = tokens.partition_point(|token| token.span.start < span.end);
        for token in &mut tokens[start..end] {
            token.value = TokenKind::Masked;
        }
    }
}

/// Returns the separators between the adjacent tokens `left` and `right`.
pub fn get_gap<'a>(line: &'a str, left: &Token, right: &Token) -> &'a [u8] {
    &line.as_bytes()[left.span.end..right.span.start]
}

/// Returns whether all of `word` is an integer, a decimal number or a null value.
pub fn is_list_value(word: &str) -> bool {
    matches!(parse_token(word), Some((TokenKind::Value(_), length)) if length == word.len())
        || lexer::split_decimal(word).is_some()
}

/// Returns the index after the separators at `start`. Brackets are tokens, and are not skipped.
fn skip_gap(line: &str, start: usize) -> usize {
    let bytes = line.as_bytes();
    // A dash after a letter or digit is a separator instead of a minus sign, as in `2-5` or `No-1`.
    let has_dash =
        bytes.get(start) == Some(&b'-') && line[..start].ends_with(char::is_alphanumeric);
    find_run_end(bytes, start + usize::from(has_dash), |&byte| {
        byte.is_ascii() && lexer::is_separator(byte.into()) && !lexer::is_bracket(byte.into())
    })
}

/// Returns the kind and the length of the token at the start of `text`.
fn parse_token(text: &str) -> Option<(TokenKind, usize)> {
    let token = match text.as_bytes() {
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => parse_number(text.as_bytes()),
        [b'a'..=b'z' | b'A'..=b'Z', ..] => parse_word(text),
        _ => {
            let character = text.chars().next()?;
            let kind = match lexer::classify_separator(character) {
                Some(Separator::OpeningBracket) => TokenKind::OpeningBracket,
                Some(Separator::ClosingBracket) => TokenKind::ClosingBracket,
                _ if character.is_alphabetic() => TokenKind::Word,
                _ => TokenKind::Other,
            };
            (kind, character.len_utf8())
        }
    };
    Some(token)
}

/// Neither `3ms` nor the `0` of `0.5` is an integer.
fn parse_number(text: &[u8]) -> (TokenKind, usize) {
    let sign_length = usize::from(text[0] == b'-');
    let (magnitude, digit_count) = lexer::parse_integer_prefix(&text[sign_length..]);
    let length = sign_length + digit_count;
    let word_length = find_run_end(text, length, u8::is_ascii_alphanumeric);
    if word_length > length || lexer::is_decimal_point(text, length) {
        return (TokenKind::Other, word_length);
    }
    // Saturating keeps an unsigned -1, which is 18446744073709551615, in its list.
    let magnitude = magnitude.ok().and_then(|value| value.try_into().ok()).unwrap_or(i64::MAX);
    let integer = if sign_length == 1 { -magnitude } else { magnitude };
    (TokenKind::Value(Value::Integer(integer)), length)
}

fn parse_word(text: &str) -> (TokenKind, usize) {
    let length = find_run_end(text.as_bytes(), 1, u8::is_ascii_alphanumeric);
    match text.as_bytes()[..length] {
        [file @ (b'a'..=b'i' | b'A'..=b'I'), rank @ b'0'..=b'9'] => {
            let row = 9 - i64::from(rank - b'0');
            let column = 1 + i64::from(file.to_ascii_lowercase() - b'a');
            (TokenKind::SquareName { row, column }, length)
        }
        _ if NULL_WORDS.contains(&&text[..length]) => (TokenKind::Value(Value::Null), length),
        _ => (TokenKind::Word, find_run_end(text.as_bytes(), 1, u8::is_ascii_alphabetic)),
    }
}

/// Returns the index of the first byte from `start` on that does not satisfy `predicate`.
fn find_run_end(text: &[u8], start: usize, predicate: impl Fn(&u8) -> bool) -> usize {
    start + text[start..].iter().take_while(|byte| predicate(byte)).count()
}

#[cfg(test)]
pub fn collect_tokens(line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    tokenize_line(line, &mut tokens);
    tokens
}

#[cfg(test)]
mod tests {
    use super::TokenKind::{
        BracketedValue, ClosingBracket, OpeningBracket, Other, SquareName, Word,
    };
    use super::*;

    const NULL: TokenKind = TokenKind::Value(Value::Null);

    fn to_token(integer: i64) -> TokenKind {
        TokenKind::Value(Value::Integer(integer))
    }

    #[test]
    fn line_is_split_into_tokens() {
        for (line, expected) in [
            (
                "[-1, 10|07]",
                &[OpeningBracket, to_token(-1), to_token(10), to_token(7), ClosingBracket][..],
            ),
            ("( 5 ) 3}", &[BracketedValue(Value::Integer(5)), to_token(3), ClosingBracket]),
            ("2-5 2--1", &[2, 5, 2, -1].map(to_token)),
            ("No-1 解1", &[Word, to_token(1), Word, to_token(1)]),
            ("E7 i9", &[SquareName { row: 2, column: 5 }, SquareName { row: 0, column: 9 }]),
            ("e77 me7", &[Word, to_token(77), Word, to_token(7)]),
            ("3ms 0.5 4.", &[Other, Other, Other, to_token(5), to_token(4), Other]),
            (
                "null (None, nullable) null",
                &[Word, OpeningBracket, NULL, Word, ClosingBracket, Word],
            ),
        ] {
            let kinds = Vec::from_iter(collect_tokens(line).iter().map(|token| token.value));
            assert_eq!(kinds, expected, "{line}");
        }
    }
}
