//! A server's leaderboard.

use strum::VariantArray;

use crate::common::{Day, PlayerId, Timestamp, Wording, say};
use crate::modes::{Daily, DailyKind, logic};
use crate::protocol::{Action, Button, MenuChoice, Screen};
use crate::ranking::{
    GUESSES_PER_HINT, LOSS_OVER_PAR, Leaderboard, LeaderboardQuery, MIN_AVERAGED_GAMES, Measure,
    Period,
};
use crate::solver::Level;
use crate::view::dailies;
use crate::view::parts::buttons::pager;
use crate::view::parts::phrases::kind_name;
use crate::view::parts::table::table;
use crate::view::parts::text::{against_par, join, paragraphs, relative_time, small_print};

/// How many of each league are named.
const LEADERS_SHOWN: usize = 5;

/// What stands around any board of a server.
pub struct Surroundings {
    pub asker: PlayerId,
    /// How many the server has had, including the current one.
    pub seasons: u16,
    pub resets_at: Option<Timestamp>,
    pub today: Day,
}

pub fn leaderboard(
    wording: Wording,
    query: LeaderboardQuery,
    board: &Leaderboard,
    around: &Surroundings,
) -> Screen {
    let asker = around.asker;
    let is_past = query.season.is_some_and(|season| season < around.seasons);
    let rows =
        table(wording, &board.rows, |value| figure(wording, query.measure, value), Some(asker));
    let turn_to = |page| Action::Leaderboard(LeaderboardQuery { page, ..query }, Some(asker));
    let pages = pager(wording, query.page, board.has_next_page, turn_to);
    frame(wording, query, (rows, own_place(wording, query.measure, board, is_past)), pages, around)
}

/// The leaders of each puzzle. The whole of a longer table is a tap away.
pub fn leagues(
    wording: Wording,
    query: LeaderboardQuery,
    leagues: &[(DailyKind, Leaderboard)],
    around: &Surroundings,
) -> Screen {
    let longer = leagues.iter().filter(|(_, board)| board.rows.len() > LEADERS_SHOWN);
    let tables = longer.map(|&(kind, _)| {
        let table = LeaderboardQuery { league: Some(kind), ..query };
        let action = Action::Leaderboard(table, Some(around.asker));
        Button::new(dailies::kind_name(wording, kind), action)
    });
    frame(wording, query, (leaders(wording, leagues, around.asker), None), tables.collect(), around)
}

/// The asker's own row follows, if it is further down.
fn leaders(wording: Wording, leagues: &[(DailyKind, Leaderboard)], asker: PlayerId) -> Vec<String> {
    let section = |(league, board): &(DailyKind, Leaderboard)| {
        let mut rows =
            Vec::from_iter(board.rows.iter().filter(|row| row.rank <= LEADERS_SHOWN).cloned());
        rows.extend(board.asker.clone().filter(|own| !rows.contains(own)));
        let rows = table(wording, &rows, |points| points.to_string(), Some(asker));
        format!("**{}**\n{}", dailies::kind_name(wording, *league), rows.join("\n"))
    };
    leagues.iter().map(section).collect()
}

fn frame(
    wording: Wording,
    query: LeaderboardQuery,
    (mut rows, own_place): (Vec<String>, Option<String>),
    first_buttons: Vec<Button>,
    around: &Surroundings,
) -> Screen {
    let Surroundings { asker, resets_at, .. } = *around;
    let seasons = if query.measure.has_seasons() { around.seasons } else { 1 };
    if rows.is_empty() {
        rows.push(say!(wording, "leaderboard-empty"));
    }
    let resets = resets_at
        .map(|end| small_print(say!(wording, "leaderboard-resets", when = relative_time(end))));
    let league = query.league.map(|league| dailies::kind_name(wording, league));
    let name = league.unwrap_or_else(|| measure_name(wording, query.measure));
    let title = format!("🏆 {}", join(" · ", [Some(name), scope(wording, query, seasons)]));
    let body = paragraphs([rows, own_place.into_iter().chain(resets).collect()]);

    let open = |query| Action::Leaderboard(LeaderboardQuery { page: 0, ..query }, Some(asker));
    let link = |label, query| MenuChoice::new(label, open(query));
    let shown = link(title.clone(), query);
    let periods = other_periods(query, seasons).map(|(period, season)| {
        let name = period_name(wording, period, season.unwrap_or(seasons), seasons);
        link(name, LeaderboardQuery { period, season, ..query })
    });
    let today = (query.measure == Measure::Daily).then(|| {
        let daily = Daily { day: around.today, kind: query.league.unwrap_or_default() };
        MenuChoice::new(say!(wording, "button-standings"), Action::DailyStandings(daily, None))
    });
    let others =
        Measure::VARIANTS.iter().filter(|&&other| other != query.measure || query.league.is_some());
    let others = others.map(|&measure| {
        let other = LeaderboardQuery { season: query.season, ..LeaderboardQuery::of(measure) };
        link(measure_name(wording, measure), other)
    });
    let choices = [shown.clone()].into_iter().chain(periods).chain(today).chain(others);
    Screen::info(title, body)
        .with_footer(explanation(wording, query.measure))
        .with_menu(say!(wording, "leaderboard-others"), choices, Some(shown.action))
        .with_buttons(first_buttons)
}

