//! The public boards of duels and races.

mod board;
mod duel;
mod panel;
mod race;
mod waiting;

pub use board::{already_on, board};
pub use duel::{duel_form, own_secret};
pub use race::add_progress;
pub use waiting::{nudge, waiting};
