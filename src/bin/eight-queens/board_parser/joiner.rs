//! Stage 2: joins the lines of a bracketed list that is wrapped over several lines.

use std::iter::repeat_n;

use super::assembler::Assembler;
use super::error::BoardErrorKind;
use super::line::Line;
use super::notation::{LABEL_TERMINATORS, MIN_ROW_COUNT, RowScanner, is_list_value};
use crate::lexer::{self, Separator};

/// The maximum number of bytes after the line on which a list opens.
const MAX_CONTINUATION_LENGTH: u64 = 16 * 1024;

#[derive(Default)]
pub struct Joiner {
    /// The lines of the list whose bracket is still open. Empty if there is none.
    pending_lines: Vec<Line<'static>>,
    continuation_length: u64,
    /// The number of grid rows in the open list that are found without joining its lines.
    row_count: usize,
    row_scanner: RowScanner,
}

impl Joiner {
    /// Replaces the lines of each wrapped list with one line. If a bracket turns out not to start a
    /// list, its lines are returned unchanged.
    pub fn join_lines<'a>(&mut self, lines: Vec<Line<'a>>) -> Vec<Line<'a>> {
        let mut output = Vec::with_capacity(lines.len());
        for line in lines {
            if self.pending_lines.is_empty() {
                self.push_line(line, &mut output);
            } else {
                self.continue_list(line, &mut output);
            }
        }
        output
    }

    /// Returns the lines of a list that was never closed.
    pub fn finish_input(&mut self) -> Vec<Line<'static>> {
        std::mem::take(&mut self.pending_lines)
    }

    fn push_line<'a>(&mut self, line: Line<'a>, output: &mut Vec<Line<'a>>) {
        if let Some(items) = self.find_open_list(&line.text) {
            self.continuation_length = 0;
            self.row_count = self.count_rows(items);
            self.pending_lines.push(line.into_owned());
        } else {
            output.push(line);
        }
    }

    fn continue_list<'a>(&mut self, line: Line<'a>, output: &mut Vec<Line<'a>>) {
        let bracket_index = line.text.find(lexer::is_bracket).unwrap_or(line.text.len());
        let (items, rest) = line.text.split_at(bracket_index);
        let newline_count = self.pending_lines.last().map_or(0, |last| line.number - last.number);
        self.continuation_length += newline_count + items.len() as u64;
        self.row_count += self.count_rows(items);

        if self.continuation_length > MAX_CONTINUATION_LENGTH
            || rest.chars().next().is_some_and(|bracket| !self.is_closed_by(bracket))
            || !self.is_list_content(items)
        {
            output.extend(std::mem::take(&mut self.pending_lines));
            self.push_line(line, output);
        } else if rest.is_empty() {
            self.pending_lines.push(line.into_owned());
        } else if self.find_open_list(rest).is_some() {
            // Splitting between consecutive lists keeps each joined line within the limit.
            let (head, tail) = line.text.split_at(bracket_index + 1);
            self.close_list(Line { number: line.number, text: head.to_owned().into() }, output);
            self.push_line(Line { number: line.number, text: tail.to_owned().into() }, output);
        } else {
            self.close_list(line, output);
        }
    }

    /// Returns whether `bracket` matches the open one. The `)` of a row label such as `1)` may not.
    fn is_closed_by(&self, bracket: char) -> bool {
        let opening = self.pending_lines[0].text.chars().rfind(|&other| lexer::is_bracket(other));
        matches!((opening, bracket), (Some('('), ')') | (Some('['), ']') | (Some('{'), '}'))
    }

    /// Appends the pending lines and `last_line` to `output`. Joining the lines of a grid would mix
    /// its cells with its labels and separator lines, so a list with rows is parsed both ways.
    fn close_list(&mut self, last_line: Line<'_>, output: &mut Vec<Line<'_>>) {
        let joined_line = concatenate_lines(&self.pending_lines, &last_line);
        if self.row_count >= MIN_ROW_COUNT {
            self.pending_lines.push(last_line.into_owned());
            if !should_join_lines(&joined_line, &self.pending_lines) {
                return output.extend(std::mem::take(&mut self.pending_lines));
            }
        }
        self.pending_lines.clear();
        output.push(joined_line);
    }

    /// Counts the rows in `items` if they are one row or whole grids, which need no joining.
    fn count_rows(&mut self, items: &str) -> usize {
        let row_count = self.row_scanner.find_rows(items).len();
        if row_count == 1 || row_count.is_multiple_of(8) { row_count } else { 0 }
    }

    /// Returns the items of the list that is still open at the end of `text`.
    fn find_open_list<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let items = text[text.rfind(lexer::is_bracket)?..].strip_prefix(is_opening_bracket)?;
        self.is_list_content(items).then_some(items)
    }

    /// Returns whether `text` has no label and no prose: only values, or single words between
    /// commas.
    fn is_list_content(&mut self, text: &str) -> bool {
        if text.contains(LABEL_TERMINATORS) {
            return false;
        }
        let is_comma_separated = text.contains(',')
            || self.pending_lines.last().is_some_and(|line| line.text.trim_end().ends_with(','));
        text.split(',').all(|item| {
            (is_comma_separated && lexer::split_words(item).count() == 1)
                || lexer::split_words(item).all(|word| self.is_value(word))
        })
    }

    /// Returns whether `word` can be a column, a grid cell or a grid row.
    fn is_value(&mut self, word: &str) -> bool {
        is_list_value(word)
            || word.chars().count() == 1
            || !self.row_scanner.find_rows(word).is_empty()
    }
}

/// Returns whether `joined_line` has boards that `separate_lines` would lose. Malformed boards
/// count only against no board, because the wrong choice may split one board into several.
fn should_join_lines(joined_line: &Line<'_>, separate_lines: &[Line<'_>]) -> bool {
    let joined = count_boards(vec![joined_line.clone()]);
    let separate = count_boards(separate_lines.to_vec());
    joined.solutions > separate.solutions
        || joined.invalid > separate.invalid
        || (joined.total > 0 && separate.total == 0)
}

struct BoardCounts {
    solutions: usize,
    invalid: usize,
    /// Includes malformed boards.
    total: usize,
}

/// Assembles `lines` as a complete input, and counts its boards.
fn count_boards(lines: Vec<Line<'_>>) -> BoardCounts {
    let candidates = Assembler::default().finish_input(lines);
    let mut counts = BoardCounts { solutions: 0, invalid: 0, total: candidates.len() };
    for candidate in candidates {
        match candidate.board.solution.map_err(|error| error.kind) {
            Ok(_) => counts.solutions += 1,
            Err(BoardErrorKind::NotASolution { .. }) => counts.invalid += 1,
            Err(BoardErrorKind::Malformed(_)) => {}
        }
    }
    counts
}

/// Joins the non-empty `lines` and `last_line`. Newlines are kept, to compute line numbers from.
fn concatenate_lines(lines: &[Line<'_>], last_line: &Line<'_>) -> Line<'static> {
    let mut text = String::new();
    let mut previous_number = lines[0].number;
    for line in lines.iter().chain([last_line]) {
        text.extend(repeat_n('\n', (line.number - previous_number) as usize));
        text.push_str(&line.text);
        previous_number = line.number;
    }
    Line { number: lines[0].number, text: text.into() }
}

fn is_opening_bracket(character: char) -> bool {
    lexer::classify_separator(character) == Some(Separator::OpeningBracket)
}
