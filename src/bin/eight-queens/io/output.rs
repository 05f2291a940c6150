//! Writes to stdout and stderr.

use std::io::{self, Write};

use thiserror::Error;

use super::platform;
use super::retry::RetryingStream;

/// The output size at which a pipe is enlarged: four times the default pipe capacity.
const LARGE_OUTPUT_SIZE: u64 = 256 * 1024;

#[derive(Debug, Error)]
#[error("cannot write to standard output: {0}")]
pub struct WriteError(#[from] pub io::Error);

/// Unbuffered stdout.
pub struct Output {
    writer: Box<dyn Write>,
    written_size: u64,
}

impl Output {
    pub fn open_stdout() -> Result<Self, WriteError> {
        let stdout = RetryingStream::new(platform::open_standard_stream(io::stdout())?);
        Ok(Self { writer: Box::new(stdout), written_size: 0 })
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.writer.write(bytes)?;
        let was_small = self.written_size < LARGE_OUTPUT_SIZE;
        self.written_size += length as u64;
        if was_small && self.written_size >= LARGE_OUTPUT_SIZE {
            #[cfg(target_os = "linux")]
            enlarge_pipe(io::stdout(), 1 << 20);
        }
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// A larger pipe causes fewer context switches, but counts against the per-user pipe quota.
#[cfg(target_os = "linux")]
fn enlarge_pipe(pipe: impl platform::Descriptor, min_capacity: usize) {
    if rustix::pipe::fcntl_getpipe_size(&pipe).is_ok_and(|capacity| capacity < min_capacity) {
        // A failure affects only throughput.
        let _ = rustix::pipe::fcntl_setpipe_size(&pipe, min_capacity);
    }
}

pub fn write_stdout(text: &str) -> Result<(), WriteError> {
    Ok(Output::open_stdout()?.write_all(text.as_bytes())?)
}

/// Unlike `eprint!`, this ignores a write error instead of panicking.
pub fn write_stderr(message: &str) {
    let _ = RetryingStream::new(io::stderr()).write_all(message.as_bytes());
}

#[cfg(all(test, target_os = "linux"))]
#[test]
fn enlarge_pipe_never_reduces_the_capacity() {
    let (_reader, pipe) = io::pipe().unwrap();
    // The kernel rounds a capacity up to a whole page.
    let page_size = rustix::pipe::fcntl_setpipe_size(&pipe, 1).unwrap();
    enlarge_pipe(&pipe, 4 * page_size);
    enlarge_pipe(&pipe, 2 * page_size);
    assert_eq!(rustix::pipe::fcntl_getpipe_size(&pipe), Ok(4 * page_size));
}
