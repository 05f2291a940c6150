//! `--help` and `--version`.

use super::result::{CommandResult, Status};
use crate::cli::HelpArgs;
use crate::io::write_stdout;

pub fn print_help(args: &HelpArgs) -> CommandResult {
    write_stdout(&args.text)?;
    Ok(Status::Success)
}
