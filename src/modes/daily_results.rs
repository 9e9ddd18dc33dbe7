//! How a server has done at the dailies. None of it has a symbol of a guess, so it is safe to show to
//! those who have yet to play.

use std::time::Duration;

use strum::{Display, EnumString};

use super::daily::{FinishedTry, shown_score};
use super::{Daily, DailyKind, Game, Outcome};
use crate::common::{Day, Player};
use crate::ranking::{Leaderboard, Period, Standing, Streak};
use crate::rules::{Rules, Score};

/// A return comes after more days away than a streak waits for.
const DAYS_OF_A_BREAK: i64 = 4;
/// Until then, nearly every solve would be a personal best.
const SOLVES_BEFORE_A_BEST: usize = 3;

/// Something to be glad of that is not about beating the others. The rarest comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Feat {
    /// No one else finished a daily that day.
    KeptStreak,
    FirstDaily,
    PersonalBest,
    Return,
    FirstUnassisted,
}

impl Feat {
    /// `history` is the player's tries of earlier dates.
    pub fn of(this: FinishedTry, history: &[FinishedTry]) -> Option<Self> {
        let Some(last_day) = history.iter().map(|one| one.day).max() else {
            return Some(Self::FirstDaily);
        };
        let solves = Vec::from_iter(
            history.iter().filter(|one| one.edition == this.edition).filter_map(|one| one.score),
        );
        let is_assisted = |score| shown_score(this.edition.kind, score) != score;
        match this.score.zip(solves.iter().copied().min()) {
            Some((score, best)) if is_assisted(best) && !is_assisted(score) => {
                Some(Self::FirstUnassisted)
            }
            _ if this.day.0 - last_day.0 >= DAYS_OF_A_BREAK => Some(Self::Return),
            Some((score, best)) if score < best && solves.len() >= SOLVES_BEFORE_A_BEST => {
                Some(Self::PersonalBest)
            }
            _ => None,
        }
    }
}

/// One player's try.
#[derive(Debug)]
pub struct DailyResult {
    pub player: Player,
    pub avatar: Option<String>,
    pub feat: Option<Feat>,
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

impl Crowd {
    /// The card counts no further, so that its cost does not grow with a server.
    pub const MANY: usize = 1000;
}

#[derive(Debug)]
pub struct CardView {
    pub day: Day,
    pub today: Vec<Crowd>,
    /// The puzzle that most finished comes first.
    pub yesterday: Vec<Crowd>,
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

impl CardView {
    /// The one thing about yesterday that the card marks. Of equals it takes the lowest ranked, who is
    /// seldom named otherwise.
    pub fn feat(&self) -> Option<(&DailyResult, Feat)> {
        let results = || self.yesterday.iter().flat_map(|tries| &tries.named);
        let first = results().next()?;
        let has_kept_streak =
            self.group_streak.days > 2 && results().all(|one| one.player.id == first.player.id);
        let feats = results().filter_map(|one| Some((one, one.feat?)));
        feats
            .chain(has_kept_streak.then_some((first, Feat::KeptStreak)))
            .max_by_key(|&(_, feat)| feat)
    }
}

impl Game {
    pub fn daily_result(&self, player: Player) -> Option<DailyResult> {
        let clues = self.puzzle.clues();
        Some(DailyResult {
            player,
            avatar: None,
            feat: None,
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
