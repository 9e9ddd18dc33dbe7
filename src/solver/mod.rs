//! The solver and the coach. Pure, and repeatable: work is budgeted in steps, not in time.
//!
//! A [`Position`] is built from clues alone, so nothing that comes of it can depend on the secret.

pub mod adversary;
mod advice;
pub mod assist;
mod exact;
mod hint;
mod lesson;
pub mod logic;
mod opponent;
mod position;
pub mod reasons;
mod review;
mod searchable;
mod strategy;
#[cfg(test)]
mod tests;

pub use advice::Advice;
pub use exact::{applies_to as has_exact_search, search_whole_game};
pub use hint::{Hint, MEANING_KEY, Tip, hint};
pub use lesson::{Lesson, Mistake};
pub use opponent::Strength;
pub use position::{Candidates, Position, contradiction};
pub use reasons::{Level, Recall};
pub use review::{Depth, Review, Verdict, review};
pub use searchable::Searchable;
pub use strategy::Strategy;
