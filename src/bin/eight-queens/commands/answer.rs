//! The default command: answers each query with the digits of its solution.

use std::ffi::OsStr;
use std::io::{ErrorKind, Write};
use std::iter::zip;

use super::result::{CommandError, CommandResult, Status};
use crate::cli::{self, AnswerArgs};
use crate::digits::DIGITS_BY_NUMBER;
use crate::io::{Input, InputSource, Output, ReadError, WriteError};
use crate::query_parser::{self, QueryError, QueryParser};

/// Small enough that the lines of one write stay in the CPU cache.
const MAX_LINES_PER_WRITE: usize = 24 * 1024;

/// Eight digits and a newline.
type AnswerLine = [u8; 9];

pub fn answer_queries(args: &AnswerArgs) -> CommandResult {
    let source = InputSource::from_argument(args.file.as_deref());
    answer_input(&source).map_err(|error| match suggest_fix(&error) {
        Some(suggestion) => CommandError::WithSuggestion { cause: Box::new(error), suggestion },
        None => error,
    })
}

/// An error of the default command may mean that the user intended another command.
fn suggest_fix(error: &CommandError) -> Option<String> {
    match error {
        CommandError::Read(ReadError { input_source: InputSource::File(path), cause })
            if cause.kind() == ErrorKind::NotFound =>
        {
            cli::suggest_for_missing_file(path.as_os_str())
        }
        // A count without queries is probably a solution number.
        CommandError::Query(QueryError::TooFewQueries {
            expected_count, found_count: 0, ..
        }) => cli::suggest_show_command(OsStr::new(&expected_count.to_string())),
        _ => None,
    }
}

fn answer_input(source: &InputSource) -> CommandResult {
    let mut parser = QueryParser::new(Input::open_with_prompt(source, query_parser::PROMPT)?);
    let mut writer = AnswerWriter { output: Output::open_stdout()?, lines: Vec::new() };
    while let Some(numbers) = parser.read_batch()? {
        writer.write_answers(numbers)?;
    }
    parser.finish_input()?;
    Ok(Status::Success)
}

struct AnswerWriter {
    output: Output,
    /// The newlines persist between batches, so each answer is a single 8-byte store.
    lines: Vec<AnswerLine>,
}

impl AnswerWriter {
    /// Writes and flushes the answers, because the next read may block.
    fn write_answers(&mut self, numbers: &[u8]) -> Result<(), WriteError> {
        for numbers in numbers.chunks(MAX_LINES_PER_WRITE) {
            self.lines.resize(numbers.len().max(self.lines.len()), [b'\n'; 9]);
            let lines = &mut self.lines[..numbers.len()];
            fill_lines(lines, numbers);
            self.output.write_all(lines.as_flattened())?;
        }
        Ok(self.output.flush()?)
    }
}

fn fill_lines(lines: &mut [AnswerLine], numbers: &[u8]) {
    let (line_groups, remaining_lines) = lines.as_chunks_mut::<8>();
    let (number_groups, remaining_numbers) = numbers.as_chunks::<8>();
    // The loop is bound by loads and stores, so it loads eight numbers as one `u64`.
    for (line_group, &number_group) in zip(line_groups, number_groups) {
        let packed_numbers = u64::from_le_bytes(number_group);
        for (index, line) in line_group.iter_mut().enumerate() {
            store_digits(line, (packed_numbers >> (8 * index)) as u8);
        }
    }
    for (line, &number) in zip(remaining_lines, remaining_numbers) {
        store_digits(line, number);
    }
}

fn store_digits(line: &mut AnswerLine, number: u8) {
    line[..8].copy_from_slice(&DIGITS_BY_NUMBER[usize::from(number)]);
}
