//! The FEN notation: `Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4`.

use std::iter::repeat_n;

use super::error::SyntaxError;
use super::matches::{
    Match, Notation, ParseResult, Spanned, parse_board_chunks, parse_row_digit,
    require_eight_elements,
};
use crate::digits::Digits;

/// Fewer ranks are other text, such as a date.
const MIN_RANK_COUNT: usize = 7;
const OTHER_PIECES: [char; 10] = ['K', 'R', 'B', 'N', 'P', 'k', 'r', 'b', 'n', 'p'];

pub fn find_boards(line: &str, matches: &mut Vec<Match>) {
    if !line.contains('/') {
        return;
    }
    for path in line.split(|character: char| !character.is_ascii_alphanumeric() && character != '/')
    {
        let segments: Vec<Spanned<&str>> = path
            .split('/')
            .filter_map(|value| Some(Spanned { span: line.substr_range(value)?, value }))
            .collect();
        // In a URL, other path segments surround the ranks.
        for ranks in segments.split(|segment| !is_rank(segment.value)) {
            if ranks.len() >= MIN_RANK_COUNT {
                parse_board_chunks(ranks, Notation::Fen, parse_board, matches);
            }
        }
    }
}

fn is_rank(segment: &str) -> bool {
    !segment.is_empty() && segment.chars().all(is_rank_character)
}

fn is_rank_character(character: char) -> bool {
    matches!(character, '0'..='9' | 'Q' | 'q') || OTHER_PIECES.contains(&character)
}

fn parse_board(ranks: &[Spanned<&str>]) -> ParseResult {
    let mut digits = Digits::default();
    for (index, rank) in require_eight_elements(ranks, "rows")?.iter().enumerate() {
        let row = index + 1;
        if let Some(found) = rank.value.chars().find(|piece| OTHER_PIECES.contains(piece)) {
            return Err(SyntaxError::OtherPiece { row, found });
        }
        digits[index] = parse_row_digit(row, rank.value.chars().flat_map(expand_cells))?;
    }
    Ok(digits)
}

/// Yields whether each cell is a queen. A digit expands to that many empty cells.
fn expand_cells(character: char) -> impl Iterator<Item = bool> {
    match character.to_digit(10) {
        Some(empty_count) => repeat_n(false, empty_count as usize),
        None => repeat_n(true, 1),
    }
}

#[cfg(test)]
mod tests {
    use super::super::matches::summarize_matches;
    use super::*;

    #[test]
    fn piece_placement_is_parsed_and_other_fields_are_ignored() {
        for (line, expected) in [
            ("Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4 w - - 0 1", "15863724"),
            ("editor/q7/4q3/7q/5q2/2q5/6q1/1q6/3q4_w", "15863724"),
            ("Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6", "expected 8 rows, found 7"),
            ("Q7/4Q4/7Q/5Q2/2Q5/6Q1/1Q6/3Q4", "expected 8 cells in row 2, found 9"),
            ("Q7/8/7Q/5Q2/2Q5/6Q1/1Q6/3Q4", "expected 1 queen in row 2, found 0"),
            ("Q7/4Q3/7Q/5Q1K/2Q5/6Q1/1Q6/3Q4", "expected only queens in row 4, found 'K'"),
            ("2027/01/04 1/92", ""),
        ] {
            assert_eq!(summarize_matches(|matches| find_boards(line, matches)), expected, "{line}");
        }
    }
}
