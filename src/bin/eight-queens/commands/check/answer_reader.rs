//! Reads a solver's answers, one per line.

use bstr::ByteSlice;

use crate::digits::DIGITS_BY_NUMBER;
use crate::io::{Input, LineError, LineReader};

const CHUNK_SIZE: usize = 128 * 1024;

pub struct AnswerReader {
    lines: LineReader,
    line_count: u64,
}

impl AnswerReader {
    pub fn new(input: Input) -> Self {
        Self { lines: LineReader::new(input, CHUNK_SIZE, b"\n"), line_count: 0 }
    }

    pub fn next_line_number(&self) -> u64 {
        self.line_count + 1
    }

    /// The fast path: consumes the buffered lines that are exactly the answers to a prefix of
    /// `numbers`, and returns their count.
    pub fn consume_exact_answers(&mut self, numbers: &[u8]) -> usize {
        let block = self.lines.buffered_block();
        let mut rest = block;
        let mut match_count = 0;
        for &number in numbers {
            match rest.strip_prefix(&DIGITS_BY_NUMBER[usize::from(number)]) {
                Some([b'\n', tail @ ..] | [b'\r', b'\n', tail @ ..]) => rest = tail,
                _ => break,
            }
            match_count += 1;
        }
        self.lines.consume_bytes(block.len() - rest.len());
        self.line_count += match_count as u64;
        match_count
    }

    /// Returns the next line with its newline, or `None` at the end of the input.
    pub fn read_line(&mut self) -> Result<Option<&[u8]>, LineError> {
        let block = self.lines.fill_block(self.next_line_number())?;
        let Some(length) = block.lines_with_terminator().next().map(<[u8]>::len) else {
            return Ok(None);
        };
        self.line_count += 1;
        Ok(Some(self.lines.consume_bytes(length)))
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
        assert_eq!(reader.read_line().unwrap().unwrap(), b"15863724\n");
        assert_eq!(reader.consume_exact_answers(&[1, 92, 1, 1]), 2);
    }
}
