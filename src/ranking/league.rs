//! The leagues of the daily puzzles. Each puzzle has its own, so that no one has to play all three
//! to win.

/// A puzzle earns 1 point for playing and 2 for solving, and then 1 for each of up to 3 `spare`
/// guesses or minutes. `spare` is `None` if it was not solved.
pub fn points(spare: Option<i64>) -> i64 {
    spare.map_or(1, |spare| 3 + spare.clamp(0, 3))
}

/// A week in which all seven dates were played drops the points of its worst.
pub fn dropped(week: impl ExactSizeIterator<Item = i64>) -> Option<i64> {
    if week.len() == 7 { week.min() } else { None }
}
