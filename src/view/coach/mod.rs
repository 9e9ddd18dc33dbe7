//! Hints, reviews, lessons and the reversed game.

mod assist;
mod chart;
mod crack;
mod hints;
mod lessons;
pub mod reasons;
mod review;
pub mod text;

pub use assist::{
    assist_button, assist_legend, assist_remembered, has_colours_to_explain, try_without_assist,
    why,
};
pub use crack::{crack, crack_revealed, number_form};
pub use hints::{cost, hint, hint_label, meaning, steps};
pub use lessons::{lesson, lesson_button, lessons};
pub use review::{games_menu, review};
pub use text::lesson_name;
