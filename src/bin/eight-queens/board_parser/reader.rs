//! Reads boards from a stream, in batches.

use super::candidate::Board;
use super::error::BoardParserError;
use super::ignored::IgnoredText;
use super::pipeline::Pipeline;
use super::splitter::LINE_TERMINATORS;
use crate::io::{Input, LineError, LineReader};

/// The prompt for board input from a terminal.
pub const PROMPT: &str =
    "Type or paste boards, such as 15863724. End with Ctrl-D (Ctrl-Z on Windows).\n";

/// Small enough that the lines and candidates of one chunk stay in the CPU cache.
const CHUNK_SIZE: usize = 8 * 1024;

pub struct BoardReader {
    lines: LineReader,
    pipeline: Pipeline,
    has_board: bool,
    is_finished: bool,
    /// The error that ended parsing early.
    error: Option<BoardParserError>,
}

impl BoardReader {
    pub fn new(input: Input) -> Self {
        Self {
            lines: LineReader::new(input, CHUNK_SIZE, &LINE_TERMINATORS),
            pipeline: Pipeline::default(),
            has_board: false,
            is_finished: false,
            error: None,
        }
    }

    /// Reads at least one line, and returns the newly resolved boards. Returns `None` after the
    /// last batch; then call `finish_input`.
    pub fn read_batch(&mut self) -> Result<Option<Vec<Board>>, LineError> {
        if self.is_finished || self.error.is_some() {
            return Ok(None);
        }
        let mut boards = Vec::new();
        let block = self.lines.fill_block(self.pipeline.splitter.line_count + 1)?;
        if block.is_empty() {
            self.is_finished = true;
            self.pipeline.finish_input(&mut boards);
        } else {
            let block_length = block.len();
            self.error = self.pipeline.push_block(block, &mut boards).err();
            self.lines.consume_bytes(block_length);
        }
        self.has_board |= !boards.is_empty();
        Ok(Some(boards))
    }

    /// Returns the error that ended the batches, or an error if the input contained no board.
    pub fn finish_input(&mut self) -> Result<(), BoardParserError> {
        if let Some(error) = self.error.take() {
            Err(error)
        } else if self.has_board {
            Ok(())
        } else if self.pipeline.splitter.has_text {
            Err(BoardParserError::NoBoard)
        } else {
            Err(BoardParserError::EmptyInput)
        }
    }

    pub fn ignored_comments(&self) -> Option<&IgnoredText> {
        self.pipeline.splitter.ignored_comments.as_ref()
    }

    pub fn ignored_numbers(&self) -> Option<&IgnoredText> {
        self.pipeline.resolver.ignored_numbers.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};

    use super::*;
    use crate::io::{InputKind, InputSource};

    #[test]
    fn parses_input_split_at_any_offset() {
        let text = "Took 1032839 ns\r\n解：［8, 4, 1, 3,\r\n6, 2, 7, 5］\r1 2 3 4 5 6 7 8\r\n\
            Q.......\n....Q...\n.......Q\n.....Q..\n..Q.....\n......Q.\n.Q......\n...Q....\n\
            \x1B[1m15863724\x1B[0m\n\n35841726";
        for chunk_size in 1..=text.len() {
            let mut stream: Box<dyn Read> = Box::new(io::empty());
            for chunk in text.as_bytes().chunks(chunk_size) {
                stream = Box::new(stream.chain(chunk));
            }
            let input = Input::from_reader(stream, &InputSource::Stdin, InputKind::Stream);
            let mut reader = BoardReader::new(input);
            let mut boards = Vec::new();
            while let Some(batch) = reader.read_batch().unwrap() {
                for board in batch {
                    boards.push((board.line_number, board.solution.unwrap().as_str()));
                }
            }
            assert_eq!(
                boards,
                [(2, "84136275"), (5, "15863724"), (15, "35841726")],
                "{chunk_size}"
            );
        }
    }
}
