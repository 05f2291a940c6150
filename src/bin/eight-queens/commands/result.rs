//! The result of a command, and how its error is reported.

use std::io::ErrorKind;

use thiserror::Error;

use crate::board_parser::{BoardError, BoardParserError};
use crate::cli::{ArgumentError, UsageError};
use crate::io::{InputSource, LineError, ReadError, WriteError, write_stderr};
use crate::query_parser::QueryError;

pub type CommandResult = Result<Status, CommandError>;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Success,
    /// The command has already reported the reason.
    Failure,
}

#[derive(Debug, Error)]
pub enum CommandError {
    #[error(transparent)]
    Usage(#[from] UsageError),
    #[error(transparent)]
    Argument(#[from] ArgumentError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Line(#[from] LineError),
    #[error(transparent)]
    Query(#[from] QueryError),
    /// `check --queries` has two inputs, so this message names the invalid one.
    #[error("{input_source}: {cause}")]
    InvalidQueries { input_source: InputSource, cause: QueryError },
    #[error("{0} is empty; expected a count, then that many solution numbers")]
    EmptyQueries(InputSource),
    #[error(transparent)]
    BoardParser(#[from] BoardParserError),
    #[error("line {line_number}: {cause}")]
    InvalidBoard { line_number: u64, cause: Box<BoardError> },
    #[error("{cause}; {suggestion}")]
    WithSuggestion { cause: Box<Self>, suggestion: String },
}

impl CommandError {
    /// Returns whether the reader of stdout has closed the pipe, as `head` does.
    pub fn is_broken_pipe(&self) -> bool {
        matches!(self, Self::Write(WriteError(cause)) if cause.kind() == ErrorKind::BrokenPipe)
    }
}

/// Returns `status` unless `result` is an error to report, so a broken pipe cannot hide a failure.
pub fn ignore_broken_pipe(result: Result<(), CommandError>, status: Status) -> CommandResult {
    match result {
        Err(error) if !error.is_broken_pipe() => Err(error),
        _ => Ok(status),
    }
}

pub fn report_error(error: &CommandError) {
    write_stderr(&format!("error: {error}\n"));
}
