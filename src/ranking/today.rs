//! How a server has done at the daily puzzles.

use super::Leaderboard;
use crate::common::{Player, PlayerId};

/// How a server did at one daily puzzle.
#[derive(Clone, Debug)]
pub struct DailyStandings {
    pub finished: i64,
    pub solved: i64,
    pub board: Leaderboard,
    /// Those on this page who took a hint.
    pub hinted: Vec<PlayerId>,
    pub unsolved: Unsolved,
}

#[derive(Clone, Debug)]
pub struct Unsolved {
    pub lost: Crowd,
    pub gave_up: Crowd,
    pub playing: Crowd,
}

/// One puzzle's part of a card, with the winners of its earlier days.
#[derive(Clone, Debug)]
pub struct PuzzleToday {
    pub solved: usize,
    pub unsolved: Unsolved,
    /// These two are empty, but for the first day of a week or a month.
    pub won_last_week: Crowd,
    pub won_last_month: Crowd,
}

/// Some people, of whom the first few are named.
#[derive(Clone, Debug, Default)]
pub struct Crowd {
    pub named: Vec<Player>,
    pub count: usize,
}
