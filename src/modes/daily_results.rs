//! How a server has done at the dailies. None of it has a symbol of a guess, so it is safe to show to
//! those who have yet to play.

use std::time::Duration;

use super::{Daily, DailyKind, Game, Outcome};
use crate::common::{Day, Player, Timestamp};
use crate::ranking::{Leaderboard, Period, Standing, Streak};
use crate::rules::{Rules, Score};

/// One player's try.
#[derive(Debug)]
pub struct DailyResult {
    pub player: Player,
    pub avatar: Option<String>,
    pub daily: Daily,
    pub scores: Vec<Score>,
    pub rules: Rules,
    pub hints: usize,
    pub is_assisted: bool,
    /// `None` while it is running.
    pub outcome: Option<Outcome>,
    pub took: Duration,
}

/// Some tries at one puzzle, of which the best few are named.
#[derive(Debug, Default)]
pub struct Crowd {
    pub named: Vec<DailyResult>,
    pub count: usize,
}

#[derive(Debug)]
pub struct CardView {
    pub day: Day,
    pub ends_at: Timestamp,
    pub today: Vec<Crowd>,
    /// The puzzle that most finished.
    pub yesterday: Crowd,
    /// The winners of the leagues that ended yesterday.
    pub crowns: Vec<(Period, DailyKind, Vec<Standing>)>,
    pub group_streak: Streak,
    /// Those whose streak has reached a notable length today.
    pub notable_streaks: Vec<Standing>,
}

#[derive(Debug)]
pub struct DailyStandings {
    pub board: Leaderboard,
    /// The tries that the board's page shows.
    pub solved: Crowd,
    pub unsolved: Crowd,
}

impl Game {
    pub fn daily_result(&self, player: Player, avatar: Option<String>) -> Option<DailyResult> {
        let clues = self.puzzle.clues();
        Some(DailyResult {
            player,
            avatar,
            daily: self.setup.mode.daily()?,
            scores: clues.list().iter().map(|clue| clue.score).collect(),
            rules: clues.rules(),
            hints: self.hints.charged(),
            is_assisted: self.assist.has_helped,
            outcome: self.ending.map(|ending| ending.outcome),
            took: self.active_at().since(self.started_at),
        })
    }
}
