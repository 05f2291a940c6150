//! Retries interrupted and non-blocking reads and writes.

use std::io::{self, ErrorKind, Read, Write};

use super::platform::{Descriptor, Interest, wait_until_ready};

/// A stream that never returns `Interrupted` or `WouldBlock`.
///
/// `O_NONBLOCK` is shared between processes, so a parent such as Node.js can leave it set on a
/// pipe.
pub struct RetryingStream<S> {
    stream: S,
}

impl<S: Descriptor> RetryingStream<S> {
    pub fn new(stream: S) -> Self {
        Self { stream }
    }

    fn retry_operation<T>(
        &mut self,
        interest: Interest,
        mut operation: impl FnMut(&mut S) -> io::Result<T>,
    ) -> io::Result<T> {
        loop {
            let error = match operation(&mut self.stream) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    let Err(error) = wait_until_ready(&self.stream, interest) else { continue };
                    error
                }
                Err(error) => error,
                Ok(value) => return Ok(value),
            };
            if error.kind() != ErrorKind::Interrupted {
                return Err(error);
            }
        }
    }
}

impl<S: Read + Descriptor> Read for RetryingStream<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.retry_operation(Interest::Read, |stream| stream.read(buffer))
    }
}

impl<S: Write + Descriptor> Write for RetryingStream<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry_operation(Interest::Write, |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.retry_operation(Interest::Write, S::flush)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn retries_interrupted_and_would_block_but_no_other_error() {
        let (_reader, writer) = io::pipe().unwrap();
        let mut errors =
            [ErrorKind::Interrupted, ErrorKind::WouldBlock, ErrorKind::Other].into_iter();
        let result: io::Result<()> = RetryingStream::new(writer)
            .retry_operation(Interest::Write, |_| Err(errors.next().unwrap().into()));
        assert_eq!(result.unwrap_err().kind(), ErrorKind::Other);
    }
}
