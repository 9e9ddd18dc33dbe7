//! A player's record: a short page about what they play, and further pages with the detail.

use std::collections::BTreeMap;

use itertools::{Itertools, chain};
use strum::VariantArray;

use crate::common::{Day, Player, Wording, say};
use crate::modes::daily::{FinishedTry, shown_score};
use crate::modes::{DailyKind, Format, Ownership};
use crate::protocol::{Action, Screen, StatsPage};
use crate::ranking::{Improvement, Played, PlayerStats, Record, Rivalry, improvement};
use crate::rules::Kind;
use crate::solver::Lesson;
use crate::view::coach::{lesson_button, lesson_name};
use crate::view::dailies::{self, figure};
use crate::view::parts::buttons::{secondary, start_buttons};
use crate::view::parts::phrases::{format_name, kind_name};
use crate::view::parts::text::{
    FULL_NAME, SHORT_NAME, against_par, date, name, small_print, tenths, widest,
};

const MAX_BARS: i64 = 10;
const MAX_BAR_WIDTH: i64 = 7;
const WEEKS_SHOWN: i64 = 4;

pub struct StatsSheet<'a> {
    pub player: &'a Player,
    pub in_server: bool,
    pub today: Day,
    pub stats: PlayerStats,
    pub dailies: Vec<FinishedTry>,
    /// The solo games and dailies of the last weeks in order, each win in hundredths of a guess.
    pub over_par: Vec<(Day, Option<i64>)>,
    /// With the number of the latest games that had it. It is worked out for its own page alone.
    pub commonest_mistake: Option<(Lesson, usize)>,
}

pub fn stats(wording: Wording, sheet: &StatsSheet<'_>, page: StatsPage) -> Screen {
    let draw = |page| match page {
        StatsPage::Overview => ("stats-overview", overview(wording, sheet)),
        StatsPage::Dailies => ("stats-dailies", daily_page(wording, sheet)),
        StatsPage::Games => ("measure-points", game_page(wording, &sheet.stats.record)),
        StatsPage::Progress => ("stats-progress", progress_page(wording, sheet)),
        StatsPage::Duels => ("stats-duels", duel_page(wording, &sheet.stats)),
    };
    let others = StatsPage::VARIANTS.iter().filter(|&&other| other != page).filter_map(|&other| {
        let (key, lines) = draw(other);
        let action = Action::StatsPage(sheet.player.id, other);
        (!lines.is_empty()).then(|| secondary(wording, key, action))
    });
    let (_, lines) = draw(page);
    let is_new = lines.is_empty();
    let title = say!(wording, "stats-title", name = name(wording, sheet.player, FULL_NAME));
    let body =
        if is_new { say!(wording, "stats-empty") } else { lines.join("\n").trim().to_owned() };
    let scope = say!(wording, if sheet.in_server { "stats-in-server" } else { "stats-everywhere" });
    Screen::info(format!("📊 {title}"), body)
        .with_footer((!is_new).then_some(scope))
        .with_buttons(others)
        .with_buttons(sheet.commonest_mistake.map(|(lesson, _)| lesson_button(wording, lesson)))
        .with_buttons(start_buttons(wording, Ownership::Solo).into_iter().filter(|_| is_new))
}

/// A line for each thing that the player plays, the most played first.
fn overview(wording: Wording, sheet: &StatsSheet<'_>) -> Vec<String> {
    let stats = &sheet.stats;
    let games = stats.record.without_dailies();
    let daily = |&kind| {
        let won = daily_wins(sheet, kind).values().sum();
        let games = sheet.dailies.iter().filter(|one| one.edition.kind == kind).count() as i64;
        (dailies::kind_name(wording, kind), Played { games, won })
    };
    let mut activities = Vec::from_iter(DailyKind::VARIANTS.iter().map(daily));
    activities.extend(
        Kind::VARIANTS.iter().map(|&kind| (kind_name(wording, kind), games.of(kind).played())),
    );
    activities.extend([
        (say!(wording, "measure-puzzles"), stats.puzzles),
        (say!(wording, "stats-unranked"), stats.unranked),
        (format_name(wording, Format::Duel), stats.duels),
        (format_name(wording, Format::Race), stats.races),
        (say!(wording, "stats-cups"), stats.cups),
    ]);
    activities.retain(|(_, played)| played.games > 0);
    activities.sort_by_key(|(_, played)| -played.games);

    let mut lines = Vec::from_iter(dailies::streak(wording, stats.daily_streak));
    if !sheet.dailies.is_empty() {
        lines.extend(calendar(&sheet.dailies, sheet.today));
        let kinds =
            [DailyKind::Words, DailyKind::Numbers].map(|kind| (kind, daily_wins(sheet, kind)));
        let usual = kinds.iter().max_by_key(|(_, wins)| wins.values().sum::<i64>());
        if let Some((kind, wins)) = usual.filter(|(_, wins)| !wins.is_empty()) {
            lines.push(format!("\n**{}**", dailies::kind_name(wording, *kind)));
            lines.extend(guesses(wording, wins));
        }
        lines.push(String::new());
    }
    lines.extend(activities.iter().map(|(label, Played { games, won })| {
        format!("**{label}** · {}", say!(wording, "stats-won", won = *won, played = *games))
    }));
    lines
}

fn daily_wins(sheet: &StatsSheet<'_>, kind: DailyKind) -> BTreeMap<i64, i64> {
    let tries = sheet.dailies.iter().filter(|one| one.edition.kind == kind);
    let scores = tries.filter_map(|one| one.score).counts_by(|score| shown_score(kind, score));
    scores.into_iter().map(|(score, games)| (score, games as i64)).collect()
}

