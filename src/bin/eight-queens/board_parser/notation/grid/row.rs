//! One row of a grid. Only the whole grid determines what its symbols mean.

use super::separator::is_separator_line;

/// One cell too few.
pub const MIN_WIDTH: usize = 7;
/// Eight cells, with a label and a frame on each side.
pub const MAX_WIDTH: usize = 12;
/// A queen, and the two colors of a checkered board.
const MAX_DISTINCT_CELLS: usize = 3;
/// The symbols for an empty cell that count as one, because solvers mix them in one grid.
pub const EMPTY_CELLS: [char; 4] = ['.', '_', '-', '0'];

#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// As in `Q . . . . . . .`.
    Separated,
    /// As in `Q.......`.
    Contiguous,
}

#[derive(Clone, Copy)]
pub struct Row {
    /// The first `width` elements are the cells, and any labels or frame around them.
    symbols: [char; MAX_WIDTH],
    width: usize,
    spacing: Spacing,
}

impl Row {
    /// Returns a row if `symbols`, whose length is a valid width, contains the cells of one.
    pub fn from_symbols(symbols: &[char], spacing: Spacing) -> Option<Self> {
        if !contains_cells(symbols) {
            return None;
        }
        let mut row = Self { symbols: ['\0'; MAX_WIDTH], width: symbols.len(), spacing };
        row.symbols[..symbols.len()].copy_from_slice(symbols);
        Some(row)
    }

    pub fn symbols(&self) -> &[char] {
        &self.symbols[..self.width]
    }

    /// Returns whether both rows can be part of the same grid.
    pub fn is_compatible_with(&self, other: &Self) -> bool {
        self.spacing == other.spacing
            && self.width == other.width
            && self.symbols().iter().any(|symbol| other.symbols().contains(symbol))
    }

    pub fn is_separator_line(&self) -> bool {
        is_separator_line(self.symbols())
    }

    /// Returns whether `symbol` is the separated first cell or frame, not a prefix of a full row.
    pub fn has_first_cell_or_frame(&self, symbol: char) -> bool {
        let rest = &self.symbols()[1..];
        self.symbols[0] == symbol
            && self.spacing == Spacing::Separated
            && (rest.len() < 8 || rest.contains(&symbol))
    }
}

/// Returns whether some window of `symbols` can be the cells. The rest may be labels or a frame.
fn contains_cells(mut symbols: &[char]) -> bool {
    // These digits can only be labels, so they do not count toward the width of a short row.
    if let ['2'..='9', rest @ ..] = symbols {
        symbols = rest;
    }
    if let [rest @ .., '2'..='9'] = symbols {
        symbols = rest;
    }
    symbols.windows(symbols.len().clamp(MIN_WIDTH, 8)).any(are_cells)
}

/// Returns whether all `symbols` are valid cells, with few enough distinct ones.
fn are_cells(symbols: &[char]) -> bool {
    let mut distinct_cells = ['\0'; MAX_DISTINCT_CELLS];
    let mut distinct_count = 0;
    for &symbol in symbols {
        // The replacement character represents invalid UTF-8, which may have been any symbol.
        if matches!(symbol, '2'..='9' | char::REPLACEMENT_CHARACTER) {
            return false;
        }
        let cell = if EMPTY_CELLS.contains(&symbol) { EMPTY_CELLS[0] } else { symbol };
        if !distinct_cells[..distinct_count].contains(&cell) {
            if distinct_count == MAX_DISTINCT_CELLS {
                return false;
            }
            distinct_cells[distinct_count] = cell;
            distinct_count += 1;
        }
    }
    true
}
