//! `show`: prints the solutions in its arguments or on stdin, and reports invalid boards.

use std::ffi::{OsStr, OsString};

use super::result::{CommandError, CommandResult, Status, ignore_broken_pipe, report_error};
use crate::board_parser::{self, Board, BoardReader};
use crate::cli::{self, ShowArgs};
use crate::io::{Input, InputSource, WriteError, write_stderr};
use crate::lexer;
use crate::render::Printer;

const UNQUOTED_BOARD_NOTE: &str =
    "note: these are eight solution numbers; to show one board, put it in quotes\n";

pub fn show_solutions(args: &ShowArgs) -> CommandResult {
    let printer = Printer::open_stdout(args.format)?;
    let mut runner = ShowRunner { printer, deferred_errors: Vec::new(), status: Status::Success };
    let result = runner.print_arguments(&args.solutions);
    for error in &runner.deferred_errors {
        report_error(error);
        runner.status = Status::Failure;
    }
    if args.solutions.len() == 8 && args.solutions.iter().all(|text| is_single_digit(text)) {
        write_stderr(UNQUOTED_BOARD_NOTE);
    }
    ignore_broken_pipe(result, runner.status)
}

fn is_single_digit(argument: &OsStr) -> bool {
    let trimmed = lexer::trim_separators(argument.as_encoded_bytes());
    matches!(lexer::split_digit(trimmed), Some((_, [])))
}

struct ShowRunner {
    printer: Printer,
    /// The errors of arguments, which are reported after the output is complete.
    deferred_errors: Vec<CommandError>,
    status: Status,
}

impl ShowRunner {
    /// Stops only at a write error.
    fn print_arguments(&mut self, arguments: &[OsString]) -> Result<(), CommandError> {
        for argument in arguments {
            if argument != "-" {
                self.print_argument(argument)?;
                continue;
            }
            match self.print_stdin() {
                Ok(()) => {}
                Err(error @ CommandError::Write(_)) => return Err(error),
                Err(error) => self.deferred_errors.push(error),
            }
        }
        Ok(self.printer.finish_output()?)
    }

    fn print_argument(&mut self, argument: &OsStr) -> Result<(), WriteError> {
        for result in cli::parse_solution_argument(argument) {
            match result {
                Ok(solution) => self.printer.print_solution(solution)?,
                Err(error) => self.deferred_errors.push(error.into()),
            }
        }
        Ok(())
    }

    fn print_stdin(&mut self) -> Result<(), CommandError> {
        // The output is flushed before each read, because a read may block.
        self.printer.flush_output()?;
        let input = Input::open_with_prompt(&InputSource::Stdin, board_parser::PROMPT)?;
        let mut reader = BoardReader::new(input);
        while let Some(boards) = reader.read_batch()? {
            for board in boards {
                self.print_board(board)?;
            }
            self.printer.flush_output()?;
        }
        Ok(reader.finish_input()?)
    }

    fn print_board(&mut self, Board { line_number, solution }: Board) -> Result<(), WriteError> {
        match solution {
            Ok(solution) => self.printer.print_solution(solution),
            Err(cause) => {
                // Flushing first keeps stdout and stderr in input order.
                let flush_result = self.printer.flush_output();
                report_error(&CommandError::InvalidBoard { line_number, cause });
                self.status = Status::Failure;
                flush_result
            }
        }
    }
}
