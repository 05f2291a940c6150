//! `check`: validates that a solver's output contains each solution exactly once.

use std::fmt;

use eight_queens::{SOLUTIONS, Solution};

use super::report::{MAX_REPORTED_ERRORS, describe_solution, suggest_piping_output};
use crate::board_parser::{self, Board, BoardError, BoardErrorKind, BoardReader, IgnoredText};
use crate::commands::result::{CommandError, CommandResult, Status, ignore_broken_pipe};
use crate::io::{Input, InputSource, WriteError, write_stderr, write_stdout};

pub fn check_boards(source: &InputSource) -> CommandResult {
    let mut reader = BoardReader::new(Input::open_with_prompt(source, board_parser::PROMPT)?);
    let mut report = BoardReport::new();
    let result = report.record_input(&mut reader);
    // The notes come first, so that the verdict or the error is the last line.
    print_notes(source, &reader, &report);
    let result = result.and_then(|()| Ok(write_stdout(&report.to_string())?));
    ignore_broken_pipe(result, if report.is_ok() { Status::Success } else { Status::Failure })
}

/// Explains the ignored input that may have affected the verdict.
fn print_notes(source: &InputSource, reader: &BoardReader, report: &BoardReport) {
    if let Some(numbers) = reader.ignored_numbers() {
        print_ignored_text_note(numbers, "ambiguous number");
    }
    if report.found_count < SOLUTIONS.len()
        && let Some(comments) = reader.ignored_comments()
    {
        print_ignored_text_note(comments, "comment line");
    }
    if report.found_count == 0 {
        suggest_piping_output(source, "./solver | eight-queens check");
    }
}

fn print_ignored_text_note(ignored: &IgnoredText, noun: &str) {
    let IgnoredText { count, first_line_number, first_text } = ignored;
    let summary =
        if *count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s, the first") };
    write_stderr(&format!("note: ignored {summary} on line {first_line_number}: {first_text}\n"));
}

/// The totals of the boards so far. `Display` formats the verdict.
struct BoardReport {
    /// The line number of each solution's first occurrence.
    first_line_numbers: [Option<u64>; SOLUTIONS.len()],
    found_count: usize,
    repeated_count: u64,
    invalid_count: u64,
    malformed_count: u64,
    /// The message about the first solution that is not in ascending order.
    order_message: Option<String>,
}

impl BoardReport {
    fn new() -> Self {
        Self {
            first_line_numbers: [None; _],
            found_count: 0,
            repeated_count: 0,
            invalid_count: 0,
            malformed_count: 0,
            order_message: None,
        }
    }

    fn is_ok(&self) -> bool {
        self.found_count == SOLUTIONS.len() && self.count_errors() == 0
    }

    fn count_errors(&self) -> u64 {
        self.repeated_count + self.invalid_count + self.malformed_count
    }

    fn record_input(&mut self, reader: &mut BoardReader) -> Result<(), CommandError> {
        while let Some(boards) = reader.read_batch()? {
            for Board { line_number, solution } in boards {
                match solution {
                    Ok(solution) => self.record_solution(line_number, solution)?,
                    Err(error) => self.record_invalid_board(line_number, &error)?,
                }
            }
        }
        Ok(reader.finish_input()?)
    }

    fn record_solution(&mut self, line_number: u64, solution: Solution) -> Result<(), WriteError> {
        let first_occurrence = &mut self.first_line_numbers[solution.number() - 1];
        let found = describe_solution(solution);
        if let Some(first_line_number) = *first_occurrence {
            self.repeated_count += 1;
            return self.print_error(
                line_number,
                format_args!("{found} repeats line {first_line_number}"),
            );
        }
        *first_occurrence = Some(line_number);
        let expected = Solution::ALL[self.found_count];
        if solution != expected && self.order_message.is_none() {
            let expected = describe_solution(expected);
            self.order_message =
                Some(format!("line {line_number}: expected {expected}, found {found}"));
        }
        self.found_count += 1;
        Ok(())
    }

    fn record_invalid_board(
        &mut self,
        line_number: u64,
        error: &BoardError,
    ) -> Result<(), WriteError> {
        match error.kind {
            BoardErrorKind::NotASolution { .. } => self.invalid_count += 1,
            BoardErrorKind::Malformed(_) => self.malformed_count += 1,
        }
        self.print_error(line_number, error)
    }

    /// Prints the error that was counted last. Errors are not deferred, as input may be endless.
    fn print_error(&self, line_number: u64, message: impl fmt::Display) -> Result<(), WriteError> {
        if self.count_errors() > MAX_REPORTED_ERRORS {
            return Ok(());
        }
        write_stdout(&format!("line {line_number}: {message}\n"))
    }

    /// Formats the numbers of the missing solutions, as in `17, 47-92`.
    fn format_missing_numbers(&self) -> String {
        let missing_numbers: Vec<usize> = (1..=SOLUTIONS.len())
            .filter(|number| self.first_line_numbers[number - 1].is_none())
            .collect();
        let mut ranges = Vec::new();
        for run in missing_numbers.chunk_by(|number, next| number + 1 == *next) {
            ranges.push(match run {
                [first, .., last] => format!("{first}-{last}"),
                _ => run[0].to_string(),
            });
        }
        ranges.join(", ")
    }
}

impl fmt::Display for BoardReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_ok() {
            return match &self.order_message {
                None => writeln!(f, "ok: all 92 solutions, in ascending order"),
                Some(message) => {
                    writeln!(f, "ok: all 92 solutions, but not in ascending order\n{message}")
                }
            };
        }
        if self.found_count < SOLUTIONS.len() {
            writeln!(f, "missing: {}", self.format_missing_numbers())?;
        }
        writeln!(
            f,
            "failed: found {} of 92 solutions, {} repeated, {} wrong, {} unreadable",
            self.found_count, self.repeated_count, self.invalid_count, self.malformed_count
        )
    }
}
