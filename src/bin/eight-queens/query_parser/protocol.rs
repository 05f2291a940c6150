//! The judge's input protocol: a count, that many solution numbers, and the end of the input.

use std::ops::ControlFlow;

use super::batch::Batch;
use super::error::{Expected, QueryError};
use super::simd::BLOCK_SIZE;
use super::tokenizer::Tokenizer;
use crate::io::InputKind;
use crate::lexer::{self, IntegerError};

/// The part of the input that is expected next.
#[derive(Clone, Copy)]
enum State {
    Count,
    Queries { header: Header, remaining_count: u64 },
    End { query_count: u64, last_line_number: u64 },
}

/// The count at the start of the input.
#[derive(Clone, Copy)]
struct Header {
    query_count: u64,
    line_number: u64,
}

pub struct Protocol {
    input_kind: InputKind,
    state: State,
}

impl Protocol {
    pub fn new(input_kind: InputKind) -> Self {
        Self { input_kind, state: State::Count }
    }

    pub fn has_count(&self) -> bool {
        !matches!(self.state, State::Count)
    }

    /// Consumes every complete token of one chunk. Returns `Break` if no more input is needed.
    pub fn parse_chunk(
        &mut self,
        tokenizer: &mut Tokenizer<'_>,
        batch: &mut Batch,
    ) -> Result<ControlFlow<()>, QueryError> {
        if let State::Count = self.state {
            self.state = parse_count(tokenizer)?;
        }
        if let State::Queries { header, remaining_count } = self.state {
            self.state = parse_queries(tokenizer, batch, header, remaining_count)?;
        }
        if let State::End { query_count, last_line_number } = self.state {
            if let Some(token) = tokenizer.next()
                && !self.is_past_end(token.line_number, last_line_number)
            {
                return Err(QueryError::from_token(&token, Expected::EndOfInput { query_count }));
            }
            if self.is_past_end(tokenizer.line_number, last_line_number) {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(if tokenizer.is_last_chunk { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    /// Terminal input ends with the line of the last query, so the user need not type Ctrl-D.
    fn is_past_end(&self, line_number: u64, last_line_number: u64) -> bool {
        self.input_kind == InputKind::Terminal && line_number > last_line_number
    }
}

fn parse_count(tokenizer: &mut Tokenizer<'_>) -> Result<State, QueryError> {
    let Some(token) = tokenizer.next() else { return Ok(State::Count) };
    match token.value {
        Ok(0) => Ok(State::End { query_count: 0, last_line_number: token.line_number }),
        Ok(query_count) => {
            let header = Header { query_count, line_number: token.line_number };
            Ok(State::Queries { header, remaining_count: query_count })
        }
        Err(IntegerError::Overflow) => Err(QueryError::from_token(&token, Expected::CountInRange)),
        Err(IntegerError::InvalidSyntax) => Err(QueryError::from_token(&token, Expected::Count)),
    }
}

fn parse_queries(
    tokenizer: &mut Tokenizer<'_>,
    batch: &mut Batch,
    header: Header,
    mut remaining_count: u64,
) -> Result<State, QueryError> {
    let Header { query_count, line_number: count_line_number } = header;
    // The SIMD path is tried when at most this many bytes of the chunk remain.
    let mut simd_resume_length = tokenizer.rest.len();
    while let Some(token) = tokenizer.next() {
        let Some(solution) = lexer::to_solution(token.value) else {
            return Err(QueryError::from_token(&token, Expected::SolutionNumber));
        };
        batch.push_solution(solution);
        remaining_count -= 1;
        if remaining_count == 0 {
            return Ok(State::End { query_count, last_line_number: token.line_number });
        }
        if tokenizer.rest.len() <= simd_resume_length {
            remaining_count -= batch.extend_simd(tokenizer, remaining_count) as u64;
            // The tokenizer parses the block at which the SIMD path stopped.
            simd_resume_length = tokenizer.rest.len().saturating_sub(BLOCK_SIZE);
        }
    }
    if tokenizer.is_last_chunk {
        return Err(QueryError::TooFewQueries {
            count_line_number,
            expected_count: query_count,
            found_count: query_count - remaining_count,
        });
    }
    Ok(State::Queries { header, remaining_count })
}
