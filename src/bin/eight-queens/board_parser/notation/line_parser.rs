//! Runs every notation on a line, and resolves overlapping matches.

use std::collections::BTreeMap;

use super::fragment::Fragment;
use super::grid::{self, Row, RowScanner};
use super::matches::{Match, Notation, Span, Spanned};
use super::squares::{self, Coordinates};
use super::tokens::{self, Token, TokenKind};
use super::{digits, fen, list};
use crate::digits::{Digits, is_permutation};

/// A row beside more boards than this is decoration. The limit bounds pending memory.
const MAX_MATCHES_BESIDE_ROW: usize = 8;

pub struct LineMatches<'a> {
    /// The complete and malformed boards, in line order. Their spans do not overlap.
    pub matches: &'a [Match],
    /// A single row or square, which may be part of a board that spans several lines.
    pub fragment: Option<Spanned<Fragment>>,
}

/// The fields are buffers that are reused for each line.
#[derive(Default)]
pub struct LineParser {
    row_scanner: RowScanner,
    tokens: Vec<Token>,
    squares: Vec<Spanned<Coordinates>>,
    matches: Vec<Match>,
}

impl LineParser {
    // Avoids a call on the fast path. Plain `#[inline]` has no effect here.
    #[inline(always)]
    pub fn parse_line(&mut self, line: &str) -> LineMatches<'_> {
        match match_bare_permutation(line) {
            Some(board_match) => {
                self.matches.clear();
                self.matches.push(board_match);
                LineMatches { matches: &self.matches, fragment: None }
            }
            None => self.parse_all_notations(line),
        }
    }

    fn parse_all_notations(&mut self, line: &str) -> LineMatches<'_> {
        let Self { row_scanner, tokens, squares, matches } = self;
        matches.clear();
        squares.clear();
        let rows = row_scanner.find_rows(line);

        // The order of these calls is the precedence of the notations.
        grid::find_boards(rows, matches);
        fen::find_boards(line, matches);
        if line.bytes().any(|byte| byte.is_ascii_digit()) {
            tokens::tokenize_line(line, tokens);
            tokens::mask_tokens(tokens, matches);
            for segment in tokens.split(|token| matches!(token.value, TokenKind::Masked)) {
                squares.clear();
                squares::find_squares(line, segment, squares);
                squares::find_boards(squares, matches);
            }
            tokens::mask_tokens(tokens, matches);
            list::find_boards(line, tokens, matches);
            digits::find_boards(line, matches);
        }
        remove_overlaps(matches);

        // `squares` contains only the last segment. That is harmless: several segments imply a
        // match, and a square is a fragment only on a line without matches.
        LineMatches { fragment: select_fragment(rows, squares, matches), matches }
    }
}

/// A fast path for the judges' notation, which no other notation can match.
fn match_bare_permutation(line: &str) -> Option<Match> {
    let digits: Digits = *line.as_bytes().as_array().filter(|&&digits| is_permutation(digits))?;
    let span = Span { start: 0, end: line.len() };
    Some(Match { span, notation: Notation::Digits, result: Ok(digits) })
}

/// Removes each match that overlaps an earlier element of `matches`, and sorts the rest by
/// position.
fn remove_overlaps(matches: &mut Vec<Match>) {
    if matches.len() < 2 {
        return;
    }
    let mut matches_by_start: BTreeMap<usize, Match> = BTreeMap::new();
    for board_match in matches.drain(..) {
        let previous = matches_by_start.range(..board_match.span.end).next_back();
        if previous.is_none_or(|(_, previous)| previous.span.end <= board_match.span.start) {
            matches_by_start.insert(board_match.span.start, board_match);
        }
    }
    matches.extend(matches_by_start.into_values());
}

fn select_fragment(
    rows: &[Spanned<Row>],
    squares: &[Spanned<Coordinates>],
    matches: &[Match],
) -> Option<Spanned<Fragment>> {
    match (rows, squares) {
        (&[Spanned { span, value: row }], _) => {
            let is_decoration = matches.len() > MAX_MATCHES_BESIDE_ROW;
            (!is_decoration).then_some(Spanned { span, value: Fragment::Row(row) })
        }
        // A single square beside a board is its label.
        (_, &[Spanned { span, value: square }]) if matches.is_empty() => {
            Some(Spanned { span, value: Fragment::Square(square) })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn describe_matches(line: &str, matches: &[Match]) -> Vec<String> {
        matches
            .iter()
            .map(|board_match| format!("{}: {}", board_match.notation, &line[board_match.span]))
            .collect()
    }

    #[test]
    fn fast_path_accepts_every_permutation_with_the_same_result() {
        let mut parser = LineParser::default();
        for line in ('1'..='8').permutations(8).map(String::from_iter) {
            let board_match = match_bare_permutation(&line).expect("the fast path was not taken");
            let LineMatches { matches: [expected], fragment: None } =
                parser.parse_all_notations(&line)
            else {
                panic!("expected exactly one match in {line}")
            };
            assert_eq!(
                (board_match.span, board_match.notation),
                (expected.span, expected.notation)
            );
            assert_eq!(board_match.result.unwrap(), expected.result.clone().unwrap());
        }
    }

    #[test]
    fn fast_path_rejects_other_lines() {
        for line in ["10000000", "11111111", "04752613", "Q.......", "1586372", "158637244"] {
            assert!(match_bare_permutation(line).is_none(), "{line}");
        }
    }

    #[test]
    fn matches_are_in_line_order_and_precedence_decides_overlaps() {
        let pairs = "1,1 2,5 3,8 4,6 5,3 6,7 7,2 8,4";
        let grid = "10000000 00001000 00000001 00000100 00100000 00000010 01000000 00010000";
        let line = format!("15863724: [0, 4, 7, 5, 2, 6, 1, 3, 1234567] = {pairs} = {grid}");
        let expected = [
            "digits: 15863724",
            "list: [0, 4, 7, 5, 2, 6, 1, 3, 1234567]",
            &format!("squares: {pairs}"),
            &format!("grid: {grid}"),
        ];
        assert_eq!(
            describe_matches(&line, LineParser::default().parse_line(&line).matches),
            expected
        );
    }
}
