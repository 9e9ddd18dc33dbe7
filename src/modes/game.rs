//! The life of a game, which every mode shares.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr};

use super::{Actor, Hints, Mode, MoveError, TakenHint};
use crate::ids::{GameId, Place, Player, PlayerId};
use crate::ranking::{self, Credit};
use crate::rules::{Clue, Clues, Code, Puzzle};
use crate::timestamp::Timestamp;

/// A game with no guess for this long is abandoned.
pub const IDLE_LIMIT: Duration = Duration::from_hours(7 * 24);

/// What is fixed when a game starts, the puzzle aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub id: GameId,
    pub place: Place,
    pub mode: Mode,
    pub starter: Player,
    pub private: bool,
    /// Whether the board explains bulls and cows.
    pub for_newcomer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    GivenUp,
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub setup: Setup,
    pub puzzle: Puzzle,
    /// Who made each guess.
    pub guessers: Vec<Player>,
    pub hints: Hints,
    /// The time of the latest guess, or else of the start.
    pub active_at: Timestamp,
    pub ending: Option<Ending>,
}

/// Tells two states of one game apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub rounds: usize,
    pub hints: usize,
    pub is_running: bool,
}

/// What players may see of a game. The secret is there only once the game has ended.
#[derive(Debug)]
pub struct GameView<'a> {
    pub setup: &'a Setup,
    pub clues: &'a Clues,
    pub guessers: &'a [Player],
    pub hints: &'a Hints,
    pub end: Option<EndView>,
}

#[derive(Debug)]
pub struct EndView {
    pub outcome: Outcome,
    pub secret: Code,
    pub credits: Vec<Credit>,
}

impl Game {
    pub fn new(setup: Setup, puzzle: Puzzle, now: Timestamp) -> Self {
        Self {
            setup,
            puzzle,
            guessers: Vec::new(),
            hints: Hints::default(),
            active_at: now,
            ending: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none()
    }

    pub fn progress(&self) -> Progress {
        Progress {
            rounds: self.guessers.len(),
            hints: self.hints.charged(),
            is_running: self.is_running(),
        }
    }

    pub fn may_guess(&self, player: PlayerId) -> Result<(), MoveError> {
        self.require_running()?;
        self.setup.mode.policy().may_guess(self, player)
    }

    pub fn guess(
        &mut self,
        player: &Player,
        text: &str,
        now: Timestamp,
    ) -> Result<Clue, MoveError> {
        self.may_guess(player.id)?;
        let clue = self.puzzle.guess(text).map_err(MoveError::Guess)?;
        self.guessers.push(player.clone());
        self.active_at = now;
        if self.puzzle.is_over() {
            let outcome = if self.won_in().is_some() { Outcome::Won } else { Outcome::Lost };
            self.ending = Some(Ending { outcome, at: now });
        }
        Ok(clue)
    }

    pub fn involves(&self, player: PlayerId) -> bool {
        self.guessers.iter().chain([&self.setup.starter]).any(|known| known.id == player)
    }

    pub fn next_hint(&self, player: PlayerId) -> Result<TakenHint, MoveError> {
        self.may_guess(player)?;
        if !self.involves(player) {
            return Err(MoveError::Bystander);
        }
        Ok(self.hints.next(self.guessers.len() + 1, player))
    }

    pub fn take_hint(&mut self, hint: TakenHint) -> Result<(), MoveError> {
        if self.next_hint(hint.player)?.round != hint.round {
            return Err(MoveError::MovedOn);
        }
        self.hints.0.push(hint);
        Ok(())
    }

    pub fn may_give_up(&self, actor: Actor, now: Timestamp) -> Result<(), MoveError> {
        self.require_running()?;
        self.setup.mode.policy().may_give_up(self, actor, now)
    }

    pub fn give_up(&mut self, actor: Actor, now: Timestamp) -> Result<(), MoveError> {
        self.may_give_up(actor, now)?;
        self.ending = Some(Ending { outcome: Outcome::GivenUp, at: now });
        Ok(())
    }

    pub fn abandoned_at(&self) -> Timestamp {
        self.active_at + IDLE_LIMIT
    }

    /// Ends the game if it has lain idle too long, as of the moment when that became so.
    /// Returns whether it did.
    pub fn expire(&mut self, now: Timestamp) -> bool {
        let is_due = self.is_running() && now >= self.abandoned_at();
        if is_due {
            self.ending = Some(Ending { outcome: Outcome::Abandoned, at: self.abandoned_at() });
        }
        is_due
    }

    pub fn won_in(&self) -> Option<usize> {
        self.puzzle.clues().is_solved().then_some(self.guessers.len())
    }

    /// What the game earned, for its mode to share out.
    pub(super) fn points(&self) -> u32 {
        self.won_in().map_or(0, |guesses| {
            ranking::points(self.puzzle.rules(), guesses, self.hints.charged())
        })
    }

    pub fn credits(&self) -> Vec<Credit> {
        self.setup.mode.policy().credits(self)
    }

    pub fn view(&self) -> GameView<'_> {
        let end = self.ending.map(|Ending { outcome, .. }| EndView {
            outcome,
            secret: self.puzzle.secret(),
            credits: self.credits(),
        });
        GameView {
            setup: &self.setup,
            clues: self.puzzle.clues(),
            guessers: &self.guessers,
            hints: &self.hints,
            end,
        }
    }

    fn require_running(&self) -> Result<(), MoveError> {
        if self.is_running() { Ok(()) } else { Err(MoveError::Over) }
    }
}
