//! The life of a game, which every mode shares.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr};

use super::{Actor, Assist, HintPrice, Hints, Mode, MoveError, Notes, Ownership, TakenHint};
use crate::common::{
    GameId, ListId, Place, Player, PlayerId, Redacted, RequestId, Timestamp, bail_if,
};
use crate::guild::ServerSettings;
use crate::ranking::Credit;
use crate::rules::{GuessError, Puzzle, Word};
use crate::solver::{Depth, Position, Review};
use crate::{ranking, solver};

/// A game with no guess for this long is abandoned.
pub const IDLE_LIMIT: Duration = Duration::from_hours(7 * 24);
/// After this long without a guess, anyone may clear the channel for a new game.
const OPEN_TO_GIVE_UP: Duration = Duration::from_hours(1);

/// A request may wait this long before it is played.
const CLOCK_SLACK: Duration = Duration::from_secs(5);

/// What is fixed when a game starts, apart from its rules and secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSetup {
    pub id: GameId,
    pub place: Place,
    pub mode: Mode,
    pub starter: Player,
    pub private: bool,
    /// Whether the board explains bulls and cows.
    pub for_newcomer: bool,
    /// The name of the server's own list that the secret is from.
    pub list: Option<String>,
    /// The name of the cup that it is a round of.
    pub cup_name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    GivenUp,
    Abandoned,
    OutOfTime,
    /// Ended by an admin, or by the end of its contest. It counts for nothing.
    CalledOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub at: Timestamp,
}

/// Who made a guess, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub player: Player,
    pub at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub setup: GameSetup,
    pub puzzle: Puzzle<Word>,
    pub turns: Vec<Turn>,
    pub hints: Hints,
    pub assist: Assist,
    /// The notes that its board shows: its owner's, if no one else plays on that board.
    pub notes: Notes,
    pub started_at: Timestamp,
    pub ending: Option<Ending>,
    /// Who called it off, or gave it up for the whole channel.
    pub ended_by: Option<Player>,
    /// Set while the game's contest or cup goes on, which keeps the secret hidden even after this
    /// game ends.
    pub is_secret_withheld: bool,
    pub server_allows_hints: bool,
    /// What the server's list says that the secret means.
    pub meaning: Option<Redacted<String>>,
    /// That list, while players may study it.
    pub open_list: Option<ListId>,
    /// Whether its player had already begun that date's word in another language.
    pub is_extra_word: bool,
}

