//! Runs `docs/grade.sh` on shell scripts that model correct and incorrect solvers.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;

use itertools::Itertools;
use rustix::process::{Pid, Signal, kill_process_group};
use tempfile::TempDir;

use crate::manual::{build_shell, find_recipe_command, run_shell};
use crate::oracle::DIGITS;
use crate::{AssertExt, run_command, run_with_timeout};

const SCRIPT: &str = include_str!("../../docs/grade.sh");
const GRADE_COMMAND: &str = "bash grade.sh solvers all.in repeats.in";
const ALL_CORRECT: &str = "92 of 92 answers correct";
const ALL_MISSING: &str = "0 of 92 answers correct, 0 wrong, 92 missing";
const COREUTILS_ERROR: &str = "error: cannot run solvers; grade.sh requires GNU coreutils\n";

/// Creates `grade.sh` with another timeout, two query files, and a script in `solvers/` for each
/// name and source.
fn create_solvers<'a>(
    timeout_seconds: u32,
    solvers: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path();
    let (head, tail) = SCRIPT.split_once("TIMEOUT_SECONDS=5\n").unwrap();
    let script = format!("{head}TIMEOUT_SECONDS={timeout_seconds}\n{tail}");
    fs::write(path.join("grade.sh"), script).unwrap();
    fs::write(path.join("all.in"), format!("92\n{}\n", (1..=92).rev().join("\n"))).unwrap();
    fs::write(path.join("repeats.in"), "4\n92\n1\n1\n17\n").unwrap();
    fs::create_dir(path.join("solvers")).unwrap();
    for (name, source) in solvers {
        fs::write(path.join("solvers").join(name), format!("#!/bin/sh\n{source}\n")).unwrap();
    }
    run_shell("chmod -R +x solvers", path).code(0);
    directory
}

/// Creates a script in `tools/`, and returns the shell command that puts it first in `PATH`.
fn shadow_tool(directory: &Path, tool: &str, source: &str) -> &'static str {
    fs::create_dir(directory.join("tools")).unwrap();
    fs::write(directory.join("tools").join(tool), format!("#!/bin/sh\n{source}\n")).unwrap();
    r#"chmod +x tools/* && export PATH="$PWD/tools:$PATH""#
}

/// Asserts each solver's result. The names must be in alphabetical order, like the results.
#[track_caller]
fn assert_results(timeout_seconds: u32, solvers: &[(&str, &str, &str)], expected_status: i32) {
    let sources = solvers.iter().map(|&(name, source, _)| (name, source));
    let directory = create_solvers(timeout_seconds, sources);
    let expected = solvers.iter().map(|(name, _, result)| format!("{name}: {result}\n")).join("");
    run_shell(GRADE_COMMAND, directory.path()).stdout(expected).code(expected_status);
}

