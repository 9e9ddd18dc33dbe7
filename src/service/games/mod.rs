//! Starting, finding, playing and showing a game.

pub mod board;
pub mod find;
pub mod form;
pub mod give_up;
pub mod guess;
pub mod host;
pub mod load;
pub mod reopen;
pub mod setup;
pub mod start;
pub mod target;
