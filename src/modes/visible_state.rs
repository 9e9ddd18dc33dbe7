//! What players may see. Boards are drawn from these alone, so they cannot give a secret away.

use std::time::Duration;

use super::{
    Contest, ContestSetup, Ending, Game, GameSetup, HintPrice, Hints, Notes, Outcome, Phase, Turn,
};
use crate::common::{ListId, Player, Timestamp};
use crate::ranking::{Credit, RatingChange};
use crate::rules::{Clues, Word};

/// A game as its players may see it. It has a secret only once no one is still guessing at that.
#[derive(Debug)]
pub struct GameView<'a> {
    pub setup: &'a GameSetup,
    pub clues: &'a Clues<Word>,
    pub turns: &'a [Turn],
    pub hints: &'a Hints,
    /// The player's own, or else the colours of Assist.
    pub notes: &'a Notes,
    /// Whether Assist is on. `None` if the game cannot have it.
    pub assist: Option<bool>,
    pub is_assisted: bool,
    /// `None` if the game has no hints.
    pub hint_price: Option<HintPrice>,
    pub is_extra_word: bool,
    /// Whether a hint can give the secret's meaning.
    pub has_meaning: bool,
    pub open_list: Option<ListId>,
    pub end: Option<EndView>,
}

#[derive(Debug)]
pub struct EndView {
    pub outcome: Outcome,
    pub at: Timestamp,
    /// From the start to the end.
    pub took: Duration,
    pub secret: Option<Word>,
    pub meaning: Option<String>,
    pub ended_by: Option<Player>,
    pub credits: Vec<Credit>,
    pub puzzle_points: Option<u32>,
}

#[derive(Debug)]
pub struct ContestView<'a> {
    pub setup: ContestSetup,
    pub list: Option<&'a str>,
    pub ended_by: Option<&'a Player>,
    pub phase: Phase,
    pub deadline: Timestamp,
    pub entrants: Vec<EntrantView<'a>>,
}

#[derive(Debug)]
pub struct EntrantView<'a> {
    pub player: &'a Player,
    pub has_set_secret: bool,
    pub may_guess: bool,
    pub game: Option<GameView<'a>>,
    pub rank: Option<usize>,
    pub rating: Option<RatingChange>,
}

impl Game {
    /// The game as one player sees it in private, with their own notes.
    pub fn view_with<'a>(&'a self, notes: &'a Notes) -> GameView<'a> {
        GameView { notes: self.colours().unwrap_or(notes), ..self.view() }
    }

    pub fn view(&self) -> GameView<'_> {
        let end = self.ending.map(|Ending { outcome, at }| EndView {
            outcome,
            at,
            took: at.since(self.started_at),
            secret: (!self.is_secret_withheld).then(|| self.puzzle.secret()),
            meaning: (!self.is_secret_withheld).then(|| self.secret_meaning()).flatten(),
            ended_by: self.ended_by.clone(),
            credits: self.credits(),
            puzzle_points: super::logic::points(self),
        });
        GameView {
            setup: &self.setup,
            clues: self.puzzle.clues(),
            turns: &self.turns,
            hints: &self.hints,
            notes: self.colours().unwrap_or(&self.notes),
            assist: self.allows_assist().then_some(self.assist.colours.is_some()),
            is_assisted: self.assist.has_helped,
            hint_price: self.hint_price(),

            is_extra_word: self.is_extra_word,
            has_meaning: self.has_hint_before_clues(),
            open_list: self.open_list,

            end,
        }
    }
}

impl Contest {
    pub fn view(&self) -> ContestView<'_> {
        let entrants = self.entrants.iter().zip(self.ranks()).map(|(entrant, rank)| EntrantView {
            player: &entrant.player,
            has_set_secret: entrant.secret.is_some(),
            may_guess: self.may_guess(entrant.player.id).is_ok(),
            game: entrant.game.as_ref().map(Game::view),
            rank,
            rating: entrant.rating,
        });
        let Self { setup, phase, deadline, .. } = *self;
        let (list, ended_by) = (self.list.as_deref(), self.ended_by.as_ref());
        ContestView { setup, list, ended_by, phase, deadline, entrants: entrants.collect() }
    }
}
