//! Stage 2: joins the lines of a bracketed list that is wrapped over several lines.

use super::grid_joining::join_lines_with_rows;
use super::line::{Line, concatenate_lines};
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

    /// Joins the pending lines and `last_line`, and appends the result to `output`.
    fn close_list(&mut self, last_line: Line<'_>, output: &mut Vec<Line<'_>>) {
        self.pending_lines.push(last_line.into_owned());
        if self.row_count >= MIN_ROW_COUNT {
            output.extend(join_lines_with_rows(&self.pending_lines));
        } else {
            output.push(concatenate_lines(&self.pending_lines));
        }
        self.pending_lines.clear();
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

fn is_opening_bracket(character: char) -> bool {
    lexer::classify_separator(character) == Some(Separator::OpeningBracket)
}
