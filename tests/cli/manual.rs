//! Runs the manual's `console` examples and recipes. A `bash` block is saved as `grade.sh`.

use std::{env, fs, path::Path, process::Command};

use assert_cmd::assert::Assert;
use tempfile::TempDir;

use crate::oracle::DIGITS;
use crate::{AssertExt, BINARY_PATH, assert_lines_equal, run_command};

const RECIPES: &str = include_str!("../../docs/recipes.md");

fn extract_code_blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// Returns each command with its documented output.
fn extract_examples(page: &str) -> Vec<(&str, String)> {
    let mut examples = Vec::new();
    for line in extract_code_blocks(page, "console").into_iter().flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push((command, String::new())),
            None => examples.last_mut().unwrap().1.extend([line, "\n"]),
        }
    }
    examples
}

/// Runs `command` in `directory`, with the binary on `PATH` and stderr merged into stdout.
fn run_shell(command: &str, directory: &Path) -> Assert {
    let binary_directory = Path::new(BINARY_PATH).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(directory);
    shell.env("PATH", format!("{}:{}", binary_directory.display(), env::var("PATH").unwrap()));
    shell.env_remove("CLICOLOR_FORCE");
    run_command(shell, "").append_context("command", command.to_owned())
}

fn create_working_directory(page: &str) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    if let [script] = extract_code_blocks(page, "bash")[..] {
        fs::write(directory.path().join("grade.sh"), script).unwrap();
    }
    directory
}

#[test]
fn console_examples_produce_the_documented_output_and_exit_status() {
    for page in
        [include_str!("../../README.md"), include_str!("../../docs/command-line.md"), RECIPES]
    {
        let directory = create_working_directory(page);
        let examples = extract_examples(page);
        assert!(!examples.is_empty());
        for (command, expected_output) in examples {
            let command = command.replace("cargo run --release", "eight-queens");
            // `diff` marks a differing line with `<`.
            let is_failure = expected_output.lines().any(|line| {
                ["error:", "failed:", "<"].iter().any(|prefix| line.starts_with(prefix))
            });
            let result = run_shell(&command, directory.path()).code(i32::from(is_failure));
            assert_lines_equal(result.stdout_text(), &expected_output);
        }
    }
}

#[test]
fn grading_script_reports_the_status_and_the_score_of_each_solver() {
    let all_correct = "92 of 92 answers correct";
    let extra_output = format!("{all_correct}, 0 wrong, 0 missing, extra output");
    let all_missing = "0 of 92 answers correct, 0 wrong, 92 missing";
    // In alphabetical order, which is the order of the results.
    let solvers = [
        ("background child", "sleep 600 & eight-queens", format!("ok: {all_correct}")),
        ("crash", "kill -SEGV $$", format!("failed: exit status 139; {all_missing}")),
        ("endless", "eight-queens; yes", format!("failed: exit status 153; {extra_output}")),
        ("extra", "eight-queens; seq 100000", format!("failed: {extra_output}")),
        ("ignores sigterm", "trap '' TERM; sleep 600", format!("failed: timeout; {all_missing}")),
        ("slow", "eight-queens; sleep 600", format!("failed: timeout; {all_correct}")),
    ];
    let directory = create_working_directory(RECIPES);
    let solver_directory = directory.path().join("solvers");
    fs::create_dir_all(solver_directory.join("subdirectory")).unwrap();
    let mut expected_output = String::new();
    for (name, source, result) in solvers {
        fs::write(solver_directory.join(name), format!("#!/bin/sh\n{source}\n")).unwrap();
        expected_output += &format!("solvers/{name}: {result}\n");
    }
    run_shell(
        "chmod +x solvers/* && touch solvers/notes.txt && bash grade.sh solvers",
        directory.path(),
    )
    .assert_stdout(&expected_output);
}

#[test]
fn grading_script_requires_a_directory() {
    let directory = create_working_directory(RECIPES);
    for arguments in ["", "''", "absent", "grade.sh", ". ."] {
        run_shell(&format!("bash grade.sh {arguments}"), directory.path())
            .code(2)
            .stdout("usage: bash grade.sh DIRECTORY\n");
    }
}

#[test]
fn diff_recipe_ignores_only_trailing_whitespace_and_empty_lines() {
    let examples = extract_examples(RECIPES);
    let (pipeline, _) = examples.iter().find(|(pipeline, _)| pipeline.contains("diff -")).unwrap();
    let (_solver, comparison) = pipeline.split_once(" | ").unwrap();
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
