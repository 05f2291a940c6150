//! A line of input, as the first three stages process it.

use std::borrow::Cow;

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
