//! A player's record.

use std::collections::BTreeMap;

use strum::VariantArray;

use crate::common::{Day, Player, Wording, say};
use crate::modes::{DailyKind, Format, Ownership};
use crate::protocol::{Embed, Screen, Tone};
use crate::ranking::{DailyResult, PlayerStats, Record, Rivalry};
use crate::rules::Kind;
use crate::view::dailies::{self, figure};
use crate::view::parts::buttons::start_buttons;
use crate::view::parts::phrases::{format_name, kind_name};
use crate::view::parts::text::{
    FULL_NAME, SHORT_NAME, against_par, name, small_print, tenths, widest,
};

const MAX_BARS: i64 = 10;
const MAX_BAR_WIDTH: i64 = 12;

pub fn stats(
    wording: Wording,
    player: &Player,
    in_server: bool,
    stats: &PlayerStats,
    dailies: Vec<String>,
) -> Screen {
    let record = &stats.record;
    let together = together(wording, stats);
    let is_new = record.played() == 0 && together.is_empty() && dailies.is_empty();
    let title = say!(wording, "stats-title", name = name(wording, player, FULL_NAME));
    let mut lines = vec![small_print(say!(
        wording,
        if in_server { "stats-in-server" } else { "stats-everywhere" }
    ))];
    if is_new || record.played() > 0 {
        lines.extend(summary(wording, record, Some(stats.win_streak)));
    }
    let streak = stats.daily_streak;
    lines.extend(
        (streak.best > 0)
            .then(|| say!(wording, "stats-daily-streak", days = streak.days, best = streak.best)),
    );
    for &kind in Kind::VARIANTS {
        let record = record.of(kind);
        if record.played() > 0 {
            lines.push(format!("\n__**{}**__", kind_name(wording, kind)));
            lines.push(played(wording, record.played(), record.won()));
            lines.extend(guesses(wording, &record.wins_by_guesses()));
        }
    }
    lines.extend(dailies);
    lines.extend(together);
    let footer = (record.played() > 0).then(|| say!(wording, "stats-footer"));
    Screen::embed(Embed {
        title: format!("📊 {title}"),
        body: lines.join("\n"),
        footer,
        tone: Tone::Info,
    })
    .with_buttons(start_buttons(wording, Ownership::Solo).into_iter().filter(|_| is_new))
}

/// Duels and races.
fn together(wording: Wording, stats: &PlayerStats) -> Vec<String> {
    let heading = |format| format!("\n__**{}**__", format_name(wording, format));
    let mut lines = Vec::from_iter((!stats.rivalries.is_empty()).then(|| heading(Format::Duel)));
    lines.extend(stats.rating.map(|rating| say!(wording, "stats-rating", rating = rating)));
    lines.extend(stats.rivalries.iter().map(|Rivalry { rival, won, drawn, lost }| {
        let name = name(wording, rival, SHORT_NAME);
        say!(wording, "stats-rivalry", name = name, won = *won, drawn = *drawn, lost = *lost)
    }));
    if stats.races > 0 {
        lines.extend([heading(Format::Race), played(wording, stats.races, stats.races_won)]);
    }
    if stats.cups > 0 {
        lines.push(format!("\n__**{}**__", say!(wording, "stats-cups")));
        lines.push(played(wording, stats.cups, stats.cups_won));
    }
    lines
}

pub fn summary(wording: Wording, record: &Record, streak: Option<i64>) -> Vec<String> {
    if record.played() == 0 {
        return vec![say!(wording, "stats-empty")];
    }
    let mut points = say!(wording, "stats-points", points = record.points());
    if let Some(streak) = streak {
        points = format!("{points} · {}", say!(wording, "stats-streak", streak = streak));
    }
    let average = record.average_over_par().map(|average| against_par(wording, average));
    let average = average.map(|average| say!(wording, "stats-against-par", average = average));
    [played(wording, record.played(), record.won()), points].into_iter().chain(average).collect()
}

pub fn played(wording: Wording, played: i64, won: i64) -> String {
    // Rounded down, so that 100% means every game.
    say!(wording, "stats-played", played = played, won = won, percent = won * 100 / played)
}

pub fn guesses(wording: Wording, wins: &BTreeMap<i64, i64>) -> Vec<String> {
    let (Some(&best), Some(&worst)) = (wins.keys().next(), wins.keys().next_back()) else {
        return Vec::new();
    };
    let total: i64 = wins.iter().map(|(guesses, games)| guesses * games).sum();
    let average = tenths(wording, total as f64 / wins.values().sum::<i64>() as f64);

    // A wide spread is grouped into equal bands.
    let band = (worst - best) / MAX_BARS + 1;
    let bar = |from: i64| {
        let label =
            if band == 1 { from.to_string() } else { format!("{from}–{}", from + band - 1) };
        (label, wins.range(from..from + band).map(|(_, games)| games).sum::<i64>())
    };
    let bars: Vec<_> = (best..=worst).step_by(band as usize).map(bar).collect();
    let width = widest(bars.iter().map(|(label, _)| label));
    let tallest = bars.iter().map(|&(_, games)| games).max().unwrap_or(1);

    let mut lines = vec![
        say!(wording, "stats-average", average = average, best = best),
        small_print(say!(wording, "stats-distribution")),
    ];
    lines.extend(bars.iter().map(|(label, games)| {
        let bar = "█".repeat(((games * MAX_BAR_WIDTH + tallest - 1) / tallest) as usize);
        format!("`{label:<width$} {bar:<0$}` {games}", MAX_BAR_WIDTH as usize)
    }));
    lines
}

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
        lines.push(format!("\n**{}**", dailies::kind_name(wording, kind)));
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
