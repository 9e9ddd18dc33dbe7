//! Games, their moves and their boards.

mod hints;
pub mod read;
pub mod running;
mod scratchpads;
mod write;
