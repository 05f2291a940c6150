//! The digits notation: `15863724`.

use std::ops::RangeInclusive;

use super::matches::{Match, Notation, Span, require_eight_elements};
use crate::lexer;

/// The digit counts of a board and of a malformed board.
const DIGIT_COUNT_RANGE: RangeInclusive<usize> = 7..=9;

/// Appends a match for each long number that is not part of a decimal number.
pub fn find_boards(line: &str, matches: &mut Vec<Match>) {
    // A line that consists of a label, a dot and a long number is the exception.
    if let Some((label, number)) = lexer::split_decimal(line.trim_matches(lexer::is_space))
        && !label.starts_with('0')
        && let Some(span) = line.substr_range(number)
    {
        matches.extend(match_number(line, span, Notation::DigitsAfterDot));
    }
    let bytes = line.as_bytes();
    let mut start = 0;
    while start < bytes.len() {
        let end = start + lexer::count_digits(&bytes[start..]);
        let span = Span { start, end };
        if let Some(board_match) = match_number(line, span, Notation::Digits)
            && !lexer::is_decimal_point(bytes, end)
            && !(start > 0 && lexer::is_decimal_point(bytes, start - 1))
        {
            matches.push(board_match);
        }
        start = end + 1;
    }
}

fn match_number(line: &str, span: Span, notation: Notation) -> Option<Match> {
    let digits = &line.as_bytes()[span];
    DIGIT_COUNT_RANGE.contains(&digits.len()).then(|| Match {
        span,
        notation,
        result: require_eight_elements(digits, "digits").copied(),
    })
}

#[cfg(test)]
mod tests {
    use super::super::matches::summarize_matches;
    use super::*;

    #[track_caller]
    fn assert_boards(line: &str, expected: &str) {
        assert_eq!(summarize_matches(|matches| find_boards(line, matches)), expected, "{line}");
    }

    #[test]
    fn long_numbers_are_found_anywhere_on_a_line() {
        assert_boards("15863724", "15863724");
        assert_boards("No.15863724, then 1...84136275.", "15863724; 84136275");
        assert_boards("04752613", "04752613");
        assert_boards("1586372", "expected 8 digits, found 7");
        assert_boards("158637244", "expected 8 digits, found 9");
        assert_boards("158637 1586372415", "");
        assert_boards("0.15863724 15863724.5", "");
    }

    #[test]
    fn dot_ends_a_label_only_if_the_line_contains_nothing_else() {
        assert_boards(" 7.15863724 ", "15863724");
        assert_boards("7.1586372", "expected 8 digits, found 7");
        assert_boards("0.15863724", "");
        assert_boards("7.15863724 s", "");
    }
}
