//! Games, their moves and their boards.

pub mod read;
pub mod running;
mod scratchpads;
mod write;
