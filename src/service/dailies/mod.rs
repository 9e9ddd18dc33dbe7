//! The daily puzzles.

pub mod play;
pub mod results;
