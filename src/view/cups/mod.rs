//! Cups: the public card, the private standings, and the admin's questions and file.

mod admin;
mod card;
mod standings;

pub use admin::{already_on, ask_to_end, export};
pub use card::{PODIUM, card, choose};
pub use standings::{Reader, standings};
