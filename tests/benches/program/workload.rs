//! The workloads: each input, and its expected output.

use std::io::Write;

use fastrand::Rng;
use itertools::Itertools;
use tempfile::NamedTempFile;

use crate::oracle::DIGITS;

/// Formats the input or output text for a solution number.
pub type Formatter = fn(usize) -> String;

pub struct Workload {
    pub arguments: Vec<String>,
    pub stdin: NamedTempFile,
    pub expected_stdout: String,
}

impl Workload {
    pub fn new(arguments: &str, stdin: &str, expected_stdout: String) -> Self {
        let arguments = arguments.split_whitespace().map(String::from).collect();
        Self { arguments, stdin: write_temp_file(stdin), expected_stdout }
    }

    /// Generates `count` random queries.
    pub fn generate_queries(count: usize, format_query: Formatter) -> Self {
        let queries = format_query(count) + &generate_lines(count, format_query);
        Self::new("", &queries, generate_lines(count, format_digits))
    }

    /// Generates `count` random boards, which `show` converts to the numbered format.
    pub fn generate_boards(count: usize, format_board: Formatter) -> Self {
        let boards = generate_lines(count, format_board);
        Self::new("show --format numbered", &boards, generate_lines(count, format_numbered))
    }

    /// Converts the correct answers to `queries` to `newline`, for `check --queries` to grade.
    pub fn from_answers(queries: &Self, newline: &str) -> Self {
        let count = queries.expected_stdout.lines().count();
        let answers = queries.expected_stdout.replace('\n', newline);
        let verdict = format!("ok: {count} of {count} answers correct\n");
        let mut workload = Self::new("check --queries", &answers, verdict);
        workload.arguments.push(get_path(&queries.stdin));
        workload
    }
}

/// Formats `count` random solution numbers. The seed is fixed, so every call has the same numbers.
fn generate_lines(count: usize, formatter: Formatter) -> String {
    let mut rng = Rng::with_seed(2754);
    let lines = (1..=92).map(formatter).collect_vec();
    (0..count).map(|_| lines[rng.usize(..92)].as_str()).collect()
}

pub fn write_temp_file(text: &str) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    // Otherwise the kernel's writeback would run during a measurement.
    file.as_file().sync_all().unwrap();
    file
}

pub fn get_path(file: &NamedTempFile) -> String {
    file.path().to_str().unwrap().to_owned()
}

pub fn format_query(number: usize) -> String {
    format!("{number}\n")
}

pub fn format_digits(number: usize) -> String {
    format!("{}\n", DIGITS[number - 1])
}

pub fn format_numbered(number: usize) -> String {
    format!("{number}: {}", format_digits(number))
}

pub fn format_list(number: usize) -> String {
    format!("[{}]\n", DIGITS[number - 1].chars().join(", "))
}

pub fn format_grid(number: usize) -> String {
    let format_row =
        |queen| ('1'..='8').map(|column| if column == queen { 'Q' } else { '.' }).join(" ");
    DIGITS[number - 1].chars().map(format_row).join("\n") + "\n\n"
}
