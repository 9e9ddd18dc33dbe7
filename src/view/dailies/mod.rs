//! The screens around the daily puzzles. None of them is given a secret or a guess.

mod card;
mod friends;
pub mod gallery;
mod standings;

use std::time::Duration;

use itertools::{Itertools, chain};
use strum::VariantArray;

use super::parts::buttons::{cancel_button, primary, secondary};
use super::parts::phrases::language_name;
use super::parts::rows::{ASSIST, assist_mark, pegs};
use super::parts::text::{
    SHORT_NAME, date, join, name, relative_time, small_print, stopwatch, thousands, time_of_day,
};
use crate::common::{Day, Player, Timestamp, Wording, say};
use crate::modes::daily::shown_score;
use crate::modes::{Crowd, Daily, DailyKind, DailyResult, Outcome};
use crate::protocol::{Action, AdminAction, Button, PlayerSetting, PostChange, Screen, Style};
use crate::ranking::{GUESSES_PER_HINT, LeaderboardQuery, Measure, Streak};
use crate::view::parts::buttons::success;
use crate::view::parts::text::bold;

use crate::rules::Language;

pub use card::{card, own_day, stand_alone};
pub use friends::{FriendsGame, finish_first, friends, friends_button, friends_per_page};
pub use standings::standings;

/// The date of Moo #1, which is 1 January 2026.
const FIRST_DAY: Day = Day(20_454);

pub fn kind_name(wording: Wording, kind: DailyKind) -> String {
    say!(wording, "daily-name", kind)
}

fn short_name(wording: Wording, kind: DailyKind) -> String {
    say!(wording, "daily-short-name", kind)
}

fn issue(day: Day) -> String {
    format!("Moo #{}", day.0 - FIRST_DAY.0 + 1)
}

pub fn title(wording: Wording, daily: Daily) -> String {
    format!("{} · {}", issue(daily.day), short_name(wording, daily.kind))
}

fn dated_title(wording: Wording, daily: Daily) -> String {
    format!("📅 {} · {}", kind_name(wording, daily.kind), date(wording, daily.day))
}

pub fn next_puzzle(wording: Wording, turn: Timestamp) -> String {
    small_print(say!(wording, "daily-next", time = time_of_day(turn), when = relative_time(turn)))
}

pub fn unfinished(wording: Wording) -> String {
    say!(wording, "daily-unfinished")
}

pub fn streak(wording: Wording, Streak { days, .. }: Streak) -> Option<String> {
    (days > 0).then(|| say!("🔥", wording, "daily-streak", days))
}

/// What a daily has earned. A hidden player has no rank, and nor has one far down.
pub enum Gain {
    League { points: i64, rank: Option<i64> },
    Stars(u32),
}

/// The one line above a finished daily.
pub fn news(wording: Wording, day: Day, gain: Option<Gain>, streak: Streak) -> Option<String> {
    let gain = gain.map(|gain| match gain {
        Gain::League { points, rank: None } => format!("🏆 **+{points}**"),
        Gain::League { points, rank } => {
            format!("🏆 **+{points}** · {}", say!(wording, "league-rank", rank))
        }
        Gain::Stars(points) => format!("⭐ **{}**", say!(wording, "board-points", points)),
    });
    let icon = if streak.is_notable_on(day) { "🎉" } else { "🔥" };
    let streak = (streak.days > 0)
        .then(|| format!("{icon} {}", say!(wording, "streak-days", days = streak.days)));
    Some(join(" · ", [gain, streak])).filter(|line| !line.is_empty())
}

pub fn league_button(wording: Wording) -> Button {
    let league = LeaderboardQuery::of(Measure::Daily);
    secondary(wording, "measure-daily", Action::Leaderboard(league, None))
}

pub fn ask_to_begin_logic(wording: Wording) -> Screen {
    let begin = primary(wording, "button-begin-logic", Action::BeginLogic);
    Screen::text(say!("⏱️", wording, "logic-question"))
        .with_buttons([begin, cancel_button(wording)])
}

