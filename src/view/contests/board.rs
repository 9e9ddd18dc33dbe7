//! The frame that the public boards of duels and races share.

use super::{duel, race};
use crate::common::{Wording, say};
use crate::modes::{ContestView, Format, Pace, Phase};
use crate::protocol::{Control, Embed, Screen, Style, Tone};
use crate::view::parts::phrases::{ended_by, format_name, kind_name, rules_line};
use crate::view::parts::text::{SHORT_NAME, escape, paragraphs, small_print};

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
        style.button(say!(wording, key), Control::Contest(contest.setup.id, step))
    };
    let mut first_row: Vec<_> = panel.steps.into_iter().enumerate().map(button).collect();
    let second_row = first_row.split_off(first_row.len().min(BUTTONS_PER_ROW));
    Screen::embed(Embed { title, body, footer: panel.footer, tone })
        .with_buttons(first_row)
        .with_buttons(second_row)
        .with_buttons(panel.more_buttons)
}

pub fn already_on(wording: Wording, format: Format) -> String {
    say!(wording, "contest-already-on", format = <&str>::from(format))
}
