//! Buffers input, so that a token or line may span several reads.

use std::ops::Range;

use super::input::{Input, ReadError};

/// The space before each chunk for the unconsumed bytes of the previous one. A read into the very
/// start of the buffer makes the kernel's copy much slower on AMD Zen 3.
const HEADROOM: usize = 128;

pub struct InputBuffer {
    input: Input,
    /// The maximum number of bytes per read.
    chunk_size: usize,
    bytes: Vec<u8>,
    unconsumed: Range<usize>,
}

impl InputBuffer {
    pub fn new(input: Input, chunk_size: usize) -> Self {
        Self { input, chunk_size, bytes: vec![0; HEADROOM + chunk_size], unconsumed: 0..0 }
    }

    /// Reads once, and appends the chunk to the unconsumed bytes. Returns the chunk's length, which
    /// is 0 at the end of the input.
    pub fn read_chunk(&mut self) -> Result<usize, ReadError> {
        let start = HEADROOM.saturating_sub(self.unconsumed.len());
        if self.unconsumed.start != start {
            self.bytes.copy_within(self.unconsumed.clone(), start);
            self.unconsumed = start..start + self.unconsumed.len();
        }
        let chunk = self.unconsumed.end..self.unconsumed.end + self.chunk_size;
        self.bytes.resize(self.bytes.len().max(chunk.end), 0);
        let length = self.input.read_chunk(&mut self.bytes[chunk])?;
        self.unconsumed.end += length;
        Ok(length)
    }

    pub fn unconsumed_bytes(&self) -> &[u8] {
        &self.bytes[self.unconsumed.clone()]
    }

    /// Removes and returns the first `length` unconsumed bytes.
    pub fn consume_bytes(&mut self, length: usize) -> &[u8] {
        let start = self.unconsumed.start;
        self.unconsumed.start += length;
        &self.bytes[start..self.unconsumed.start]
    }
}
