//! The hints taken in a game, and their price.

use std::collections::BTreeSet;

use crate::common::PlayerId;
use crate::ranking::{self, HINT_PERCENT};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintPrice {
    /// The game earns nothing, so there is nothing to pay with.
    Free,
    /// A share of the points that are left.
    Points,
    PointsAndAverage,
    /// Guesses that are added to a daily's ranked score.
    Guesses,
    /// A share of a logic puzzle's whole worth, so that one which the hints solve earns nothing.
    PuzzlePoints,
}

impl HintPrice {
    /// The percentage of its points that a game keeps.
    pub fn kept_after(self, hints: usize) -> u32 {
        match self {
            Self::Free => 100,
            Self::Points | Self::PointsAndAverage | Self::Guesses => {
                (100.0 * ranking::kept_after_hints(hints)).round() as u32
            }
            Self::PuzzlePoints => 100u32.saturating_sub(u32::from(HINT_PERCENT) * hints as u32),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakenHint {
    /// The number of the guess that was next to be played.
    pub number: usize,
    pub player: PlayerId,
    /// Counts the player's hints for that guess, from 1.
    pub grade: u8,
}

impl TakenHint {
    /// A guess's hints are a finding, a guess to play and the secret's meaning.
    pub const LAST: u8 = 3;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints(pub Vec<TakenHint>);

impl Hints {
    pub fn next(&self, number: usize, player: PlayerId, top_grade: u8) -> TakenHint {
        let own = self.0.iter().filter(|hint| (hint.number, hint.player) == (number, player));
        let grade = own.map(|hint| hint.grade).max().unwrap_or(0).saturating_add(1).min(top_grade);
        TakenHint { number, player, grade }
    }

    /// The same hint is paid for once, however many see it and however often.
    pub fn charged(&self) -> usize {
        self.0.iter().map(|hint| (hint.number, hint.grade)).collect::<BTreeSet<_>>().len()
    }

    pub fn helped_player(&self, number: usize, player: PlayerId) -> bool {
        self.0.iter().any(|hint| (hint.number, hint.player) == (number, player))
    }

    pub fn helped(&self, number: usize) -> bool {
        self.0.iter().any(|hint| hint.number == number)
    }
}
