//! `check`: validates a solver's output, as a set of boards or as the answers to queries.

mod answer_reader;
mod answers;
mod boards;
mod report;

use super::result::CommandResult;
use crate::cli::CheckArgs;

pub fn check_output(args: &CheckArgs) -> CommandResult {
    let output_source = args.output_source();
    match args.query_source() {
        Some(query_source) => answers::check_answers(&query_source, &output_source),
        None => boards::check_boards(&output_source),
    }
}
