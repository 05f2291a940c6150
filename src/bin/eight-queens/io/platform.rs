//! The I/O operations that differ between Unix and other platforms.

use std::fs::File;
use std::io;
use std::path::Path;

/// The operation that a stream must become ready for.
#[derive(Clone, Copy)]
pub enum Interest {
    Read,
    Write,
}

cfg_select! {
    unix => {
        use std::os::unix::fs::PermissionsExt;

        use rustix::event::{PollFd, PollFlags, poll};
        use rustix::termios::{LocalModes, tcgetattr};

        pub use std::os::fd::AsFd as Descriptor;

        /// Duplicates `stream` as a `File`, because std's handles treat `EBADF` as success.
        pub fn open_standard_stream(stream: impl Descriptor) -> io::Result<File> {
            stream.as_fd().try_clone_to_owned().map(File::from)
        }

        /// Blocks until the non-blocking `stream` is ready for `interest`.
        pub fn wait_until_ready(stream: &impl Descriptor, interest: Interest) -> io::Result<()> {
            let flags = match interest {
                Interest::Read => PollFlags::IN,
                Interest::Write => PollFlags::OUT,
            };
            poll(&mut [PollFd::new(stream, flags)], None)?;
            Ok(())
        }

        /// Returns whether `terminal` collects each line in a fixed-size buffer before a read.
        pub fn is_canonical_mode(terminal: &impl Descriptor) -> bool {
            tcgetattr(terminal).map_or(true, |modes| modes.local_modes.contains(LocalModes::ICANON))
        }

        pub fn is_executable_file(path: &Path) -> bool {
            path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
        }
    }
    _ => {
        pub trait Descriptor {}

        impl Descriptor for File {}
        impl Descriptor for io::Stdin {}
        impl Descriptor for io::Stdout {}
        impl Descriptor for io::Stderr {}

        /// Returns `stream` unchanged, because std's handles convert a Windows console's UTF-16.
        pub fn open_standard_stream<S: Descriptor>(stream: S) -> io::Result<S> {
            Ok(stream)
        }

        /// Returns `WouldBlock`, because `poll` is unavailable.
        pub fn wait_until_ready(_: &impl Descriptor, _: Interest) -> io::Result<()> {
            Err(io::ErrorKind::WouldBlock.into())
        }

        pub fn is_canonical_mode(_: &impl Descriptor) -> bool {
            true
        }

        pub fn is_executable_file(path: &Path) -> bool {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
        }
    }
}
