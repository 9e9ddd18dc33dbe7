//! Duels and races.

pub mod board;
pub mod duel;
pub mod load;
pub mod lobby;
pub mod play;
pub mod race;
pub mod rating;
pub mod rematch;
pub mod waiting;
