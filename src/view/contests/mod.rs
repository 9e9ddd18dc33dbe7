//! What duels and races share: the frame of their public board, and the reminders of a turn.

mod duel;
mod race;

use itertools::Itertools;

use super::parts::buttons::primary;
use super::parts::phrases::{ended_by, format_name, kind_name, rules_line};
use super::parts::text::{
    SHORT_NAME, channels, escape, name, paragraphs, relative_time, small_print,
};
use crate::common::{PlayerId, Wording, say};
use crate::modes::race::QUIET_TIME;
use crate::modes::{ContestView, Format, Pace, Phase};
use crate::protocol::{Action, Button, ContestStep, Screen, Style, Tone};
use crate::rules::Kind;

pub use duel::{duel_form, own_secret};
pub use race::progress;

/// As many as a phone shows side by side.
const BUTTONS_PER_ROW: usize = 3;

pub fn board(wording: Wording, contest: &ContestView<'_>) -> Screen {
    let (icon, panel) = match contest.setup.format {
        Format::Duel => ("⚔️", duel::panel(wording, contest)),
        Format::Race => ("🏁", race::panel(wording, contest)),
    };
    let list = contest.list.map(|list| escape(list, SHORT_NAME));
    let kind = list.unwrap_or_else(|| kind_name(wording, contest.setup.rules.kind()));
    let title = format!("{icon} {} · {kind}", format_name(wording, contest.setup.format));
    let slow = (contest.setup.properties().pace == Pace::Slow)
        .then(|| format!(" · {}", say!(wording, "duel-slow")));
    let rules = small_print(rules_line(wording, contest.setup.rules) + &slow.unwrap_or_default());
    let status = panel.status.into_iter().chain(ended_by(wording, contest.ended_by)).collect();
    let body = paragraphs([[vec![rules], panel.players].concat(), status]);
    let tone = match contest.phase {
        Phase::Gathering | Phase::Choosing => Tone::Info,
        Phase::Playing => Tone::Playing,
        Phase::Decided => Tone::Won,
        Phase::Declined | Phase::Expired | Phase::CalledOff => Tone::Ended,
    };
    let button = |(index, (key, step))| {
        let style = if index == 0 { Style::Primary } else { Style::Secondary };
        style.button(say!(wording, key), Action::Contest(contest.setup.id, step))
    };
    let mut first_row: Vec<_> = panel.steps.into_iter().enumerate().map(button).collect();
    let second_row = first_row.split_off(first_row.len().min(BUTTONS_PER_ROW));
    Screen::info(title, body)
        .with_footer(panel.footer)
        .with_tone(tone)
        .with_buttons(first_row)
        .with_buttons(second_row)
        .with_buttons(panel.more_buttons)
}

pub fn already_on(wording: Wording, format: Format) -> String {
    say!(wording, "contest-already-on", format)
}

pub fn slow_duel_is_on(wording: Wording, duel: &ContestView<'_>) -> Screen {
    Screen { text: Some(say!(wording, "refuse-in-another-duel")), ..board(wording, duel) }
}

/// What a format shows in the frame.
#[derive(Default)]
pub struct ContestPanel {
    pub players: Vec<String>,
    pub status: Vec<String>,
    pub footer: Option<String>,
    /// The first is the one to press.
    pub steps: Vec<(&'static str, ContestStep)>,
    pub more_buttons: Vec<Button>,
}

pub fn guessing_steps(contest: &ContestView<'_>) -> Vec<(&'static str, ContestStep)> {
    let keypad = (contest.setup.rules.kind() == Kind::Numbers)
        .then_some(("button-keypad", ContestStep::Keypad));
    let notes = ("button-notes", ContestStep::Notes);
    [("button-guess", ContestStep::Guess)].into_iter().chain(keypad).chain([notes]).collect()
}

const MAX_LISTED: usize = 15;

pub fn nudge(wording: Wording, contest: &ContestView<'_>) -> Screen {
    let (text, label, step) = match contest.setup.format {
        Format::Race => (
            say!(wording, "race-nudge", minutes = QUIET_TIME.as_secs() / 60),
            "button-guess",
            ContestStep::Guess,
        ),
        _ if contest.phase.is_live() => (
            say!(wording, "duel-nudge", when = relative_time(contest.deadline)),
            "button-guess",
            ContestStep::Guess,
        ),
        _ => (
            format!("\n{}", duel::panel(wording, contest).status.join("\n")),
            "button-rematch",
            ContestStep::Again,
        ),
    };
    Screen::text(text).with_buttons([primary(
        wording,
        label,
        Action::Contest(contest.setup.id, step),
    )])
}

pub fn waiting(wording: Wording, player: PlayerId, contests: &[ContestView<'_>]) -> Screen {
    if contests.is_empty() {
        return Screen::text(say!(wording, "waiting-none"));
    }
    let entry = |contest: &ContestView<'_>| {
        let rival = contest.entrants.iter().find(|entrant| entrant.player.id != player);
        let rival = rival.map(|rival| name(wording, rival.player, SHORT_NAME)).unwrap_or_default();
        format!(
            "**{} · {rival}** {}\n{}",
            format_name(wording, contest.setup.format),
            channels(&[contest.setup.place.channel]),
            small_print(say!(wording, "duel-forfeit", when = relative_time(contest.deadline)))
        )
    };
    Screen::info(
        say!("⏳", wording, "waiting-title"),
        contests.iter().take(MAX_LISTED).map(entry).join("\n"),
    )
    .with_footer(say!(wording, "waiting-how"))
}
