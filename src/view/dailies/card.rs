//! The one public message about a server's day.

use strum::VariantArray;

use super::friends::friends_button;
use super::{
    closing_in, figure, kind_name, league_button, next_puzzle, notable_group_streak, play_button,
    some_names, streak, unsolved,
};
use crate::common::{Day, Timestamp, Wording, Zone, say};
use crate::modes::{CardView, Daily, DailyKind, SharedResult};
use crate::protocol::{Control, Embed, Screen, Style, Tone};
use crate::ranking::{Crowd, NOTABLE_STREAKS, PuzzleToday, Standing, Streak};
use crate::view::parts::text::{
    SHORT_NAME, medal, name, paragraphs, relative_time, small_print, thousands, time_of_day,
};

/// Of those who share a first place.
const WINNERS_NAMED: usize = 2;
const MAX_BODY: usize = 4096;

/// `drawn_at` is set where Moo may not be able to keep the card current.
pub fn card(wording: Wording, card: &CardView, drawn_at: Option<Timestamp>) -> Screen {
    // An old card stays in its channel, so this says nothing that time makes false.
    let turn = say!(wording, "card-turn", time = time_of_day(card.zone.end(card.day)));
    let as_of = drawn_at.map(|at| say!(wording, "card-as-of", when = relative_time(at)));
    let bottom = Vec::from_iter(
        [say!(wording, "card-logic"), turn].into_iter().chain(as_of).map(small_print),
    );
    let draw = |most_solvers| {
        let sections = card.puzzles.iter().filter_map(|(kind, today, best)| {
            section(wording, *kind, today, &best[..best.len().min(most_solvers)])
        });
        let blocks = [opening(wording, card).join("\n")].into_iter().chain(sections);
        Vec::from_iter(blocks.chain([bottom.join("\n")])).join("\n\n")
    };
    // Only names that are long and full of punctuation can make it too large.
    let body = Some(draw(usize::MAX))
        .filter(|body| body.chars().count() <= MAX_BODY)
        .unwrap_or_else(|| draw(0));
    frame(wording, card.day, body).with_buttons([
        friends_button(wording, Daily { day: card.day, kind: DailyKind::default() }),
        league_button(wording),
        Style::Secondary.button(say!(wording, "button-help"), Control::Help),
    ])
}

/// The crowns, yesterday and the week, and then the streaks.
fn opening(wording: Wording, card: &CardView) -> Vec<String> {
    let names = |crowd: &Crowd| {
        let named = crowd.named.iter().take(WINNERS_NAMED).cloned().collect();
        some_names(wording, &Crowd { named, ..*crowd }).map(|names| format!("**{names}**"))
    };
    let winners = |icon, key, crowd: fn(&PuzzleToday) -> &Crowd| {
        let each = Vec::from_iter(card.puzzles.iter().filter_map(|(kind, today, _)| {
            Some(say!(
                wording,
                "card-winner",
                kind = <&str>::from(kind),
                names = names(crowd(today))?
            ))
        }));
        (!each.is_empty())
            .then(|| format!("{icon} {}", say!(wording, key, winners = each.join(" · "))))
    };
    let Streak { days, last_day, .. } = card.group_streak;
    let group = match days {
        0 => say!(wording, "post-intro"),
        _ if last_day == card.day && NOTABLE_STREAKS.contains(&days) => {
            notable_group_streak(wording, days)
        }
        _ => format!("🔥 {}", say!(wording, "card-streak", days = days)),
    };
    let notable = card.notable_streaks.iter().map(|(days, crowd)| {
        Some(format!(
            "🎉 {}",
            say!(wording, "card-notable-streak", names = names(crowd)?, days = *days)
        ))
    });
    let lines = [
        winners("👑", "card-last-month", |today| &today.won_last_month),
        winners("👑", "card-last-week", |today| &today.won_last_week),
        winners("🌅", "card-yesterday", |today| &today.best_yesterday),
        winners("🏆", "card-leading", |today| &today.leading_week),
        Some(group),
    ];
    lines.into_iter().chain(notable).flatten().collect()
}

/// What stands in for the card outside a server.
pub fn own_day(wording: Wording, day: Day, zone: Zone, run: Streak) -> Screen {
    let lines = [
        Some(say!(wording, "post-intro")),
        streak(wording, run),
        Some(next_puzzle(wording, day, zone)),
    ];
    frame(wording, day, paragraphs([lines.into_iter().flatten().collect()]))
}

fn frame(wording: Wording, day: Day, body: String) -> Screen {
    let title = format!("📅 {} · {}", say!(wording, "post-title"), day.date());
    Screen::embed(Embed { title, body, footer: None, tone: Tone::Info }).with_buttons(
        DailyKind::VARIANTS.iter().map(|&kind| play_button(wording, kind, Style::Primary)),
    )
}

/// `None` until someone has played.
fn section(
    wording: Wording,
    kind: DailyKind,
    today: &PuzzleToday,
    best: &[(Standing, SharedResult)],
) -> Option<String> {
    let solver = |(Standing { rank, player, value }, result): &(Standing, SharedResult)| {
        let place = medal(*rank).map_or_else(|| format!("`#{rank}`"), str::to_owned);
        let name = name(wording, player, SHORT_NAME);
        format!("{place} {name} · {}{}", figure(wording, kind, *value), closing_in(result))
    };
    let more = (today.solved > best.len()).then(|| {
        format!(
            "✅ {}",
            say!(wording, "card-more", count = thousands(wording, today.solved - best.len()))
        )
    });
    let lines = Vec::from_iter(
        best.iter().map(solver).chain(more).chain(unsolved(wording, &today.unsolved)),
    );
    (!lines.is_empty()).then(|| format!("**{}**\n{}", kind_name(wording, kind), lines.join("\n")))
}
