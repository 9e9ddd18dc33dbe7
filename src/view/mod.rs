//! Screens, as pure functions of what the service hands them. Their words are in `locales/`.

pub mod admin;
pub mod coach;
pub mod contests;
pub mod cups;
pub mod dailies;
pub mod games;
mod help;
mod parts;
pub mod players;
mod refusal;
pub mod scratchpad;
pub mod tile_art;
pub mod zones;

pub use help::help;
pub use parts::buttons::note;
pub use parts::phrases;
pub use parts::rows::MAX_TILES;
pub use refusal::{refusal, refused_guess};
