//! The daily puzzles.

pub mod play;
