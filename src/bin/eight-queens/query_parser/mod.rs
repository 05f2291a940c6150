//! Parses query input as a stream, and yields the solution numbers in batches.

mod batch;
mod error;
mod protocol;
mod simd;
#[cfg(test)]
mod tests;
mod tokenizer;

use crate::io::{Input, InputBuffer, ReadError};
use batch::Batch;
pub use error::QueryError;
use protocol::Protocol;
use tokenizer::Tokenizer;

/// The prompt for query input from a terminal.
pub const PROMPT: &str =
    "Type a count, then that many numbers (1-92). `eight-queens list` prints all 92.\n";

const CHUNK_SIZE: usize = 128 * 1024;

pub struct QueryParser {
    buffer: InputBuffer,
    /// The number of the line on which the unconsumed bytes start.
    line_number: u64,
    protocol: Protocol,
    batch: Batch,
    is_finished: bool,
    /// The error that ended parsing early.
    error: Option<QueryError>,
}

impl QueryParser {
    pub fn new(input: Input) -> Self {
        Self {
            protocol: Protocol::new(input.kind),
            buffer: InputBuffer::new(input, CHUNK_SIZE),
            line_number: 1,
            batch: Batch::default(),
            is_finished: false,
            error: None,
        }
    }

    /// Reads once, and returns the solution numbers (1 to 92) of the queries that the read
    /// completed. Returns `None` after the last valid query; then call `finish_input`.
    pub fn read_batch(&mut self) -> Result<Option<&[u8]>, ReadError> {
        if self.is_finished || self.error.is_some() {
            return Ok(None);
        }
        let is_last_chunk = self.buffer.read_chunk()? == 0;
        let chunk = self.buffer.unconsumed_bytes();
        let mut tokenizer = Tokenizer { rest: chunk, line_number: self.line_number, is_last_chunk };
        self.batch.reset_for_chunk(chunk);
        match self.protocol.parse_chunk(&mut tokenizer, &mut self.batch) {
            Ok(flow) => self.is_finished = flow.is_break(),
            Err(error) => self.error = Some(error),
        }
        self.line_number = tokenizer.line_number;
        self.buffer.consume_bytes(chunk.len() - tokenizer.rest.len());
        Ok(Some(self.batch.as_slice()))
    }

    /// Returns the error that ended the batches, or else whether the input has a count.
    pub fn finish_input(self) -> Result<bool, QueryError> {
        match self.error {
            Some(error) => Err(error),
            None => Ok(self.protocol.has_count()),
        }
    }
}
