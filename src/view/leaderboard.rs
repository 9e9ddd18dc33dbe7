//! A server's leaderboard, and what stands in for it outside a server.

use strum::VariantArray;

use super::phrases::kind_name;
use super::screen::Card;
use super::stats::summary;
use super::text::{FULL_NAME, against_par, name, paragraphs, relative_time, widest};
use super::{Button, Screen, Style, Tone, Wording, say};
use crate::ids::{Player, PlayerId};
use crate::ranking::{
    GUESSES_PER_HINT, LOSS_OVER_PAR, Leaderboard, LeaderboardQuery, MIN_RATED_GAMES, Measure,
    Period, Record,
};
use crate::request::Control;
use crate::timestamp::Timestamp;

const NAME_WIDTH: usize = 16;

pub fn leaderboard(
    wording: Wording,
    query: LeaderboardQuery,
    board: &Leaderboard,
    asker: PlayerId,
    now: Timestamp,
) -> Screen {
    let mut own = vec![own_place(wording, query.measure, board)];
    if let Some(end) = query.period.end(now) {
        own.push(format!("-# {}", say!(wording, "leaderboard-resets", when = relative_time(end))));
    }
    let explanation = match query.measure {
        Measure::Points => say!(wording, "leaderboard-explain-points"),
        Measure::Average => say!(
            wording,
            "leaderboard-explain-average",
            loss = LOSS_OVER_PAR,
            hint = GUESSES_PER_HINT
        ),
        Measure::Wins => say!(wording, "leaderboard-explain-wins"),
    };
    let card = Card {
        title: format!("🏆 {} · {}", measure_name(wording, query.measure), scope(wording, query)),
        body: paragraphs([standings(wording, query.measure, board, asker), own]),
        footer: Some(explanation),
        tone: Tone::Info,
    };

    let turn = |key, page| link(say!(wording, key), LeaderboardQuery { page, ..query }, asker);
    let previous = query.page.checked_sub(1).map(|page| turn("button-previous", page));
    let next = query.page.checked_add(1).filter(|_| board.has_next_page);
    let other_measures =
        Measure::VARIANTS.iter().filter(|&&other| other != query.measure).map(|&measure| {
            link(
                measure_name(wording, measure),
                LeaderboardQuery { measure, page: 0, ..query },
                asker,
            )
        });
    Screen::card(card)
        .with_buttons(previous.into_iter().chain(next.map(|page| turn("button-next", page))))
        .with_buttons(other_measures)
        .with_buttons(other_periods(wording, query, asker))
}

pub fn own_record(
    wording: Wording,
    query: LeaderboardQuery,
    record: &Record,
    asker: &Player,
) -> Screen {
    let record = query.kind.map_or_else(|| record.clone(), |kind| record.of(kind));
    let title = say!(wording, "leaderboard-own-title", name = name(wording, asker, FULL_NAME));
    let card = Card {
        title: format!("🏆 {title} · {}", scope(wording, query)),
        body: summary(wording, &record, None).join("\n"),
        footer: Some(say!(wording, "leaderboard-own-footer")),
        tone: Tone::Info,
    };
    Screen::card(card).with_buttons(other_periods(wording, query, asker.id))
}

/// The name comes last, so that the figures line up whatever its width.
fn standings(
    wording: Wording,
    measure: Measure,
    board: &Leaderboard,
    asker: PlayerId,
) -> Vec<String> {
    if board.rows.is_empty() {
        return vec![say!(wording, "leaderboard-empty")];
    }
    let ranks: Vec<_> = board.rows.iter().map(|row| format!("#{}", row.rank)).collect();
    let figures: Vec<_> = board.rows.iter().map(|row| figure(measure, row.value)).collect();
    let (rank_width, figure_width) = (widest(&ranks), widest(&figures));
    let lines = board.rows.iter().zip(ranks.iter().zip(&figures)).map(|(row, (rank, figure))| {
        let name = name(wording, &row.player, NAME_WIDTH);
        let name = if row.player.id == asker { format!("**{name}**") } else { name };
        let medal = [" 🥇", " 🥈", " 🥉"].get(row.rank as usize - 1).unwrap_or(&"");
        format!("`{rank:<rank_width$}  {figure:>figure_width$}` {name}{medal}")
    });
    lines.collect()
}

fn own_place(wording: Wording, measure: Measure, board: &Leaderboard) -> String {
    match (&board.asker, measure) {
        (Some(own), _) => {
            let (figure, measure) = (figure(measure, own.value), <&str>::from(measure));
            let value = say!(
                wording,
                "leaderboard-value",
                measure = measure,
                value = figure,
                count = own.value
            );
            say!(wording, "leaderboard-own-place", rank = own.rank, value = value)
        }
        (None, Measure::Average) => {
            say!(wording, "leaderboard-unrated", count = MIN_RATED_GAMES - board.asker_rated_games)
        }
        (None, _) => say!(wording, "leaderboard-unranked"),
    }
}

fn figure(measure: Measure, value: i64) -> String {
    if measure == Measure::Average { against_par(value) } else { value.to_string() }
}

fn scope(wording: Wording, query: LeaderboardQuery) -> String {
    let period = period_name(wording, query.period);
    query.kind.map(|kind| format!("{period} · {}", kind_name(wording, kind))).unwrap_or(period)
}

fn other_periods(
    wording: Wording,
    query: LeaderboardQuery,
    asker: PlayerId,
) -> impl Iterator<Item = Button> {
    Period::VARIANTS.iter().filter(move |&&other| other != query.period).map(move |&period| {
        link(period_name(wording, period), LeaderboardQuery { period, page: 0, ..query }, asker)
    })
}

fn link(label: String, query: LeaderboardQuery, asker: PlayerId) -> Button {
    Style::Secondary.button(label, Control::Leaderboard(query, Some(asker)))
}

fn measure_name(wording: Wording, measure: Measure) -> String {
    match measure {
        Measure::Points => say!(wording, "measure-points"),
        Measure::Average => say!(wording, "measure-average"),
        Measure::Wins => say!(wording, "measure-wins"),
    }
}

fn period_name(wording: Wording, period: Period) -> String {
    match period {
        Period::Week => say!(wording, "period-week"),
        Period::Month => say!(wording, "period-month"),
        Period::All => say!(wording, "period-all"),
    }
}
