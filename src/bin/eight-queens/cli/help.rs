//! The help text that clap does not generate. Every line fits 80 columns.

pub const OVERVIEW: &str = "\
Input:
  The number of queries, then that many solution numbers from 1 to 92,
  separated by whitespace or commas. Each answer is one line.

Boards:
  A solution is eight digits: digit i is the column of the queen in row i,
  1-based from the top left. A square is its row, then its column: 2,5 is
  row 2, column 5. ZeroJudge i644 defines digit i as the row in column i, so its
  boards are transposed, and its users write that square as 5,2.

Examples:
  echo 2 1 92 | eight-queens      Answer two queries, for solutions 1 and 92
  eight-queens list               Print all 92 solutions
  eight-queens list --with 1,1    Print those with a queen at the top left
  eight-queens show 17            Print solution 17 as a grid
  eight-queens show 13572864      Explain why this board is invalid
  ./solver | eight-queens check   Validate that a solver prints all 92
  ./solver < input.txt | eight-queens check --queries input.txt
                                  Grade a solver's answers to queries";

pub const NOTATIONS: &str = "\
Notations:
  15863724                        Digits
  [1, 5, 8, 6, 3, 7, 2, 4]        A list of columns; 0-based if it contains a 0
  a8 e7 h6 f5 c4 g3 b2 d1         Squares in any order, on eight lines or on one
  (1,1) (2,5) (3,8) and so on     The same, as row and column
  Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4   FEN
  Q....... ....Q... and so on     A grid, on eight lines or on one

All other text is ignored, including a line that starts with `# `. A malformed
board, such as a list of seven columns, is an error. Convert any other layout to
one of these first, for example with the sed recipe in docs/recipes.md.";

pub const FILTERS: &str = "\
Squares:
  A SQUARE is a row, then a column, each from 1 to 8, starting at the top left:
  2,5 is row 2, column 5. Its algebraic name, e7, is also accepted.

Fundamental solutions:
  Rotations and reflections partition the 92 solutions into 12 classes. The
  fundamental solution of a class is the one with the lowest number.";

pub const GRADING: &str = "\
Boards:
  By default, FILE must contain each of the 92 solutions exactly once, in any of
  the notations below. Any order and any labels pass.

Answers:
  With --queries, line i of FILE must equal answer i. Trailing whitespace and
  trailing empty lines are ignored. A byte-order mark and UTF-16 are accepted,
  because PowerShell's `>` writes them; judges reject a solver that prints them.
  Only output is compared, not the solver's exit status or time.
    ./solver < input.txt | eight-queens check --queries input.txt";

/// clap's generated list of the formats would exceed 80 columns.
pub const FORMATS: &str = "The output format, one of\nnumbered, digits, board, fen, json";
