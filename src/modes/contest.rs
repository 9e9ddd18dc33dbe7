//! Several players, each with a game of their own, under one public board.

use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use super::{ContestProperties, Ending, Game, GameSetup, Mode, MoveError, Outcome, Pace};
use crate::common::{ContestId, GameId, Place, Player, PlayerId, Redacted, Timestamp};
use crate::guild::ServerSettings;
use crate::guild::word_lists::WordList;
use crate::ranking::RatingChange;
use crate::rules::{Puzzle, Rules, Word};
use crate::solver::Strength;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    Duel,
    Race,
}

/// What differs between formats once their players have gathered.
pub(super) trait FormatPolicy {
    fn mode(&self, contest: ContestId) -> Mode;

    fn contest_properties(&self, setup: &ContestSetup) -> ContestProperties;

    /// Takes a player out before play has begun.
    fn withdraw(&self, contest: &mut Contest, player: PlayerId, now: Timestamp) -> Verdict;

    fn is_turn_of(&self, contest: &Contest, index: usize) -> bool;

    /// When to post a message that pings [`Contest::players_to_nudge`].
    fn nudge_time(&self, contest: &Contest) -> Option<Timestamp>;

    /// Returns the deadline after a move, or `None` if the move decided the contest.
    fn next_deadline(&self, contest: &Contest, now: Timestamp) -> Option<Timestamp>;

    /// Returns each entrant's rank, counted from 1. Equal results share a rank.
    fn ranks(&self, games: &[&Game]) -> Vec<Option<usize>>;
}

/// What is fixed when a contest opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContestSetup {
    pub id: ContestId,
    pub place: Place,
    pub format: Format,
    pub rules: Rules,
    /// Set if Moo itself plays.
    pub strength: Option<Strength>,
    pub is_slow: bool,
}

