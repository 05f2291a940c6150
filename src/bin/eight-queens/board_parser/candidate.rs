//! Converts matches to candidates: validates each board, and determines its format and ambiguity.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use eight_queens::Solution;

use super::error::{BoardError, BoardErrorKind};
use super::line::Line;
use super::notation::{Match, Notation, ParseResult, Span, do_spans_overlap};
use crate::digits::validate_digits;
use crate::excerpt::Excerpt;

/// Enough to distinguish labels. The limit bounds the work for a long line.
const MAX_LABEL_WORD_COUNT: usize = 100;

/// These differ between boards in one format, as in `1st` and `2nd`.
const ORDINAL_SUFFIXES: [&str; 4] = ["st", "nd", "rd", "th"];

pub struct Board {
    /// The number of the line on which the board starts.
    pub line_number: u64,
    pub solution: Result<Solution, Box<BoardError>>,
}

/// How a board was printed. A solver prints its boards in other formats than its statistics.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardFormat {
    pub notation: Notation,
    /// A hash of the words outside the boards on the line. Only digits and lists can have one.
    label_hash: Option<u64>,
}

/// What a candidate may be instead of a board.
#[derive(Clone, Copy)]
pub enum Ambiguity {
    /// The columns in ascending order.
    ColumnLabels,
    /// A long number that is not a permutation.
    Statistic,
}

/// Text that has the syntax of a board. If it is ambiguous, it is never a solution.
pub struct Candidate {
    pub board: Board,
    pub format: BoardFormat,
    pub ambiguity: Option<Ambiguity>,
}

impl Candidate {
    /// Creates the candidate for a board that has one row or square per line.
    pub fn from_fragments(
        line_number: u64,
        notation: Notation,
        result: &ParseResult,
        format_source_text: impl FnOnce() -> String,
    ) -> Self {
        let solution = validate_board(result)
            .map_err(|kind| create_board_error(&format_source_text(), notation, kind));
        let format = BoardFormat { notation, label_hash: None };
        Self { board: Board { line_number, solution }, format, ambiguity: None }
    }
}

/// Appends a candidate for each of the `matches` of `line`. If the line has a fragment of
/// another board, the matches that overlap `fragment_span` are skipped.
pub fn extract_candidates(
    line: &Line<'_>,
    matches: &[Match],
    fragment_span: Option<Span>,
    candidates: &mut Vec<Candidate>,
) {
    let mut cached_context = None;
    let mut line_number = line.number;
    let mut previous_start = 0;
    for board_match @ &Match { span, notation, ref result } in matches {
        if fragment_span.is_some_and(|fragment_span| do_spans_overlap(span, fragment_span)) {
            continue;
        }
        let preceding_text = &line.text.as_bytes()[previous_start..span.start];
        line_number += preceding_text.iter().filter(|&&byte| byte == b'\n').count() as u64;
        previous_start = span.start;

        // Only digits and lists can be ambiguous.
        let context = if notation.is_digits() || notation == Notation::List {
            *cached_context.get_or_insert_with(|| analyze_line(&line.text, matches, fragment_span))
        } else {
            LineContext::default()
        };
        let solution = validate_board(result)
            .map_err(|kind| create_board_error(&line.text[span], notation, kind));
        candidates.push(Candidate {
            board: Board { line_number, solution },
            format: BoardFormat { notation, label_hash: context.label_hash },
            ambiguity: find_ambiguity(board_match, context),
        });
    }
}

/// What surrounds the boards on a line.
#[derive(Clone, Copy, Default)]
struct LineContext {
    label_hash: Option<u64>,
    has_words_or_other_notation: bool,
}

fn analyze_line(text: &str, matches: &[Match], fragment_span: Option<Span>) -> LineContext {
    let has_other_notation = fragment_span.is_some()
        || matches.iter().any(|board_match| !board_match.notation.is_digits());
    let label_hash = hash_label(text, matches, fragment_span);
    LineContext {
        // Long numbers that wrap inside brackets look unlabeled, whatever precedes the bracket.
        label_hash: label_hash.filter(|_| has_other_notation || !text.contains('\n')),
        has_words_or_other_notation: label_hash.is_some() || has_other_notation,
    }
}

fn validate_board(result: &ParseResult) -> Result<Solution, BoardErrorKind> {
    let digits = result.clone().map_err(BoardErrorKind::Malformed)?;
    validate_digits(digits).map_err(|cause| BoardErrorKind::NotASolution { digits, cause })
}

fn create_board_error(
    source_text: &str,
    notation: Notation,
    kind: BoardErrorKind,
) -> Box<BoardError> {
    Box::new(BoardError { source_text: Excerpt::from_output(source_text), notation, kind })
}

fn find_ambiguity(board_match: &Match, context: LineContext) -> Option<Ambiguity> {
    let is_ascending = matches!(board_match.result.as_ref(), Ok(b"12345678" | b"01234567"));
    match board_match.notation {
        Notation::List | Notation::Digits if is_ascending => Some(Ambiguity::ColumnLabels),
        Notation::Digits if !context.has_words_or_other_notation => None,
        Notation::Digits | Notation::DigitsAfterDot if !board_match.is_permutation() => {
            Some(Ambiguity::Statistic)
        }
        _ => None,
    }
}

/// Hashes the set of words outside the boards. Letters inside a board, as in `a8 e7`, vary between
/// lines, and so does the number of times that a label repeats.
fn hash_label(text: &str, matches: &[Match], fragment_span: Option<Span>) -> Option<u64> {
    let mut words = BTreeSet::new();
    let mut gap_start = 0;
    let text_end = Span { start: text.len(), end: text.len() };
    for span in matches.iter().map(|board_match| board_match.span).chain([text_end]) {
        let gap = &text[gap_start..span.start];
        for word in gap.split(|character| !is_letter(character)).filter(|word| !word.is_empty()) {
            let is_in_fragment = fragment_span
                .zip(text.substr_range(word))
                .is_some_and(|(fragment, word)| do_spans_overlap(fragment, word));
            let is_label = !is_in_fragment && !ORDINAL_SUFFIXES.contains(&word);
            if is_label && words.len() < MAX_LABEL_WORD_COUNT {
                words.insert(word);
            }
        }
        gap_start = span.end;
    }
    (!words.is_empty()).then(|| BuildHasherDefault::<DefaultHasher>::new().hash_one(&words))
}

/// Invalid UTF-8 counts as a letter, because it is usually a label in a legacy encoding.
fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}
