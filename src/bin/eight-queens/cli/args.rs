//! The commands and their arguments.

use std::{ffi::OsString, path::PathBuf};

use clap::{Parser, Subcommand};
use eight_queens::Square;

use super::help;
use crate::io::InputSource;
use crate::lexer;
use crate::render::OutputFormat;

/// Look up the 92 solutions of the eight queens puzzle
#[derive(Parser)]
#[command(version, after_help = help::OVERVIEW, args_conflicts_with_subcommands = true)]
// By default, the usage line would print `argv[0]` unescaped.
#[command(bin_name = "eight-queens")]
pub struct Args {
    /// The queries to answer; stdin if absent or -
    pub file: Option<PathBuf>,
    /// Collected only to give a more specific usage error than clap's.
    #[arg(hide = true, allow_hyphen_values = true)]
    pub extra_arguments: Vec<OsString>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(skip)]
    Answer(AnswerArgs),
    /// Print all solutions, or those that match every filter
    #[command(after_help = help::FILTERS)]
    List(ListArgs),
    /// Print solutions, or explain why a board is invalid
    #[command(after_help = help::NOTATIONS)]
    Show(ShowArgs),
    /// Validate a solver's boards, or grade its answers to queries
    #[command(after_help = format!("{}\n\n{}", help::GRADING, help::NOTATIONS))]
    Check(CheckArgs),
    #[command(skip)]
    PrintHelp(HelpArgs),
}

pub struct AnswerArgs {
    pub file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ListArgs {
    /// Keep solutions with a queen on SQUARE (repeatable)
    #[arg(long, value_name = "SQUARE", value_parser = parse_square)]
    pub with: Vec<Square>,
    /// Keep solutions with no queen on SQUARE (repeatable)
    #[arg(long, value_name = "SQUARE", value_parser = parse_square)]
    pub without: Vec<Square>,
    /// Keep the 12 fundamental solutions
    #[arg(long)]
    pub fundamental: bool,
    /// Print only the number of matches
    #[arg(long, conflicts_with = "format")]
    pub count: bool,
    #[arg(long, default_value = "numbered", help = help::FORMATS, hide_possible_values = true)]
    pub format: OutputFormat,
}

#[derive(clap::Args)]
pub struct ShowArgs {
    /// A number such as 17, or a board such as 15863724;
    /// - reads boards from stdin
    #[arg(verbatim_doc_comment)]
    #[arg(value_name = "SOLUTION", default_value = "-", allow_negative_numbers = true)]
    pub solutions: Vec<OsString>,
    #[arg(long, default_value = "board", help = help::FORMATS, hide_possible_values = true)]
    pub format: OutputFormat,
}

#[derive(clap::Args)]
pub struct CheckArgs {
    /// The solver's output; stdin if absent or -
    file: Option<PathBuf>,
    /// Grade FILE as the answers to QUERIES (- for stdin)
    #[arg(long)]
    queries: Option<PathBuf>,
}

impl CheckArgs {
    pub fn output_source(&self) -> InputSource {
        InputSource::from_argument(self.file.as_deref())
    }

    pub fn query_source(&self) -> Option<InputSource> {
        self.queries.as_deref().map(|path| InputSource::from_argument(Some(path)))
    }

    pub(super) fn reads_stdin_twice(&self) -> bool {
        self.output_source() == InputSource::Stdin
            && self.query_source() == Some(InputSource::Stdin)
    }
}

pub struct HelpArgs {
    pub text: String,
}

/// Parses a row and a column, or an algebraic name such as `e7`.
fn parse_square(argument: &str) -> Result<Square, &'static str> {
    let words: Vec<&str> = lexer::split_words(argument).collect();
    let square = match words[..] {
        [name] => Square::from_algebraic(name),
        [row, column] => parse_coordinates(row, column),
        _ => None,
    };
    square.ok_or("expected a row and a column from 1 to 8, such as 3,5, or a square such as e7")
}

fn parse_coordinates(row: &str, column: &str) -> Option<Square> {
    let row = lexer::parse_integer(row.as_bytes()).ok()?;
    let column = lexer::parse_integer(column.as_bytes()).ok()?;
    Square::new(row.try_into().ok()?, column.try_into().ok()?)
}
