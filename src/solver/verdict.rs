//! What a review says of one guess.

use super::Advice;
use super::reasons::Objection;
use crate::rules::{Clue, Word};

const SOUND_SKILL: u8 = 90;

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub clue: Clue<Word>,
    pub before: usize,
    pub after: usize,
    /// The secrets that fitted before it, if they were few.
    pub candidates: Vec<Word>,
    /// What the guess promised, as a percentage of what the coach's did. The score plays no part,
    /// except that a winning guess has 100.
    pub skill: u8,
    pub luck: Option<Luck>,
    /// Why the guess could not be the secret.
    pub objection: Option<Objection>,
    pub coach: Advice<Word>,
    /// Whether the coach's guess fitted every clue. If it did not, breaking a clue was no mistake.
    pub coach_fits: bool,
    pub has_won: bool,
    pub(super) reveals_less: bool,
    pub(super) bits_wasted: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Good,
    Bad,
}

impl Verdict {
    pub fn is_sound(&self) -> bool {
        self.skill >= SOUND_SKILL
    }

    /// A good guess that could not be the secret.
    pub fn is_probe(&self) -> bool {
        self.is_sound() && self.objection.is_some()
    }
}
