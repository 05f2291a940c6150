//! Parses the command line.

mod args;
mod help;
mod solution_argument;
mod suggestions;
mod usage;

use clap::Parser;

use args::Args;
pub use args::{AnswerArgs, CheckArgs, Command, HelpArgs, ListArgs, ShowArgs};
pub use solution_argument::{ArgumentError, parse_solution_argument};
pub use suggestions::{suggest_for_missing_file, suggest_show_command};
pub use usage::UsageError;

pub fn parse_command() -> Result<Command, UsageError> {
    match Args::try_parse() {
        Ok(Args { command: Some(Command::Check(args)), .. }) if args.reads_stdin_twice() => {
            Err(UsageError::StdinUsedTwice)
        }
        Ok(Args { command: Some(command), .. }) => Ok(command),
        Ok(Args { file: Some(file), extra_arguments, .. }) if !extra_arguments.is_empty() => {
            Err(UsageError::from_extra_arguments(file.as_os_str(), &extra_arguments))
        }
        Ok(Args { file, .. }) => Ok(Command::Answer(AnswerArgs { file })),
        Err(error) if error.use_stderr() => Err(UsageError::from_clap(error)),
        // clap returns the text of `--help` and `--version` as an error.
        Err(help) => Ok(Command::PrintHelp(HelpArgs { text: help.to_string() })),
    }
}
