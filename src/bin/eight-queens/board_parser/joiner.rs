//! Stage 2: joins the lines of a bracketed list that is wrapped over several lines.

use std::borrow::Cow;
use std::iter::repeat_n;

use super::line::Line;
use super::notation::{LABEL_TERMINATORS, RowScanner, is_list_value};
use crate::lexer::{self, Separator};

/// The maximum number of bytes after the line on which a list opens.
const MAX_CONTINUATION_LENGTH: u64 = 16 * 1024;

#[derive(Default)]
pub struct Joiner {
    /// The lines of the list whose bracket is still open. Empty if there is none.
    pending_lines: Vec<Line<'static>>,
    continuation_length: u64,
    row_scanner: RowScanner,
}

impl Joiner {
    /// Replaces the lines of each wrapped list with one line. If a bracket turns out not to start a
    /// list, its lines are returned unchanged.
    pub fn join_lines<'a>(&mut self, lines: Vec<Line<'a>>) -> Vec<Line<'a>> {
        let mut output: Vec<Line<'a>> = Vec::with_capacity(lines.len());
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
        if self.ends_in_open_list(&line.text) {
            self.continuation_length = 0;
            self.pending_lines.push(line.into_owned());
        } else {
            output.push(line);
        }
    }

    fn continue_list<'a>(&mut self, line: Line<'a>, output: &mut Vec<Line<'a>>) {
        let bracket_index: usize = line.text.find(lexer::is_bracket).unwrap_or(line.text.len());
        let (items, rest) = line.text.split_at(bracket_index);
        let newline_count: u64 =
            self.pending_lines.last().map_or(0, |last| line.number - last.number);
        self.continuation_length += newline_count + items.len() as u64;

        if self.continuation_length > MAX_CONTINUATION_LENGTH
            || rest.starts_with(is_opening_bracket)
            || !self.is_list_content(items)
        {
            output.extend(std::mem::take(&mut self.pending_lines));
            self.push_line(line, output);
        } else if rest.is_empty() {
            self.pending_lines.push(line.into_owned());
        } else if self.ends_in_open_list(rest) {
            // Splitting between consecutive lists keeps each joined line within the limit.
            let (head, tail) = line.text.split_at(bracket_index + 1);
            output.push(self.close_list(line.number, head));
            self.push_line(Line { number: line.number, text: tail.to_owned().into() }, output);
        } else {
            output.push(self.close_list(line.number, &line.text));
        }
    }

    /// Joins the pending lines and `last_text`. Newlines are kept, to compute line numbers from.
    fn close_list(&mut self, last_line_number: u64, last_text: &str) -> Line<'static> {
        let first_line_number: u64 = self.pending_lines[0].number;
        let last_line = Line { number: last_line_number, text: Cow::Borrowed(last_text) };
        let mut text = String::new();
        let mut previous_number: u64 = first_line_number;
        for line in self.pending_lines.iter().chain([&last_line]) {
            text.extend(repeat_n('\n', (line.number - previous_number) as usize));
            text.push_str(&line.text);
            previous_number = line.number;
        }
        self.pending_lines.clear();
        Line { number: first_line_number, text: Cow::Owned(text) }
    }

    fn ends_in_open_list(&mut self, text: &str) -> bool {
        let Some(bracket_index) = text.rfind(lexer::is_bracket) else { return false };
        text[bracket_index..].starts_with(is_opening_bracket)
            && self.is_list_content(&text[bracket_index + 1..])
    }

    /// Returns whether `text` has no label and no prose: only values, or single words between
    /// commas.
    fn is_list_content(&mut self, text: &str) -> bool {
        if text.contains(LABEL_TERMINATORS) {
            return false;
        }
        let is_comma_separated: bool = text.contains(',')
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
