//! A player's own record, summed from their results.

use std::collections::BTreeMap;

use super::{MIN_AVERAGED_GAMES, Rivalry, Streak};
use crate::rules::Kind;

/// All that a player's stats show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerStats {
    pub record: Record,
    pub daily_streak: Streak,
    pub rating: Option<i64>,
    /// The most played first.
    pub rivalries: Vec<Rivalry>,
    pub duels: Played,
    pub races: Played,
    pub cups: Played,
    pub puzzles: Played,
    /// The games that earn no points: hosted, on a server's list, or against the adversary.
    pub unranked: Played,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub games: i64,
    pub won: i64,
}

/// The results of one player that are alike in kind, outcome and number of guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResultGroup {
    pub kind: Kind,
    pub is_daily: bool,
    pub won: bool,
    pub guesses: i64,
    pub games: i64,
    pub points: i64,
    /// How many of the games were the player's own doing, and their hundredths over par.
    pub averaged_games: i64,
    pub over_par: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record(pub Vec<ResultGroup>);

impl Record {
    pub fn of(&self, kind: Kind) -> Self {
        Self(self.0.iter().copied().filter(|group| group.kind == kind).collect())
    }

    pub fn without_dailies(&self) -> Self {
        Self(self.0.iter().copied().filter(|group| !group.is_daily).collect())
    }

    fn sum(&self, part: impl Fn(&ResultGroup) -> i64) -> i64 {
        self.0.iter().map(part).sum()
    }

    pub fn played(&self) -> Played {
        let won = self.sum(|group| if group.won { group.games } else { 0 });
        Played { games: self.sum(|group| group.games), won }
    }

    pub fn points(&self) -> i64 {
        self.sum(|group| group.points)
    }

    /// Hundredths of a guess over par per averaged game, as the leaderboard has it.
    pub fn average_over_par(&self) -> Option<i64> {
        let games = self.sum(|group| group.averaged_games);
        (games >= MIN_AVERAGED_GAMES).then(|| self.sum(|group| group.over_par) / games)
    }

    /// How many averaged games were won in each number of guesses.
    pub fn wins_by_guesses(&self) -> BTreeMap<i64, i64> {
        let mut wins = BTreeMap::new();
        for group in self.0.iter().filter(|group| group.won && group.averaged_games > 0) {
            *wins.entry(group.guesses).or_default() += group.averaged_games;
        }
        wins
    }
}
