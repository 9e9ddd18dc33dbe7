//! A player's record at the daily puzzles.

use std::collections::BTreeMap;

use super::stats::{guesses, played};
use crate::common::{Day, Wording, say};
use crate::modes::DailyKind;
use crate::ranking::DailyResult;
use crate::view::dailies::{figure, kind_name};
use crate::view::parts::text::small_print;

const WEEKS_SHOWN: i64 = 4;

pub fn daily_stats(
    wording: Wording,
    results: &[(DailyKind, DailyResult)],
    today: Day,
) -> Vec<String> {
    if results.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![format!("\n__**{}**__", say!(wording, "stats-dailies"))];
    lines.extend(calendar(results, today));
    lines.push(small_print(say!(wording, "stats-calendar")));
    for kind in [DailyKind::Numbers, DailyKind::Words, DailyKind::Logic] {
        let scores: Vec<_> =
            results.iter().filter(|(of, _)| *of == kind).map(|(_, result)| result.score).collect();
        if scores.is_empty() {
            continue;
        }
        let mut wins = BTreeMap::new();
        scores.iter().flatten().for_each(|&score| *wins.entry(score).or_default() += 1);
        lines.push(format!("\n**{}**", kind_name(wording, kind)));
        lines.push(played(wording, scores.len() as i64, wins.values().sum()));
        if kind == DailyKind::Logic {
            lines.extend(
                wins.keys().next().map(|&best| {
                    say!(wording, "stats-fastest", time = figure(wording, kind, best))
                }),
            );
        } else {
            lines.extend(guesses(wording, &wins));
        }
    }
    lines
}

/// A line for each week, from Monday.
fn calendar(results: &[(DailyKind, DailyResult)], today: Day) -> Vec<String> {
    let cell = |day| {
        let tries = results.iter().filter(|(_, result)| result.day == Day(day));
        match tries.map(|(_, result)| result.score.is_some()).max() {
            Some(true) => "✅",
            Some(false) => "❌",
            None => "▫️",
        }
    };
    let cells: Vec<_> = (today.monday().0 - 7 * (WEEKS_SHOWN - 1)..=today.0).map(cell).collect();
    cells.chunks(7).map(<[_]>::concat).collect()
}
