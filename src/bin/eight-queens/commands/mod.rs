//! The commands. Each has the signature `fn(&Args) -> CommandResult`.

mod answer;
mod check;
mod help;
mod list;
mod result;
mod show;

pub use answer::answer_queries;
pub use check::check_output;
pub use help::print_help;
pub use list::list_solutions;
pub use result::{CommandError, CommandResult, Status, report_error};
pub use show::show_solutions;
