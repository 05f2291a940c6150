//! Interprets eight rows together: which symbols are labels, a frame, queens or empty cells.

use std::ops::Range;

use super::row::{EMPTY_CELLS, Row};
use crate::board_parser::notation::matches::{
    Match, Notation, ParseResult, Spanned, parse_board_chunks, parse_row_digit,
    require_eight_elements,
};
use crate::digits::Digits;

/// Fewer rows are interpreted in the other notations.
pub const MIN_ROW_COUNT: usize = 4;

/// The symbols of eight rows of equal width.
type Symbols<'a> = [&'a [char]; 8];

/// Returns whether the compatible `rows` are enough for a grid or a malformed grid.
pub fn are_enough_for_grid<T>(rows: &[T], is_separator_line: impl Fn(&T) -> bool) -> bool {
    rows.len() >= 8 || (rows.len() >= MIN_ROW_COUNT && !rows.iter().all(is_separator_line))
}

/// Appends the grids that the `rows` of one line form.
pub fn find_boards(rows: &[Spanned<Row>], matches: &mut Vec<Match>) {
    for group in rows.chunk_by(|left, right| left.value.is_compatible_with(&right.value)) {
        if are_enough_for_grid(group, |row| row.value.is_separator_line()) {
            parse_board_chunks(group, Notation::Grid, parse_board, matches);
        }
    }
}

/// Parses compatible `rows` as one board.
pub fn parse_board(rows: &[Spanned<Row>]) -> ParseResult {
    let symbols = require_eight_elements(rows, "rows")?.each_ref().map(|row| row.value.symbols());
    let cell_columns = find_cell_columns(&symbols);
    let cells = symbols.map(|row| &row[cell_columns.clone()]);
    let queen_symbols = find_queen_symbols(cells.concat());
    let mut digits = Digits::default();
    for (index, row) in cells.iter().enumerate() {
        let cells = row.iter().map(|cell| queen_symbols.contains(cell));
        digits[index] = parse_row_digit(index + 1, cells)?;
    }
    Ok(digits)
}

/// Returns the column range that remains after removing labels and frames on both sides.
fn find_cell_columns(rows: &Symbols<'_>) -> Range<usize> {
    let mut columns = 0..rows[0].len();
    while !columns.is_empty() && is_margin_column(rows, columns.start) {
        columns.start += 1;
    }
    while !columns.is_empty() && is_margin_column(rows, columns.end - 1) {
        columns.end -= 1;
    }
    columns
}

fn is_margin_column(rows: &Symbols<'_>, column: usize) -> bool {
    let symbols = rows.map(|row| row[column]);
    let are_labels = (1..8).all(|index| !symbols[..index].contains(&symbols[index]));
    let is_frame = symbols == [symbols[0]; 8] && !is_cell_symbol(rows, symbols[0]);
    are_labels || is_frame
}

/// Returns whether `symbol` occurs in a column that cannot be part of either margin.
fn is_cell_symbol(rows: &Symbols<'_>, symbol: char) -> bool {
    let width = rows[0].len();
    let max_margin_width = width.saturating_sub(8);
    rows.iter().any(|row| row[max_margin_width..width - max_margin_width].contains(&symbol))
}

/// Returns `Q` and `q` if either occurs, and otherwise the symbol whose count is closest to eight.
fn find_queen_symbols(mut cells: Vec<char>) -> Vec<char> {
    if cells.contains(&'Q') || cells.contains(&'q') {
        return vec!['Q', 'q'];
    }
    cells.sort_unstable();
    // A symbol that fills the grid is the empty cell. So is one of `EMPTY_CELLS` in a tie.
    let closest_group = cells
        .chunk_by(char::eq)
        .filter(|group| group.len() < cells.len())
        .min_by_key(|group| (group.len().abs_diff(8), EMPTY_CELLS.contains(&group[0])));
    closest_group.map_or_default(|group| vec![group[0]])
}

#[cfg(test)]
mod tests {
    use super::super::scanner::RowScanner;
    use super::*;
    use crate::board_parser::notation::matches::summarize_matches;

    const FIRST_GRID: &str =
        "Q....... ....Q... .......Q .....Q.. ..Q..... ......Q. .Q...... ...Q....";

    #[track_caller]
    fn assert_boards(line: &str, expected: &str) {
        let mut scanner = RowScanner::default();
        let actual = summarize_matches(|matches| find_boards(scanner.find_rows(line), matches));
        assert_eq!(actual, expected, "{line}");
    }

    /// Formats each row of solution 1 with `template`, where `%` is the row and `N` its number.
    fn format_rows(template: &str) -> String {
        let rows = FIRST_GRID.split(' ').zip(1..);
        rows.map(|(row, number)| {
            template.replace('%', row).replace('N', &format!("{number}")) + " "
        })
        .collect()
    }

    #[test]
    fn queen_is_q_or_the_symbol_whose_count_is_closest_to_eight() {
        assert_boards(FIRST_GRID, "15863724");
        assert_boards(&FIRST_GRID.replace(' ', ""), "15863724");
        assert_boards(&FIRST_GRID.replace('Q', "0"), "15863724");
        assert_boards(
            "W#O#O#O# #O#OWO#O O#O#O#OW #O#O#W#O O#W#O#O# #O#O#OWO OWO#O#O# #O#W#O#O",
            "15863724",
        );
        let mixed = FIRST_GRID.replace('Q', "X").replacen('.', "0", 8).replacen('0', "_", 1);
        assert_boards(&mixed, "15863724");
        let inverted = FIRST_GRID.replace('Q', "_").replace('.', "Q");
        assert_boards(&inverted, "expected 1 queen in row 1, found 7");
        assert_boards(&"00000000 ".repeat(8), "expected 1 queen in row 1, found 0");
    }

    #[test]
    fn outer_columns_are_labels_or_a_frame_or_extra_cells() {
        for template in ["N%", "%N", "#%#", "N+%+N"] {
            assert_boards(&format_rows(template), "15863724");
        }
        for template in [".%", "%.", "Q%", "N%."] {
            assert_boards(&format_rows(template), "expected 8 cells in row 1, found 9");
        }
        assert_boards(&"Q....... ".repeat(8), "11111111");
    }

    #[test]
    fn four_rows_are_a_malformed_board() {
        assert_boards(&"Q....... ".repeat(3), "");
        assert_boards(&"Q....... ".repeat(4), "expected 8 rows, found 4");
        assert_boards(&"-------- ".repeat(7), "");
        assert_boards(&"Q......".repeat(7), "expected 8 rows, found 7");
    }
}
