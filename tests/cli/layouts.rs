//! Generates solver output in seeded random layouts, for the property tests.

use std::ops::Range;

use fastrand::Rng;
use itertools::Itertools;

use crate::oracle::BOARDS;
use Notation::*;

/// A 1-based row and column.
pub type Queen = (i8, i8);
/// The column of an unplaced queen, in both 0-based and 1-based output.
pub const UNPLACED: i8 = -1;

#[derive(Clone)]
pub struct Board {
    pub size: i8,
    pub queens: Vec<Queen>,
}

impl Board {
    pub fn from_columns(columns: impl IntoIterator<Item = i8>) -> Self {
        let queens = (1..).zip(columns).collect_vec();
        Self { size: queens.len() as i8, queens }
    }

    /// Formats the rows with `Q` and `.`, and `separator` between cells.
    pub fn format_rows(&self, separator: &str) -> Vec<String> {
        self.format_rows_with_symbols('Q', &['.'], separator)
    }

    fn format_rows_with_symbols(
        &self,
        queen: char,
        empty_cells: &[char],
        separator: &str,
    ) -> Vec<String> {
        let get_cell = |row: i8, column| match self.queens.contains(&(row, column)) {
            true => queen,
            false => empty_cells[(row + column) as usize % empty_cells.len()],
        };
        let format_row = |row| (1..=self.size).map(|column| get_cell(row, column)).join(separator);
        (1..=self.size).map(format_row).collect()
    }

    pub fn transpose_queens(&self) -> Self {
        self.map_queens(|(row, column)| (column, row))
    }

    /// Returns the eight rotations and reflections, starting with the identity.
    pub fn list_images(&self) -> Vec<Self> {
        let rotate_board =
            |board: &Self| board.map_queens(|(row, column)| (column, self.size + 1 - row));
        let rotations = itertools::iterate(self.clone(), rotate_board).take(4);
        rotations.flat_map(|board| [board.clone(), board.transpose_queens()]).collect()
    }

    fn map_queens(&self, map_queen: impl Fn(Queen) -> Queen) -> Self {
        let queens = self.queens.iter().copied().map(map_queen).sorted().collect();
        Self { size: self.size, queens }
    }
}

pub fn get_solution(number: usize) -> Board {
    Board::from_columns(BOARDS[number - 1].map(u8::cast_signed))
}

pub fn list_solutions() -> Vec<Board> {
    (1..=92).map(get_solution).collect()
}

/// Returns the 1-based line numbers that `entries[index]` has in the concatenation of `entries`.
pub fn find_entry_lines(entries: &[String], index: usize) -> Range<usize> {
    let first_line = entries[..index].concat().lines().count() + 1;
    first_line..first_line + entries[index].lines().count()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    Digits,
    List,
    MultilineList,
    Squares,
    Pairs,
    MultilineSquares,
    Fen,
    Grid,
    MultilineGrid,
    BoxedGrid,
}

pub const NOTATIONS: [Notation; 10] = [
    Digits,
    List,
    MultilineList,
    Squares,
    Pairs,
    MultilineSquares,
    Fen,
    Grid,
    MultilineGrid,
    BoxedGrid,
];

/// `N` is replaced with the board's number.
pub const LABELS: [&str; 7] = ["", "N: ", "Solution N: ", "a.txt:N:解：", "#N = ", "N) ", "N. "];
const SEPARATORS: [&str; 11] =
    [" ", ",", ", ", "\t", ";", " | ", "\", \"", "', '", "，", "、", "\u{3000}"];
const BRACKETS: [(&str, &str); 4] = [("", ""), ("[", "],"), ("(", ")"), ("{\"", "\"}")];
/// The queen's symbol, followed by the symbols of the empty cells.
const CELL_SYMBOLS: [&str; 16] = [
    "Q.",
    "q_",
    "X-",
    "x0",
    "*.",
    "10",
    "0+",
    "Q*",
    "X#",
    "♛·",
    "O□",
    "@o",
    "R.",
    "Ф-",
    "Q#.",
    "♛■□",
];

pub fn choose_item<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