#[test]
fn correct_solvers_pass() {
    let solvers = [
        ("a \"name\" with $x, `y` and *", "eight-queens", "ok"),
        ("background child", "sleep 600 & eight-queens", "ok"),
        ("debug output", "seq 500000 >&2 && eight-queens", "ok"),
        ("dotnet", r#"test "$DOTNET_EnableWriteXorExecute" = 0 && eight-queens"#, "ok"),
        ("empty directory", r#"test -z "$(ls -A)" && eight-queens | tee answers.txt"#, "ok"),
    ];
    assert_results(600, &solvers, 0);
}

#[test]
fn failure_names_the_first_failing_file_the_cause_and_the_score() {
    let extra_output = format!(
        "{ALL_CORRECT}, 0 wrong, 0 missing, extra output\n  line 93: expected no more output"
    );
    let solvers = [
        ("crash", "kill -SEGV $$", &*format!("failed: all.in: exit status 139; {ALL_MISSING}")),
        (
            "drops repeats",
            "eight-queens | uniq",
            "failed: repeats.in: 2 of 4 answers correct, 1 wrong, 1 missing\n  \
             line 3: expected 15863724 (solution 1), found 35841726 (solution 17)",
        ),
        (
            "endless",
            "eight-queens; yes",
            &format!("failed: all.in: exit status 153; {extra_output}, found \"y\""),
        ),
        (
            "extra",
            "eight-queens; seq 100000",
            &format!("failed: all.in: {extra_output}, found \"1\""),
        ),
        (
            "ignores the count",
            "eight-queens | awk '1; END { while (NR++ < 92) print }'",
            "failed: repeats.in: 4 of 4 answers correct, 0 wrong, 0 missing, extra output\n  \
             line 5: expected no more output, found \"35841726\"",
        ),
        ("killed", "kill -KILL $$", &format!("failed: all.in: exit status 137; {ALL_MISSING}")),
        (
            "status 124",
            "eight-queens; exit 124",
            &format!("failed: all.in: exit status 124; {ALL_CORRECT}"),
        ),
        ("valid", "eight-queens", "ok"),
    ];
    assert_results(600, &solvers, 1);
}

#[test]
fn first_wrong_line_of_the_query_recipe_identifies_each_bug() {
    // The off-by-one solver buffers its answers, and loses them if it fails on query 92.
    let off_by_one = r#"answers=$(awk 'NR > 1 { $1++ } 1' | eight-queens) && echo "$answers""#;
    for (source, found_number) in [
        (off_by_one, 18),
        (r#"while read b; do echo 1 "$b" | eight-queens; done"#, 4),
        ("eight-queens list --format digits", 1),
    ] {
        let directory = create_solvers(600, [("solver", source)]);
        let command = ["> repeats.in", "> all.in", "docs/grade.sh demo"]
            .map(find_recipe_command)
            .join(" && ")
            .replace("docs/grade.sh demo", "bash grade.sh solvers");
        let expected = format!(
            "  line 1: expected {} (solution 17), found {} (solution {found_number})\n",
            DIGITS[17 - 1],
            DIGITS[found_number - 1]
        );
        run_shell(&format!("{command} > /dev/null"), directory.path()).code(1).stdout(expected);
    }
}

#[test]
fn compile_recipe_skips_a_resubmission_that_fails_to_compile() {
    let directory = create_solvers(600, [("b", "eight-queens")]);
    let recipe = find_recipe_command("g++").replace("g++", "false").replace("demo/", "solvers/");
    run_shell(&format!("{recipe}; {GRADE_COMMAND}"), directory.path())
        .code(1)
        .stdout("b: skipped: not an executable file\n");
}

#[test]
fn first_wrong_line_is_printed_on_stderr_even_if_it_is_overlong_or_has_escape_sequences() {
    let solvers = [
        ("colored", r"echo debug >&2; eight-queens | sed 's/^/\x1b[m/'"),
        ("overlong", "head -c 2M /dev/zero"),
    ];
    let directory = create_solvers(600, solvers);
    run_shell(&format!("{GRADE_COMMAND} 2> stderr.txt"), directory.path()).code(1).stdout(format!(
        "colored: failed: all.in: 0 of 92 answers correct, 92 wrong, 0 missing\n\
         overlong: failed: all.in: {ALL_MISSING}\n"
    ));
    assert_eq!(
        fs::read_to_string(directory.path().join("stderr.txt")).unwrap(),
        "  line 1: expected 84136275 (solution 92), found \"\\x1b[m84136275\"\n  \
         error: line 1 is longer than the limit of 1 MiB\n"
    );
}

#[test]
fn solver_that_prints_a_byte_order_mark_fails() {
    let utf8 = r"printf '\357\273\277'; eight-queens";
    let result = format!("failed: all.in: byte-order mark; {ALL_CORRECT}");
    let solvers = [
        (
            "status",
            &*format!("{utf8}; exit 3"),
            &*format!("failed: all.in: exit status 3; byte-order mark; {ALL_CORRECT}"),
        ),
        ("utf-16be", r"printf '\376\377'; eight-queens | iconv -t UTF-16BE", &result),
        ("utf-16le", r"printf '\377\376'; eight-queens | iconv -t UTF-16LE", &result),
        ("utf-8", utf8, &result),
        ("valid", "eight-queens", "ok"),
    ];
    assert_results(600, &solvers, 1);
}

#[test]
fn solver_that_exceeds_the_timeout_fails_even_if_it_ignores_sigterm() {
    let cause = "failed: all.in: timeout";
    let solvers = [
        ("ignores sigterm", "trap '' TERM; sleep 600", &*format!("{cause}; {ALL_MISSING}")),
        ("slow", "eight-queens; sleep 600", &format!("{cause}; {ALL_CORRECT}")),
    ];
    assert_results(3, &solvers, 1);
}

#[test]
fn file_limit_is_64_mib_and_grows_with_the_query_file() {
    let solvers = [
        ("64 MiB", "truncate -s 64M log && eight-queens"),
        ("65 MiB", "truncate -s 65M log && eight-queens"),
    ];
    let directory = create_solvers(600, solvers);
    let queries = format!("60000\n{}", "1\n".repeat(60_000));
    fs::write(directory.path().join("large.in"), queries).unwrap();
    run_shell("bash grade.sh solvers large.in", directory.path())
        .assert_stdout("64 MiB: ok\n65 MiB: ok\n");
    let expected = format!("64 MiB: ok\n65 MiB: failed: all.in: exit status 153; {ALL_MISSING}\n");
    for environment in ["", "POSIXLY_CORRECT=1"] {
        run_shell(&format!("{environment} {GRADE_COMMAND}"), directory.path())
            .code(1)
            .stdout(expected.clone());
    }
}

#[test]
fn lower_hard_limit_on_file_size_passes_a_correct_solver_without_a_message() {
    let directory = create_solvers(600, [("correct", "eight-queens")]);
    run_shell(&format!("ulimit -f 10000 && {GRADE_COMMAND}"), directory.path())
        .assert_stdout("correct: ok\n");
}

#[test]
fn solver_reads_each_query_file_in_the_judge_layout() {
    let directory = create_solvers(600, [("solver", r#"tee "$INPUT_COPY" | eight-queens"#)]);
    let path = directory.path();
    let utf16 = "\u{FEFF}2\n1\n92\n".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    for (queries, expected_input) in [
        ("2 1 92".as_bytes(), "2\n1\n92\n"),
        ("\u{FEFF}2\r\n1\r\n92\r\n".as_bytes(), "2\n1\n92\n"),
        (&utf16, "2\n1\n92\n"),
        ("3, +7, 007, ７".as_bytes(), "3\n7\n7\n7\n"),
        (b"0", "0\n"),
    ] {
        fs::write(path.join("saved.in"), queries).unwrap();
        run_shell("INPUT_COPY=$PWD/copy.in bash grade.sh solvers all.in saved.in", path)
            .assert_stdout("solver: ok\n");
        assert_eq!(fs::read_to_string(path.join("copy.in")).unwrap(), expected_input);
    }
}

#[test]
fn force_color_does_not_reach_solvers() {
    let directory = create_solvers(600, [("node", "! printenv FORCE_COLOR && eight-queens")]);
    run_shell(&format!("FORCE_COLOR=1 {GRADE_COMMAND}"), directory.path())
        .assert_stdout("node: ok\n");
}

#[test]
fn inherited_shell_options_do_not_change_the_results() {
    let directory = create_solvers(600, [("correct", "eight-queens"), ("failing", "exit 3")]);
    let expected = format!("correct: ok\nfailing: failed: all.in: exit status 3; {ALL_MISSING}\n");
    for option in ["errexit", "noclobber", "noglob"] {
        run_shell(&format!("env SHELLOPTS={option} {GRADE_COMMAND}"), directory.path())
            .code(1)
            .stdout(expected.clone());
    }
}

#[test]
fn no_temporary_file_remains_under_nounset_if_no_solver_runs() {
    let directory = create_solvers(600, []);
    let command =
        "mkdir temp && touch solvers/notes && TMPDIR=temp bash -u grade.sh solvers all.in";
    run_shell(command, directory.path()).code(1).stdout("notes: skipped: not an executable file\n");
    assert_eq!(fs::read_dir(directory.path().join("temp")).unwrap().count(), 0);
}

#[test]
fn bash_env_is_not_sourced_into_the_output_of_a_solver() {
    let directory = create_solvers(600, [("correct", "eight-queens")]);
    fs::write(directory.path().join("profile"), "echo banner\n").unwrap();
    // The only banner is from the Bash process that runs `grade.sh`.
    run_shell(&format!("BASH_ENV=$PWD/profile {GRADE_COMMAND}"), directory.path())
        .assert_stdout("banner\ncorrect: ok\n");
}

#[test]
fn solver_with_a_non_utf8_name_passes_if_timeout_requires_utf8_arguments() {
    let directory = create_solvers(600, [("correct", "eight-queens")]);
    let path = directory.path();
    // This models the `timeout` of uutils 0.12.
    let source = r#"printf %s "$*" | iconv -f UTF-8 -t UTF-8 > /dev/null || exit 125
        PATH=${PATH#*:} exec timeout "$@""#;
    let setup = shadow_tool(path, "timeout", source);
    // The name is 八 in GBK.
    run_shell(r#"mv solvers/correct "solvers/$(printf '\260\313')""#, path).code(0);
    run_shell(&format!("{setup} && LC_ALL=C {GRADE_COMMAND}"), path)
        .code(0)
        .stdout(&b"\xB0\xCB: ok\n"[..]);
}

#[test]
fn correct_solvers_pass_with_a_relative_tmpdir_and_cdpath() {
    let solvers = [
        ("changes directory", "mkdir build && cd build && eight-queens"),
        ("temporary file", r#"file=$(mktemp) && test -f "${file##*/}" && eight-queens"#),
    ];
    let directory = create_solvers(600, solvers);
    let command = format!("mkdir temp && TMPDIR=temp CDPATH=. {GRADE_COMMAND} && rmdir temp");
    run_shell(&command, directory.path())
        .assert_stdout("changes directory: ok\ntemporary file: ok\n");
}

#[test]
fn no_temporary_file_remains_after_a_run_or_at_exit() {
    let solvers = [
        ("first", "mkdir build && echo marker | tee build/log \"$(mktemp)\""),
        // A solver's own `TMPDIR` is empty. `grep` exits 1 for no match, and 2 for an error.
        ("second", r#"grep -qr marker "$CALLER_TMPDIR"; test $? = 1 && eight-queens"#),
    ];
    let directory = create_solvers(600, solvers);
    let temp_directory = tempfile::tempdir().unwrap();
    let mut shell = build_shell(GRADE_COMMAND, directory.path());
    shell.env("TMPDIR", temp_directory.path()).env("CALLER_TMPDIR", temp_directory.path());
    run_command(shell, "").code(1).stdout(
        "first: failed: all.in: 0 of 92 answers correct, 1 wrong, 91 missing\n  \
         line 1: expected 84136275 (solution 92), found \"marker\"\n\
         second: ok\n",
    );
    assert_eq!(fs::read_dir(temp_directory.path()).unwrap().count(), 0);
}

#[test]
fn each_entry_has_one_line_and_a_skipped_entry_exits_1() {
    let directory = create_solvers(600, [("two\nlines", "eight-queens")]);
    let setup = "touch solvers/.hidden && mkdir solvers/subdirectory";
    run_shell(&format!("{setup} && LC_ALL=C {GRADE_COMMAND}"), directory.path()).code(1).stdout(
        ".hidden: skipped: not an executable file\n\
         subdirectory: skipped: not an executable file\n\
         two?lines: ok\n",
    );
}

#[test]
fn control_characters_in_a_query_file_name_are_replaced() {
    let directory = create_solvers(600, [("silent", "true")]);
    let name = "two\nlines\x1B[2J";
    run_shell(&format!("cp all.in '{name}' && bash grade.sh solvers '{name}'"), directory.path())
        .code(1)
        .stdout(format!("silent: failed: two?lines?[2J: {ALL_MISSING}\n"));
}

#[test]
fn empty_directory_exits_1() {
    let directory = create_solvers(600, []);
    run_shell(GRADE_COMMAND, directory.path()).code(1).stdout("error: solvers is empty\n");
}

#[test]
fn invalid_arguments_exit_2_before_any_solver_runs() {
    let directory = create_solvers(600, [("correct", "eight-queens")]);
    fs::write(directory.path().join("empty.in"), "").unwrap();
    fs::write(directory.path().join("invalid.in"), "1\n93\n").unwrap();
    for arguments in ["", "solvers", "'' all.in"] {
        run_shell(&format!("bash grade.sh {arguments}"), directory.path())
            .code(2)
            .stdout("usage: bash grade.sh DIRECTORY QUERIES...\n");
    }
    for (command, message) in [
        ("bash grade.sh absent all.in", "error: absent is not a directory"),
        ("bash grade.sh all.in repeats.in", "error: all.in is not a directory"),
        ("bash grade.sh 'two\nlines' all.in", "error: two?lines is not a directory"),
        ("bash grade.sh . .", ". is not a file"),
        ("bash grade.sh solvers all.in absent.in", "absent.in"),
        ("bash grade.sh solvers all.in empty.in", "empty.in"),
        ("bash grade.sh solvers all.in invalid.in", "invalid.in"),
        ("cat all.in | bash grade.sh solvers /dev/stdin", "/dev/stdin is not a file"),
        ("bash=$(command -v bash); PATH=absent $bash grade.sh solvers all.in", "eight-queens"),
    ] {
        let result = run_shell(command, directory.path()).code(2);
        let lines = result.stdout_text().lines().collect_vec();
        assert!(matches!(lines[..], [line] if line.contains(message)), "{command}: {lines:?}");
    }
}

#[test]
fn missing_or_incompatible_tool_is_reported_and_exits_2_before_any_solver_runs() {
    // Each script shadows a GNU tool. `mktemp` supports only `-d`, through the rest of `PATH`.
    for (tool, source, diagnostic) in [
        ("timeout", "echo 'timeout: not found' >&2; exit 127", "timeout: not found"),
        ("date", "echo 1700000000N", "1700000000N"),
        (
            "mktemp",
            r#"test $# = 1 && PATH=${PATH#*:} exec mktemp "$1"; echo 'illegal option' >&2; exit 1"#,
            "illegal option",
        ),
    ] {
        let directory = create_solvers(600, [("correct", "eight-queens")]);
        let path = directory.path();
        let setup = shadow_tool(path, tool, source);
        let command = format!("{setup} && mkdir temp && TMPDIR=temp {GRADE_COMMAND} 2> stderr.txt");
        run_shell(&command, path).code(2).stdout("");
        let stderr = fs::read_to_string(path.join("stderr.txt")).unwrap();
        let (first_line, rest) = stderr.split_once('\n').unwrap();
        assert!(first_line.contains(diagnostic), "{tool}: {stderr}");
        assert_eq!(rest, COREUTILS_ERROR, "{tool}");
        assert_eq!(fs::read_dir(path.join("temp")).unwrap().count(), 0, "{tool}");
    }
}

#[test]
fn missing_realpath_does_not_hide_the_error_about_coreutils() {
    let directory = create_solvers(600, [("correct", "eight-queens")]);
    let setup = r#"mkdir temp tools && for tool in bash date eight-queens mktemp rm wc; do
        ln -s "$(command -v $tool)" tools
    done"#;
    let command = format!(r#"{setup} && PATH="$PWD/tools" TMPDIR=temp {GRADE_COMMAND}"#);
    let result = run_shell(&command, directory.path()).code(2);
    assert!(result.stdout_text().ends_with(COREUTILS_ERROR), "{}", result.stdout_text());
    assert_eq!(fs::read_dir(directory.path().join("temp")).unwrap().count(), 0);
}

#[test]
fn interrupt_and_normal_exit_leave_no_solver_process_or_temporary_file() {
    for (source, is_interrupted) in [("sleep 600", true), ("sleep 600 & eight-queens", false)] {
        // The FIFO reaches its end when every process of the solver has exited.
        let source = format!("exec 3> \"$FIFO\"; echo started >&3; {source}");
        // The exit trap kills only the last solver, so a second one tests the kill after each run.
        let directory = create_solvers(600, [("solver", &*source), ("valid", "eight-queens")]);
        let fifo_path = directory.path().join("fifo");
        run_shell("mkfifo fifo", directory.path()).code(0);
        // A test runner in the background would otherwise pass on an ignored SIGINT.
        let command = "exec env --default-signal=INT bash grade.sh solvers all.in > /dev/null";
        let mut shell = build_shell(command, directory.path());
        let temp_directory = tempfile::tempdir().unwrap();
        shell.env("FIFO", &fifo_path).env("TMPDIR", temp_directory.path());
        let mut child = shell.process_group(0).spawn().unwrap();
        let status = run_with_timeout(move || {
            let mut fifo = BufReader::new(File::open(fifo_path).unwrap());
            fifo.skip_until(b'\n').unwrap();
            if is_interrupted {
                kill_process_group(Pid::from_child(&child), Signal::INT).unwrap();
            }
            fifo.read_to_end(&mut Vec::new()).unwrap();
            child.wait().unwrap()
        });
        assert_eq!(status.signal(), is_interrupted.then_some(Signal::INT.as_raw()));
        assert_eq!(fs::read_dir(temp_directory.path()).unwrap().count(), 0);
    }
}
