//! Suggests the command line that the user probably intended.

use std::ffi::OsStr;

use clap::CommandFactory;

use super::args::Args;
use super::solution_argument::parse_solution_argument;
use crate::lexer;

pub const PIPE_QUERIES_SUGGESTION: &str =
    "queries are read from stdin, after their count: `echo 2 1 92 | eight-queens`";

/// The Jaro similarity above which an argument is treated as a misspelled command.
const SIMILARITY_THRESHOLD: f64 = 0.8;

/// Returns a suggestion for a FILE `argument` that does not exist.
pub fn suggest_for_missing_file(argument: &OsStr) -> Option<String> {
    suggest_show_command(argument)
        .or_else(|| is_integer_list(argument).then(|| PIPE_QUERIES_SUGGESTION.to_owned()))
        .or_else(|| suggest_similar_command(argument))
}

/// Suggests `show` if `argument` is exactly one solution.
pub fn suggest_show_command(argument: &OsStr) -> Option<String> {
    let [Ok(solution)] = parse_solution_argument(argument)[..] else { return None };
    Some(format!("to print that solution, run `eight-queens show {}`", solution.number()))
}

pub fn suggest_similar_command(argument: &OsStr) -> Option<String> {
    // An argument with an extension is a file name.
    let word = argument.to_str().filter(|word| !word.contains('.'))?.to_lowercase();
    let command = list_command_names()
        .into_iter()
        .find(|command| strsim::jaro(command, &word) > SIMILARITY_THRESHOLD)?;
    Some(format!("did you mean `eight-queens {command}`?"))
}

pub fn is_integer_list(argument: &OsStr) -> bool {
    lexer::split_words(&argument.to_string_lossy())
        .all(|word| lexer::parse_integer(word.as_bytes()).is_ok())
}

pub fn list_command_names() -> Vec<String> {
    let mut program = Args::command();
    // `build` adds the `help` subcommand.
    program.build();
    program.get_subcommands().map(|command| command.get_name().to_owned()).collect()
}
