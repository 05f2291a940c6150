//! The result of a command, and how its error is reported.

use std::ffi::OsStr;
use std::io::ErrorKind;

use thiserror::Error;

use crate::board_parser::{BoardError, BoardParserError};
use crate::cli::{self, ArgumentError, UsageError};
use crate::io::{InputSource, LineError, ReadError, WriteError, write_stderr};
use crate::query_parser::{QueryError, QueryParserError};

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
    Usage {
        #[from]
        cause: UsageError,
    },
    #[error(transparent)]
    Argument {
        #[from]
        cause: ArgumentError,
    },
    #[error(transparent)]
    Read {
        #[from]
        cause: ReadError,
    },
    #[error(transparent)]
    Write {
        #[from]
        cause: WriteError,
    },
    #[error(transparent)]
    QueryParser {
        #[from]
        cause: QueryParserError,
    },
    #[error("{input_source}: {cause}")]
    InvalidQueries { input_source: InputSource, cause: QueryError },
    #[error(transparent)]
    Line {
        #[from]
        cause: LineError,
    },
    #[error(transparent)]
    BoardParser {
        #[from]
        cause: BoardParserError,
    },
    #[error("line {line_number}: {cause}")]
    InvalidBoard { line_number: u64, cause: Box<BoardError> },
}

impl CommandError {
    /// Returns whether the reader of stdout has closed the pipe, as `head` does. It is not
    /// reported.
    pub fn is_broken_pipe(&self) -> bool {
        matches!(self, Self::Write { cause } if cause.cause.kind() == ErrorKind::BrokenPipe)
    }

    fn suggest_fix(&self) -> Option<String> {
        match self {
            Self::Read { cause: ReadError { input_source: InputSource::File(path), cause } }
                if cause.kind() == ErrorKind::NotFound =>
            {
                cli::suggest_for_missing_file(path.as_os_str())
            }
            // A count without queries is probably a solution number.
            Self::QueryParser {
                cause:
                    QueryParserError::Query {
                        cause: QueryError::TooFewQueries { expected_count, found_count: 0, .. },
                    },
            } => cli::suggest_show_command(OsStr::new(&expected_count.to_string())),
            _ => None,
        }
    }
}

/// Returns `status` unless `result` is an error to report, so a broken pipe cannot hide a failure.
pub fn ignore_broken_pipe(result: Result<(), CommandError>, status: Status) -> CommandResult {
    match result {
        Err(error) if !error.is_broken_pipe() => Err(error),
        _ => Ok(status),
    }
}

/// Writes `error` to stderr, with a suggestion if there is one.
pub fn report_error(error: &CommandError) {
    let suggestion: String = error.suggest_fix().map_or_default(|text| format!("; {text}"));
    write_stderr(&format!("error: {error}{suggestion}\n"));
}
