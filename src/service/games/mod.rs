//! Starting, finding, playing and showing a game.

pub mod board;
pub mod find;
pub mod guess;
pub mod host;
pub mod start;
pub mod target;
