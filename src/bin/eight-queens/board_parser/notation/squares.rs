//! The squares notation, in any order: `a8 e7 h6 …` or `(1,1) (2,5) (3,8) …`.

use super::matches::{
    Match, Notation, ParseResult, Span, Spanned, detect_index_base, parse_board_chunks,
    parse_row_digit, require_eight_elements,
};
use super::tokens::{COORDINATE_RANGE, Token, TokenKind, Value, get_gap};
use crate::digits::Digits;

/// Fewer squares are other text.
pub const MIN_SQUARE_COUNT: usize = 7;

/// A row and a column.
pub type Coordinates = [i64; 2];

/// Appends the squares among the `tokens` of `line` to `squares`.
pub fn find_squares(line: &str, tokens: &[Token], squares: &mut Vec<Spanned<Coordinates>>) {
    let mut index = 0;
    while index < tokens.len() {
        let Some((value, token_count)) = parse_square(line, tokens, index) else {
            index += 1;
            continue;
        };
        let start = tokens[index].span.start;
        index += token_count;
        squares.push(Spanned { span: Span { start, end: tokens[index - 1].span.end }, value });
    }
}

/// Returns the square that starts at `tokens[index]`, and its number of tokens.
fn parse_square(line: &str, tokens: &[Token], index: usize) -> Option<(Coordinates, usize)> {
    match &tokens[index..] {
        &[Token { value: TokenKind::SquareName { row, column }, .. }, ..] => {
            Some(([row, column], 1))
        }
        [opening, row, column, closing, ..]
            if opening.value == TokenKind::OpeningBracket
                && closing.value == TokenKind::ClosingBracket =>
        {
            Some((parse_pair(row, column)?, 4))
        }
        [row, column, rest @ ..] => {
            // As in `2,5` or `2-5`, unless the same delimiter joins a third token to the pair.
            let delimiter = get_gap(line, row, column);
            let is_pair = matches!(delimiter, b"," | b"-")
                && tokens[..index].last().is_none_or(|left| get_gap(line, left, row) != delimiter)
                && rest.first().is_none_or(|right| get_gap(line, column, right) != delimiter);
            if is_pair { Some((parse_pair(row, column)?, 2)) } else { None }
        }
        _ => None,
    }
}

fn parse_pair(row: &Token, column: &Token) -> Option<Coordinates> {
    let (TokenKind::Value(row), TokenKind::Value(column)) = (row.value, column.value) else {
        return None;
    };
    let coordinates = [row.to_coordinate(), column.to_coordinate()];
    let is_in_range = coordinates.iter().all(|value| COORDINATE_RANGE.contains(value));
    (is_in_range && [row, column] != [Value::Null; 2]).then_some(coordinates)
}

/// Appends the boards that the `squares` of one line form.
pub fn find_boards(squares: &[Spanned<Coordinates>], matches: &mut Vec<Match>) {
    if squares.len() >= MIN_SQUARE_COUNT {
        parse_board_chunks(squares, Notation::Squares, parse_board, matches);
    }
}

pub fn parse_board(squares: &[Spanned<Coordinates>]) -> ParseResult {
    let squares = require_eight_elements(squares, "squares")?.map(|square| square.value);
    let base = detect_index_base(squares.as_flattened());
    let mut digits = Digits::default();
    for (index, row) in (base..base + 8).enumerate() {
        let cells = (base..base + 8).map(|column| squares.contains(&[row, column]));
        digits[index] = parse_row_digit(index + 1, cells)?;
    }
    Ok(digits)
}

#[cfg(test)]
mod tests {
    use super::super::{matches::summarize_matches, tokens::collect_tokens};
    use super::*;

    fn collect_squares(line: &str) -> Vec<Spanned<Coordinates>> {
        let mut squares = Vec::new();
        find_squares(line, &collect_tokens(line), &mut squares);
        squares
    }

    #[test]
    fn names_and_pairs_are_squares() {
        for (line, expected) in [
            ("put on e7", &[[2, 5]][..]),
            ("(2, 5),(3 8)", &[[2, 5], [3, 8]]),
            ("2,5 3,8", &[[2, 5], [3, 8]]),
            ("(2-5,3-8)", &[[2, 5], [3, 8]]),
            ("(4, -1) 10,2 i9", &[[4, -1], [10, 2], [0, 9]]),
            ("(4, None) (None, None)", &[[4, -1]]),
            ("2, 5 and 2,5,8 and (2, 92) on 2027-01-04", &[]),
        ] {
            let actual = Vec::from_iter(collect_squares(line).iter().map(|square| square.value));
            assert_eq!(actual, expected, "{line}");
        }
    }

    #[test]
    fn eight_squares_in_any_order_are_a_board() {
        for (line, expected) in [
            ("d1 b2 g3 c4 f5 h6 e7 a8", "15863724"),
            ("0,0 1,4 2,7 3,5 4,2 5,6 6,1 7,3", "15863724"),
            ("0,0 1,4 2,7 3,-1 4,2 5,6 6,1 7,3", "expected 1 queen in row 4, found 0"),
            ("a8 e8 h6 f5 c4 g3 b2 d1", "expected 1 queen in row 1, found 2"),
            ("a8 e7 h6 f5 c4 g3 b2", "expected 8 squares, found 7"),
        ] {
            let actual = summarize_matches(|matches| find_boards(&collect_squares(line), matches));
            assert_eq!(actual, expected, "{line}");
        }
    }
}
