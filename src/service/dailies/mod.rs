//! The daily puzzles.

pub mod card;
pub mod friends;
pub mod offers;
pub mod play;
pub mod standings;
