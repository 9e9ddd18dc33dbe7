//! The hints taken in a game.

use std::collections::BTreeSet;

use strum::FromRepr;

use crate::common::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, FromRepr)]
#[repr(u8)]
pub enum Grade {
    Deduction = 1,
    Suggestion = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakenHint {
    /// The round that was next to be played.
    pub round: usize,
    pub player: PlayerId,
    pub grade: Grade,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints(pub Vec<TakenHint>);

impl Hints {
    /// Each player's first hint in a round is the gentle one.
    pub fn next(&self, round: usize, player: PlayerId) -> TakenHint {
        let has_asked = self.0.iter().any(|hint| (hint.round, hint.player) == (round, player));
        TakenHint {
            round,
            player,
            grade: if has_asked { Grade::Suggestion } else { Grade::Deduction },
        }
    }

    /// The same hint is paid for once, however many see it and however often.
    pub fn charged(&self) -> usize {
        self.0.iter().map(|hint| (hint.round, hint.grade)).collect::<BTreeSet<_>>().len()
    }

    pub fn helped(&self, round: usize) -> bool {
        self.0.iter().any(|hint| hint.round == round)
    }
}
