//! What one player has jotted down in a game. None of it is a move, and none of it sees the secret.

mod keypad;
mod notes;

pub use keypad::{IgnoredDigit, Key, Keypad, Tap};
pub use notes::{Mark, Notes};

use super::Game;
use crate::common::PlayerId;
use crate::rules::MAX_TYPED_CHARS;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scratchpad {
    pub notes: Notes,
    pub keypad: Keypad,
    pub draft: Draft,
}

/// A refused guess, which the form offers for correction until the player has made another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub text: String,
    /// How many guesses the player had made.
    pub turns: usize,
}

impl Draft {
    pub fn new(text: &str, game: &Game, player: PlayerId) -> Self {
        let text = text.chars().filter(|c| !c.is_control()).take(MAX_TYPED_CHARS).collect();
        Self { text, turns: turns_of(game, player) }
    }

    pub fn current(&self, game: &Game, player: PlayerId) -> Option<&str> {
        Some(self.text.trim())
            .filter(|text| !text.is_empty() && self.turns == turns_of(game, player))
    }
}

fn turns_of(game: &Game, player: PlayerId) -> usize {
    game.guessers().filter(|guesser| guesser.id == player).count()
}
