//! The list notation: `1 5 8 6 3 7 2 4` or `[0, 4, 7, 5, 2, 6, 1, 3]`.

use super::error::SyntaxError;
use super::matches::{
    Match, Notation, ParseResult, detect_index_base, parse_board_chunks, require_eight_elements,
};
use super::tokens::{COORDINATE_RANGE, Token, TokenKind, Value, get_gap};
use crate::digits::Digits;
use crate::excerpt::Excerpt;

/// A run with fewer values in `COORDINATE_RANGE` is other text.
const MIN_COLUMN_COUNT: usize = 7;

pub fn find_boards(line: &str, tokens: &[Token], matches: &mut Vec<Match>) {
    let mut start = 0;
    for run in tokens.chunk_by(|left, right| are_in_same_run(line, left, right)) {
        let previous = tokens[..start].last();
        start += run.len();
        if is_list(run) {
            parse_run(line, run, previous, tokens.get(start), matches);
        }
    }
}

fn are_in_same_run(line: &str, left: &Token, right: &Token) -> bool {
    match (left.value, right.value) {
        (TokenKind::Value(_), TokenKind::Value(_)) => !get_gap(line, left, right).starts_with(b"-"),
        (TokenKind::BracketedValue(_), TokenKind::BracketedValue(_)) => true,
        _ => false,
    }
}

/// A run of only null values is an initial state, not a board.
fn is_list(run: &[Token]) -> bool {
    let coordinates = run.iter().filter(|token| COORDINATE_RANGE.contains(&get_column(token)));
    coordinates.count() >= MIN_COLUMN_COUNT
        && run.iter().any(|token| get_value(token) != Value::Null)
}

/// Returns the value of a token in a run. Any other token counts as null.
fn get_value(token: &Token) -> Value {
    match token.value {
        TokenKind::Value(value) | TokenKind::BracketedValue(value) => value,
        _ => Value::Null,
    }
}

fn get_column(token: &Token) -> i64 {
    get_value(token).to_coordinate()
}

/// Appends the boards in `run`, which is between the tokens `previous` and `next`.
fn parse_run(
    line: &str,
    run: &[Token],
    previous: Option<&Token>,
    next: Option<&Token>,
    matches: &mut Vec<Match>,
) {
    let opening = previous.filter(|token| token.value == TokenKind::OpeningBracket);
    let closing = next.filter(|token| token.value == TokenKind::ClosingBracket);
    let is_bracketed = opening.is_some()
        || closing.is_some()
        || matches!(run[0].value, TokenKind::BracketedValue(_));
    let columns = if is_bracketed { run } else { strip_labels(run, next) };

    let first_index = matches.len();
    parse_board_chunks(columns, Notation::List, |chunk| parse_board(line, chunk), matches);
    // A board includes its brackets, so a wrapped list starts on the line of its opening bracket.
    if let (Some(opening), Some(closing), [only_match]) =
        (opening, closing, &mut matches[first_index..])
    {
        only_match.span.start = opening.span.start;
        only_match.span.end = closing.span.end;
    }
}

/// Removes labels and counts from both ends of an unbracketed `run`, which `next` follows.
fn strip_labels<'a>(run: &'a [Token], next: Option<&Token>) -> &'a [Token] {
    let mut columns = run;
    while let [first, rest @ ..] = columns
        && get_column(first) > *COORDINATE_RANGE.end()
    {
        columns = rest;
    }
    // In `… 7 4 0 conflicts`, the extra number may be the last one instead of the first.
    let mut is_followed_by_word = next.is_some_and(|token| token.value == TokenKind::Word);
    while let [rest @ .., last] = columns
        && get_column(last) > *COORDINATE_RANGE.end()
    {
        columns = rest;
        is_followed_by_word = false;
    }
    match columns {
        [label, boards @ ..]
            if get_column(label) >= 0 && boards.len().is_multiple_of(8) && !is_followed_by_word =>
        {
            boards
        }
        _ => columns,
    }
}

fn parse_board(line: &str, tokens: &[Token]) -> ParseResult {
    let tokens = require_eight_elements(tokens, "columns")?;
    let columns = tokens.each_ref().map(get_column);
    let offset = 1 - detect_index_base(&columns);
    let mut digits = Digits::default();
    for (index, column) in columns.into_iter().enumerate() {
        if !(0..=9).contains(&column) {
            let found = Excerpt::new(&line[tokens[index].span]);
            return Err(SyntaxError::InvalidColumn { row: index + 1, found });
        }
        digits[index] = b'0' + (column + offset) as u8;
    }
    Ok(digits)
}

#[cfg(test)]
mod tests {
    use super::super::{matches::summarize_matches, tokens::collect_tokens};
    use super::*;

    #[track_caller]
    fn assert_boards(line: &str, expected: &str) {
        let actual = summarize_matches(|matches| find_boards(line, &collect_tokens(line), matches));
        assert_eq!(actual, expected, "{line}");
    }

    #[test]
    fn eight_integers_are_a_board() {
        assert_boards("1 5 8 6 3 7 2 4", "15863724");
        assert_boards("[0, 4, 7, 5, 2, 6, 1, 3]", "15863724");
        assert_boards("01|05|08|06|03|07|02|04", "15863724");
        assert_boards("(1) (5) (8) (6) (3) (7) (2) (4)", "15863724");
        assert_boards("1 5 8 6 3 7 2 4 8 4 1 3 6 2 7 5", "15863724; 84136275");
        assert_boards("1 5 8 6 3 7 2 0", "15863720");
    }

    #[test]
    fn labels_and_counts_are_stripped_only_outside_brackets() {
        assert_boards("3 1 5 8 6 3 7 2 4", "15863724");
        assert_boards("92 1 5 8 6 3 7 2 4 (3)", "15863724");
        assert_boards("10 1 5 8 6 3 7 2 4 876 steps", "15863724");
        assert_boards("1.1 5 8 6 3 7 2 4 0.5 s", "15863724");
        for line in [
            "(92, 1, 5, 8, 6, 3, 7, 2, 4)",
            "(1, 5, 8, 6, 3, 7, 2, 4, 32766)",
            "(1, 5, 8, 6, 3, 7, 2, 4, 99999999999999999999)",
            "(3) (1) (5) (8) (6) (3) (7) (2) (4)",
            "-1 1 5 8 6 3 7 2 4",
            "8 3 1 6 2 5 7 4 0 conflicts",
        ] {
            assert_boards(line, "expected 8 columns, found 9");
        }
    }

    #[test]
    fn seven_coordinates_are_a_malformed_board() {
        assert_boards("1 5 8 6 3 7 2", "expected 8 columns, found 7");
        assert_boards("(7, 5, 2, 6, -1, -1, -1, -1)", r#"expected a column in row 5, found "-1""#);
        assert_boards("1 5 8 99 3 7 2 4", r#"expected a column in row 4, found "99""#);
        assert_boards("1 5 8 6 3 7", "");
        assert_boards("(1, 0, 0, 2, 10, 4, 40, 92)", "");
        assert_boards("1-1 2-5 3-8 4-6", "");
    }

    #[test]
    fn null_is_an_unplaced_queen_only_in_brackets_with_an_integer() {
        for word in ["None", "null", "undefined"] {
            let message = format!("expected a column in row 2, found \"{word}\"");
            assert_boards(&format!("[0, {}]", [word; 7].join(", ")), &message);
            assert_boards(&format!("[{}]", [word; 8].join(", ")), "");
            assert_boards(&format!("{word} 1 5 8 6 3 7 2 4 {word}"), "15863724");
        }
    }
}
