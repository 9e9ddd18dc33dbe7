//! A game's board, and the forms and questions around it.

pub(super) mod board;
pub(super) mod clues;
mod ending;
mod logic;
pub(super) mod modes;
pub(super) mod prompts;

pub use board::{BoardExtras, board};
pub use logic::solution;
pub use modes::offer_next_level;
pub use prompts::{
    already_running, ask_to_give_up, guess_form, host_form, language_button, last_board,
    list_host_form,
};
