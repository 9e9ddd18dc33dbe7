//! The one public message about a server's day.

use std::collections::HashSet;

use itertools::Itertools;

use super::friends::friends_button;
use super::{entry, invitation, issue, league_button, result, results, short_figure, short_name};
use crate::common::{Day, Timestamp, Wording, say};
use crate::modes::{CardView, Crowd, Daily, DailyKind, DailyResult};
use crate::protocol::{Action, AdminAction, Gallery, MenuChoice, Portrait, Screen};
use crate::ranking::{Period, Streak};
use crate::view::parts::text::{
    SHORT_NAME, date, join, name, paragraphs, relative_time, small_print,
};

const MAX_BODY: usize = 4096;
const WINNERS_NAMED: usize = 4;
const NAMED_YESTERDAY: usize = 20;
const PICTURED: usize = 8;

/// `drawn_at` is set where Moo may not be able to keep the card current.
pub fn card(wording: Wording, card: &CardView, drawn_at: Option<Timestamp>) -> Screen {
    let as_of =
        drawn_at.map(|at| small_print(say!(wording, "card-as-of", when = relative_time(at))));
    let section = |tries: &Crowd| {
        let name = short_name(wording, tries.named.first()?.daily.kind);
        Some(format!("**{name}** {}", results(wording, tries)))
    };
    let today = Vec::from_iter(card.today.iter().filter_map(section).chain(as_of));
    let whole = paragraphs([opening(wording, card), today.clone()]);
    // Only many names that are long and full of punctuation can make it too large.
    let body = if whole.chars().count() <= MAX_BODY { whole } else { today.join("\n") };
    // The crowns take the streak's line.
    let days = card.group_streak.days;
    let streak = (days > 0 && !card.crowns.is_empty()).then(|| format!("🔥 {days}"));
    let gallery = card.yesterday.first().and_then(|tries| gallery(wording, &tries.named));
    let friends = friends_button(wording, Daily { day: card.day, kind: DailyKind::default() });
    Screen { gallery, ..frame(wording, card.day, streak, body) }
        .with_buttons([friends, league_button(wording)])
}

/// The card where Moo is installed only on someone's account. The others there have no commands.
pub fn stand_alone(wording: Wording, card: Screen, is_dm: bool) -> Screen {
    let group = is_dm.then_some(("card-group-settings", AdminAction::Settings.into()));
    let choices = [("own-settings-title", Action::Settings), ("privacy-title", Action::Privacy)]
        .into_iter()
        .chain(group);
    let choices = choices.map(|(key, action)| MenuChoice::new(say!(wording, key), action));
    Screen { is_card: true, ..card }.with_menu(say!("⚙️", wording, "card-settings"), choices, None)
}

/// The crowns and yesterday, and then the streaks.
fn opening(wording: Wording, card: &CardView) -> Vec<String> {
    let feat = card.feat().map(|(result, feat)| {
        let (name, puzzle) =
            (name(wording, &result.player, SHORT_NAME), puzzle_name(wording, result.daily.kind));
        say!("✨", wording, "card-feat", feat, name = format!("**{name}**"), puzzle)
    });
    let days = card.group_streak.days;
    let group = match days {
        _ if card.group_streak.is_notable_on(card.day) => {
            Some(format!("🎉 **{}**", say!(wording, "streak-notable-group", days)))
        }

        _ if !card.crowns.is_empty() => None,
        0 => Some(say!(wording, "post-intro")),
        _ => Some(say!("🔥", wording, "card-streak", days)),
    };
    let mut notable =
        card.notable_streaks.iter().map(|row| entry(wording, &row.player, &row.value.to_string()));
    let notable = Some(notable.join(", ")).filter(|results| !results.is_empty());
    let lines = [
        crowns(wording, card, Period::Month, "card-last-month"),
        crowns(wording, card, Period::Week, "card-last-week"),
        yesterday(wording, &card.yesterday),
        feat,
        group,
        notable.map(|results| say!("🎉", wording, "card-notable-streaks", results)),
    ];
    lines.into_iter().flatten().collect()
}

/// Everyone has one score, from the most played puzzle that they finished.
fn yesterday(wording: Wording, puzzles: &[Crowd]) -> Option<String> {
    let (main, others) = puzzles.split_first()?;
    let puzzle = puzzle_name(wording, main.named.first()?.daily.kind);
    let mut line = say!(wording, "card-yesterday", puzzle, results = results(wording, main));
    let mut named = HashSet::<_>::from_iter(main.named.iter().map(|one| one.player.id));
    for one in others.iter().flat_map(|tries| &tries.named) {
        if named.len() < NAMED_YESTERDAY && named.insert(one.player.id) {
            let puzzle = puzzle_name(wording, one.daily.kind);
            line += &format!(", {}\u{a0}({puzzle})", result(wording, one));
        }
    }
    Some(line)
}

/// Whoever has won several puzzles is named once.
fn crowns(wording: Wording, card: &CardView, period: Period, key: &str) -> Option<String> {
    let mut each = Vec::<(String, Vec<String>)>::new();
    for (_, kind, winners) in card.crowns.iter().filter(|crown| crown.0 == period) {
        let named = winners.iter().map(|row| name(wording, &row.player, SHORT_NAME));
        let more = (winners.len() > WINNERS_NAMED).then(|| "…".to_owned());
        let names = named.take(WINNERS_NAMED).chain(more).join(", ");
        match each.iter_mut().find(|(same, _)| *same == names) {
            Some((_, puzzles)) => puzzles.push(puzzle_name(wording, *kind)),
            None => each.push((names, vec![puzzle_name(wording, *kind)])),
        }
    }
    let each = Vec::from_iter(
        each.iter().map(|(names, puzzles)| format!("**{names}**\u{a0}({})", puzzles.join(", "))),
    );
    (!each.is_empty()).then(|| say!("👑", wording, key, winners = each.join(" · ")))
}

fn puzzle_name(wording: Wording, kind: DailyKind) -> String {
    say!(wording, "card-puzzle", kind)
}

/// The rows of a logic puzzle are the same for all, so it has no picture.
fn gallery(wording: Wording, shown: &[DailyResult]) -> Option<Gallery> {
    let first = shown.first().filter(|first| first.daily.kind != DailyKind::Logic)?;
    let portrait = |result: &DailyResult| Portrait {
        player: result.player.id,
        avatar: result.avatar.clone(),
        caption: short_figure(result) + if result.is_assisted { "*" } else { "" },
        scores: result.scores.clone(),
    };
    let portraits = shown.iter().take(PICTURED).map(portrait).collect();
    Some(Gallery { portraits, length: first.rules.length(), alt: say!(wording, "card-picture") })
}

/// What stands in for the card outside a server.
pub fn own_day(wording: Wording, day: Day, ends_at: Timestamp, run: Streak) -> Screen {
    frame(wording, day, None, invitation(wording, "post-intro", ends_at, run))
}

fn frame(wording: Wording, day: Day, streak: Option<String>, body: String) -> Screen {
    Screen::info(join(" · ", [Some(issue(day)), Some(date(wording, day)), streak]), body)
        .with_buttons(super::play_buttons(wording))
}
