//! A line of input, as the first three stages process it.

use std::borrow::Cow;
use std::iter::repeat_n;

#[derive(Clone)]
pub struct Line<'a> {
    /// The 1-based line number at which `text` starts.
    pub number: u64,
    /// Normalized text, in which every separator is ASCII. A joined list contains its newlines.
    pub text: Cow<'a, str>,
}

impl Line<'_> {
    /// Copies the text, so that the line can outlive its block of input.
    pub fn into_owned(self) -> Line<'static> {
        Line { number: self.number, text: Cow::Owned(self.text.into_owned()) }
    }
}

/// Joins `lines`, which must not be an empty slice. Newlines are kept, to compute line numbers.
pub fn concatenate_lines(lines: &[Line<'_>]) -> Line<'static> {
    let mut text = String::new();
    let mut previous_number = lines[0].number;
    for line in lines {
        text.extend(repeat_n('\n', (line.number - previous_number) as usize));
        text.push_str(&line.text);
        previous_number = line.number;
    }
    Line { number: lines[0].number, text: text.into() }
}
