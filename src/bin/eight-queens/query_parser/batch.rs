//! The reusable buffer for the solution numbers of one chunk.

use eight_queens::Solution;

use super::simd;
use super::tokenizer::Tokenizer;

#[derive(Default)]
pub struct Batch {
    /// Only `numbers[..length]` is valid. The SIMD path uses the rest as scratch space.
    numbers: Vec<u8>,
    length: usize,
}

impl Batch {
    /// Clears the batch, and allocates space for every number that `chunk` can contain.
    pub fn reset_for_chunk(&mut self, chunk: &[u8]) {
        self.length = 0;
        self.numbers.resize(chunk.len().div_ceil(2).max(self.numbers.len()), 0);
    }

    pub fn push_solution(&mut self, solution: Solution) {
        self.numbers[self.length] = solution.number() as u8;
        self.length += 1;
    }

    /// Appends fewer than `remaining_count` numbers with the SIMD path, and returns how many.
    pub fn extend_simd(&mut self, tokenizer: &mut Tokenizer<'_>, remaining_count: u64) -> usize {
        let output = &mut self.numbers[self.length..];
        let parsed_count = simd::parse_numbers(tokenizer, remaining_count, output);
        self.length += parsed_count;
        parsed_count
    }

    pub fn as_slice(&self) -> &[u8] {
        &self.numbers[..self.length]
    }
}
