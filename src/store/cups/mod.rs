//! Cups, and each player's entry in one.

mod entries;
pub mod rows;
