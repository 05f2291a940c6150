//! Runs the four stages in order.

use bstr::ByteSlice;

use super::assembler::Assembler;
use super::candidate::Board;
use super::error::BoardParserError;
use super::joiner::Joiner;
use super::resolver::Resolver;
use super::splitter::Splitter;

#[derive(Default)]
pub struct Pipeline {
    pub splitter: Splitter,
    joiner: Joiner,
    assembler: Assembler,
    pub resolver: Resolver,
}

impl Pipeline {
    /// Appends the boards that a `block` of complete lines resolves, up to the first error.
    pub fn push_block(
        &mut self,
        block: &[u8],
        boards: &mut Vec<Board>,
    ) -> Result<(), BoardParserError> {
        let text = block.to_str_lossy();
        let mut lines = Vec::new();
        let result = self.splitter.split_lines(&text, &mut lines);
        let lines = self.joiner.join_lines(lines);
        let candidates = self.assembler.assemble_boards(lines);
        self.resolver.resolve_candidates(candidates, boards);
        result
    }

    /// Flushes every stage, and appends the remaining boards.
    pub fn finish_input(&mut self, boards: &mut Vec<Board>) {
        let lines = self.joiner.finish_input();
        let candidates = self.assembler.finish_input(lines);
        self.resolver.resolve_candidates(candidates, boards);
        self.resolver.finish_input(boards);
    }
}

/// Parses `text` as a complete input.
pub fn parse_boards(text: &[u8]) -> Result<Vec<Board>, BoardParserError> {
    let mut pipeline = Pipeline::default();
    let mut boards = Vec::new();
    pipeline.push_block(text, &mut boards)?;
    pipeline.finish_input(&mut boards);
    Ok(boards)
}
