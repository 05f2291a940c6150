//! Rejects an input line that the terminal may have truncated.

use std::io::{self, Read};

/// Linux silently truncates a line at 4,095 bytes, and applies backspaces to the truncated line.
/// The limit is lower so that a truncated and then edited line is rejected too.
const LINE_LENGTH_LIMIT: usize = 4000;

/// Reads from a terminal in canonical mode, where each read returns one line.
pub struct CanonicalTerminal<R> {
    pub reader: R,
}

impl<R: Read> Read for CanonicalTerminal<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.reader.read(buffer)?;
        let mut lines = buffer[..length].split(|&byte| byte == b'\n');
        if lines.any(|line| line.len() >= LINE_LENGTH_LIMIT) {
            return Err(io::Error::other(format!(
                "a terminal may truncate a line of {LINE_LENGTH_LIMIT} bytes or more; \
                 put the input in a file"
            )));
        }
        Ok(length)
    }
}
