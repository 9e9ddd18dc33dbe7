//! The keypad and the notes. Each is a private message beside the game's board.

pub mod keypad;
mod load;
pub mod notes;
