//! Cups: the public card, the private standings, and the admin's questions and file.

mod admin;
mod card;
mod standings;

pub use admin::{ask_to_end, ended, export};
pub use card::{PODIUM, card, choose, standings_button};
pub use standings::{Reader, standings};
