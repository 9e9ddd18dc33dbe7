//! The solver and the coach. Pure, and repeatable: work is budgeted in steps, not in time.
//!
//! A [`Position`] is built from clues alone, so nothing that comes of it can depend on the secret.

mod advice;
mod deduction;
mod exact;
pub mod logic;
mod opponent;
mod position;
mod review;
mod strategy;

#[cfg(test)]
mod tests;

pub use advice::Advice;
pub use deduction::Deduction;
pub use exact::{applies_to as has_exact_search, search_whole_game};
pub use opponent::Strength;
pub use position::{Candidates, Position, contradiction};
pub use review::{Lesson, Luck, Review, Verdict, review};
pub use strategy::Strategy;

use crate::rules::Clues;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub fitting: usize,
    pub only_common_words: bool,
    pub deduction: Deduction,
    pub advice: Option<Advice>,
}

pub fn hint(clues: &Clues, candidates: Candidates, with_advice: bool) -> Hint {
    let position = Position::new(clues, candidates);
    // A player cannot know which words count as common, so a certainty must hold for every word.
    let certainty = match position.has_only_common_words() {
        true => Position::new(clues, Candidates::Guesses).certainty(),
        false => position.certainty(),
    };
    Hint {
        fitting: position.fitting().len(),
        only_common_words: position.has_only_common_words(),
        deduction: certainty.unwrap_or_else(|| position.likeliest()),
        advice: with_advice.then(|| position.advise()).flatten(),
    }
}
