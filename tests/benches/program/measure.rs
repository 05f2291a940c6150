//! Measures the wall time and the peak memory of whole processes.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::workload::Workload;

const MIN_DURATION: Duration = Duration::from_secs(5);
const MIN_RUN_COUNT: usize = 9;

#[derive(Clone, Copy)]
pub enum Sink<'a> {
    Null,
    Pipe,
    File(&'a Path),
}

#[derive(Clone)]
pub struct Program {
    pub name: &'static str,
    pub executable: PathBuf,
    pub arguments: Vec<String>,
    /// Whether stdout must equal `expected_stdout`. Otherwise only the exit status is verified.
    pub has_comparable_stdout: bool,
}

impl Program {
    fn build_command(&self, workload: &Workload) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).stdin(workload.stdin.reopen().unwrap());
        command
    }

    pub fn verify_stdout(&self, workload: &Workload) {
        if self.has_comparable_stdout {
            let stdout = self.build_command(workload).output().unwrap().stdout;
            let is_correct = stdout == workload.expected_stdout.as_bytes();
            assert!(is_correct, "{} printed incorrect output", self.name);
        }
    }

    fn measure_time(&self, workload: &Workload, sink: Sink<'_>) -> Duration {
        let mut command = self.build_command(workload);
        command.stdout(match sink {
            Sink::Null => Stdio::null(),
            Sink::Pipe => Stdio::piped(),
            Sink::File(path) => File::create(path).unwrap().into(),
        });
        let start = Instant::now();
        let mut child = command.spawn().unwrap();
        if let Some(pipe) = child.stdout.take() {
            assert_eq!(drain_pipe(pipe), workload.expected_stdout.len());
        }
        assert!(child.wait().unwrap().success());
        start.elapsed()
    }

    /// Polls Linux's `VmHWM` until the process exits, and returns its last value in KiB.
    pub fn measure_peak_memory(&self, workload: &Workload) -> Option<u32> {
        let mut child = self.build_command(workload).stdout(Stdio::null()).spawn().unwrap();
        let status_path = format!("/proc/{}/status", child.id());
        let read_peak = || {
            let status = fs::read_to_string(&status_path).ok()?;
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
        };
        let peak = std::iter::from_fn(read_peak).last();
        assert!(child.wait().unwrap().success());
        peak
    }
}

/// Returns each program's median time in milliseconds. Runs are interleaved to spread noise evenly.
pub fn measure_medians(programs: &[Program], workload: &Workload, sink: Sink<'_>) -> Vec<f64> {
    let mut times = vec![Vec::new(); programs.len()];
    let mut run_order = Vec::from_iter(0..programs.len());
    let start = Instant::now();
    while times[0].len() < MIN_RUN_COUNT || start.elapsed() < MIN_DURATION {
        // In a fixed order, the scheduler tends to put each program on the same core every time.
        fastrand::shuffle(&mut run_order);
        for &index in &run_order {
            times[index].push(programs[index].measure_time(workload, sink));
        }
    }
    let compute_median = |mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e3
    };
    times.into_iter().map(compute_median).collect()
}

/// Reads `pipe` to its end with the buffer size of `cat`, and returns the byte count.
fn drain_pipe(mut pipe: impl Read) -> usize {
    let mut buffer = vec![0; 128 * 1024];
    let mut byte_count = 0;
    while let length @ 1.. = pipe.read(&mut buffer).unwrap() {
        byte_count += length;
    }
    byte_count
}
