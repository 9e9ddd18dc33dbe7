//! How a server, or one player, has done at the daily puzzles.

use super::{Leaderboard, Standing};
use crate::common::{Day, Player};
use crate::rules::Score;

/// How a server did at one daily puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyStandings {
    pub finished: i64,
    pub solved: i64,
    pub board: Leaderboard,
    /// The first few of those who tried and failed.
    pub failed: Vec<Player>,
}

/// One puzzle's part of a card. It has scores and no symbols, so it gives nothing away.
#[derive(Clone, Debug, Default)]
pub struct PuzzleToday {
    /// The best few, and then those who have lately shared theirs.
    pub solvers: Vec<(Standing, Vec<Score>)>,
    pub solved: usize,
    pub failed: Crowd,
    pub playing: Crowd,
    pub winners_yesterday: Crowd,
}

/// Some people, of whom the first few are named.
#[derive(Clone, Debug, Default)]
pub struct Crowd {
    pub named: Vec<Player>,
    pub count: usize,
}

/// One of a player's finished dailies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub day: Day,
    /// Set if it was solved: the guesses, or for logic the seconds.
    pub score: Option<i64>,
}
