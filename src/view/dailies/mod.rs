//! The screens around the daily puzzles.

mod screens;

pub use screens::*;
