//! Duels and races.

mod boards;
mod ratings;
pub mod rows;
