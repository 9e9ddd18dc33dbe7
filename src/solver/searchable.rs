//! What the coach needs of a secret, beyond its spelling.
use super::{Advice, Position};
use crate::rules::{Code, Score, Spelling, Word};

pub trait Searchable: Spelling + Ord {
    /// Scores many secrets against this guess.
    fn scorer(&self) -> impl Fn(&Self) -> Score;

    /// `None` if nothing fits.
    fn advise(position: &Position<Self>, effort: usize) -> Option<Advice<Self>>;
}

impl Searchable for Code {
    fn scorer(&self) -> impl Fn(&Self) -> Score {
        Code::scorer(self)
    }

    fn advise(position: &Position, effort: usize) -> Option<Advice> {
        position.advise_within(effort)
    }
}

impl Searchable for Word {
    fn scorer(&self) -> impl Fn(&Self) -> Score {
        |secret| self.score(secret)
    }

    /// A list has no other words to probe with, so the advice is one that fits.
    fn advise(position: &Position<Self>, effort: usize) -> Option<Advice<Self>> {
        // Scoring a word takes about a hundred times as long as scoring a code.
        position.best_fitting(effort / 100)
    }
}
