//! Recognizes separator lines, borders and headings, which use the same symbols as rows.

use crate::lexer;

/// Returns whether `symbols` is decoration. A row with exactly one queen never is.
pub fn is_separator_line(symbols: &[char]) -> bool {
    is_periodic(symbols) || is_symmetric(symbols)
}

/// Returns whether `symbols` repeats with a period of 1 or 2, as `--------` and `-*-*-*-*` do.
pub fn is_periodic(symbols: &[char]) -> bool {
    symbols.starts_with(&symbols[2..])
}

/// Returns whether `symbols` is mirrored punctuation around an optional number, as in `+------+`
/// and `~~~10~~~`.
pub fn is_symmetric(symbols: &[char]) -> bool {
    let mut middle = symbols;
    while let [first, inner @ .., last] = middle
        && first == last
        && !first.is_alphanumeric()
    {
        middle = inner;
    }
    matches!(middle, [] | [_] | ['0'..='9', '0'..='9'])
}

/// Returns whether `symbols` is a heading with a small number, such as `------17-------`.
pub fn is_padded_number(symbols: &[char]) -> bool {
    let padding = symbols[0];
    let text: String = symbols.iter().collect();
    !padding.is_alphanumeric()
        && lexer::parse_integer(text.trim_matches(padding).as_bytes())
            .is_ok_and(|number| number <= u8::MAX.into())
}