/// Formats `board`. `layout_seed` determines every choice, so one seed models one solver.
pub fn format_board(notation: Notation, layout_seed: u64, board: &Board) -> String {
    let rng = &mut Rng::with_seed(layout_seed);
    let separator = choose_item(rng, &SEPARATORS);
    let (open, close) = choose_item(rng, &BRACKETS);
    let index_offset = rng.i8(0..2);
    let symbols = choose_item(rng, &CELL_SYMBOLS).chars().collect_vec();
    let (queen, empty_cells) = (symbols[0], &symbols[1..]);
    let rows =
        board.format_rows_with_symbols(queen, empty_cells, choose_item(rng, &["", separator]));
    let apply_offset = |value| if value == UNPLACED { value } else { value - index_offset };
    let mut columns = board.queens.iter().map(|queen| apply_offset(queen.1));
    let pair_template = choose_item(rng, &["(R, C)", "[R,C]", "{R C}", "R,C", "R-C"]);
    let is_algebraic = notation == Squares || notation == MultilineSquares && rng.bool();
    let format_square = |&(row, column): &Queen| match is_algebraic {
        true => format!("{}{}", char::from((96 + column) as u8), board.size + 1 - row),
        false => pair_template
            .replace('R', &apply_offset(row).to_string())
            .replace('C', &apply_offset(column).to_string()),
    };
    let line_separator = choose_item(rng, &["\n", "\n\n", "\nthen\n"]);
    let mut squares = board.queens.iter().map(format_square).collect_vec();
    rng.shuffle(&mut squares);
    match notation {
        Digits => {
            format!("{open}{}{close}", board.queens.iter().map(|queen| queen.1.max(0)).join(""))
        }
        List => format!("{open}{}{close}", columns.join(separator)),
        MultilineList => {
            let lines = columns.chunks(choose_item(rng, &[1, 4, 5]));
            format!("[\n  {}\n]", lines.into_iter().map(|mut line| line.join(", ")).join(",\n  "))
        }
        Squares => format!("{open}{}{close}", squares.join(separator)),
        Pairs => format!("[{}]", squares.join(choose_item(rng, &[" ", ", ", ";"]))),
        MultilineSquares => {
            let mut lines = squares.iter().map(|square| format!("put on {square}"));
            format!("\n{}", lines.join(line_separator))
        }
        Fen => {
            let encode_runs =
                |fen: String, length| fen.replace(&".".repeat(length), &format!("{length}"));
            (1..=9).rev().fold(board.format_rows("").join("/"), encode_runs)
                + choose_item(rng, &["", " w - - 0 1"])
        }
        Grid => format!("{open}{}{close}", rows.join(separator)),
        MultilineGrid => {
            let template =
                choose_item(rng, &["%", "N %", "% N", "N % N", "Row N: %", "N) %", "[%],"]);
            let format_line = |(row, number): (&String, i8)| {
                template.replace('N', &number.to_string()).replace('%', row)
            };
            let header =
                choose_item(rng, &["", "a b c d e f g h", "1 2 3 4 5 6 7 8", "0 1 2 3 4 5 6 7"]);
            let lines = rows.iter().zip(1 - index_offset..).map(format_line).join(line_separator);
            format!("\n{header}\n{lines}\n{}", choose_item(rng, &["", header]))
        }
        BoxedGrid => {
            let border =
                choose_item(rng, &["+---+---+", "--------", "|   |   |   |   |   |   |   |   |"]);
            let lines = board
                .format_rows_with_symbols(queen, &[' '], " | ")
                .iter()
                .map(|row| format!("| {row} |\n{border}"))
                .join("\n");
            format!("\n{border}\n{lines}")
        }
    }
}

/// Generates a line without a board: prose, a separator line, a comment or a statistic.
fn generate_non_board_line(rng: &mut Rng) -> String {
    let words =
        ["the", "queen", "row", "8x8", "of", "92", "found", "--", "(ok)", "用时", "1/92", "o"];
    match rng.u8(..6) {
        0 => (0..rng.usize(..8)).map(|_| choose_item(rng, &words)).join(" "),
        1 => choose_item(rng, &["-", "=", "*", "~", "─", "* "]).repeat(rng.usize(1..50)),
        2 => format!("# {}", rng.u32(..)),
        3 => format!(
            "Time: {:.*} s",
            rng.usize(..10),
            rng.f64() / choose_item(rng, &[0.01, 1.0, 1e6])
        ),
        4 => format!("{}", rng.u16(..)),
        // The 9 ensures that the number is not a permutation of 1 to 8.
        _ => format!("Took {}9 ns", rng.u32(..1 << 27)),
    }
}

/// Joins `entries` with non-board lines, and chooses the newline, digit width and encoding.
pub fn encode_with_non_board_lines(
    rng: &mut Rng,
    entries: impl IntoIterator<Item = String>,
) -> Vec<u8> {
    let mut text = generate_non_board_line(rng);
    for entry in entries {
        text += &format!("\n{entry}\n\n\n{}", generate_non_board_line(rng));
    }
    let text = text.replace('\n', choose_item(rng, &["\n", "\r\n"]));
    let to_full_width =
        |c: char| if c.is_ascii_digit() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c };
    let text = if rng.u8(..4) == 0 { text.chars().map(to_full_width).collect() } else { text };
    match rng.u8(..4) {
        0 => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => format!("\u{FEFF}{text}\x1A").into(),
        _ => text.into(),
    }
}
