//! `moo play` and `moo solve`: the same rules and words as on Discord, with nothing stored.

mod coach;
mod console;
mod crack;
mod flags;
mod play;
mod setup;
mod solve;

use std::io;

use anstyle::{AnsiColor, Style};

pub use flags::PlayArgs;
pub use play::play;
pub use solve::{SolveArgs, solve};

const LATEST: Style = Style::new().bold();
const MISTAKE: Style = AnsiColor::Yellow.on_default();
const WIN: Style = AnsiColor::Green.on_default().bold();

#[derive(Debug)]
pub enum PlayError {
    Usage(String),
    Io(io::Error),
}

impl From<io::Error> for PlayError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// A reader such as `head` may stop early.
fn ignore_broken_pipe(result: Result<(), PlayError>) -> Result<(), PlayError> {
    match result {
        Err(PlayError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
