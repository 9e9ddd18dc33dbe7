//! Days in a row on which a player solved a daily puzzle.

use std::collections::BTreeSet;

use crate::common::Day;

pub const NOTABLE_STREAKS: [i64; 4] = [7, 30, 100, 365];
/// So many days of a streak earn one day that may be missed.
const DAYS_PER_SAVED_DAY: i64 = 7;
const MOST_SAVED_DAYS: i64 = 2;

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
    /// How many missed days it can survive after that.
    pub saved_days: i64,
}

impl Streak {
    pub const NONE: Self = Self { days: 0, best: 0, last_day: Day(0), saved_days: 0 };

    /// Only the days from `saves_from` on count toward a saved day.
    pub fn of(solved: &BTreeSet<Day>, outages: &Outages, saves_from: Option<Day>) -> Self {
        let mut streak = Self::NONE;
        let mut counted = 0;
        for &day in solved {
            let Self { days, best, mut saved_days, .. } = streak.as_of(day, outages);
            if saves_from.is_some_and(|first| first <= day) {
                counted = if days == 0 { 1 } else { counted + 1 };
                saved_days += i64::from(counted % DAYS_PER_SAVED_DAY == 0);
            }
            let saved_days = saved_days.min(MOST_SAVED_DAYS);
            streak = Self { days: days + 1, best: best.max(days + 1), last_day: day, saved_days };
        }
        while outages.0.contains(&streak.last_day.next()) {
            streak.last_day = streak.last_day.next();
        }
        streak
    }

    /// Spends a saved day on each day that has been missed, or ends the run if there are too few.
    pub fn as_of(self, today: Day, outages: &Outages) -> Self {
        let since = (self.last_day.0 + 1..today.0).map(Day);
        let missed = since.filter(|day| !outages.0.contains(day));
        match self.saved_days - missed.take(self.saved_days as usize + 1).count() as i64 {
            ..0 => Self { days: 0, saved_days: 0, ..self },
            saved_days => Self { saved_days, ..self },
        }
    }
}
