//! Finds the grid rows on a line.

use super::row::{EMPTY_CELLS, MAX_WIDTH, MIN_WIDTH, Row, Spacing};
use super::separator::{is_padded_number, is_periodic, is_symmetric};
use crate::board_parser::notation::matches::{Span, Spanned};
use crate::lexer::{self, Separator};

/// The characters that end a label. They are never cells.
pub const LABEL_TERMINATORS: [char; 2] = [':', '='];

/// How to interpret spaces between two bars, as in `|   |`.
#[derive(Clone, Copy, PartialEq)]
enum SpacesBetweenBars {
    Separator,
    EmptyCell,
}

/// The fields are buffers that are reused for each line.
#[derive(Default)]
pub struct RowScanner {
    /// The current run of consecutive symbols.
    symbols: Vec<char>,
    /// The byte offset of each element of `symbols`.
    offsets: Vec<usize>,
    rows: Vec<Spanned<Row>>,
}

impl RowScanner {
    pub fn find_rows(&mut self, line: &str) -> &[Spanned<Row>] {
        self.rows.clear();
        // This cheap upper bound on the number of cells excludes most lists.
        let possible_cells = line.bytes().filter(|byte| !matches!(byte, b' ' | b',' | b'2'..=b'9'));
        if possible_cells.count() < MIN_WIDTH {
            return &self.rows;
        }
        self.scan_line(line, SpacesBetweenBars::Separator);
        if self.rows.is_empty() && line.contains('|') {
            self.scan_line(line, SpacesBetweenBars::EmptyCell);
        }
        &self.rows
    }

    fn scan_line(&mut self, line: &str, spaces: SpacesBetweenBars) {
        let mut offset = 0;
        while let Some(character) = line[offset..].chars().next() {
            let rest = &line[offset + character.len_utf8()..];
            let mut length = character.len_utf8();
            match lexer::classify_separator(character) {
                Some(Separator::Bar) if spaces == SpacesBetweenBars::EmptyCell => {
                    if starts_with_empty_cell(rest) {
                        self.push_symbol('_', offset + 1);
                    }
                }
                Some(Separator::Space | Separator::Comma | Separator::Bar) => {}
                // Brackets end a run, unless they enclose a single cell, as in `(Q)`.
                Some(Separator::OpeningBracket) if let Some(cell) = find_bracketed_cell(rest) => {
                    self.push_symbol(cell.symbol, offset + 1 + cell.symbol_offset);
                    length += cell.bracket_offset + 1;
                }
                None if !LABEL_TERMINATORS.contains(&character) => {
                    match rest.find(is_word_boundary).unwrap_or(rest.len()) {
                        0 => self.push_symbol(character, offset),
                        tail_length => {
                            length += tail_length;
                            self.push_word(&line[offset..offset + length], offset);
                        }
                    }
                }
                _ => self.finish_run(Spacing::Separated),
            }
            offset += length;
        }
        self.finish_run(Spacing::Separated);
    }

    fn push_symbol(&mut self, symbol: char, offset: usize) {
        self.symbols.push(symbol);
        self.offsets.push(offset);
    }

    /// Ends the current run, and scans the multi-character `word` as a run of its own.
    fn push_word(&mut self, word: &str, offset: usize) {
        self.finish_run(Spacing::Separated);
        // `0.001000` has the syntax of a row, but is a duration.
        if word.len() >= MIN_WIDTH && lexer::split_decimal(word).is_none() {
            for (index, symbol) in word.char_indices() {
                self.push_symbol(symbol, offset + index);
            }
            self.finish_run(Spacing::Contiguous);
        }
    }

    /// Appends the rows in the current run to `self.rows`, and clears the run.
    fn finish_run(&mut self, spacing: Spacing) {
        let layout = detect_run_layout(&self.symbols, spacing);
        if let Some(RunLayout { label_width, row_width }) = layout {
            for first in (label_width..self.symbols.len()).step_by(row_width) {
                let last = first + row_width - 1;
                if let Some(value) = Row::from_symbols(&self.symbols[first..=last], spacing) {
                    let end = self.offsets[last] + self.symbols[last].len_utf8();
                    self.rows
                        .push(Spanned { span: Span { start: self.offsets[first], end }, value });
                }
            }
        }
        self.symbols.clear();
        self.offsets.clear();
    }
}

fn is_word_boundary(character: char) -> bool {
    lexer::is_separator(character) || LABEL_TERMINATORS.contains(&character)
}

/// Returns whether `text`, which follows a bar, starts with spaces and another bar.
fn starts_with_empty_cell(text: &str) -> bool {
    text.starts_with(lexer::is_space) && text.trim_start_matches(lexer::is_space).starts_with('|')
}

struct BracketedCell {
    symbol: char,
    symbol_offset: usize,
    bracket_offset: usize,
}

/// Parses one cell and a closing bracket at the start of `text`, which follows an opening bracket.
fn find_bracketed_cell(text: &str) -> Option<BracketedCell> {
    let mut characters = text.char_indices().filter(|&(_, character)| !lexer::is_space(character));
    let (symbol_offset, symbol) = characters.next()?;
    let (bracket_offset, bracket) = characters.next()?;
    let is_closed = lexer::classify_separator(bracket) == Some(Separator::ClosingBracket);
    (is_closed && !is_word_boundary(symbol)).then_some(BracketedCell {
        symbol,
        symbol_offset,
        bracket_offset,
    })
}

