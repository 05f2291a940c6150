//! Reads input in blocks of complete lines, and enforces the limit on line length.

use bstr::ByteSlice;
use thiserror::Error;

use super::buffer::InputBuffer;
use super::input::{Input, ReadError};

/// In bytes, without the terminator.
pub const MAX_LINE_LENGTH: usize = 1 << 20;

#[derive(Debug, Error)]
pub enum LineError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("line {line_number} is longer than the limit of {} MiB", MAX_LINE_LENGTH >> 20)]
    TooLong { line_number: u64 },
}

pub struct LineReader {
    buffer: InputBuffer,
    /// The bytes that can end a line.
    terminators: &'static [u8],
    /// The length of the block: the complete lines at the start of the unconsumed bytes.
    block_length: usize,
    is_at_end: bool,
}

impl LineReader {
    pub fn new(input: Input, chunk_size: usize, terminators: &'static [u8]) -> Self {
        // This guarantees that only the first line of a block can exceed the limit.
        assert!(chunk_size <= MAX_LINE_LENGTH);
        let buffer = InputBuffer::new(input, chunk_size);
        Self { buffer, terminators, block_length: 0, is_at_end: false }
    }

    /// Returns the buffered complete lines, and reads only if there are none. The result is empty
    /// at the end of the input, and after `TooLong`. `line_number` is the number of the next line.
    pub fn fill_block(&mut self, line_number: u64) -> Result<&[u8], LineError> {
        while self.block_length == 0 && !self.is_at_end {
            let incomplete_length = self.buffer.unconsumed_bytes().len();
            self.is_at_end = self.buffer.read_chunk()? == 0;
            let chunk = &self.buffer.unconsumed_bytes()[incomplete_length..];
            let first_line_end = chunk.find_byteset(self.terminators).unwrap_or(chunk.len());
            if incomplete_length + first_line_end > MAX_LINE_LENGTH {
                self.is_at_end = true;
                return Err(LineError::TooLong { line_number });
            }
            if let Some(last_terminator) = chunk.rfind_byteset(self.terminators) {
                self.block_length = incomplete_length + last_terminator + 1;
            } else if self.is_at_end {
                self.block_length = incomplete_length;
            }
        }
        Ok(self.buffered_block())
    }

    /// Returns the buffered complete lines, without reading.
    pub fn buffered_block(&self) -> &[u8] {
        &self.buffer.unconsumed_bytes()[..self.block_length]
    }

    /// Removes and returns the first `length` bytes of the block.
    pub fn consume_bytes(&mut self, length: usize) -> &[u8] {
        self.block_length -= length;
        self.buffer.consume_bytes(length)
    }
}
