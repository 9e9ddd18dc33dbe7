//! Cups.

pub mod admin;
pub mod card;
pub mod load;
pub mod play;
pub mod standings;
