//! Starting, finding, playing and showing a game.

pub mod board;
pub mod find;
pub mod form;
pub mod give_up;
pub mod guess;
pub mod host;
pub mod lists;
pub mod load;
pub mod logic;
pub mod reopen;
pub mod setup;
pub mod solver_move;
pub mod start;
pub mod target;
