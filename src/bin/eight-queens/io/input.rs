//! Opens a file or stdin, and decodes it to UTF-8.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use thiserror::Error;

use super::output::write_stderr;
use super::platform::{self, Descriptor};
use super::retry::RetryingStream;
use super::terminal::CanonicalTerminal;

#[derive(Clone, Debug, PartialEq)]
pub enum InputSource {
    Stdin,
    File(PathBuf),
}

impl InputSource {
    /// Interprets a FILE argument, which means stdin if it is absent or `-`.
    pub fn from_argument(file: Option<&Path>) -> Self {
        match file {
            Some(path) if path.as_os_str() != "-" => Self::File(path.to_owned()),
            _ => Self::Stdin,
        }
    }
}

impl fmt::Display for InputSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::File(path) => write!(f, "{path:?}"),
        }
    }
}

#[derive(Debug, Error)]
#[error("cannot read {input_source}: {cause}")]
pub struct ReadError {
    pub input_source: InputSource,
    pub cause: io::Error,
}

#[derive(Clone, Copy, PartialEq)]
pub enum InputKind {
    /// A file or a pipe.
    Stream,
    /// Interactive input, which arrives one line at a time.
    Terminal,
}

pub struct Input {
    reader: Box<dyn Read>,
    source: InputSource,
    pub kind: InputKind,
}

impl Input {
    /// Opens `source`. If it is a terminal, writes `prompt` to stderr.
    pub fn open_with_prompt(source: &InputSource, prompt: &str) -> Result<Self, ReadError> {
        let result = match source {
            InputSource::File(path) => File::open(path).map(|file| Self::from_stream(file, source)),
            InputSource::Stdin => platform::open_standard_stream(io::stdin())
                .map(|stdin| Self::from_stream(stdin, source)),
        };
        let input = result.map_err(|cause| ReadError { input_source: source.clone(), cause })?;
        if input.kind == InputKind::Terminal {
            write_stderr(prompt);
        }
        Ok(input)
    }

    fn from_stream<S>(stream: S, source: &InputSource) -> Self
    where
        S: Read + IsTerminal + Descriptor + 'static,
    {
        let kind = if stream.is_terminal() { InputKind::Terminal } else { InputKind::Stream };
        let may_truncate = kind == InputKind::Terminal && platform::is_canonical_mode(&stream);
        // Retries happen below the decoder, which loses a partly read byte-order mark on an error.
        let reader = RetryingStream::new(stream);
        if may_truncate {
            Self::from_reader(CanonicalTerminal { reader }, source, kind)
        } else {
            Self::from_reader(reader, source, kind)
        }
    }

    pub fn from_reader(reader: impl Read + 'static, source: &InputSource, kind: InputKind) -> Self {
        let reader: Box<dyn Read> = match kind {
            // The decoder blocks until it has 3 bytes, and an interactive line may be shorter.
            InputKind::Terminal => Box::new(reader),
            InputKind::Stream => Box::new(
                DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(reader),
            ),
        };
        Self { reader, source: source.clone(), kind }
    }

    /// Reads once into `buffer`, and returns the byte count, which is 0 at the end of the input.
    pub fn read_chunk(&mut self, buffer: &mut [u8]) -> Result<usize, ReadError> {
        self.reader
            .read(buffer)
            .map_err(|cause| ReadError { input_source: self.source.clone(), cause })
    }
}
