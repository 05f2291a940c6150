//! Stage 3: parses each line, and assembles the boards that have one row or square per line.

use super::candidate::{Candidate, extract_candidates};
use super::fragment_queue::{FragmentLine, FragmentQueue};
use super::line::Line;
use super::notation::{LineMatches, LineParser};

#[derive(Default)]
pub struct Assembler {
    line_parser: LineParser,
    queue: FragmentQueue,
}

impl Assembler {
    pub fn assemble_boards(&mut self, lines: Vec<Line<'_>>) -> Vec<Candidate> {
        let mut candidates = Vec::with_capacity(lines.len());
        for line in lines {
            let LineMatches { matches, fragment } = self.line_parser.parse_line(&line.text);
            if let Some(fragment) = fragment {
                let entry =
                    FragmentLine { line: line.into_owned(), fragment, matches: matches.to_vec() };
                self.queue.push_entry(entry, &mut candidates);
            } else if !matches.is_empty() {
                self.queue.flush_pending(&mut candidates);
                extract_candidates(&line, matches, None, &mut candidates);
            }
        }
        candidates
    }

    /// Assembles the `last_lines` of the input, and flushes the pending fragments.
    pub fn finish_input(&mut self, last_lines: Vec<Line<'_>>) -> Vec<Candidate> {
        let mut candidates = self.assemble_boards(last_lines);
        self.queue.flush_pending(&mut candidates);
        candidates
    }
}
