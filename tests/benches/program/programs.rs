//! The programs to measure: this crate's binary, the baselines and the external programs.

use std::env;
use std::path::{Path, PathBuf};

use crate::measure::Program;
use crate::workload::Workload;

/// The file names of the supported external programs. `docs/performance.md` describes them.
const EXTERNAL_NAMES: [&str; 5] = ["reference_query", "reference_list", "mawk", "diff", "static"];

fn create_program(
    name: &'static str,
    executable: impl Into<PathBuf>,
    arguments: &[&str],
) -> Program {
    Program {
        name,
        executable: executable.into(),
        arguments: arguments.iter().map(|&argument| argument.to_owned()).collect(),
        has_comparable_stdout: !matches!(name, "io_alone" | "diff"),
    }
}

pub fn create_subject(workload: &Workload) -> Program {
    let program = create_program("eight-queens", env!("CARGO_BIN_EXE_eight-queens"), &[]);
    Program { arguments: workload.arguments.clone(), ..program }
}

pub fn create_unchecked_baseline() -> Program {
    create_program("unchecked", env::current_exe().unwrap(), &["unchecked"])
}

pub fn create_io_baseline(workload: &Workload) -> Program {
    let output_length = workload.expected_stdout.len().to_string();
    create_program("io_alone", env::current_exe().unwrap(), &["io_alone", &output_length])
}

/// The external programs that were given on the command line.
pub struct ExternalPrograms {
    paths: Vec<PathBuf>,
}

impl ExternalPrograms {
    pub fn from_arguments(arguments: &[String]) -> Self {
        let paths: Vec<PathBuf> = arguments.iter().map(PathBuf::from).collect();
        for path in &paths {
            let is_supported = EXTERNAL_NAMES.iter().any(|name| has_file_stem(path, name));
            assert!(is_supported, "expected one of {EXTERNAL_NAMES:?}, found {path:?}");
        }
        Self { paths }
    }

    pub fn find_program(&self, name: &'static str, arguments: &[&str]) -> Option<Program> {
        let path = self.paths.iter().find(|path| has_file_stem(path, name))?;
        Some(create_program(name, path, arguments))
    }
}

fn has_file_stem(path: &Path, name: &str) -> bool {
    path.file_stem() == Some(name.as_ref())
}
