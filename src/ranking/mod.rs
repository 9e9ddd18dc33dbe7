//! What a finished game is worth, and the records that games add up to.

mod period;
mod points;
mod rating;
mod record;
mod streak;
mod today;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::common::{Player, PlayerId};
use crate::rules::Kind;

pub use period::Period;
pub use points::{
    GUESSES_PER_HINT, HINT_PERCENT, LOSS_OVER_PAR, MIN_AVERAGED_GAMES, kept_after_hints, over_par,
    points,
};
pub use rating::{REMATCH_WINDOW, Rating, RatingChange, Rivalry, rate};
pub use record::{PlayerStats, Record, ResultGroup};
pub use streak::{Outages, Streak};
pub use today::{Crowd, DailyResult, DailyStandings, PuzzleToday};

pub const PAGE_SIZE: u32 = 10;

/// What one finished game adds to one player's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credit {
    pub player: PlayerId,
    pub points: u32,
    /// Set where the result was the player's own doing, and so counts toward their average.
    pub over_par: Option<i32>,
}

/// Something that the end of a game has brought its player, which their board then tells them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Streak(Streak),
}

/// What a leaderboard ranks by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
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
        !self.is_of_dailies() && self != Self::Puzzles
    }

    pub fn is_of_dailies(self) -> bool {
        matches!(self, Self::Streak | Self::Daily)
    }

    pub fn default_period(self) -> Period {
        if self == Self::Daily { Period::Week } else { Period::default() }
    }
}

/// One page of one leaderboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeaderboardQuery {
    pub measure: Measure,
    pub period: Period,
    /// `None` takes numbers and words together.
    pub kind: Option<Kind>,
    /// Counted from 0.
    pub page: u16,
    /// `None` is the current season.
    pub season: Option<u16>,
}

impl LeaderboardQuery {
    /// Drops the filters that the measure does not have. A query that names a season covers all of
    /// it.
    pub fn normalized(self) -> Self {
        let season = self.season.filter(|_| self.measure.has_seasons());
        let is_filtered = self.measure.has_periods();
        let is_whole = season.is_some();
        let period = if is_filtered && !is_whole { self.period } else { Period::All };
        Self {
            period,
            kind: self.kind.filter(|_| is_filtered && self.measure.has_seasons()),
            season,
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Ties share a rank, and the next rank is skipped.
    pub rank: i64,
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
    pub player: Player,
    pub points: i64,
    pub wins: i64,
    pub average: Option<i64>,
    pub rating: Option<i64>,
}
