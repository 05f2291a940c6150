//! The two baseline programs. The benchmark runs its own executable as either one.

use std::io::{self, Read, Write};

use eight_queens::SOLUTIONS;

const BUFFER_SIZE: usize = 64 * 1024;
/// The number of input bytes between two checks of the output buffer's free space.
const BLOCK_SIZE: usize = 512;

/// Answers queries as a contest entry would: a table, large reads and writes, and no validation.
pub fn answer_unchecked() -> io::Result<()> {
    let mut table = [[b'\n'; 9]; 256];
    for (line, digits) in table[1..].iter_mut().zip(SOLUTIONS) {
        line[..8].copy_from_slice(digits.as_bytes());
    }
    let (mut input, mut lines) = (vec![0; BUFFER_SIZE], vec![[0; 9]; BUFFER_SIZE / 9]);
    // The count is answered like a query, and its line is skipped.
    let (mut number, mut first_line, mut line_count) = (0, 1, 0);
    while let length @ 1.. = io::stdin().read(&mut input)? {
        for block in input[..length].chunks(BLOCK_SIZE) {
            for &byte in block {
                if byte >= b'0' {
                    number = number * 10 + usize::from(byte - b'0');
                } else if number != 0 {
                    lines[line_count] = table[number % 256];
                    (line_count, number) = (line_count + 1, 0);
                }
            }
            if lines.len() - line_count < BLOCK_SIZE / 2 {
                io::stdout().write_all(lines[first_line..line_count].as_flattened())?;
                (first_line, line_count) = (0, 0);
            }
        }
    }
    io::stdout().write_all(lines[first_line..line_count].as_flattened())
}

/// Reads all input, and writes `remaining_length` bytes, the length of the correct output.
pub fn perform_io_alone(mut remaining_length: usize) -> io::Result<()> {
    let mut input = vec![0; 2 * BUFFER_SIZE];
    while io::stdin().read(&mut input)? > 0 {}
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
    // The line-buffered stdout writes complete lines without copying them.
    let output = vec![b'\n'; remaining_length.min(2 * BUFFER_SIZE)];
    while remaining_length > 0 {
        let length = remaining_length.min(output.len());
        io::stdout().write_all(&output[..length])?;
        remaining_length -= length;
    }
    Ok(())
}
