//! The screens around the daily puzzles. None of them is given a secret or a guess.

use std::time::Duration;

use strum::VariantArray;

use crate::common::{Day, Player, PlayerId, Wording, say};
use crate::modes::{Daily, DailyKind, SharedResult};
use crate::protocol::{Button, Control, Embed, Screen, Style, Tone};
use crate::ranking::{DailyStandings, Streak};
use crate::rules::Score;
use crate::view::parts::table::table;
use crate::view::parts::text::{
    SHORT_NAME, name, paragraphs, relative_time, small_print, stopwatch, time_of_day,
};

const ROUNDS_SHARED: usize = 15;
const PODIUM: usize = 3;

pub fn kind_name(wording: Wording, kind: DailyKind) -> String {
    say!(wording, "daily-name", kind = <&str>::from(kind))
}

pub fn title(wording: Wording, daily: Daily) -> String {
    format!("📅 {} · {}", kind_name(wording, daily.kind), daily.day.start().date())
}

pub fn next_puzzle(wording: Wording, day: Day) -> String {
    let turn = day.next().start();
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
    let (name, kind, rounds) =
        (name(wording, player, SHORT_NAME), result.daily.kind, result.scores.len());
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

fn results(
    wording: Wording,
    kind: DailyKind,
    standings: &DailyStandings,
    most: usize,
    asker: Option<PlayerId>,
) -> Vec<String> {
    let figure = |value: i64| match kind {
        DailyKind::Logic => stopwatch(Duration::from_secs(value as u64)),
        DailyKind::Numbers | DailyKind::Words => say!(wording, "guess-count", count = value),
    };
    let rows = &standings.board.rows[..most.min(standings.board.rows.len())];
    let totals =
        say!(wording, "daily-totals", solved = standings.solved, finished = standings.finished);
    [table(wording, rows, figure, asker), vec![small_print(totals)]].concat()
}

pub fn standings(
    wording: Wording,
    daily: Daily,
    standings: &DailyStandings,
    page: u16,
    asker: PlayerId,
) -> Screen {
    let own =
        standings.board.asker.as_ref().map(|own| say!(wording, "daily-own-place", rank = own.rank));
    let results = match standings.finished {
        0 => vec![say!(wording, "leaderboard-empty")],
        _ => results(wording, daily.kind, standings, usize::MAX, Some(asker)),
    };
    let body =
        paragraphs([results, own.into_iter().chain([next_puzzle(wording, daily.day)]).collect()]);
    let footer = Some(say!(wording, "daily-explain"));
    let link = |label, kind, page| {
        Style::Secondary.button(label, Control::DailyStandings(kind, Some(page)))
    };
    let previous =
        page.checked_sub(1).map(|page| link(say!(wording, "button-previous"), daily.kind, page));
    let next = page.checked_add(1).filter(|_| standings.board.has_next_page);
    let others = DailyKind::VARIANTS.iter().filter(|&&other| other != daily.kind);
    Screen::embed(Embed { title: title(wording, daily), body, footer, tone: Tone::Info })
        .with_buttons(
            previous
                .into_iter()
                .chain(next.map(|page| link(say!(wording, "button-next"), daily.kind, page))),
        )
        .with_buttons(others.map(|&other| link(kind_name(wording, other), other, 0)))
}

/// Yesterday's secrets are not told, since whoever began a puzzle then may still be playing it.
pub fn announcement(
    wording: Wording,
    today: Day,
    yesterday: &[(DailyKind, DailyStandings)],
) -> Screen {
    let mut blocks = vec![say!(wording, "post-intro")];
    for (kind, standings) in yesterday.iter().filter(|(_, standings)| standings.finished > 0) {
        let heading = say!(wording, "post-yesterday", puzzle = kind_name(wording, *kind));
        blocks.push(format!(
            "**{heading}**\n{}",
            results(wording, *kind, standings, PODIUM, None).join("\n")
        ));
    }
    let title = format!("📅 {} · {}", say!(wording, "post-title"), today.start().date());
    let footer = (blocks.len() > 1).then(|| say!(wording, "daily-explain"));
    let play = Style::Primary
        .button(say!(wording, "button-play-today"), Control::Daily(DailyKind::default()));
    Screen::embed(Embed { title, body: blocks.join("\n\n"), footer, tone: Tone::Info })
        .with_buttons([play])
        .with_buttons(other_kinds(wording, Some(DailyKind::default())))
}
