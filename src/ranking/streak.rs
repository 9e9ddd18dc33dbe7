//! Days in a row on which a player solved a daily puzzle.

use std::collections::BTreeSet;

use crate::common::Day;

/// The days on which the bot was down for a while. Missing one breaks no streak.
#[derive(Clone, Debug, Default)]
pub struct Outages(pub BTreeSet<Day>);

impl Outages {
    /// Returns the last day that a streak must include in order to continue on `day`.
    pub fn last_day_required_before(&self, day: Day) -> Day {
        let mut required = day.previous();
        while self.0.contains(&required) {
            required = required.previous();
        }
        required
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    /// The length of the latest run.
    pub days: i64,
    pub best: i64,
    /// The last day of that run, whether it was solved or excused.
    pub last_day: Day,
}

impl Streak {
    pub const NONE: Self = Self { days: 0, best: 0, last_day: Day(0) };

    pub fn of(solved: &BTreeSet<Day>, outages: &Outages) -> Self {
        let mut streak = solved.iter().fold(Self::NONE, |streak, &day| {
            let days = streak.as_of(day, outages).days + 1;
            Self { days, best: streak.best.max(days), last_day: day }
        });
        while outages.0.contains(&streak.last_day.next()) {
            streak.last_day = streak.last_day.next();
        }
        streak
    }

    pub fn as_of(self, today: Day, outages: &Outages) -> Self {
        let is_alive = self.last_day >= outages.last_day_required_before(today);
        Self { days: if is_alive { self.days } else { 0 }, ..self }
    }
}
