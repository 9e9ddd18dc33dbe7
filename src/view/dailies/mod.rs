//! The screens around the daily puzzles. None of them is given a secret or a guess.

mod card;
mod friends;
mod standings;

use std::time::Duration;

use strum::VariantArray;

use super::parts::text::{
    SHORT_NAME, name, relative_time, small_print, stopwatch, thousands, time_of_day,
};
use crate::common::{Day, Player, Wording, Zone, say};
use crate::modes::{Daily, DailyKind, SharedResult};
use crate::protocol::{AdminControl, Button, Control, PlayerSetting, Screen, Style};
use crate::ranking::Streak;
use crate::rules::Score;

pub use card::{card, own_day};
pub use friends::{FRIENDS_PER_PAGE, FriendsGame, finish_first, friends, friends_button};
pub use standings::standings;

const ROUNDS_SHARED: usize = 15;

pub fn kind_name(wording: Wording, kind: DailyKind) -> String {
    say!(wording, "daily-name", kind = <&str>::from(kind))
}

pub fn title(wording: Wording, daily: Daily) -> String {
    format!("📅 {} · {}", kind_name(wording, daily.kind), daily.day.date())
}

pub fn next_puzzle(wording: Wording, day: Day, zone: Zone) -> String {
    let turn = zone.end(day);
    small_print(say!(wording, "daily-next", time = time_of_day(turn), when = relative_time(turn)))
}

pub fn unfinished(wording: Wording) -> String {
    say!(wording, "daily-unfinished")
}

pub fn streak(wording: Wording, streak: Streak) -> Option<String> {
    (streak.days > 0).then(|| {
        format!("🔥 {}", say!(wording, "daily-streak", days = streak.days, best = streak.best))
    })
}

pub fn play_button(wording: Wording, kind: DailyKind, style: Style) -> Button {
    style.button(kind_name(wording, kind), Control::Daily(kind))
}

pub fn other_kinds(wording: Wording, kind: Option<DailyKind>) -> Vec<Button> {
    let others = DailyKind::VARIANTS.iter().filter(|&&other| Some(other) != kind);
    others.map(|&other| play_button(wording, other, Style::Secondary)).collect()
}

pub fn standings_button(wording: Wording, kind: DailyKind) -> Button {
    Style::Secondary.button(say!(wording, "button-standings"), Control::DailyStandings(kind, None))
}

/// Plain text, so that it can be copied to wherever its player's friends are.
pub fn share(
    wording: Wording,
    player: &Player,
    result: &SharedResult,
    run: Streak,
    in_server: bool,
) -> Screen {
    let name = name(wording, player, SHORT_NAME);
    let kind = result.daily.kind;
    let rounds = result.scores.len();
    let mut lines = vec![format!("**{}**", title(wording, result.daily))];
    lines.push(match (result.is_solved, kind) {
        (false, _) => say!(wording, "share-missed", name = name),
        (true, DailyKind::Logic) => {
            say!(wording, "share-timed", name = name, time = stopwatch(result.took))
        }
        (true, _) => say!(wording, "share-solved", name = name, guesses = rounds),
    });
    if kind != DailyKind::Logic {
        // Counts, since a row of pegs reads as if each stood for a place.
        let row = |&score: &Score| format!("🐂 {}  🐄 {}", score.bulls, score.cows);
        lines.extend((rounds > ROUNDS_SHARED).then(|| "…".to_owned()));
        lines.extend(result.scores[rounds.saturating_sub(ROUNDS_SHARED)..].iter().map(row));
        lines.extend((rounds > 0).then(|| small_print(say!(wording, "share-legend"))));
    }
    lines.extend(streak(wording, run));
    let play = Style::Primary.button(say!(wording, "button-play-today"), Control::Daily(kind));
    Screen::text(lines.join("\n"))
        .with_buttons([play].into_iter().chain(in_server.then(|| standings_button(wording, kind))))
}

pub fn already_shared(wording: Wording) -> Screen {
    Screen::text(say!(wording, "share-already"))
}

/// A result as it is ranked: the guesses, or for logic the time.
pub fn figure(wording: Wording, kind: DailyKind, value: i64) -> String {
    match kind {
        DailyKind::Logic => stopwatch(Duration::from_secs(value as u64)),
        DailyKind::Numbers | DailyKind::Words => say!(wording, "guess-count", count = value),
    }
}

/// The names, and how many more there are.
pub fn some_names(wording: Wording, named: &[Player], count: usize) -> String {
    let names: Vec<_> = named.iter().map(|player| name(wording, player, SHORT_NAME)).collect();
    let more =
        (count > named.len()).then(|| format!(" +{}", thousands(wording, count - named.len())));
    names.join(", ") + &more.unwrap_or_default()
}

pub fn offer_post(wording: Wording) -> (String, Button) {
    let accept = Style::Success
        .button(say!(wording, "button-post-here"), Control::Admin(AdminControl::PostHere));
    (format!("📣 {}", say!(wording, "offer-post")), accept)
}

pub fn offer_reminder(wording: Wording) -> (String, Button) {
    let accept = Style::Success.button(say!(wording, "button-remind-me"), Control::RemindMe);
    (format!("🔔 {}", say!(wording, "offer-reminder")), accept)
}

pub fn reminder(wording: Wording, day: Day, zone: Zone, run: Streak) -> Screen {
    let lines = [
        Some(say!(wording, "reminder-text")),
        streak(wording, run),
        Some(next_puzzle(wording, day, zone)),
    ];
    Screen::text(lines.into_iter().flatten().collect::<Vec<_>>().join("\n")).with_buttons([
        Style::Primary
            .button(say!(wording, "button-play-today"), Control::Daily(DailyKind::default())),
        Style::Secondary.button(
            say!(wording, "button-stop-reminders"),
            Control::Setting(PlayerSetting::Reminder(None)),
        ),
    ])
}
