//! Reads a solver's answers, one per line.

use bstr::ByteSlice;

use crate::digits::DIGITS_BY_NUMBER;
use crate::io::{Input, LineError, LineReader, ReadError};

const CHUNK_SIZE: usize = 128 * 1024;

pub struct AnswerReader {
    lines: LineReader,
    /// The number of lines that have been consumed from `lines`.
    consumed_count: u64,
    /// The number of lines that have been returned or matched. It is less than `consumed_count`
    /// while the empty lines before `nonempty_line` are returned.
    pub line_count: u64,
    /// The last consumed non-empty line, without trailing whitespace.
    nonempty_line: Vec<u8>,
    /// The error about a line that exceeds the length limit. The input is treated as ending there.
    pub length_error: Option<LineError>,
}

impl AnswerReader {
    pub fn new(input: Input) -> Self {
        Self {
            lines: LineReader::new(input, CHUNK_SIZE, b"\n"),
            consumed_count: 0,
            line_count: 0,
            nonempty_line: Vec::new(),
            length_error: None,
        }
    }

    /// The fast path: consumes the buffered lines that are exactly the answers to a prefix of
    /// `numbers`, and returns their count.
    pub fn consume_exact_answers(&mut self, numbers: &[u8]) -> usize {
        if self.line_count < self.consumed_count {
            return 0;
        }
        let block: &[u8] = self.lines.get_block();
        let mut rest: &[u8] = block;
        let mut match_count: usize = 0;
        for &number in numbers {
            match rest.strip_prefix(&DIGITS_BY_NUMBER[usize::from(number)]) {
                Some([b'\n', tail @ ..] | [b'\r', b'\n', tail @ ..]) => rest = tail,
                _ => break,
            }
            match_count += 1;
        }
        self.lines.consume_bytes(block.len() - rest.len());
        self.consumed_count += match_count as u64;
        self.line_count = self.consumed_count;
        match_count
    }

    /// Returns the next line without trailing whitespace, or `None` if only empty lines remain.
    pub fn read_line(&mut self) -> Result<Option<&[u8]>, ReadError> {
        if self.line_count == self.consumed_count && !self.consume_nonempty_line()? {
            return Ok(None);
        }
        self.line_count += 1;
        Ok(Some(if self.line_count == self.consumed_count { &self.nonempty_line } else { b"" }))
    }

    /// Consumes lines up to the next non-empty one, and returns whether there is one.
    fn consume_nonempty_line(&mut self) -> Result<bool, ReadError> {
        let mut line_number: u64 = self.consumed_count;
        self.nonempty_line.clear();
        while self.nonempty_line.is_empty() && self.length_error.is_none() {
            line_number += 1;
            match self.lines.fill_block(line_number) {
                Ok(block) => {
                    let Some(line) = block.lines_with_terminator().next() else { break };
                    self.nonempty_line.extend_from_slice(line.trim_ascii_end());
                    let length: usize = line.len();
                    self.lines.consume_bytes(length);
                }
                Err(LineError::Read { cause }) => return Err(cause),
                Err(error) => self.length_error = Some(error),
            }
        }
        if self.nonempty_line.is_empty() {
            return Ok(false);
        }
        self.consumed_count = line_number;
        Ok(true)
    }
}

#[cfg(test)]
#[test]
fn fast_path_consumes_lf_and_crlf_answers_and_stops_at_any_other_line() {
    use crate::io::{InputKind, InputSource};

    for other_line in ["15863724 \n", "15863725\n", "\n"] {
        let text = format!("15863724\n15863724\n84136275\r\n{other_line}15863724\n");
        let cursor = std::io::Cursor::new(text);
        let mut reader =
            AnswerReader::new(Input::from_reader(cursor, &InputSource::Stdin, InputKind::Stream));
        assert_eq!(reader.read_line().unwrap().unwrap(), b"15863724");
        assert_eq!(reader.consume_exact_answers(&[1, 92, 1, 1]), 2);
    }
}
