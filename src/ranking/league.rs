//! The leagues of the daily puzzles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::common::Day;

/// Each puzzle has its own league and its own crown, so that no one has to play all three to win.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
pub enum League {
    Numbers,
    Words,
    Logic,
    Overall,
}

/// A puzzle earns 1 point for playing and 2 for solving, and then 1 for each of up to 3 `spare`
/// guesses or minutes. `spare` is `None` if it was not solved.
pub fn points(spare: Option<i64>) -> i64 {
    spare.map_or(1, |spare| 3 + spare.clamp(0, 3))
}

/// Adds up the points of some puzzles. A week in which all seven days were played drops its worst.
pub fn total(puzzles: impl IntoIterator<Item = (Day, i64)>) -> i64 {
    let mut weeks = BTreeMap::<Day, [Option<i64>; 7]>::new();
    for (day, points) in puzzles {
        *weeks.entry(day.monday()).or_default()[day.weekday()].get_or_insert(0) += points;
    }
    // A day that was not played is the least of all, and drops nothing.
    let worst = |days: &[Option<i64>; 7]| days.iter().min().copied().flatten().unwrap_or(0);
    weeks.values().map(|days| days.iter().flatten().sum::<i64>() - worst(days)).sum()
}