/// The guesses or the time, or X if it was not solved.
fn short_figure(result: &DailyResult) -> String {
    match result.daily.kind {
        _ if result.outcome.is_none() => "⏳".to_owned(),
        _ if result.outcome != Some(Outcome::Won) => "X".to_owned(),
        DailyKind::Logic => stopwatch(result.took),
        _ => result.scores.len().to_string(),
    }
}

/// What hints add to a result.
pub(super) fn hint_mark(hints: usize) -> String {
    if hints == 0 { String::new() } else { format!(" 💡+{}", GUESSES_PER_HINT * hints) }
}

/// Each name with its figure, and how many more there are.
fn results(wording: Wording, Crowd { named, count }: &Crowd) -> String {
    let each = named.iter().map(|one| Some(result(wording, one)));
    let more = (*count > named.len()).then(|| match *count {
        Crowd::MANY => "…".to_owned(),
        _ => format!("+{}", thousands(wording, count - named.len())),
    });
    join(", ", each.chain([more]))
}

fn result(wording: Wording, one: &DailyResult) -> String {
    entry(wording, &one.player, &short_figure(one))
        + &hint_mark(one.hints)
        + assist_mark(one.is_assisted)
}

fn entry(wording: Wording, player: &Player, figure: &str) -> String {
    format!("{}\u{a0}**{figure}**", name(wording, player, SHORT_NAME))
}

pub fn play_button(wording: Wording, kind: DailyKind, style: Style) -> Button {
    style.button(kind_name(wording, kind), Action::Daily(kind))
}

/// Plain text, so that it can be copied to wherever its player's friends are.
pub fn share(wording: Wording, result: &DailyResult, run: Streak) -> Screen {
    let kind = result.daily.kind;
    let limit = (kind != DailyKind::Logic).then(|| format!("/{}", result.rules.attempts()));
    let language = result.rules.vocabulary().language().filter(|&own| own != Language::English);
    let head = [
        Some(bold(name(wording, &result.player, SHORT_NAME))),
        Some(title(wording, result.daily)),
        language.map(|language| language_name(wording, language)),
        Some(short_figure(result) + &limit.unwrap_or_default() + &hint_mark(result.hints)),
        result.is_assisted.then(|| format!("{ASSIST} {}", say!(wording, "button-assist"))),
    ];
    let mut lines = vec![join(" · ", head)];
    // The rows of a logic puzzle were given, and are the same for all.
    lines.extend(result.scores.iter().copied().filter(|_| kind != DailyKind::Logic).map(pegs));
    lines.extend(streak(wording, run));
    let play = primary(wording, "button-play-today", Action::Daily(kind));
    Screen::text(lines.join("\n")).with_buttons([play])
}

/// A result as it is ranked: the guesses, or for logic the time.
pub fn figure(wording: Wording, kind: DailyKind, value: i64) -> String {
    match kind {
        DailyKind::Logic => stopwatch(Duration::from_secs(value as u64)),
        _ => say!(wording, "guess-count", count = shown_score(kind, value)),
    }
}

pub fn offer_post(wording: Wording) -> (String, Button) {
    let accept = success(wording, "button-post-here", AdminAction::Post(PostChange::default()));
    (say!("📣", wording, "offer-post"), accept)
}

pub fn offer_reminder(wording: Wording) -> (String, Button) {
    let accept = success(wording, "button-remind-me", Action::RemindMe);
    (say!("🔔", wording, "offer-reminder"), accept)
}

fn invitation(wording: Wording, key: &str, ends_at: Timestamp, run: Streak) -> String {
    chain![[say!(wording, key)], streak(wording, run), [next_puzzle(wording, ends_at)]].join("\n")
}

pub fn reminder(wording: Wording, ends_at: Timestamp, run: Streak) -> Screen {
    let stop = Action::ChangeSetting(PlayerSetting::Reminder(None));
    Screen::text(invitation(wording, "reminder-text", ends_at, run))
        .with_buttons(play_buttons(wording))
        .with_buttons([secondary(wording, "button-stop-reminders", stop)])
}

fn play_buttons(wording: Wording) -> impl Iterator<Item = Button> {
    DailyKind::VARIANTS
        .iter()
        .map(move |&kind| Style::Primary.button(short_name(wording, kind), Action::Daily(kind)))
}
