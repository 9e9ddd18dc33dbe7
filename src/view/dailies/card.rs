//! The one public message about a server's day.

use strum::VariantArray;

use super::friends::friends_button;
use super::{
    hint_mark, issue, league_button, next_puzzle, notable_group_streak, play_button, short_figure,
    short_name, some_names, streak, unsolved,
};
use crate::common::{Day, Player, Timestamp, Wording, say};
use crate::modes::{CardView, Daily, DailyKind, SharedResult, Yesterday};
use crate::protocol::{Embed, Gallery, Portrait, Screen, Style, Tone};
use crate::ranking::{Crowd, PuzzleToday, Standing, Streak};
use crate::view::parts::text::{
    SHORT_NAME, date, name, paragraphs, relative_time, small_print, thousands,
};

const MAX_BODY: usize = 4096;

/// `drawn_at` is set where Moo may not be able to keep the card current.
pub fn card(wording: Wording, card: &CardView, drawn_at: Option<Timestamp>) -> Screen {
    let as_of =
        drawn_at.map(|at| small_print(say!(wording, "card-as-of", when = relative_time(at))));
    let sections =
        card.puzzles.iter().filter_map(|(kind, today, best)| section(wording, *kind, today, best));
    let results = Vec::from_iter(sections.chain(as_of));
    let whole = paragraphs([opening(wording, card), results.clone()]);
    // Only many names that are long and full of punctuation can make it too large.
    let body = if whole.chars().count() <= MAX_BODY { whole } else { results.join("\n") };
    Screen { gallery: gallery(wording, &card.yesterday), ..frame(wording, card.day, body) }
        .with_buttons([
            friends_button(wording, Daily { day: card.day, kind: DailyKind::default() }),
            league_button(wording),
        ])
}

/// The crowns and yesterday, and then the streaks.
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
        yesterday(wording, &card.yesterday),
        Some(group),
    ];
    lines.into_iter().chain(notable).flatten().collect()
}

fn yesterday(wording: Wording, Yesterday { shown, count }: &Yesterday) -> Option<String> {
    let puzzle = say!(wording, "card-puzzle", kind = <&str>::from(shown.first()?.2.daily.kind));
    let entries = shown.iter().map(|(player, _, result)| entry(wording, player, result));
    let results = Vec::from_iter(entries.chain(more(wording, count - shown.len()))).join(" · ");
    Some(say!(wording, "card-yesterday", puzzle, results))
}

/// The rows of a logic puzzle are the same for all, so it has no picture.
fn gallery(wording: Wording, Yesterday { shown, .. }: &Yesterday) -> Option<Gallery> {
    let (.., first) = shown.first().filter(|(.., first)| first.daily.kind != DailyKind::Logic)?;
    let portrait = |(player, avatar, result): &(Player, Option<String>, SharedResult)| Portrait {
        player: player.id,
        avatar: avatar.clone(),
        caption: short_figure(result),
        scores: result.scores.clone(),
    };
    let alt = say!(wording, "card-picture");
    Some(Gallery {
        portraits: shown.iter().map(portrait).collect(),
        length: first.rules.length(),
        alt,
    })
}

fn entry(wording: Wording, player: &Player, result: &SharedResult) -> String {
    format!(
        "{}\u{a0}**{}**{}",
        name(wording, player, SHORT_NAME),
        short_figure(result),
        hint_mark(result)
    )
}

fn more(wording: Wording, count: usize) -> Option<String> {
    (count > 0).then(|| format!("+{}", thousands(wording, count)))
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
    let title = format!("{} · {}", issue(day), date(wording, day));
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
    let solver = |(Standing { player, .. }, result): &(_, _)| entry(wording, player, result);
    let more = more(wording, today.solved - best.len());
    let parts = Vec::from_iter(
        best.iter().map(solver).chain(more).chain(unsolved(wording, &today.unsolved)),
    );
    (!parts.is_empty())
        .then(|| format!("**{}** · {}", short_name(wording, kind), parts.join(" · ")))
}
