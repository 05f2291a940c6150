//! The output formats of `list` and `show`.

use std::fmt::{self, Write as _};
use std::io::{BufWriter, Write as _};

use anstream::ColorChoice;
use anstyle::Ansi256Color;
use clap::ValueEnum;
use eight_queens::{SOLUTIONS, Solution};

use crate::io::{Output, WriteError};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum OutputFormat {
    Numbered,
    Digits,
    Board,
    Fen,
    Json,
}

// Setting both foreground and background makes the board independent of the terminal's theme.
const FOREGROUND: Ansi256Color = Ansi256Color(16);
const BACKGROUNDS: [Ansi256Color; 2] = [Ansi256Color(223), Ansi256Color(173)];

/// Prints a sequence of solutions to stdout.
pub struct Printer {
    output: BufWriter<Output>,
    format: OutputFormat,
    is_colored: bool,
    is_first: bool,
    /// The rendered text of each solution, or an empty string until that solution is printed.
    cache: [String; SOLUTIONS.len()],
}

impl Printer {
    pub fn open_stdout(format: OutputFormat) -> Result<Self, WriteError> {
        Ok(Self {
            output: BufWriter::with_capacity(64 * 1024, Output::open_stdout()?),
            format,
            is_colored: anstream::stdout().current_choice() == ColorChoice::AlwaysAnsi,
            is_first: true,
            cache: [const { String::new() }; _],
        })
    }

    #[inline]
    pub fn print_solution(&mut self, solution: Solution) -> Result<(), WriteError> {
        let text = &mut self.cache[solution.number() - 1];
        if text.is_empty() {
            render_solution(text, solution, self.format, self.is_colored)
                .expect("writing to a String cannot fail");
        }
        let prefix = match (self.format, std::mem::take(&mut self.is_first)) {
            (OutputFormat::Json, true) => Some(b'['),
            (OutputFormat::Json, false) => Some(b','),
            (OutputFormat::Board, false) => Some(b'\n'),
            _ => None,
        };
        if let Some(byte) = prefix {
            self.output.write_all(&[byte])?;
        }
        Ok(self.output.write_all(text.as_bytes())?)
    }

    pub fn flush_output(&mut self) -> Result<(), WriteError> {
        Ok(self.output.flush()?)
    }

    /// Closes the JSON array, and flushes. Call this method once, after the last solution.
    pub fn finish_output(&mut self) -> Result<(), WriteError> {
        if self.format == OutputFormat::Json {
            let suffix = if self.is_first { "[]\n" } else { "]\n" };
            self.output.write_all(suffix.as_bytes())?;
        }
        self.flush_output()
    }
}

fn render_solution(
    text: &mut String,
    solution: Solution,
    format: OutputFormat,
    is_colored: bool,
) -> fmt::Result {
    match format {
        OutputFormat::Numbered => render_numbered(text, solution),
        OutputFormat::Digits => writeln!(text, "{solution}"),
        OutputFormat::Board => render_board(text, solution, is_colored),
        OutputFormat::Fen => writeln!(text, "{}", solution.fen()),
        OutputFormat::Json => write!(
            text,
            r#"{{"number":{},"digits":"{solution}","fen":"{}","fundamental":{}}}"#,
            solution.number(),
            solution.fen(),
            solution.fundamental().number(),
        ),
    }
}

fn render_numbered(text: &mut String, solution: Solution) -> fmt::Result {
    writeln!(text, "{}: {solution}", solution.number())
}

fn render_board(text: &mut String, solution: Solution, is_colored: bool) -> fmt::Result {
    render_numbered(text, solution)?;
    // A colored cell is three characters wide, which centers the queen.
    text.push_str(if is_colored { "   1  2  3  4  5  6  7  8\n" } else { "  1 2 3 4 5 6 7 8\n" });
    for (queen_column, row) in solution.columns().into_iter().zip(1_u8..) {
        text.push(char::from(b'0' + row));
        if is_colored {
            text.push(' ');
        }
        for column in 1..=8 {
            let cell = if column == queen_column { " Q" } else { " ." };
            if is_colored {
                let style = FOREGROUND.on(BACKGROUNDS[usize::from(row + column) % 2]);
                write!(text, "{style}{cell} {style:#}")?;
            } else {
                text.push_str(cell);
            }
        }
        text.push('\n');
    }
    Ok(())
}
