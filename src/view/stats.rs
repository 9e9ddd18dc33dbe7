//! A player's record.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::phrases::kind_name;
use super::prompts::start_buttons;
use super::screen::Card;
use super::text::{FULL_NAME, against_par, name, widest};
use super::{Screen, Tone, Wording, say};
use crate::ids::Player;
use crate::modes::Mode;
use crate::ranking::Record;
use crate::rules::Kind;

const MOST_BARS: i64 = 10;
const LONGEST_BAR: i64 = 12;

pub fn stats(
    wording: Wording,
    player: &Player,
    in_server: bool,
    record: &Record,
    streak: i64,
) -> Screen {
    let title = say!(wording, "stats-title", name = name(wording, player, FULL_NAME));
    let mut lines = vec![format!(
        "-# {}",
        say!(wording, if in_server { "stats-in-server" } else { "stats-everywhere" })
    )];
    lines.extend(summary(wording, record, Some(streak)));
    for &kind in Kind::VARIANTS {
        let record = record.of(kind);
        if record.played() > 0 {
            lines.push(format!("\n__**{}**__", kind_name(wording, kind)));
            lines.push(played(wording, &record));
            lines.extend(guesses(wording, &record.wins_by_guesses()));
        }
    }
    let is_new = record.played() == 0;
    let footer = (!is_new).then(|| say!(wording, "stats-footer"));
    Screen::card(Card {
        title: format!("📊 {title}"),
        body: lines.join("\n"),
        footer,
        tone: Tone::Info,
    })
    .with_buttons(start_buttons(wording, Mode::Solo).into_iter().filter(|_| is_new))
}

pub(super) fn summary(wording: Wording, record: &Record, streak: Option<i64>) -> Vec<String> {
    if record.played() == 0 {
        return vec![say!(wording, "stats-empty")];
    }
    let mut points = say!(wording, "stats-points", points = record.points());
    if let Some(streak) = streak {
        points = format!("{points} · {}", say!(wording, "stats-streak", streak = streak));
    }
    let average = record.average_over_par().map(against_par);
    let average = average.map(|average| say!(wording, "stats-against-par", average = average));
    [played(wording, record), points].into_iter().chain(average).collect()
}

fn played(wording: Wording, record: &Record) -> String {
    let (played, won) = (record.played(), record.won());
    // Rounded down, so that 100% means every game.
    say!(wording, "stats-played", played = played, won = won, percent = won * 100 / played)
}

fn guesses(wording: Wording, wins: &BTreeMap<i64, i64>) -> Vec<String> {
    let (Some(&best), Some(&worst)) = (wins.keys().next(), wins.keys().next_back()) else {
        return Vec::new();
    };
    let total: i64 = wins.iter().map(|(guesses, games)| guesses * games).sum();
    let average = format!("{:.1}", total as f64 / wins.values().sum::<i64>() as f64);

    // A wide spread is grouped into equal bands.
    let band = (worst - best) / MOST_BARS + 1;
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
        format!("-# {}", say!(wording, "stats-distribution")),
    ];
    lines.extend(bars.iter().map(|(label, games)| {
        let bar = "█".repeat(((games * LONGEST_BAR + tallest - 1) / tallest) as usize);
        format!("`{label:<width$} {bar:<0$}` {games}", LONGEST_BAR as usize)
    }));
    lines
}
