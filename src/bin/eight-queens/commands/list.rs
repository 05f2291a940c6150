//! `list`: prints the solutions that match every filter.

use eight_queens::SolutionSet;

use super::result::{CommandResult, Status};
use crate::cli::ListArgs;
use crate::io::write_stdout;
use crate::render::Printer;

pub fn list_solutions(args: &ListArgs) -> CommandResult {
    let solutions = filter_solutions(args);
    if args.count {
        write_stdout(&format!("{}\n", solutions.len()))?;
    } else {
        let mut printer = Printer::open_stdout(args.format)?;
        for solution in solutions {
            printer.print_solution(solution)?;
        }
        printer.finish_output()?;
    }
    Ok(Status::Success)
}

fn filter_solutions(args: &ListArgs) -> SolutionSet {
    let mut solutions = if args.fundamental { SolutionSet::FUNDAMENTAL } else { SolutionSet::ALL };
    for &square in &args.with {
        solutions = solutions.with(square);
    }
    for &square in &args.without {
        solutions = solutions.without(square);
    }
    solutions
}
