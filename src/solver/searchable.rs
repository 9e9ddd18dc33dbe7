//! What the coach needs of a secret, beyond its spelling.

use super::advice::Promise;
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
        let fitting = position.fitting();
        let most = (effort / 100).isqrt();
        let sample: Vec<_> = fitting.iter().step_by(fitting.len() / most + 1).cloned().collect();
        let rated = sample.iter().map(|guess| (guess, Promise::of(guess, &sample)));
        let (guess, promise) = rated.max_by(|a, b| a.1.bits.total_cmp(&b.1.bits))?;
        let is_optimal = sample.len() == fitting.len() && promise.tells_all_apart;
        Some(Advice { guess: guess.clone(), is_optimal })
    }
}
