//! A summary of ignored input, for the notes of `check`.

use crate::excerpt::Excerpt;

pub struct IgnoredText {
    pub count: u64,
    pub first_line_number: u64,
    pub first_text: Excerpt,
}

/// Adds the `text` on `line_number` to `summary`. Calls may be in any line order.
pub fn record_ignored_text(summary: &mut Option<IgnoredText>, line_number: u64, text: &Excerpt) {
    match summary {
        Some(summary) if summary.first_line_number <= line_number => summary.count += 1,
        _ => {
            *summary = Some(IgnoredText {
                count: 1 + summary.as_ref().map_or_default(|summary| summary.count),
                first_line_number: line_number,
                first_text: text.clone(),
            });
        }
    }
}
