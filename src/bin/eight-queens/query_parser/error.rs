//! The errors of the query parser.

use std::fmt;

use thiserror::Error;

use super::tokenizer::{MAX_TOKEN_LENGTH, QueryToken};
use crate::excerpt::Excerpt;

/// A missing count is the usual cause of every error that involves the count.
const COUNT_HINT: &str = "(the input starts with the number of queries)";

/// Query input that violates the protocol.
#[derive(Debug, Error)]
pub enum QueryError {
    #[error("line {line_number}: expected {expected}, found {found}")]
    UnexpectedToken { line_number: u64, expected: Expected, found: Excerpt },
    #[error(
        "line {line_number}: expected {expected}, found {found} \
         (longer than the limit of {MAX_TOKEN_LENGTH} bytes)"
    )]
    TokenTooLong { line_number: u64, expected: Expected, found: Excerpt },
    #[error(
        "line {count_line_number}: expected {} {COUNT_HINT}, found {found_count}",
        format_query_count(*expected_count)
    )]
    TooFewQueries { count_line_number: u64, expected_count: u64, found_count: u64 },
}

impl QueryError {
    pub(super) fn from_token(token: &QueryToken<'_>, expected: Expected) -> Self {
        let line_number = token.line_number;
        let found = Excerpt::new(token.text);
        if token.text.len() > MAX_TOKEN_LENGTH {
            Self::TokenTooLong { line_number, expected, found }
        } else {
            Self::UnexpectedToken { line_number, expected, found }
        }
    }
}

#[derive(Debug)]
pub enum Expected {
    Count,
    CountInRange,
    SolutionNumber,
    EndOfInput { query_count: u64 },
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count => write!(f, "a count {COUNT_HINT}"),
            Self::CountInRange => write!(f, "a count of at most {}", u64::MAX),
            Self::SolutionNumber => write!(f, "a solution number from 1 to 92"),
            Self::EndOfInput { query_count } => {
                write!(f, "nothing after {} {COUNT_HINT}", format_query_count(*query_count))
            }
        }
    }
}

fn format_query_count(count: u64) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "{count} {}", if count == 1 { "query" } else { "queries" }))
}
