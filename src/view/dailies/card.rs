//! The one public message about a server's day.

use strum::VariantArray;

use super::friends::friends_button;
use super::{figure, kind_name, next_puzzle, play_button, some_names, standings_button, streak};
use crate::common::{Day, Timestamp, Wording, Zone, say};
use crate::modes::{CardView, Daily, DailyKind};
use crate::protocol::{Control, Embed, Screen, Style, Tone};
use crate::ranking::{Crowd, LeaderboardQuery, Measure, Period, PuzzleToday, Standing, Streak};
use crate::rules::Score;
use crate::view::parts::text::{
    SHORT_NAME, medal, name, paragraphs, relative_time, small_print, thousands,
};

/// As many as fit on one line of a phone.
const ROUNDS_SHOWN: usize = 9;
const CHAMPIONS_NAMED: usize = 3;
const MAX_BODY: usize = 4096;

/// `drawn_at` is set where Moo may not be able to keep the card current.
pub fn card(wording: Wording, card: &CardView, drawn_at: Option<Timestamp>) -> Screen {
    let mut top = Vec::new();
    if let Some(first) = card.champions.first() {
        let named: Vec<_> = card
            .champions
            .iter()
            .take(CHAMPIONS_NAMED)
            .map(|standing| standing.player.clone())
            .collect();
        let names = format!("**{}**", some_names(wording, &named, card.champions.len()));
        top.push(format!(
            "👑 {}",
            say!(wording, "card-champion", names = names, points = first.value)
        ));
    }
    top.push(match card.group_streak {
        0 => say!(wording, "post-intro"),
        days => format!("🔥 {}", say!(wording, "card-streak", days = days)),
    });
    let as_of =
        drawn_at.map(|at| small_print(say!(wording, "card-as-of", when = relative_time(at))));
    let bottom: Vec<_> =
        [next_puzzle(wording, card.day, card.zone)].into_iter().chain(as_of).collect();
    let draw = |most_solvers| {
        let sections =
            card.puzzles.iter().map(|(kind, today)| section(wording, *kind, today, most_solvers));
        paragraphs([top.clone(), vec![sections.collect::<Vec<_>>().join("\n\n")], bottom.clone()])
    };
    // Only names that are long and full of punctuation can make it too large.
    let body = Some(draw(usize::MAX))
        .filter(|body| body.chars().count() <= MAX_BODY)
        .unwrap_or_else(|| draw(1));
    let has_scores =
        card.puzzles.iter().any(|(kind, today)| *kind != DailyKind::Logic && today.solved > 0);

    let league = LeaderboardQuery {
        measure: Measure::Daily,
        period: Period::Week,
        ..LeaderboardQuery::default()
    };
    frame(wording, card.day, body, has_scores.then(|| say!(wording, "card-legend"))).with_buttons([
        friends_button(wording, Daily { day: card.day, kind: DailyKind::default() }),
        Style::Secondary.button(say!(wording, "measure-daily"), Control::Leaderboard(league, None)),
        standings_button(wording, DailyKind::default()),
    ])
}

/// What stands in for the card outside a server.
pub fn own_day(wording: Wording, day: Day, zone: Zone, run: Streak) -> Screen {
    let lines = [
        Some(say!(wording, "post-intro")),
        streak(wording, run),
        Some(next_puzzle(wording, day, zone)),
    ];
    frame(wording, day, paragraphs([lines.into_iter().flatten().collect()]), None)
}

fn frame(wording: Wording, day: Day, body: String, footer: Option<String>) -> Screen {
    let title = format!("📅 {} · {}", say!(wording, "post-title"), day.date());
    Screen::embed(Embed { title, body, footer, tone: Tone::Info }).with_buttons(
        DailyKind::VARIANTS.iter().map(|&kind| play_button(wording, kind, Style::Primary)),
    )
}

fn section(wording: Wording, kind: DailyKind, today: &PuzzleToday, most_solvers: usize) -> String {
    let mut lines = vec![format!("**{}**", kind_name(wording, kind))];
    let shown = &today.solvers[..most_solvers.min(today.solvers.len())];
    for (standing, scores) in shown {
        lines.push(solver(wording, kind, standing));
        lines.extend((kind != DailyKind::Logic).then(|| small_print(rounds(scores))));
    }
    if today.solved > shown.len() {
        lines.push(format!(
            "✅ {}",
            say!(wording, "card-more", count = thousands(wording, today.solved - shown.len()))
        ));
    }
    let crowd = |key, crowd: &Crowd| {
        (crowd.count > 0)
            .then(|| say!(wording, key, names = some_names(wording, &crowd.named, crowd.count)))
    };
    lines.extend(crowd("card-failed", &today.failed).map(|line| format!("🏳️ {line}")));
    lines.extend(crowd("card-playing", &today.playing).map(|line| format!("⏳ {line}")));
    if lines.len() == 1 {
        lines.push(say!(wording, "card-no-one"));
    }
    lines.extend(crowd("card-yesterday", &today.winners_yesterday).map(small_print));
    lines.join("\n")
}

fn solver(
    wording: Wording,
    kind: DailyKind,
    Standing { rank, player, value }: &Standing,
) -> String {
    let place = medal(*rank).map_or_else(|| format!("`#{rank}`"), str::to_owned);
    format!("{place} {} · {}", name(wording, player, SHORT_NAME), figure(wording, kind, *value))
}

fn rounds(scores: &[Score]) -> String {
    let skipped = scores.len().saturating_sub(ROUNDS_SHOWN);
    let shown = scores[skipped..].iter().map(|score| format!("{}·{}", score.bulls, score.cows));
    (skipped > 0).then(|| "…".to_owned()).into_iter().chain(shown).collect::<Vec<_>>().join(" › ")
}
