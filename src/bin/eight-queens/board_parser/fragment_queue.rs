//! Groups rows or squares on evenly spaced lines into boards.

use super::candidate::{Candidate, extract_candidates};
use super::line::Line;
use super::notation::{Fragment, Match, Spanned};

/// Enough for a grid with separator lines around it and between its rows.
const MAX_PENDING_FRAGMENTS: usize = 40;

/// A line that contains one row or one square.
pub struct FragmentLine {
    pub line: Line<'static>,
    pub fragment: Spanned<Fragment>,
    /// The matches of the other notations. One that overlaps `fragment` is used only if the
    /// fragment does not become part of a board.
    pub matches: Vec<Match>,
}

impl FragmentLine {
    fn has_permutation(&self) -> bool {
        self.matches.iter().any(Match::is_permutation)
    }
}

/// The position at which the last board would continue if it had a ninth row or square.
struct NinthFragment {
    line_number: u64,
    compatible_fragment: Fragment,
}

#[derive(Default)]
pub struct FragmentQueue {
    /// The fragments that are not part of a board yet, in line order.
    pending: Vec<FragmentLine>,
    ninth_fragment: Option<NinthFragment>,
}

impl FragmentQueue {
    pub fn push_entry(&mut self, entry: FragmentLine, candidates: &mut Vec<Candidate>) {
        // A grid has one caption. If each line has its own board, the rows are only decoration.
        if entry.has_permutation() && self.pending.iter().any(FragmentLine::has_permutation) {
            self.flush_pending(candidates);
        }
        self.pending.push(entry);
        if let Some(indices) = self.find_completed_board() {
            let entries = self.remove_entries(&indices, candidates);
            self.flush_pending(candidates);
            candidates.push(self.parse_entries(&entries));
        } else if self.pending.len() > MAX_PENDING_FRAGMENTS {
            self.flush_oldest(candidates);
        }
    }

    pub fn flush_pending(&mut self, candidates: &mut Vec<Candidate>) {
        while !self.pending.is_empty() {
            self.flush_oldest(candidates);
        }
    }

    /// Removes the oldest fragment. If it starts an incomplete board, that board is malformed.
    /// Otherwise its line is interpreted in the other notations.
    fn flush_oldest(&mut self, candidates: &mut Vec<Candidate>) {
        let oldest = &self.pending[0];
        let compatible_indices = self.find_compatible_indices(oldest);
        let indices = self.take_evenly_spaced(&compatible_indices);
        let fragments: Vec<Fragment> =
            indices.iter().map(|&index| self.pending[index].fragment.value).collect();
        if Fragment::are_enough_for_board(&fragments) || self.is_ninth_fragment(oldest) {
            let entries = self.remove_entries(indices, candidates);
            candidates.push(self.parse_entries(&entries));
        } else {
            let oldest = self.pending.remove(0);
            extract_candidates(&oldest.line, &oldest.matches, None, candidates);
        }
    }

    /// Returns the indices of eight fragments that form a board, if the newest is one of them.
    fn find_completed_board(&self) -> Option<[usize; 8]> {
        if self.pending.len() < 8 {
            return None;
        }
        let mut indices = self.find_compatible_indices(self.pending.last()?);
        // Two rows determine the line spacing. A separator line at a row's position is an empty
        // row.
        if let Some(board @ [first, second, ..]) = self.take_last_eight(&indices)
            && !self.is_separator_line(first)
            && !self.is_separator_line(second)
        {
            return Some(board);
        }
        // Otherwise, separator lines may be above a grid and between its rows.
        indices.retain(|&index| !self.is_separator_line(index));
        self.take_last_eight(&indices)
    }

    fn find_compatible_indices(&self, entry: &FragmentLine) -> Vec<usize> {
        let mut indices = Vec::with_capacity(self.pending.len());
        for (index, other) in self.pending.iter().enumerate() {
            if other.fragment.value.is_compatible_with(&entry.fragment.value) {
                indices.push(index);
            }
        }
        indices
    }

    /// Returns the last eight `indices` if their lines are evenly spaced.
    fn take_last_eight(&self, indices: &[usize]) -> Option<[usize; 8]> {
        self.take_evenly_spaced(indices.last_chunk::<8>()?).as_array().copied()
    }

    /// Returns the longest prefix of at most eight `indices` whose lines are evenly spaced.
    fn take_evenly_spaced<'a>(&self, indices: &'a [usize]) -> &'a [usize] {
        let mut length = indices.len().min(2);
        while length < indices.len().min(8)
            && self.count_lines_between(indices[length - 1], indices[length])
                == self.count_lines_between(indices[0], indices[1])
        {
            length += 1;
        }
        &indices[..length]
    }

    fn count_lines_between(&self, first_index: usize, second_index: usize) -> u64 {
        self.pending[second_index].line.number - self.pending[first_index].line.number
    }

    fn is_separator_line(&self, index: usize) -> bool {
        self.pending[index].fragment.value.is_separator_line()
    }

    fn is_ninth_fragment(&self, entry: &FragmentLine) -> bool {
        let Some(ninth_fragment) = &self.ninth_fragment else { return false };
        entry.line.number == ninth_fragment.line_number
            && entry.fragment.value.is_compatible_with(&ninth_fragment.compatible_fragment)
            && !entry.fragment.value.is_separator_line()
    }

    /// Removes and returns the entries at `indices`, and discards the fragments between them. Other
    /// boards on all those lines, such as a caption beside a row, are appended to `candidates`.
    fn remove_entries(
        &mut self,
        indices: &[usize],
        candidates: &mut Vec<Candidate>,
    ) -> Vec<FragmentLine> {
        let range = indices[0]..=indices[indices.len() - 1];
        let mut entries = Vec::with_capacity(indices.len());
        for (entry, index) in self.pending.drain(range.clone()).zip(range) {
            extract_candidates(&entry.line, &entry.matches, Some(entry.fragment.span), candidates);
            if indices.contains(&index) {
                entries.push(entry);
            }
        }
        entries
    }

    /// Parses `entries` as one board. After a complete board, records the ninth fragment's
    /// position.
    fn parse_entries(&mut self, entries: &[FragmentLine]) -> Candidate {
        if let Some([.., seventh, eighth]) = entries.as_array::<8>() {
            let line_spacing = eighth.line.number - seventh.line.number;
            self.ninth_fragment = Some(NinthFragment {
                line_number: eighth.line.number + line_spacing,
                compatible_fragment: eighth.fragment.value,
            });
        }
        let (notation, result) = Fragment::parse_board(entries.iter().map(|entry| entry.fragment));
        Candidate::from_fragments(entries[0].line.number, notation, &result, || {
            let texts: Vec<&str> = entries.iter().map(|entry| entry.line.text.trim()).collect();
            texts.join("\n")
        })
    }
}
