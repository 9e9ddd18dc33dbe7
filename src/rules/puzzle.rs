//! One secret and the guesses at it.

use super::{Clue, Clues, Code, Rules, Spelling, Word};
use crate::common::Redacted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<S = Code> {
    secret: Redacted<S>,
    clues: Clues<S>,
}

impl<S: Spelling> Puzzle<S> {
    pub fn new(rules: Rules, secret: S) -> Self {
        Self { secret: Redacted::new(secret), clues: Clues::new(rules) }
    }

    pub fn secret(&self) -> S {
        self.secret.expose().clone()
    }

    pub fn clues(&self) -> &Clues<S> {
        &self.clues
    }

    pub fn rules(&self) -> Rules {
        self.clues.rules()
    }

    pub fn is_over(&self) -> bool {
        self.clues.is_solved() || self.clues.attempts_left() == 0
    }

    /// Takes another secret, if every score so far would be the same with it.
    pub fn swap_secret(&mut self, secret: S) -> bool {
        let fits = self.clues.list().iter().all(|clue| clue.admits(&secret));
        if fits {
            self.secret = Redacted::new(secret);
        }
        fits
    }

    /// Scores a guess that was accepted when it was played.
    pub fn replay(&mut self, guess: S) -> Clue<S> {
        let score = self.secret.expose().score(&guess);
        self.clues.push(guess, score)
    }
}

impl Puzzle<Word> {
    /// Whether the text spells the secret, whatever else the rules would say of it.
    pub fn is_secret(&self, text: &str) -> bool {
        let read = |text| self.rules().vocabulary().read_symbols(text).ok();
        read(text).is_some_and(|typed| Some(typed) == read(self.secret.expose().as_str()))
    }

    pub fn coded(&self) -> Option<Puzzle> {
        Some(Puzzle { secret: Redacted::new(self.secret().code()?), clues: self.clues.coded()? })
    }
}