fn own_place(
    wording: Wording,
    measure: Measure,
    board: &Leaderboard,
    is_past: bool,
) -> Option<String> {
    let is_in_points = matches!(measure, Measure::Daily | Measure::Puzzles);
    let key = <&str>::from(if is_in_points { Measure::Points } else { measure });
    Some(match (&board.asker, measure) {
        (Some(own), _) => {
            let (value, count) = (figure(wording, measure, own.value), own.value);
            let value = say!(wording, "leaderboard-value", measure = key, value, count);
            say!(wording, "leaderboard-own-place", rank = own.rank, value)
        }
        _ if board.asker_is_hidden => say!(wording, "leaderboard-hidden"),
        _ if is_past => return None,
        (None, Measure::Average) => {
            let count = MIN_AVERAGED_GAMES - board.asker_averaged_games;
            say!(wording, "leaderboard-unrated", count)
        }
        (None, Measure::Puzzles) => say!(wording, "leaderboard-no-puzzle"),
        (None, Measure::Daily) => say!(wording, "leaderboard-unranked", measure = "streak"),
        (None, _) => say!(wording, "leaderboard-unranked", measure = key),
    })
}

fn explanation(wording: Wording, measure: Measure) -> Option<String> {
    let [(easy, easy_cap), (medium, medium_cap), (hard, _)] =
        [Level::Easy, Level::Medium, Level::Hard].map(logic::worth_and_cap);
    let (loss, hint) = (LOSS_OVER_PAR, GUESSES_PER_HINT);
    Some(match measure {
        Measure::Points => return None,
        Measure::Average => say!(wording, "leaderboard-explain-average", loss, hint),
        Measure::Wins => say!(wording, "leaderboard-explain-wins"),
        Measure::Streak => say!(wording, "leaderboard-explain-streak"),
        Measure::Rating => say!(wording, "leaderboard-explain-rating"),
        Measure::Daily => say!(wording, "leaderboard-explain-daily"),
        Measure::Puzzles => {
            say!(wording, "leaderboard-explain-puzzles", easy, medium, hard, easy_cap, medium_cap)
        }
    })
}

fn figure(wording: Wording, measure: Measure, value: i64) -> String {
    if measure == Measure::Average { against_par(wording, value) } else { value.to_string() }
}

fn scope(wording: Wording, query: LeaderboardQuery, seasons: u16) -> Option<String> {
    let has_scope = query.measure.has_periods() || query.measure == Measure::Rating && seasons > 1;
    let period = has_scope
        .then(|| period_name(wording, query.period, query.season.unwrap_or(seasons), seasons))?;
    Some(
        query.kind.map(|kind| format!("{period} · {}", kind_name(wording, kind))).unwrap_or(period),
    )
}

/// With the season before and the season after.
fn other_periods(
    query: LeaderboardQuery,
    seasons: u16,
) -> impl Iterator<Item = (Period, Option<u16>)> {
    let periods = Period::VARIANTS
        .iter()
        .filter(move |&&other| other != query.period && query.measure.has_periods());
    let shown = query.season.unwrap_or(seasons);
    let near = [shown.checked_sub(1), shown.checked_add(1)].into_iter().flatten();
    let near =
        near.filter(move |season| query.period == Period::All && (1..=seasons).contains(season));
    periods.map(|&period| (period, None)).chain(near.map(|season| (Period::All, Some(season))))
}

fn measure_name(wording: Wording, measure: Measure) -> String {
    match measure {
        Measure::Points => say!(wording, "measure-points"),
        Measure::Average => say!(wording, "measure-average"),
        Measure::Wins => say!(wording, "measure-wins"),
        Measure::Streak => say!(wording, "measure-streak"),
        Measure::Rating => say!(wording, "measure-rating"),
        Measure::Daily => say!(wording, "measure-daily"),
        Measure::Puzzles => say!(wording, "measure-puzzles"),
    }
}

fn period_name(wording: Wording, period: Period, season: u16, seasons: u16) -> String {
    match period {
        Period::Week => say!(wording, "period-week"),
        Period::Month => say!(wording, "period-month"),
        Period::All if seasons == 1 => say!(wording, "period-all"),
        Period::All => say!(wording, "period-season", season),
    }
}