impl ContestSetup {
    pub fn properties(&self) -> ContestProperties {
        self.format.policy().contest_properties(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    Gathering,
    /// The players are setting their secrets.
    Choosing,
    Playing,
    Decided,
    Declined,
    Expired,
    CalledOff,
}

impl Phase {
    pub fn is_live(self) -> bool {
        matches!(self, Self::Gathering | Self::Choosing | Self::Playing)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub player: Player,
    /// The id that their game has, or will have. Someone who is only invited has none.
    pub game_id: Option<GameId>,
    /// The secret that they have set for their opponent, until play begins.
    pub secret: Option<Redacted<Word>>,
    pub game: Option<Game>,
    pub rating: Option<RatingChange>,
}

impl Entrant {
    pub(super) fn new(player: Player, game_id: Option<GameId>) -> Self {
        Self { player, game_id, secret: None, game: None, rating: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub setup: ContestSetup,
    /// The name of the server's own list that the secrets are from.
    pub list: Option<String>,
    /// The admin who called it off.
    pub ended_by: Option<Player>,
    pub phase: Phase,
    /// When the phase or the turn runs out. Once the contest is over, this is when it ended.
    pub deadline: Timestamp,
    /// Never empty. The first one leads.
    pub entrants: Vec<Entrant>,
}

/// Whether a step toward play was taken.
pub type Verdict = Result<(), ContestError>;

/// Why a step toward play is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(prefix = "refuse-", serialize_all = "kebab-case")]
pub enum ContestError {
    TooLate,
    NotStarted,
    Stranger,
    AlreadyIn,
    OwnChallenge,
    SecretIsSet,
    Full,
    NotLeader,
    TooFew,
}

impl Contest {
    pub(super) fn open(setup: ContestSetup, leader: Player, deadline: Timestamp) -> Self {
        let entrants = vec![Entrant::new(leader, Some(GameId(setup.id.0)))];
        Self { setup, list: None, ended_by: None, phase: Phase::Gathering, deadline, entrants }
    }

    fn policy(&self) -> &'static dyn FormatPolicy {
        self.setup.format.policy()
    }

    pub fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player.id == player)
    }

    pub fn game_of(&self, player: PlayerId) -> Result<&Game, ContestError> {
        let index = self.index_of(player).ok_or(ContestError::Stranger)?;
        self.entrants[index].game.as_ref().ok_or(ContestError::NotStarted)
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.entrants.iter().filter_map(|entrant| entrant.game.as_ref())
    }

    pub(super) fn require(&self, phase: Phase) -> Verdict {
        if self.phase == phase { Ok(()) } else { Err(ContestError::TooLate) }
    }

    /// Gives each entrant, in order, a secret to find.
    pub(super) fn begin(
        &mut self,
        secrets: impl IntoIterator<Item = Word>,
        deadline: Timestamp,
        now: Timestamp,
    ) {
        let ContestSetup { id, place, rules, .. } = self.setup;
        let policy = self.policy();
        for (entrant, secret) in self.entrants.iter_mut().zip(secrets) {
            let setup = GameSetup {
                id: entrant.game_id.expect("no one is only invited by now"),
                place,
                mode: policy.mode(id),
                starter: entrant.player.clone(),
                private: self.setup.properties().has_private_boards,
                for_newcomer: true,
                list: self.list.clone(),
                cup_name: None,
            };
            entrant.game = Some(Game::new(setup, Puzzle::new(rules, secret), now));
            entrant.secret = None;
        }
        self.phase = Phase::Playing;
        self.deadline = deadline;
    }

    /// Call this as play begins, since the list may change later.
    pub fn copy_meanings(&mut self, list: &WordList) {
        for game in self.entrants.iter_mut().filter_map(|entrant| entrant.game.as_mut()) {
            game.meaning = list.meaning(&game.puzzle.secret()).map(Redacted::new);
        }
    }

    pub fn may_guess(&self, player: PlayerId) -> Result<(), MoveError> {
        let index = self.index_of(player).ok_or(MoveError::NotYourGame)?;
        if !self.entrants[index].game.as_ref().is_some_and(Game::is_running) {
            return Err(MoveError::Over);
        }
        if self.policy().is_turn_of(self, index) { Ok(()) } else { Err(MoveError::NotYourTurn) }
    }

    pub fn guess(
        &mut self,
        player: &Player,
        text: &str,
        settings: &ServerSettings,
        now: Timestamp,
    ) -> Result<(), MoveError> {
        self.may_guess(player.id)?;
        self.running_game(player.id)?.guess(player, text, settings, now)?;
        self.advance(now);
        Ok(())
    }

    pub fn give_up(&mut self, player: PlayerId, now: Timestamp) -> Result<(), MoveError> {
        self.running_game(player)?.end(Outcome::GivenUp, now);
        self.advance(now);
        Ok(())
    }

    fn running_game(&mut self, player: PlayerId) -> Result<&mut Game, MoveError> {
        let index = self.index_of(player).ok_or(MoveError::NotYourGame)?;
        self.entrants[index].game.as_mut().filter(|game| game.is_running()).ok_or(MoveError::Over)
    }

    fn advance(&mut self, now: Timestamp) {
        match self.policy().next_deadline(self, now) {
            Some(deadline) => self.deadline = deadline,
            None => self.end(Phase::Decided, now),
        }
    }

    /// Whether it cannot go on until this player acts.
    pub fn awaits(&self, player: PlayerId) -> bool {
        let Some(entrant) = self.index_of(player).map(|index| &self.entrants[index]) else {
            return false;
        };
        match self.phase {
            Phase::Gathering => entrant.game_id.is_none(),
            Phase::Choosing => entrant.secret.is_none(),
            _ => self.may_guess(player).is_ok(),
        }
    }

    /// The players to ping after a change, given the phase before it. Each of them chose to join,
    /// and is pinged again only after a move of their own, so no one can use this to pester.
    pub fn players_to_call(&self, before: Phase) -> Vec<PlayerId> {
        let is_slow = self.setup.properties().pace == Pace::Slow;
        let is_called = |&player: &PlayerId| match (before, self.phase) {
            (Phase::Gathering, Phase::Choosing | Phase::Playing) => true,
            (_, Phase::Playing) => is_slow && self.awaits(player),
            (Phase::Playing, Phase::Decided) => is_slow,
            _ => false,
        };
        self.entrants
            .iter()
            .map(|entrant| entrant.player.id)
            .filter(|id| id.is_person())
            .filter(is_called)
            .collect()
    }

    pub fn nudge_time(&self) -> Option<Timestamp> {
        self.policy().nudge_time(self)
    }

    pub fn players_to_nudge(&self) -> Vec<PlayerId> {
        let is_nudged = |game: &&Game| match self.setup.format {
            Format::Duel => !self.phase.is_live() || self.awaits(game.setup.starter.id),
            Format::Race => game.is_running() && game.turns.is_empty(),
        };
        self.games()
            .filter(is_nudged)
            .map(|game| game.setup.starter.id)
            .filter(|id| id.is_person())
            .collect()
    }

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.phase.is_live() && now >= self.deadline
    }

    /// Ends the contest if its deadline has passed, dated at that deadline. Returns whether it did.
    pub fn expire(&mut self, now: Timestamp) -> bool {
        if !self.is_overdue(now) {
            return false;
        }
        let at = self.deadline;
        let players = self.entrants.iter().map(|entrant| entrant.player.id);
        for late in players.filter(|&player| self.may_guess(player).is_ok()).collect::<Vec<_>>() {
            self.running_game(late).into_iter().for_each(|game| game.end(Outcome::OutOfTime, at));
        }
        self.end(if self.phase == Phase::Playing { Phase::Decided } else { Phase::Expired }, at);
        true
    }

    /// Does nothing to a contest that is over.
    pub fn end(&mut self, phase: Phase, at: Timestamp) {
        if !self.phase.is_live() {
            return;
        }
        self.phase = phase;
        self.deadline = at;
        for entrant in &mut self.entrants {
            entrant.secret = None;
            if let Some(game) = &mut entrant.game {
                game.end(Outcome::CalledOff, at);
                game.is_secret_withheld = false;
            }
        }
    }

    /// Takes a player out, whatever the phase.
    pub fn quit(&mut self, player: PlayerId, now: Timestamp) {
        match self.phase {
            // A duel needs both players, so this resigns even if the player's own game is done.
            Phase::Playing if self.setup.format == Format::Duel => {
                let index = self.index_of(player);
                if let Some(game) = index.and_then(|index| self.entrants[index].game.as_mut()) {
                    game.ending = Some(Ending { outcome: Outcome::GivenUp, at: now });
                    self.advance(now);
                }
            }
            Phase::Playing => _ = self.give_up(player, now),
            _ => _ = self.withdraw(player, now),
        }
    }

    /// An admin who is duelling in it resigns, since calling it off would spare them a loss.
    pub fn call_off(&mut self, admin: &Player, now: Timestamp) {
        if self.is_duelling(admin.id) {
            self.quit(admin.id, now);
        }
        if self.phase.is_live() {
            self.ended_by = Some(admin.clone());
            self.end(Phase::CalledOff, now);
        }
    }

    pub fn is_duelling(&self, player: PlayerId) -> bool {
        self.setup.format == Format::Duel
            && self.phase == Phase::Playing
            && self.index_of(player).is_some()
    }

    /// Until play begins, anyone may back out at no cost.
    pub fn withdraw(&mut self, player: PlayerId, now: Timestamp) -> Verdict {
        self.policy().withdraw(self, player, now)
    }

    pub fn ranks(&self) -> Vec<Option<usize>> {
        match self.phase {
            Phase::Playing | Phase::Decided => {
                self.policy().ranks(&self.games().collect::<Vec<_>>())
            }
            _ => vec![None; self.entrants.len()],
        }
    }
}
