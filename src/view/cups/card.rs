//! A cup's public card, and the parts that its standings share.

use crate::common::{CupId, Player, PlayerId, Wording, say};
use crate::modes::cup::{CupSecret, CupStanding, CupStandings, lost_cost};
use crate::modes::{CupInfo, CupPhase};
use crate::protocol::{Button, Control, CupStep, Embed, Screen, Style, Tone};
use crate::view::parts::phrases::{ended_by, entry_line, rules_line};
use crate::view::parts::text::{
    FULL_NAME, SHORT_NAME, escape, medal, name, paragraphs, relative_time, shorten, small_print,
    stopwatch, thousands,
};

pub const PODIUM: usize = 3;

/// `secrets` is empty until the cup has closed.
pub fn card(
    wording: Wording,
    cup: &CupInfo,
    secrets: &[CupSecret],
    standings: &CupStandings,
) -> Screen {
    // While it is open, those who are still playing would lead only for a moment.
    let is_placed = |row: &&CupStanding| match cup.phase {
        CupPhase::Open => row.tally.is_finished(cup) && row.tally.solved() > 0,
        phase => phase == CupPhase::Closed && row.tally.solved() > 0,
    };
    let line = |row: &CupStanding| {
        let guesses = say!(wording, "guess-count", count = row.tally.cost(cup));
        let medal = medal(row.rank).unwrap_or_default();
        format!(
            "{medal} **{}** · {guesses} · {}",
            shown_name(wording, row, false),
            stopwatch(row.tally.time)
        )
    };
    let podium = standings.rows.iter().take_while(is_placed).map(line).collect();
    let how = cup.phase.is_live().then(|| {
        let lost = say!(wording, "cup-lost-round", count = lost_cost(cup.rules));
        vec![say!(wording, "cup-how", count = cup.rounds), small_print(lost)]
    });
    let top = [vec![rules(wording, cup)], how.unwrap_or_default()].concat();
    let body = paragraphs([top, podium, reveal(wording, secrets), status(wording, cup, standings)]);

    let play = cup.phase.is_live().then(|| {
        Style::Primary.button(say!(wording, "button-play-cup"), Control::Cup(cup.id, CupStep::Play))
    });
    let table = (cup.phase != CupPhase::CalledOff).then(|| standings_button(wording, cup.id));
    Screen::embed(embed(cup, body)).with_buttons(play.into_iter().chain(table))
}

pub fn standings_button(wording: Wording, cup: CupId) -> Button {
    Style::Secondary
        .button(say!(wording, "button-cup-standings"), Control::Cup(cup, CupStep::Standings(None)))
}

pub fn choose(wording: Wording, cups: &[&CupInfo]) -> Screen {
    let button = |cup: &&CupInfo| {
        [Style::Primary.button(
            format!("🏆 {}", shorten(&cup.name, FULL_NAME)),
            Control::Cup(cup.id, CupStep::Play),
        )]
    };
    cups.iter().map(button).fold(Screen::text(say!(wording, "cup-choose")), Screen::with_buttons)
}

pub(super) fn embed(cup: &CupInfo, body: String) -> Embed {
    let tone = match cup.phase {
        CupPhase::Waiting => Tone::Info,
        CupPhase::Open => Tone::Playing,
        CupPhase::Closed => Tone::Won,
        CupPhase::CalledOff => Tone::Ended,
    };
    Embed { title: format!("🏆 {}", escape(&cup.name, FULL_NAME)), body, footer: None, tone }
}

/// A list's words differ in length, so the first round's rules would mislead.
fn rules(wording: Wording, cup: &CupInfo) -> String {
    let list = cup.list.as_deref().map(|list| format!("📚 {}", escape(list, FULL_NAME)));
    let attempts = say!(wording, "settings-attempts", count = cup.rules.attempts());
    small_print(format!("{} · {attempts}", list.unwrap_or_else(|| rules_line(wording, cup.rules))))
}

pub(super) fn status(wording: Wording, cup: &CupInfo, standings: &CupStandings) -> Vec<String> {
    let count = |count| thousands(wording, count);
    let crowd = (standings.players > 0 && cup.phase != CupPhase::CalledOff).then(|| {
        say!(
            wording,
            "cup-crowd",
            players = count(standings.players),
            finished = count(standings.finished)
        )
    });
    let closes = say!(wording, "cup-closes", when = relative_time(cup.closes_at));
    let time = match cup.phase {
        CupPhase::Waiting => format!(
            "**{}** · {closes}",
            say!(wording, "cup-opens", when = relative_time(cup.opens_at))
        ),
        CupPhase::Open => format!("**{closes}**"),
        CupPhase::Closed => say!(wording, "cup-closed", when = relative_time(cup.closes_at)),
        CupPhase::CalledOff => say!(wording, "contest-called-off"),
    };
    crowd.into_iter().chain([time]).chain(ended_by(wording, cup.ended_by.as_ref())).collect()
}

pub(super) fn reveal(wording: Wording, secrets: &[CupSecret]) -> Vec<String> {
    let line = |secret: &CupSecret| entry_line(&secret.word, secret.meaning.as_deref());
    let heading = secrets.first().map(|_| say!(wording, "cup-secrets"));
    heading.into_iter().chain(secrets.iter().map(line)).collect()
}

pub(super) fn shown_name(wording: Wording, row: &CupStanding, sees_hidden: bool) -> String {
    let someone = Player { id: PlayerId(0), name: String::new() };
    name(wording, if row.is_hidden && !sees_hidden { &someone } else { &row.player }, SHORT_NAME)
}
