//! A tournament: everyone in a server plays the same secrets in private, at their own pace.
//!
//! A [`Cup`] holds no games, so that a guess costs the same with five players as with 5,000. Each
//! player's rounds add up in a [`Tally`].

use std::ops::RangeInclusive;
use std::time::Duration;

use strum::{Display, EnumString};

use super::solo::Solo;
use super::{Game, ModePolicy, ModeProperties, Outcome};
use crate::common::{ChannelId, CupId, Player, Redacted, ServerId, Timestamp};
use crate::rules::{MAX_ATTEMPTS, Options, Rules, RulesError, Word};

pub const ROUNDS: RangeInclusive<u8> = 1..=10;
pub const DEFAULT_ROUNDS: u8 = 5;
pub const HOURS: RangeInclusive<u16> = 1..=14 * 24;
pub const DEFAULT_HOURS: u16 = 48;
pub const HOURS_TO_START: RangeInclusive<u16> = 0..=30 * 24;
pub const MAX_NAME_CHARS: usize = 32;
/// How many a server can hold at once.
pub const MAX_LIVE: usize = 5;

/// A word game has no real limit, which would make one lost round outweigh all the others.
const ATTEMPTS_FOR_WORDS: i64 = 30;
/// A lost round costs this much more than the limit, so that even the last attempt is worth making.
const PENALTY: u32 = 2;

/// Which round of which cup a game is, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CupRound {
    pub cup: CupId,
    pub number: u8,
    pub of: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum CupPhase {
    Waiting,
    Open,
    Closed,
    CalledOff,
}

impl CupPhase {
    pub fn is_live(self) -> bool {
        matches!(self, Self::Waiting | Self::Open)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupSecret {
    /// On a list, each round has the length of its own word.
    pub rules: Rules,
    pub word: Word,
    pub meaning: Option<String>,
}

/// All of a cup that anyone may see at any time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupInfo {
    pub id: CupId,
    pub server: ServerId,
    /// Where its card is.
    pub channel: ChannelId,
    pub name: String,
    pub list: Option<String>,
    /// Those of the first round.
    pub rules: Rules,
    pub rounds: u8,
    pub phase: CupPhase,
    pub opens_at: Timestamp,
    /// Once the cup is over, this is when it ended.
    pub closes_at: Timestamp,
    /// The admin who ended it early.
    pub ended_by: Option<Player>,
}

impl CupInfo {
    /// Ends a round that was still running when the cup ended.
    pub fn cut_short(&self, round: &mut Game) {
        let is_closed = self.phase == CupPhase::Closed;
        round.end(if is_closed { Outcome::OutOfTime } else { Outcome::CalledOff }, self.closes_at);
        round.ended_by.clone_from(&self.ended_by);
    }
}

#[derive(Clone, Debug)]
pub struct Cup {
    pub info: CupInfo,
    pub secrets: Redacted<Vec<CupSecret>>,
}

pub type CupView<'a> = (&'a CupInfo, &'a [CupSecret]);

impl Cup {
    /// It has no secrets until the cup has closed.
    pub fn view(&self) -> CupView<'_> {
        (&self.info, if self.info.phase == CupPhase::Closed { self.secrets.expose() } else { &[] })
    }

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.info.phase.is_live() && now >= self.info.closes_at
    }

    pub fn end_early(&mut self, phase: CupPhase, admin: &Player, now: Timestamp) {
        self.info.phase = phase;
        self.info.closes_at = now;
        self.info.ended_by = Some(admin.clone());
    }
}

/// A game's rules as a cup plays them.
pub fn limit_attempts(rules: Rules, asked: Option<i64>) -> Result<Rules, RulesError> {
    let is_unlimited = asked.is_none() && rules.attempts() == MAX_ATTEMPTS;
    let attempts = if is_unlimited { ATTEMPTS_FOR_WORDS } else { rules.attempts().into() };
    Rules::new(Options { attempts: Some(attempts), ..rules.options() })
}

/// How many guesses a round counts as if it is lost or not played.
pub fn lost_cost(rules: Rules) -> u32 {
    u32::from(rules.attempts()) + PENALTY
}

/// One player's rounds so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The guesses of each round that has ended, or `None` if it was lost.
    pub rounds: Vec<Option<u32>>,
    /// Only won rounds count, so giving up at once saves no time.
    pub time: Duration,
}

impl Tally {
    /// Does nothing with a game that is still running.
    pub fn add(&mut self, game: &Game) {
        let Some(ending) = game.ending else { return };
        self.rounds.push(game.won_in().map(|guesses| guesses as u32));
        self.time += game.won_in().map_or(Duration::ZERO, |_| ending.at.since(game.started_at));
    }

    pub fn solved(&self) -> usize {
        self.rounds.iter().flatten().count()
    }

    pub fn guesses_in_wins(&self) -> u32 {
        self.rounds.iter().flatten().sum()
    }

    pub fn is_finished(&self, cup: &CupInfo) -> bool {
        self.rounds.len() >= cup.rounds.into()
    }

    /// What the player is ranked by, were they to play no more.
    pub fn cost(&self, cup: &CupInfo) -> u32 {
        let unsolved = u32::from(cup.rounds) - self.solved() as u32;
        self.guesses_in_wins() + unsolved * lost_cost(cup.rules)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupStanding {
    pub rank: usize,
    pub player: Player,
    pub username: Option<String>,
    /// Whether only admins may see the name.
    pub is_hidden: bool,
    pub tally: Tally,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CupStandings {
    pub players: usize,
    pub finished: usize,
    pub rows: Vec<CupStanding>,
    pub asker: Option<CupStanding>,
}

pub(super) struct Round;

impl ModePolicy for Round {
    fn properties(&self) -> ModeProperties {
        ModeProperties {
            is_exclusive: false,
            follows_player: true,
            has_one_try: true,
            ends_at_ban: false,
            hint_price: None,
            has_assist: false,
            ..Solo.properties()
        }
    }
}
