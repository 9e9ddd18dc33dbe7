//! Screens, as pure functions of committed data. Their words are in `locales/`.

pub mod admin;
mod board;
mod chart;
mod coach;
pub mod coaching;
mod contest;
mod crack;
pub mod daily;
mod duel;
mod ending;
mod help;
mod leaderboard;
pub mod lists;
mod logic;
mod phrases;
pub mod privacy;
mod prompts;
mod race;
mod refusal;
pub mod settings;
mod stats;
mod text;

pub use board::board;
pub use coach::{hint, review};
pub use contest::{already_on, contest};
pub use crack::{crack, crack_revealed, number_form};
pub use help::help;
pub use leaderboard::{leaderboard, own_record};
pub use phrases::{explain_code, explain_guess, explain_rules, rows, rules_line, verdict};
pub use prompts::{
    already_running, ask_to_give_up, cancelled, duel_form, gave_up, guess_form, host_form,
    keep_playing, last_board,
};
pub use refusal::refusal;
pub use stats::stats;
