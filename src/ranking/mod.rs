//! What a finished game is worth, and the records that games add up to.

mod period;
mod points;
mod record;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

pub use period::Period;
pub use points::{
    GUESSES_PER_HINT, HINT_PERCENT, LOSS_OVER_PAR, MIN_RATED_GAMES, kept_after_hints, over_par,
    points,
};
pub use record::{Record, Tally};

use crate::ids::{Player, PlayerId};
use crate::rules::Kind;

pub const PAGE_SIZE: u32 = 10;

/// What one finished game adds to one player's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credit {
    pub player: PlayerId,
    pub points: u32,
    /// Set where the result was the player's own doing, and so counts toward their average.
    pub over_par: Option<i32>,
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Ties share a rank, and the next rank is skipped.
    pub rank: i64,
    pub player: Player,
    /// Points, wins, or hundredths of a guess over par.
    pub value: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub rows: Vec<Standing>,
    pub has_next_page: bool,
    pub asker: Option<Standing>,
    /// The asker's games that count toward `average`.
    pub asker_rated_games: i64,
}
