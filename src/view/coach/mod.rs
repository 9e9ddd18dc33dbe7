//! Hints, reviews and the reversed game.

mod chart;
mod crack;
pub mod reasons;
mod screens;
pub mod text;

pub use crack::{crack, crack_revealed, number_form};
pub use screens::{cost, hint, hint_label, meaning, review, steps};
