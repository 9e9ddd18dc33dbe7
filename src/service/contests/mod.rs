//! Duels and races.

pub mod board;
pub mod duel;
pub mod play;
pub mod race;
