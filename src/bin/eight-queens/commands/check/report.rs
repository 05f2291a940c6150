//! The parts of the report that both modes of `check` share.

use std::fmt;

use eight_queens::Solution;

use crate::io::{InputSource, is_executable_file, write_stderr};

/// Later errors are only counted.
pub const MAX_REPORTED_ERRORS: u64 = 10;

pub fn describe_solution(solution: Solution) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "{solution} (solution {})", solution.number()))
}

/// Suggests `command` if `source` is an executable file, whose output the user probably meant.
pub fn suggest_piping_output(source: &InputSource, command: &str) {
    if let InputSource::File(path) = source
        && is_executable_file(path)
    {
        write_stderr(&format!(
            "note: {path:?} is executable; pipe its output instead: `{command}`\n"
        ));
    }
}
