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

use crate::cli::failure::Failure;

pub use flags::PlayArgs;
pub use play::play;
pub use solve::{SolveArgs, solve};

const LATEST: Style = Style::new().bold();
const MISTAKE: Style = AnsiColor::Yellow.on_default();
const WIN: Style = AnsiColor::Green.on_default().bold();

/// A reader such as `head` may stop early.
fn ignore_broken_pipe(result: Result<(), Failure>) -> Result<(), Failure> {
    match result {
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
