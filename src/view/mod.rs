//! Screens, as pure functions of committed data. Their words are in `locales/`.

mod board;
mod chart;
mod coach;
pub mod coaching;
mod crack;
mod help;
mod leaderboard;
mod phrases;
mod prompts;
mod refusal;
mod screen;
mod stats;
mod text;
mod wording;

pub use board::board;
pub use coach::{hint, review};
pub use crack::{crack, crack_revealed, number_form};
pub use help::help;
pub use leaderboard::{leaderboard, own_record};
pub use phrases::{explain_code, explain_guess, explain_rules, rows, rules_line, verdict};
pub use prompts::{already_running, ask_to_give_up, gave_up, guess_form, keep_playing};
pub use refusal::{Refusal, refusal};
pub use screen::{Button, Form, Screen, Style, Tone};
pub use stats::stats;
pub use wording::Wording;
pub(crate) use wording::say;
