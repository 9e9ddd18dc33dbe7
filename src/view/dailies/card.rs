//! The one public message about a server's day.

use strum::VariantArray;

use super::friends::friends_button;
use super::{
    closing_in, figure, kind_name, league_button, next_puzzle, notable_group_streak, play_button,
    some_names, streak, unsolved,
};
use crate::common::{Day, Timestamp, Wording, say};
use crate::modes::{CardView, Daily, DailyKind, SharedResult};
use crate::protocol::{Action, Embed, Screen, Style, Tone};
use crate::ranking::{Crowd, GUESSES_PER_HINT, PuzzleToday, Standing, Streak};
use crate::view::parts::buttons::secondary;
use crate::view::parts::text::{
    SHORT_NAME, medal, name, paragraphs, relative_time, small_print, thousands, time_of_day,
};

const MAX_BODY: usize = 4096;

/// `drawn_at` is set where Moo may not be able to keep the card current.
pub fn card(wording: Wording, card: &CardView, drawn_at: Option<Timestamp>) -> Screen {
    // An old card stays in its channel, so this says nothing that time makes false.
    let turn = say!(wording, "card-turn", time = time_of_day(card.ends_at));
    let as_of = drawn_at.map(|at| say!(wording, "card-as-of", when = relative_time(at)));
    let bottom = Vec::from_iter(
        [say!(wording, "card-logic"), turn].into_iter().chain(as_of).map(small_print),
    );
    let sections =
        card.puzzles.iter().filter_map(|(kind, today, best)| section(wording, *kind, today, best));
    let results = Vec::from_iter(sections.chain([bottom.join("\n")])).join("\n\n");
    let whole = format!("{}\n\n{results}", opening(wording, card).join("\n"));
    // Only many names that are long and full of punctuation can make it too large.
    let body = if whole.chars().count() <= MAX_BODY { whole } else { results };
    frame(wording, card.day, body).with_buttons([
        friends_button(wording, Daily { day: card.day, kind: DailyKind::default() }),
        league_button(wording),
        secondary(wording, "button-help", Action::Help(None)),
    ])
}

/// The crowns, yesterday and the week, and then the streaks.
fn opening(wording: Wording, card: &CardView) -> Vec<String> {
    let names = |crowd: &Crowd| some_names(wording, crowd).map(|names| format!("**{names}**"));
    let winners = |icon, key, crowd: fn(&PuzzleToday) -> &Crowd| {
        // Whoever has won several puzzles is named once.
        let mut each = Vec::<(String, Vec<String>)>::new();
        for (kind, names) in
            card.puzzles.iter().filter_map(|(kind, today, _)| Some((kind, names(crowd(today))?)))
        {
            let puzzle = say!(wording, "card-puzzle", kind = <&str>::from(kind));
            match each.iter_mut().find(|(same, _)| *same == names) {
                Some((_, puzzles)) => puzzles.push(puzzle),
                None => each.push((names, vec![puzzle])),
            }
        }
        let each = Vec::from_iter(
            each.iter().map(|(names, puzzles)| format!("{names}\u{a0}({})", puzzles.join(", "))),
        );
        (!each.is_empty())
            .then(|| format!("{icon} {}", say!(wording, key, winners = each.join(" · "))))
    };
    let days = card.group_streak.days;
    let group = match days {
        0 => say!(wording, "post-intro"),
        _ if card.group_streak.is_notable_on(card.day) => notable_group_streak(wording, days),
        _ => format!("🔥 {}", say!(wording, "card-streak", days)),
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
        winners("🏆", "card-leading", |today| &today.leading_week)
            .filter(|_| card.day != card.day.monday()),
        Some(group),
    ];
    lines.into_iter().chain(notable).flatten().collect()
}

/// What stands in for the card outside a server.
pub fn own_day(wording: Wording, day: Day, ends_at: Timestamp, run: Streak) -> Screen {
    let lines = [
        Some(say!(wording, "post-intro")),
        streak(wording, run),
        Some(next_puzzle(wording, ends_at)),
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
        let played = value - (GUESSES_PER_HINT * result.hints) as i64;
        format!("{place} {name} · {}{}", figure(wording, kind, played), closing_in(result))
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