impl Game {
    pub fn new(setup: GameSetup, puzzle: Puzzle<Word>, now: Timestamp) -> Self {
        Self {
            is_secret_withheld: setup.mode.is_part_of_event(),
            server_allows_hints: true,
            meaning: None,
            open_list: None,
            is_extra_word: false,
            setup,
            puzzle,
            turns: Vec::new(),
            hints: Hints::default(),
            assist: Assist::default(),
            notes: Notes::default(),
            started_at: now,
            ending: None,
            ended_by: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none()
    }

    /// Whether a clock or an admin ended it, and not its players.
    pub fn was_cut_short(&self) -> bool {
        self.ending
            .is_some_and(|end| matches!(end.outcome, Outcome::OutOfTime | Outcome::CalledOff))
    }

    pub fn active_at(&self) -> Timestamp {
        self.turns.last().map_or(self.started_at, |turn| turn.at)
    }

    pub fn guessers(&self) -> impl Iterator<Item = &Player> {
        self.turns.iter().map(|turn| &turn.player)
    }

    pub fn last_player(&self) -> &Player {
        self.guessers().last().unwrap_or(&self.setup.starter)
    }

    /// Whether others must see its board in order to play.
    pub fn needs_public_board(&self) -> bool {
        self.setup.mode.properties().needs_public_board
    }

    pub fn involves(&self, player: PlayerId) -> bool {
        self.guessers().chain([&self.setup.starter]).any(|known| known.id == player)
    }

    pub fn may_guess(
        &self,
        player: PlayerId,
        settings: &ServerSettings,
        now: Timestamp,
    ) -> Result<(), MoveError> {
        self.require_player(player)?;
        let Some(own_last) = self.turns.iter().rfind(|turn| turn.player.id == player) else {
            return Ok(());
        };
        let pause = match self.setup.mode.ownership() {
            Ownership::Solo => Duration::ZERO,
            Ownership::Channel => settings.pause.max(self.fair_pause(player)),
        };
        let until = own_last.at + pause;
        if !pause.is_zero() && now < until { Err(MoveError::Paused(until)) } else { Ok(()) }
    }

    /// Reads a guess that the player may play now.
    pub fn read_guess(
        &self,
        player: PlayerId,
        text: &str,
        settings: &ServerSettings,
        now: Timestamp,
    ) -> Result<Word, MoveError> {
        self.may_guess(player, settings, now)?;
        // No change to a list, or to the rules for letters, may make a game unwinnable.
        if self.puzzle.is_secret(text) {
            return Ok(self.puzzle.secret());
        }
        let uses_server_words = self.setup.mode.properties().uses_server_words;
        let also = if uses_server_words { &settings.allowed_words[..] } else { &[] };
        let guess = Word::read_with(self.puzzle.rules(), text, also).map_err(GuessError::Code);
        let guess =
            guess.and_then(|guess| self.puzzle.clues().check(guess)).map_err(MoveError::Guess)?;
        // Moo avoids the blocked words, unless nothing else fits.
        let vocabulary = self.puzzle.rules().vocabulary();
        let may_show = player == PlayerId::MOO
            || settings.may_show(&guess, vocabulary)
            || self.overrides_block(&guess, settings) && !guess.is_slur(vocabulary.language());
        if may_show { Ok(guess) } else { Err(MoveError::Unwelcome) }
    }

    /// A refusal is free, so it must not tell that a word is not the secret. No one else sees a game
    /// with one try, so blocks do not apply there. In a contest, a word that was blocked after it
    /// opened may be the secret, and is played for as long as it fits the clues.
    fn overrides_block(&self, guess: &Word, settings: &ServerSettings) -> bool {
        let mode = self.setup.mode;
        mode.properties().has_one_try
            || mode.contest().is_some_and(|contest| contest.0 < settings.last_block.0)
                && self.puzzle.clues().list().iter().all(|clue| clue.admits(guess))
    }

    /// When a move of this request counts as made. A game with one try is timed, so if the clock has
    /// stepped back since it began, the time in Discord's ids is taken.
    pub fn time_of_move(&self, request: RequestId, now: Timestamp) -> Timestamp {
        let by_ids = self.started_at + request.since(RequestId(self.setup.id.0));
        let has_stepped_back = now < self.started_at || now + CLOCK_SLACK < by_ids;
        if has_stepped_back && self.setup.mode.properties().has_one_try { by_ids } else { now }
    }

    pub fn guess(
        &mut self,
        player: &Player,
        text: &str,
        settings: &ServerSettings,
        now: Timestamp,
    ) -> Result<(), MoveError> {
        let guess = self.read_guess(player.id, text, settings, now)?;
        self.replay(guess, Turn { player: player.clone(), at: now });
        if self.puzzle.is_over() {
            self.end(if self.won_in().is_some() { Outcome::Won } else { Outcome::Lost }, now);
        }
        Ok(())
    }

    /// Adds a turn that needs no checking.
    pub fn replay(&mut self, guess: Word, turn: Turn) {
        self.puzzle.replay(guess);
        self.turns.push(turn);
    }

    /// `None` if the game has no hints.
    pub fn hint_price(&self) -> Option<HintPrice> {
        let price = self.setup.mode.properties().hint_price.filter(|_| self.server_allows_hints)?;
        let is_paid = self.is_on_record() || price == HintPrice::Guesses;
        Some(if is_paid { price } else { HintPrice::Free })
    }

    /// A server's own list may be as easy as it likes, and a line that beats the adversary can be
    /// learnt by heart.
    fn is_on_record(&self) -> bool {
        self.setup.list.is_none() && !self.puzzle.rules().adversary() && !self.is_extra_word
    }

    /// A list's meaning of the secret, or else the dictionary's.
    pub fn secret_meaning(&self) -> Option<String> {
        let dictionary = self.puzzle.rules().vocabulary().dictionary();
        let known = || Some(dictionary?.meaning(self.puzzle.secret().code()?)?.to_owned());
        self.meaning.as_ref().map(|meaning| meaning.expose().clone()).or_else(known)
    }

    /// Whether its list has a meaning that does not give the secret away.
    pub fn has_hint_before_clues(&self) -> bool {
        self.meaning
            .as_ref()
            .is_some_and(|meaning| self.puzzle.secret().hidden_in(meaning.expose()).is_some())
    }

    /// The secret, where a hint may give a part of it away. The adversary has none.
    pub fn secret_for_hints(&self) -> Option<Word> {
        (!self.puzzle.rules().adversary()).then(|| self.puzzle.secret())
    }

    pub fn next_hint(&self, player: PlayerId) -> Result<TakenHint, MoveError> {
        self.require_player(player)?;
        bail_if!(self.hint_price().is_none(), MoveError::NoHints);
        bail_if!(!self.involves(player), MoveError::Bystander);
        bail_if!(self.turns.is_empty() && !self.has_hint_before_clues(), MoveError::NoClues);
        let top_grade =
            if self.setup.mode.properties().has_one_answer { u8::MAX } else { TakenHint::LAST };
        let hint = self.hints.next(self.turns.len() + 1, player, top_grade);
        if self.is_fair_hint(hint) { Ok(hint) } else { Err(MoveError::HintSpent) }
    }

    pub fn may_give_up(&self, actor: Actor, now: Timestamp) -> Result<(), MoveError> {
        self.require_running()?;
        if self.setup.mode.ownership() == Ownership::Solo {
            return self.require_player(actor.id);
        }
        let until = self.active_at() + OPEN_TO_GIVE_UP;
        let is_in_charge = actor.id == self.setup.starter.id || actor.is_moderator;
        if is_in_charge || now >= until { Ok(()) } else { Err(MoveError::NotIdleYet(until)) }
    }

    pub fn give_up(&mut self, actor: Actor, now: Timestamp) -> Result<(), MoveError> {
        self.may_give_up(actor, now).map(|()| self.end(Outcome::GivenUp, now))
    }

    /// Does nothing to a game that has ended.
    pub fn end(&mut self, outcome: Outcome, at: Timestamp) {
        self.ending.get_or_insert(Ending { outcome, at });
    }

    /// A game in a contest or a cup has that one's deadlines instead.
    pub fn abandoned_at(&self) -> Option<Timestamp> {
        (!self.setup.mode.is_part_of_event()).then(|| self.active_at() + IDLE_LIMIT)
    }

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.is_running() && self.abandoned_at().is_some_and(|at| now >= at)
    }

