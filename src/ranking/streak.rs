//! The dates on which a player, or anyone in a server, finished a daily.

use std::collections::BTreeSet;

use crate::common::Day;

pub const NOTABLE_STREAKS: [i64; 7] = [3, 7, 14, 30, 50, 100, 365];
/// A streak waits through this many missed dates in a row.
const DATES_WAITED: usize = 2;
/// For this long, a date that is finished after a later one still takes its place in the streak.
const DATES_UNSETTLED: i64 = 7;

/// The dates that lie wholly within an outage, and so were not missed.
#[derive(Clone, Debug, Default)]
pub struct Outages(pub BTreeSet<Day>);

impl Outages {
    /// A streak is alive today if its last date is no earlier than this.
    pub fn oldest_alive(&self, today: Day) -> Day {
        let mut playable = (0..today.0).rev().map(Day).filter(|day| !self.0.contains(day));
        playable.nth(DATES_WAITED).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub days: i64,
    pub best: i64,
    pub last_day: Day,
}

impl Streak {
    pub fn as_of(self, today: Day, outages: &Outages) -> Self {
        if self.last_day < outages.oldest_alive(today) { Self { days: 0, ..self } } else { self }
    }

    /// Whether this date has brought it to a length worth marking.
    pub fn is_notable_on(self, day: Day) -> bool {
        self.last_day == day && NOTABLE_STREAKS.contains(&self.days)
    }
}

/// A streak as it is stored. Its latest dates are kept one by one, since someone who plays in two
/// zones finishes them in any order.
#[derive(Clone, Debug, Default)]
pub struct StreakLog {
    pub latest: Streak,
    /// Its length on the last date before `recent`, and that date.
    pub settled_days: i64,
    pub settled_day: Day,
    pub recent: Vec<Day>,
}

impl StreakLog {
    /// `None` if the date changes nothing.
    pub fn with(mut self, day: Day, outages: &Outages) -> Option<Self> {
        let place = self.recent.binary_search(&day).err().filter(|_| day > self.settled_day)?;
        self.recent.insert(place, day);
        let newest = day.max(self.latest.last_day);
        self.latest = Streak { days: self.settled_days, last_day: self.settled_day, ..self.latest };
        for &day in &self.recent {
            let days = self.latest.as_of(day, outages).days + 1;
            self.latest = Streak { days, best: self.latest.best.max(days), last_day: day };
            if day.0 < newest.0 - DATES_UNSETTLED {
                (self.settled_days, self.settled_day) = (days, day);
            }
        }
        self.recent.retain(|&day| day > self.settled_day);
        Some(self)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn it_is_the_dates_since_three_were_missed_in_whatever_order_they_come(
            dates in prop::collection::btree_map(100..160_i64, 0..4_i64, 1..40),
        ) {
            let mut arrivals = Vec::from_iter(&dates);
            arrivals.sort_by_key(|&(day, delay)| day + delay);
            let mut log = StreakLog::default();
            for (&day, _) in arrivals {
                log = log.with(Day(day), &Outages::default()).unwrap();
                prop_assert!(log.clone().with(Day(day), &Outages::default()).is_none());
            }
            let dates = Vec::from_iter(dates.into_keys());
            let runs = Vec::from_iter(dates.chunk_by(|a, b| b - a <= 3).map(|run| run.len() as i64));
            prop_assert_eq!(Some(&log.latest.days), runs.last());
            prop_assert_eq!(Some(&log.latest.best), runs.iter().max());
            prop_assert!(log.recent.len() <= 8);
        }
    }
}
