//! Runs the manual's `console` examples and recipes.

use std::{env, fs, os::unix::fs::symlink, path::Path, process::Command};

use assert_cmd::assert::Assert;
use itertools::{Itertools, iterate};

use crate::oracle::DIGITS;
use crate::{AssertExt, BINARY_PATH, assert_lines_equal, run_command};

const RECIPES: &str = include_str!("../../docs/recipes.md");

fn extract_console_blocks(page: &str) -> Vec<&str> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| block.strip_prefix("console\n")).collect()
}

/// Returns each command with its documented output.
fn extract_examples(page: &str) -> Vec<(&str, String)> {
    let mut examples = Vec::new();
    for line in extract_console_blocks(page).into_iter().flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push((command, String::new())),
            None => examples.last_mut().unwrap().1.extend([line, "\n"]),
        }
    }
    examples
}

/// Builds `command` in `directory`, with the binary on `PATH` and stderr merged into stdout.
pub fn build_shell(command: &str, directory: &Path) -> Command {
    let binary_directory = Path::new(BINARY_PATH).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(directory);
    shell.env("PATH", format!("{}:{}", binary_directory.display(), env::var("PATH").unwrap()));
    shell.env_remove("CLICOLOR_FORCE");
    shell
}

pub fn run_shell(command: &str, directory: &Path) -> Assert {
    run_command(build_shell(command, directory), "").append_context("command", command.to_owned())
}

#[test]
fn console_examples_produce_the_documented_output_and_exit_status() {
    for page in
        [include_str!("../../README.md"), include_str!("../../docs/command-line.md"), RECIPES]
    {
        let directory = tempfile::tempdir().unwrap();
        let docs_directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
        symlink(docs_directory, directory.path().join("docs")).unwrap();
        let examples = extract_examples(page);
        assert!(!examples.is_empty());
        for (command, expected_output) in examples {
            let command = command.replace("cargo run --release", "eight-queens");
            // `diff` marks a differing line with `<`.
            let is_failure = expected_output.lines().any(|line| {
                line.starts_with("error:") || line.contains("failed:") || line.starts_with('<')
            });
            let result = run_shell(&command, directory.path()).code(i32::from(is_failure));
            assert_lines_equal(result.stdout_text(), &expected_output);
        }
    }
}

/// Returns the only line of the recipes that contains `text`, without its prompt.
pub fn find_recipe_command(text: &str) -> &'static str {
    let line = RECIPES.lines().filter(|line| line.contains(text)).exactly_one().unwrap();
    line.trim_start_matches("$ ")
}

#[test]
fn random_data_recipe_matches_minstd_in_integer_arithmetic() {
    let directory = tempfile::tempdir().unwrap();
    for seed in [1_u64, 20_000, 2_147_483_646] {
        let command = find_recipe_command("> random.in").replace("seed=1", &format!("seed={seed}"));
        let states = iterate(seed, |state| state * 48_271 % 2_147_483_647).skip(1).take(1000);
        let queries = states.map(|state| state % 92 + 1).join("\n");
        run_shell(&format!("{command} && cat random.in"), directory.path())
            .assert_stdout(&format!("1000\n{queries}\n"));
    }
}

/// Returns the part of the `diff` recipe that follows the solver.
fn extract_diff_pipeline() -> &'static str {
    find_recipe_command("diff -").split_once(" | ").unwrap().1
}

#[test]
fn diff_recipe_reads_a_bounded_amount_of_output() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("expected.txt"), "").unwrap();
    let command = format!("seq 100000 2> /dev/null | {}", extract_diff_pipeline());
    let line_count = run_shell(&command, directory.path()).code(1).stdout_text().lines().count();
    assert!(line_count < 10_000, "diff printed {line_count} lines");
}

#[test]
fn diff_recipe_ignores_only_trailing_whitespace_and_empty_lines() {
    let comparison = extract_diff_pipeline();
    let directory = tempfile::tempdir().unwrap();
    let expected: String =
        DIGITS.iter().zip(1..).map(|(digits, number)| format!("{number}: {digits}\n")).collect();
    fs::write(directory.path().join("expected.txt"), &expected).unwrap();
    for (output, status) in [
        (expected.replace('\n', " \t\r\n"), 0),
        (expected.replace('\n', "\n\n"), 0),
        (expected.replace('\n', "\r\n\r\n"), 0),
        (expected.trim_end().to_owned(), 0),
        (expected.replacen('\n', "\n \n", 1), 1),
        (format!("{expected}\t\n"), 1),
        // In a UTF-8 locale, diffutils 3.12 ignores a trailing full-width space.
        (expected.replace('\n', "\u{3000}\n"), 1),
        (expected.replacen(": ", ":\t", 1), 1),
        (expected.replacen(": ", ":  ", 1), 1),
        (expected.replacen(": ", ":", 1), 1),
        (expected.replacen(": ", ":\n", 1), 1),
    ] {
        fs::write(directory.path().join("output.txt"), output).unwrap();
        run_shell(&format!("cat output.txt | {comparison}"), directory.path()).code(status);
    }
}
