//! Runs the `console` examples in the documentation. A `bash` block is saved as `grade.sh`.

use std::{env, fs, path::Path, process::Command};

use assert_cmd::assert::OutputAssertExt;

use crate::{AssertExt, BINARY_PATH, assert_lines_equal};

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

#[test]
fn console_examples_produce_the_documented_output_and_exit_status() {
    let binary_directory = Path::new(BINARY_PATH).parent().unwrap();
    let search_path = format!("{}:{}", binary_directory.display(), env::var("PATH").unwrap());
    for page in [
        include_str!("../../README.md"),
        include_str!("../../docs/command-line.md"),
        include_str!("../../docs/recipes.md"),
    ] {
        let working_directory = tempfile::tempdir().unwrap();
        if let [script] = extract_code_blocks(page, "bash")[..] {
            fs::write(working_directory.path().join("grade.sh"), script).unwrap();
        }
        let examples = extract_examples(page);
        assert!(!examples.is_empty());
        for (command, expected_output) in examples {
            let command = command.replace("cargo run --release", "eight-queens");
            let is_failure = expected_output
                .lines()
                .any(|line| line.starts_with("error:") || line.starts_with("failed:"));
            let result = Command::new("sh")
                .args(["-c", &format!("exec 2>&1; {command}")])
                .current_dir(&working_directory)
                .env("PATH", &search_path)
                .env_remove("CLICOLOR_FORCE")
                .assert()
                .append_context("command", command)
                .code(i32::from(is_failure));
            assert_lines_equal(result.get_stdout(), &expected_output);
        }
    }
}
