//! `check --queries`: compares a solver's output with the answers to the queries, line by line.

use std::fmt;

use eight_queens::Solution;

use super::answer_reader::AnswerReader;
use super::report::{MAX_REPORTED_ERRORS, describe_solution, suggest_piping_output};
use crate::commands::result::{
    CommandError, CommandResult, Status, ignore_broken_pipe, report_error,
};
use crate::digits::{Digits, validate_digits};
use crate::excerpt::Excerpt;
use crate::io::{Input, InputSource, LineError, MAX_LINE_LENGTH, write_stdout};
use crate::query_parser::{self, QueryParser};

const PROMPT: &str = "Type or paste one answer per line. End with Ctrl-D (Ctrl-Z on Windows).\n";
const PIPE_COMMAND: &str = "./solver < QUERIES | eight-queens check --queries QUERIES";

/// In bytes, after the line of the last answer. The limit ends an endless run of empty lines.
const MAX_TRAILING_WHITESPACE: usize = 1 << 20;

pub fn check_answers(query_source: &InputSource, output_source: &InputSource) -> CommandResult {
    let queries = QueryParser::new(Input::open_with_prompt(query_source, query_parser::PROMPT)?);
    let mut answers = AnswerReader::new(Input::open_with_prompt(output_source, PROMPT)?);
    let mut report = AnswerReport::default();
    let result = report
        .grade_answers(queries, query_source, &mut answers)
        .and_then(|()| report.print_verdict(output_source));
    ignore_broken_pipe(result, if report.is_ok() { Status::Success } else { Status::Failure })
}

/// The totals of the answers so far. An answer that is neither correct nor wrong is missing.
#[derive(Default)]
struct AnswerReport {
    query_count: u64,
    correct_count: u64,
    wrong_count: u64,
    has_extra_output: bool,
}

impl AnswerReport {
    fn is_ok(&self) -> bool {
        self.correct_count == self.query_count && !self.has_extra_output
    }

    /// Parses all `queries` even if `answers` ends early, so that invalid queries get no verdict.
    fn grade_answers(
        &mut self,
        mut queries: QueryParser,
        query_source: &InputSource,
        answers: &mut AnswerReader,
    ) -> Result<(), CommandError> {
        while let Some(numbers) = queries.read_batch()? {
            self.grade_batch(numbers, answers)?;
        }
        let has_count = queries.finish_input().map_err(|cause| CommandError::InvalidQueries {
            input_source: query_source.clone(),
            cause,
        })?;
        if !has_count {
            return Err(CommandError::EmptyQueries(query_source.clone()));
        }
        if let Some(ExtraOutput { line_number, description }) = find_extra_output(answers)? {
            self.has_extra_output = true;
            write_stdout(&format!(
                "line {line_number}: expected no more output, found {description}\n"
            ))?;
        }
        Ok(())
    }

    fn grade_batch(
        &mut self,
        mut numbers: &[u8],
        answers: &mut AnswerReader,
    ) -> Result<(), CommandError> {
        self.query_count += numbers.len() as u64;
        loop {
            let match_count = answers.consume_exact_answers(numbers);
            self.correct_count += match_count as u64;
            let [number, rest @ ..] = &numbers[match_count..] else { return Ok(()) };
            let line = match answers.read_line() {
                Ok(Some(line)) => line.trim_ascii_end(),
                Ok(None) => return Ok(()),
                Err(error @ LineError::TooLong { .. }) => {
                    report_error(&error.into());
                    return Ok(());
                }
                Err(error) => return Err(error.into()),
            };
            self.grade_line(line, Solution::ALL[usize::from(*number) - 1])?;
            numbers = rest;
        }
    }

    fn grade_line(&mut self, line: &[u8], expected: Solution) -> Result<(), CommandError> {
        if line == expected.as_str().as_bytes() {
            self.correct_count += 1;
            return Ok(());
        }
        self.wrong_count += 1;
        if self.wrong_count <= MAX_REPORTED_ERRORS {
            let line_number = self.correct_count + self.wrong_count;
            let expected = describe_solution(expected);
            let found = describe_wrong_line(line);
            write_stdout(&format!("line {line_number}: expected {expected}, found {found}\n"))?;
        }
        Ok(())
    }

    fn print_verdict(&self, output_source: &InputSource) -> Result<(), CommandError> {
        if !self.is_ok() && self.correct_count == 0 {
            suggest_piping_output(output_source, PIPE_COMMAND);
        }
        Ok(write_stdout(&format!("{self}\n"))?)
    }
}

impl fmt::Display for AnswerReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { query_count, correct_count, wrong_count, .. } = self;
        if self.is_ok() {
            return write!(f, "ok: {correct_count} of {query_count} answers correct");
        }
        let missing_count = query_count - correct_count - wrong_count;
        write!(f, "failed: {correct_count} of {query_count} answers correct")?;
        write!(f, ", {wrong_count} wrong, {missing_count} missing")?;
        if self.has_extra_output {
            f.write_str(", extra output")?;
        }
        Ok(())
    }
}

struct ExtraOutput {
    line_number: u64,
    description: String,
}

/// Finds the first extra output after the last answer. Reading stops there, because the output may
/// be endless.
fn find_extra_output(answers: &mut AnswerReader) -> Result<Option<ExtraOutput>, LineError> {
    let mut whitespace_length = 0;
    loop {
        let line_number = answers.next_line_number();
        let description = match answers.read_line() {
            Ok(None) => return Ok(None),
            Ok(Some(line)) if line.trim_ascii_end().is_empty() => {
                whitespace_length += line.len();
                if whitespace_length <= MAX_TRAILING_WHITESPACE {
                    continue;
                }
                format!("more than {} MiB of whitespace", MAX_TRAILING_WHITESPACE >> 20)
            }
            Ok(Some(line)) => Excerpt::from_output(line.trim_ascii_end()).to_string(),
            Err(LineError::TooLong { .. }) => {
                format!("a line longer than {} MiB", MAX_LINE_LENGTH >> 20)
            }
            Err(error) => return Err(error),
        };
        return Ok(Some(ExtraOutput { line_number, description }));
    }
}

fn describe_wrong_line(line: &[u8]) -> String {
    let digits: Option<Digits> =
        line.as_array().copied().filter(|digits| digits.iter().all(u8::is_ascii_digit));
    match digits.map(validate_digits) {
        Some(Ok(solution)) => describe_solution(solution).to_string(),
        Some(Err(error)) => format!("{}: {error}", Excerpt::from_output(line)),
        None if line.is_empty() => "an empty line".to_owned(),
        None => Excerpt::from_output(line).to_string(),
    }
}