/// How a run divides into a label and rows of equal width.
struct RunLayout {
    label_width: usize,
    row_width: usize,
}

/// Returns the layout of a `run` that is one row or whole grids.
fn detect_run_layout(run: &[char], spacing: Spacing) -> Option<RunLayout> {
    let (label_width, row_width) = match run.len() {
        ..MIN_WIDTH => return None,
        length @ MIN_WIDTH..=MAX_WIDTH => (0, length),
        _ if is_empty_grid(run, spacing) => (0, 8),
        _ if is_periodic(run) || is_padded_number(run) => return None,
        length if length % 64 == 0 => (0, 8),
        length if length % 64 == 1 && run[0].is_ascii_digit() => (1, 8),
        // The border of a box may be as long as a grid of the wrong size.
        _ if is_symmetric(run) => return None,
        // Seven or eight rows of width 7, and eight or nine rows of width 9.
        49 | 56 => (0, 7),
        72 | 81 => (0, 9),
        _ => return None,
    };
    Some(RunLayout { label_width, row_width })
}

/// Returns whether `run` is one or more grids without a queen. A contiguous run is a border.
fn is_empty_grid(run: &[char], spacing: Spacing) -> bool {
    spacing == Spacing::Separated
        && run.len().is_multiple_of(64)
        && run.iter().all(|symbol| EMPTY_CELLS.contains(symbol))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find_single_row(line: &str) -> Spanned<Row> {
        match RowScanner::default().find_rows(line) {
            [row] => *row,
            rows => panic!("expected 1 row in {line:?}, found {}", rows.len()),
        }
    }

    #[test]
    fn row_has_the_symbols_and_span_of_its_run() {
        for (line, expected_symbols, expected_text) in [
            ("Q . . . . . . .", "Q.......", "Q . . . . . . ."),
            ("row 3: .......Ф end", ".......Ф", ".......Ф"),
            ("3 [0, 1, 0, 0, 0, 0, 0, 0]", "01000000", "0, 1, 0, 0, 0, 0, 0, 0"),
            (". . (R) . . . . [ . ]", "..R.....", ". . (R) . . . . [ ."),
            ("a + W # O # O # O # + a", "a+W#O#O#O#+a", "a + W # O # O # O # + a"),
            ("3 X - - - - - -", "3X------", "3 X - - - - - -"),
            ("X_0.-_0.", "X_0.-_0.", "X_0.-_0."),
            ("|Q| | | | | | | |", "Q_______", "Q| | | | | | | "),
            ("|Q| |.| |.| |.| |.| |.| |.| |.|", "Q.......", "Q| |.| |.| |.| |.| |.| |.| |."),
        ] {
            let row = find_single_row(line);
            assert_eq!(String::from_iter(row.value.symbols()), expected_symbols);
            assert_eq!(&line[row.span], expected_text);
        }
    }

    #[test]
    fn other_text_contains_no_row() {
        let borders =
            ["-".repeat(64), "-*".repeat(32), "+-----".repeat(8) + "+", format!("{:-^72}", 1)];
        let texts = ["Q.....", "a b c d e f g h", "Solution", "0 4 7 5 2 6 1 3", "0.001000"];
        for line in texts.into_iter().chain(borders.iter().map(String::as_str)) {
            assert!(RowScanner::default().find_rows(line).is_empty(), "{line}");
        }
    }

    #[test]
    fn periodic_run_is_rows_only_if_it_is_whole_grids_of_separated_empty_cells() {
        for (pattern, repeat_count, expected_row_count) in [
            (". ", 64, 8),
            ("0 ", 128, 16),
            ("- _ ", 32, 8),
            (".", 64, 0),
            (". ", 56, 0),
            (". ", 72, 0),
            ("* ", 64, 0),
            ("- * ", 32, 0),
        ] {
            let row_count = RowScanner::default().find_rows(&pattern.repeat(repeat_count)).len();
            assert_eq!(row_count, expected_row_count, "{repeat_count} times {pattern:?}");
        }
    }

    #[test]
    fn compatible_rows_share_width_spacing_and_a_symbol() {
        let row = find_single_row("Q.......").value;
        assert!(row.is_compatible_with(&find_single_row("........").value));
        for line in ["Q........", "Q . . . . . . .", "X-------"] {
            assert!(!row.is_compatible_with(&find_single_row(line).value), "{line}");
        }
    }

    #[test]
    fn separator_lines_are_distinguished_from_rows_with_a_queen() {
        for line in ["--------", "0 0 0 0 0 0 0 0", "+------+", "~~~10~~~", "-----1-----"] {
            assert!(find_single_row(line).value.is_separator_line(), "{line}");
        }
        for line in ["+-------", "---1----", "1 0 0 0 0 0 0 0 1", "#...*....#"] {
            assert!(!find_single_row(line).value.is_separator_line(), "{line}");
        }
    }
}
