//! Parses query input as a stream, and yields the solution numbers in batches.

mod batch;
mod error;
mod protocol;
mod simd;
#[cfg(test)]
mod tests;
mod tokenizer;

use crate::io::{Input, InputBuffer};
use batch::Batch;
pub use error::{QueryError, QueryParserError};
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
    /// An error that is returned after the batch of the valid queries before it.
    pending_error: Option<QueryError>,
}

impl QueryParser {
    pub fn new(input: Input) -> Self {
        Self {
            protocol: Protocol::new(input.kind),
            buffer: InputBuffer::new(input, CHUNK_SIZE),
            line_number: 1,
            batch: Batch::default(),
            is_finished: false,
            pending_error: None,
        }
    }

    /// Reads once, and returns the solution numbers (1 to 92) of the queries that the read
    /// completed. Returns `None` after the last batch.
    pub fn read_batch(&mut self) -> Result<Option<&[u8]>, QueryParserError> {
        if let Some(error) = self.pending_error.take() {
            return Err(error.into());
        }
        if self.is_finished {
            return Ok(None);
        }
        let is_last_chunk: bool = self.buffer.read_chunk()? == 0;
        let chunk: &[u8] = self.buffer.get_unconsumed();
        let mut tokenizer = Tokenizer { rest: chunk, line_number: self.line_number, is_last_chunk };
        self.batch.reset_for_chunk(chunk);
        match self.protocol.parse_chunk(&mut tokenizer, &mut self.batch) {
            Ok(flow) => self.is_finished = flow.is_break(),
            Err(error) => self.pending_error = Some(error),
        }
        self.line_number = tokenizer.line_number;
        self.buffer.consume_bytes(chunk.len() - tokenizer.rest.len());
        Ok(Some(self.batch.as_slice()))
    }

    /// After the last batch, this is false only if the input had no token.
    pub fn has_count(&self) -> bool {
        self.protocol.has_count()
    }
}
