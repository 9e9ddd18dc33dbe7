//! What a leaderboard shows.

use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{MIN_AVERAGED_GAMES, Period};
use crate::common::Player;
use crate::modes::DailyKind;
use crate::rules::Kind;

pub const PAGE_SIZE: usize = 10;

/// What a leaderboard ranks by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Measure {
    #[default]
    Points,
    Average,
    Wins,
    Streak,
    Rating,
    /// The league of the daily puzzles.
    Daily,
    /// The logic puzzles that are no dailies.
    Puzzles,
}

impl Measure {
    /// A streak and a rating have only a current value, which covers all kinds of game.
    pub fn has_periods(self) -> bool {
        !matches!(self, Self::Streak | Self::Rating)
    }

    /// The dailies and the puzzles go on from one season to the next, and are not told apart by
    /// kind.
    pub fn has_seasons(self) -> bool {
        !matches!(self, Self::Streak | Self::Daily | Self::Puzzles)
    }

    pub fn default_period(self) -> Period {
        if self == Self::Daily { Period::Week } else { Period::default() }
    }
}

/// One page of one leaderboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct LeaderboardQuery {
    pub measure: Measure,
    pub period: Period,
    /// `None` takes numbers and words together.
    pub kind: Option<Kind>,
    /// With `None`, the daily board shows the leaders of each puzzle.
    pub league: Option<DailyKind>,
    /// Counted from 0.
    pub page: u16,
    /// `None` is the current season.
    pub season: Option<u16>,
}

impl LeaderboardQuery {
    pub fn of(measure: Measure) -> Self {
        Self { measure, period: measure.default_period(), ..Self::default() }
    }

    /// Drops the filters that the measure does not have. A query that names a season covers all of
    /// it.
    pub fn normalized(self) -> Self {
        let season = self.season.filter(|_| self.measure.has_seasons());
        let has_periods = self.measure.has_periods();
        let period = if has_periods && season.is_none() { self.period } else { Period::All };
        let league = self.league.filter(|_| self.measure == Measure::Daily);
        let kind = self.kind.filter(|_| has_periods && self.measure.has_seasons());
        Self { league, period, kind, season, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Ties share a rank, and the next rank is skipped.
    pub rank: usize,
    pub player: Player,
    /// In the board's own unit, which for `average` is hundredths of a guess over par.
    pub value: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaderboard {
    pub rows: Vec<Standing>,
    pub has_next_page: bool,
    pub asker: Option<Standing>,
    /// The asker's games that count toward `average`.
    pub asker_averaged_games: i64,
    pub asker_is_hidden: bool,
}

/// One player's season in one server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    pub rank: usize,
    pub player: Player,
    pub sums: Sums,
    pub rating: Option<i64>,
}

/// What a player's games in one period add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sums {
    pub points: i64,
    pub wins: i64,
    pub averaged_games: i64,
    pub over_par: i64,
}

impl Sums {
    /// `None` until there are enough games.
    pub fn average(self) -> Option<i64> {
        (self.averaged_games >= MIN_AVERAGED_GAMES).then(|| self.over_par / self.averaged_games)
    }
}
