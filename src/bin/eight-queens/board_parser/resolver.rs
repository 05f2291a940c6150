//! Stage 4: decides which ambiguous candidates count, and merges a board with its captions.

use std::collections::BTreeMap;
use std::mem;

use eight_queens::{Solution, SolutionSet, Symmetry};

use super::candidate::{Ambiguity, Board, BoardFormat, Candidate};
use super::ignored::{IgnoredText, record_ignored_text};
use super::notation::Notation;

const MAX_PENDING_CANDIDATES: usize = 100_000;
const MAX_CONFIRMED_FORMATS: usize = 1000;
/// More ascending boards than this between two unambiguous ones are results, not column labels.
const MAX_COLUMN_LABEL_COUNT: u64 = 10;

#[derive(Default)]
pub struct Resolver {
    /// The solutions and the notations of the last unambiguous board and of its captions.
    last_solutions: SolutionSet,
    last_notations: Vec<Notation>,
    /// The line on which the last unambiguous candidate starts.
    last_line_number: u64,
    /// The formats that unambiguous boards have used, with the most recent one last.
    confirmed_formats: Vec<BoardFormat>,
    /// The number of ascending boards since the last unambiguous board.
    ascending_count: u64,
    /// The unresolved ones among them. They are labels if the last or the next board is a grid.
    possible_column_labels: Vec<Candidate>,
    /// The ambiguous boards whose format is not confirmed yet.
    pending: BTreeMap<BoardFormat, Vec<Board>>,
    pending_count: usize,
    pub ignored_numbers: Option<IgnoredText>,
}

impl Resolver {
    pub fn resolve_candidates(&mut self, candidates: Vec<Candidate>, boards: &mut Vec<Board>) {
        boards.reserve(candidates.len());
        for candidate in candidates {
            match candidate.ambiguity {
                None => self.accept_unambiguous(candidate, boards),
                Some(Ambiguity::Statistic) => self.resolve_ambiguous(candidate, boards),
                Some(Ambiguity::ColumnLabels) => self.defer_column_labels(candidate, boards),
            }
        }
    }

    pub fn finish_input(&mut self, boards: &mut Vec<Board>) {
        self.flush_column_labels(boards);
        self.flush_pending(boards);
    }

    fn accept_unambiguous(&mut self, candidate: Candidate, boards: &mut Vec<Board>) {
        let Candidate { board, format, .. } = candidate;
        if format.notation == Notation::Grid {
            self.possible_column_labels.clear();
        }
        self.confirm_format(format, boards);
        self.flush_column_labels(boards);
        self.ascending_count = 0;

        let line_number = board.line_number;
        let solution = board.solution.as_ref().ok().copied();
        let is_caption = !self.last_notations.contains(&format.notation)
            && solution
                .is_some_and(|solution| self.is_last_board(solution, format.notation, line_number));
        if !is_caption {
            self.last_solutions = SolutionSet::EMPTY;
            self.last_notations.clear();
            boards.push(board);
        }
        self.last_solutions.extend(solution);
        self.last_notations.push(format.notation);
        self.last_line_number = line_number;
    }

    /// Returns whether `solution` is the last board again, in the same or an accepted orientation.
    fn is_last_board(&self, solution: Solution, notation: Notation, line_number: u64) -> bool {
        // Notations differ in their axes. Across lines, an image may be the solver's next board.
        if line_number == self.last_line_number {
            return self
                .last_solutions
                .iter()
                .any(|last| last.fundamental() == solution.fundamental());
        }
        // ZeroJudge's digits give the row in each column, so the grid below them is transposed.
        let is_transposed_grid = notation == Notation::Grid
            && self.last_solutions.contains(solution.transformed(Symmetry::Transpose));
        self.last_solutions.contains(solution) || is_transposed_grid
    }

    /// Marks `format` as the most recently used, and emits the pending boards that have it.
    fn confirm_format(&mut self, format: BoardFormat, boards: &mut Vec<Board>) {
        if let Some(index) = self.confirmed_formats.iter().rposition(|&other| other == format) {
            self.confirmed_formats[index..].rotate_left(1);
            return;
        }
        if self.confirmed_formats.len() == MAX_CONFIRMED_FORMATS {
            self.confirmed_formats.remove(0);
        }
        self.confirmed_formats.push(format);
        if let Some(confirmed_boards) = self.pending.remove(&format) {
            self.pending_count -= confirmed_boards.len();
            boards.extend(confirmed_boards);
        }
    }

    fn defer_column_labels(&mut self, candidate: Candidate, boards: &mut Vec<Board>) {
        self.possible_column_labels.push(candidate);
        self.ascending_count += 1;
        if self.ascending_count > MAX_COLUMN_LABEL_COUNT {
            boards.extend(self.possible_column_labels.drain(..).map(|candidate| candidate.board));
        }
    }

    /// Resolves the ascending columns that are not next to a grid like other ambiguous candidates.
    fn flush_column_labels(&mut self, boards: &mut Vec<Board>) {
        if self.last_notations.contains(&Notation::Grid) {
            self.possible_column_labels.clear();
        }
        for candidate in mem::take(&mut self.possible_column_labels) {
            self.resolve_ambiguous(candidate, boards);
        }
    }

    fn resolve_ambiguous(&mut self, candidate: Candidate, boards: &mut Vec<Board>) {
        let Candidate { board, format, .. } = candidate;
        if self.confirmed_formats.contains(&format) {
            return boards.push(board);
        }
        // An endless solver that prints only ambiguous boards must still get errors.
        if self.pending_count == MAX_PENDING_CANDIDATES && self.confirmed_formats.is_empty() {
            self.flush_pending(boards);
        }
        // Past the limit, one board per format is enough to fail `check` if the format is
        // confirmed.
        let is_first_of_format =
            !self.pending.contains_key(&format) && self.pending.len() < MAX_PENDING_CANDIDATES;
        if self.pending_count < MAX_PENDING_CANDIDATES || is_first_of_format {
            self.pending.entry(format).or_default().push(board);
            self.pending_count += 1;
        } else {
            self.ignore_board(&board);
        }
    }

    /// Emits the pending boards if there has been no unambiguous board, and otherwise ignores them.
    fn flush_pending(&mut self, boards: &mut Vec<Board>) {
        let mut pending: Vec<Board> =
            mem::take(&mut self.pending).into_values().flatten().collect();
        self.pending_count = 0;
        if self.confirmed_formats.is_empty() {
            pending.sort_by_key(|board| board.line_number);
            boards.extend(pending);
        } else {
            pending.iter().for_each(|board| self.ignore_board(board));
        }
    }

    fn ignore_board(&mut self, board: &Board) {
        if let Err(error) = &board.solution {
            record_ignored_text(&mut self.ignored_numbers, board.line_number, &error.source_text);
        }
    }
}
