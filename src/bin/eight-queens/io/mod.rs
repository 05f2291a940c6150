//! Files, standard streams and terminals.

mod buffer;
mod input;
mod lines;
mod output;
mod platform;
mod retry;
mod terminal;

pub use buffer::InputBuffer;
pub use input::{Input, InputKind, InputSource, ReadError};
pub use lines::{LineError, LineReader, MAX_LINE_LENGTH};
pub use output::{Output, WriteError, write_stderr, write_stdout};
pub use platform::is_executable_file;
