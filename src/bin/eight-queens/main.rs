//! The command-line program: dispatches to a command, and maps its result to an exit status.

mod board_parser;
mod cli;
mod commands;
mod digits;
mod excerpt;
mod io;
mod lexer;
mod query_parser;
mod render;

use std::process::ExitCode;

use cli::Command;
use commands::{CommandError, CommandResult, Status, report_error};

const USAGE_EXIT_CODE: u8 = 2;

fn main() -> ExitCode {
    match dispatch_command() {
        Ok(Status::Success) => ExitCode::SUCCESS,
        Ok(Status::Failure) => ExitCode::FAILURE,
        Err(error) if error.is_broken_pipe() => ExitCode::SUCCESS,
        Err(error) => {
            report_error(&error);
            match error {
                CommandError::Usage(_) => ExitCode::from(USAGE_EXIT_CODE),
                _ => ExitCode::FAILURE,
            }
        }
    }
}

fn dispatch_command() -> CommandResult {
    match cli::parse_command()? {
        Command::Answer(args) => commands::answer_queries(&args),
        Command::List(args) => commands::list_solutions(&args),
        Command::Show(args) => commands::show_solutions(&args),
        Command::Check(args) => commands::check_output(&args),
        Command::PrintHelp(args) => commands::print_help(&args),
    }
}