    /// Whether it is a round that is still running, though its cup is over.
    pub fn has_outlasted_cup(&self) -> bool {
        self.is_running() && self.setup.mode.cup().is_some() && !self.is_secret_withheld
    }

    /// Ends the game if it has been idle too long, dated at its deadline. Returns whether it did.
    pub fn expire(&mut self, now: Timestamp) -> bool {
        let due = self.abandoned_at().filter(|_| self.is_overdue(now));
        due.inspect(|&at| self.end(Outcome::Abandoned, at)).is_some()
    }

    /// Slow, so call it off the async thread. `None` if the game has no review. `list` holds the
    /// words of the server's list, if it has one.
    pub fn review(&self, list: Vec<Word>, depth: Depth) -> Option<Review> {
        let among = self.setup.mode.properties().review_among?;
        let start = self.puzzle.clues().first(0);
        Some(match self.puzzle.coded().zip(start.coded()) {
            Some((puzzle, start)) => solver::review(&puzzle, Position::new(&start, among), depth),
            None => solver::review(&self.puzzle, Position::among(&start, list), depth),
        })
    }

    pub fn won_in(&self) -> Option<usize> {
        self.puzzle.clues().is_solved().then_some(self.turns.len())
    }

    /// What the game earned, for its mode to share out.
    pub(super) fn points(&self) -> u32 {
        self.won_in().map_or(0, |guesses| {
            let points = ranking::points(self.puzzle.rules(), guesses, self.hints.charged());
            if self.assist.has_helped { points.div_ceil(2) } else { points }
        })
    }

    pub fn credits(&self) -> Vec<Credit> {
        let counts = self.is_on_record()
            && self.ending.is_some_and(|ending| ending.outcome != Outcome::CalledOff);
        if counts { self.setup.mode.policy().credits(self) } else { Vec::new() }
    }

    /// Whether its board is one player's alone, and so may show their notes.
    pub fn shows_notes(&self) -> bool {
        let mode = self.setup.mode.properties();
        mode.has_own_board && mode.ownership == Ownership::Solo
    }

    /// Whether the game is running and the player has a part in it, even if they must wait to
    /// guess.
    pub fn require_player(&self, player: PlayerId) -> Result<(), MoveError> {
        self.require_running()?;
        self.setup.mode.policy().may_guess(self, player)
    }

    fn require_running(&self) -> Result<(), MoveError> {
        if self.is_running() { Ok(()) } else { Err(MoveError::Over) }
    }
}
