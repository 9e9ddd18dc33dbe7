//! What a finished game is worth, and the records that games add up to.

mod leaderboard;
pub mod league;
mod period;
mod points;
mod progress;
mod rating;
mod record;
mod streak;

use crate::common::PlayerId;

pub use leaderboard::{Leaderboard, LeaderboardQuery, Measure, PAGE_SIZE, Standing, Sums, Totals};
pub use period::Period;
pub use points::{
    GUESSES_PER_HINT, HINT_PERCENT, LOSS_OVER_PAR, MIN_AVERAGED_GAMES, MOST_OVER_PAR,
    kept_after_hints, over_par, points,
};
pub use progress::{Improvement, improvement};
pub use rating::{REMATCH_WINDOW, Rating, RatingChange, Rivalry, rate};
pub use record::{Played, PlayerStats, Record, ResultGroup};
pub use streak::{NOTABLE_STREAKS, Outages, Streak, StreakLog};

/// What one finished game adds to one player's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credit {
    pub player: PlayerId,
    pub points: u32,
    /// Set where the result was the player's own doing, and so counts toward their average.
    pub over_par: Option<i32>,
}
