//! Hints, reviews and the reversed game.

mod chart;
mod crack;
mod screens;
pub mod text;

pub use crack::{crack, crack_revealed, number_form};
pub use screens::{cost, hint, review};
