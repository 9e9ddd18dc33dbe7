//! One secret and the guesses at it.

use super::{Clue, Clues, Code, GuessError, Rules};
use crate::hidden::Hidden;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    secret: Hidden<Code>,
    clues: Clues,
}

impl Puzzle {
    pub fn new(rules: Rules, secret: Code) -> Self {
        Self { secret: Hidden::new(secret), clues: Clues::new(rules) }
    }

    pub fn secret(&self) -> Code {
        *self.secret.expose()
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    pub fn rules(&self) -> Rules {
        self.clues.rules()
    }

    pub fn is_over(&self) -> bool {
        self.clues.is_solved() || self.clues.attempts_left() == 0
    }

    /// Plays a typed guess in a puzzle that is not over.
    pub fn guess(&mut self, text: &str) -> Result<Clue, GuessError> {
        debug_assert!(!self.is_over());
        self.clues.check(text).map(|guess| self.replay(guess))
    }

    /// Scores a guess that was accepted when it was played.
    pub fn replay(&mut self, guess: Code) -> Clue {
        self.clues.push(guess, self.secret().score(&guess))
    }
}