fn daily_page(wording: Wording, sheet: &StatsSheet<'_>) -> Vec<String> {
    let best = sheet.stats.daily_streak.best;
    let mut lines = Vec::from_iter((best > 0).then(|| say!(wording, "stats-best-streak", best)));
    for &kind in DailyKind::VARIANTS {
        let wins = daily_wins(sheet, kind);
        let Some(&best) = wins.keys().next() else { continue };
        lines.push(format!("\n**{}**", dailies::kind_name(wording, kind)));
        lines.extend(match kind {
            DailyKind::Logic => {
                vec![say!(wording, "stats-fastest", time = figure(wording, kind, best))]
            }
            _ => guesses(wording, &wins),
        });
    }
    lines
}

fn game_page(wording: Wording, record: &Record) -> Vec<String> {
    let mut lines = summary(wording, record);
    for &kind in Kind::VARIANTS {
        let bars = guesses(wording, &record.of(kind).wins_by_guesses());
        lines.extend(bars.first().map(|_| format!("\n**{}**", kind_name(wording, kind))));
        lines.extend(bars);
    }
    lines
}

fn progress_page(wording: Wording, sheet: &StatsSheet<'_>) -> Vec<String> {
    if sheet.over_par.is_empty() {
        return Vec::new();
    }
    let results = |games: &[(Day, Option<i64>)]| Vec::from_iter(games.iter().map(|game| game.1));
    let won = |Played { games, won }| say!(wording, "stats-won", won, played = games);
    let mut lines = vec![small_print(say!(wording, "progress-weeks"))];
    for week in sheet.over_par.chunk_by(|a, b| a.0.monday() == b.0.monday()) {
        let games = results(week);
        let played = Played::of(&games);
        let mean = games.iter().flatten().sum::<i64>().checked_div(played.won);
        let mean = mean.map_or("–".to_owned(), |mean| against_par(wording, mean));
        let monday = date(wording, week[0].0.monday());
        lines.push(format!("`{mean:>6}` {monday} · {}", won(played)));
    }
    let news = improvement(&results(&sheet.over_par)).map(|news| match news {
        Improvement::FewerGuesses(fewer) => {
            say!(wording, "progress-better", guesses = tenths(wording, fewer))
        }
        Improvement::WinsMore([earlier, recent]) => {
            let [earlier, recent] = [earlier, recent].map(|side| side.won * 100 / side.games);
            say!(wording, "progress-wins-more", earlier, recent)
        }
    });
    lines.extend(news.map(|news| format!("\n📈 {news}")));
    lines.extend(sheet.commonest_mistake.map(|(lesson, games)| {
        let lesson = lesson_name(wording, lesson);
        format!("\n{}", say!(wording, "progress-mistake", lesson, games))
    }));
    lines
}

fn duel_page(wording: Wording, stats: &PlayerStats) -> Vec<String> {
    let rating = stats.rating.map(|rating| say!(wording, "stats-rating", rating));
    let rivalry = |Rivalry { rival, won, drawn, lost }: &Rivalry| {
        let name = name(wording, rival, SHORT_NAME);
        say!(wording, "stats-rivalry", name, won = *won, drawn = *drawn, lost = *lost)
    };
    rating.into_iter().chain(stats.rivalries.iter().map(rivalry)).collect()
}

/// All the games that earn points, dailies included.
fn summary(wording: Wording, record: &Record) -> Vec<String> {
    let Played { games, won } = record.played();
    if games == 0 {
        return Vec::new();
    }
    // Rounded down, so that 100% means every game.
    let played = say!(wording, "stats-played", played = games, won, percent = won * 100 / games);
    let average = record.average_over_par().map(|average| against_par(wording, average));
    let average = average.map(|average| say!(wording, "stats-against-par", average));
    chain![[played, say!(wording, "stats-points", points = record.points())], average].collect()
}

fn guesses(wording: Wording, wins: &BTreeMap<i64, i64>) -> Vec<String> {
    let (Some(&best), Some(&worst)) = (wins.keys().next(), wins.keys().next_back()) else {
        return Vec::new();
    };
    let total: i64 = wins.iter().map(|(guesses, games)| guesses * games).sum();
    let average = tenths(wording, total as f64 / wins.values().sum::<i64>() as f64);

    // A wide spread is grouped into equal bands.
    let band = (worst - best) / MAX_BARS + 1;
    let bar = |from: i64| {
        let label =
            if band == 1 { from.to_string() } else { format!("{from}–{}", from + band - 1) };
        (label, wins.range(from..from + band).map(|(_, games)| games).sum::<i64>())
    };
    let bars: Vec<_> = (best..=worst).step_by(band as usize).map(bar).collect();
    let width = widest(bars.iter().map(|(label, _)| label));
    let tallest = bars.iter().map(|&(_, games)| games).max().unwrap_or(1);

    let mut lines = vec![
        say!(wording, "stats-average", average, best),
        small_print(say!(wording, "stats-distribution")),
    ];
    lines.extend(bars.iter().map(|(label, games)| {
        let bar = "🟦".repeat(((games * MAX_BAR_WIDTH + tallest - 1) / tallest) as usize);
        format!("`{label:<width$}` {bar} {games}")
    }));
    lines
}

/// A line for each week, from Monday.
fn calendar(results: &[FinishedTry], today: Day) -> Vec<String> {
    let cell = |day| {
        let tries = results.iter().filter(|result| result.day == Day(day));
        match tries.map(|result| result.score.is_some()).max() {
            Some(true) => "✅",
            Some(false) => "❌",
            None => "▫️",
        }
    };
    let first = results.iter().map(|result| result.day).min().unwrap_or(today).monday();
    let cells: Vec<_> =
        (first.0.max(today.monday().0 - 7 * (WEEKS_SHOWN - 1))..=today.0).map(cell).collect();
    cells.chunks(7).map(<[_]>::concat).collect()
}
