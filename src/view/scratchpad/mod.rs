//! The keypad and the notes.

mod frame;
mod keypad;
mod notes;

pub use keypad::{explain_ignored, keypad};
pub use notes::notes;
