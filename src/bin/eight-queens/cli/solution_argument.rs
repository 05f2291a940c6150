//! Parses a SOLUTION argument of `show`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use eight_queens::Solution;
use thiserror::Error;

use crate::board_parser::{self, Board, BoardError, BoardParserError, NOTATION_HINT};
use crate::excerpt::Excerpt;
use crate::lexer;

/// An argument of at most this many characters, after trimming separators, is a solution number.
const MAX_NUMBER_LENGTH: usize = 3;

#[derive(Debug, Error)]
pub enum ArgumentError {
    #[error("expected a solution number from 1 to 92, found {argument}")]
    InvalidNumber { argument: Excerpt },
    #[error("{argument} contains no board; {NOTATION_HINT}")]
    NoBoard { argument: Excerpt },
    #[error("{path:?} is a file, not a board; to read it, run `eight-queens show < FILE`")]
    FilePath { path: PathBuf },
    #[error(transparent)]
    InvalidBoard(Box<BoardError>),
    #[error("line {line_number}: {cause}")]
    InvalidBoardOnLine { line_number: u64, cause: Box<BoardError> },
    #[error(transparent)]
    Parser(BoardParserError),
}

/// Returns one result for each solution number or board in `argument`.
pub fn parse_solution_argument(argument: &OsStr) -> Vec<Result<Solution, ArgumentError>> {
    let results = parse_text(argument.as_encoded_bytes());
    let path = Path::new(argument);
    if results.iter().all(Result::is_err) && path.exists() && !path.is_dir() {
        return vec![Err(ArgumentError::FilePath { path: path.to_owned() })];
    }
    results
}

fn parse_text(text: &[u8]) -> Vec<Result<Solution, ArgumentError>> {
    let trimmed = lexer::trim_separators(text);
    if trimmed.chars().count() <= MAX_NUMBER_LENGTH {
        let solution = lexer::to_solution(lexer::parse_integer(trimmed));
        return vec![solution.ok_or(ArgumentError::InvalidNumber { argument: Excerpt::new(text) })];
    }
    let boards = match board_parser::parse_boards(text) {
        Ok(boards) if boards.is_empty() => {
            return vec![Err(ArgumentError::NoBoard { argument: Excerpt::new(text) })];
        }
        Ok(boards) => boards,
        Err(cause) => return vec![Err(ArgumentError::Parser(cause))],
    };
    let is_multiline = trimmed.find_byteset(b"\n\r").is_some();
    let mut results = Vec::new();
    for Board { line_number, solution } in boards {
        results.push(match solution {
            Ok(solution) => Ok(solution),
            Err(cause) if is_multiline => {
                Err(ArgumentError::InvalidBoardOnLine { line_number, cause })
            }
            Err(cause) => Err(ArgumentError::InvalidBoard(cause)),
        });
    }
    results
}
