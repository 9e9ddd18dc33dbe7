//! Cups: the public card, the private standings, and the admin's questions and file.

use std::collections::HashMap;

use itertools::Itertools;

use super::parts::buttons::{ask, pager, primary, secondary};
use super::parts::csv::{as_text, csv_file};
use super::parts::phrases::{ended_by, entry_line, rules_line};
use super::parts::text::{
    FULL_NAME, SHORT_NAME, escape, medal, name, paragraphs, relative_time, shorten, small_print,
    stopwatch, thousands,
};
use crate::common::{CupId, GameId, Player, PlayerId, Wording, say};
use crate::modes::cup::{CupSecret, CupStanding, CupStandings, CupView, lost_cost};
use crate::modes::{CupInfo, CupPhase};
use crate::protocol::{Action, AdminAction, Button, CupCommand, MenuChoice, Screen, Style, Tone};
use crate::ranking::PAGE_SIZE;

pub const PODIUM: usize = 3;

pub fn card(wording: Wording, (cup, secrets): CupView<'_>, standings: &CupStandings) -> Screen {
    // While it is open, those who are still playing would lead only for a moment.
    let is_placed = |row: &&CupStanding| match cup.phase {
        CupPhase::Open => row.tally.is_finished(cup) && row.tally.solved() > 0,
        phase => phase == CupPhase::Closed && row.tally.solved() > 0,
    };
    let line = |row: &CupStanding| {
        let made = row.tally.guesses_in_wins();
        let guesses = say!(wording, "guess-count", count = made);
        let guesses = match row.tally.cost(cup) - made {
            0 => guesses,
            penalty => say!(wording, "cup-with-penalty", guesses, penalty),
        };
        let medal = medal(row.rank).unwrap_or_default();
        let name = shown_name(wording, row, false);
        format!("{medal} **{name}** · {guesses} · {}", stopwatch(row.tally.time))
    };
    let podium = standings.rows.iter().take_while(is_placed).map(line).collect();
    let how = cup.phase.is_live().then(|| {
        let lost = say!(wording, "cup-lost-round", count = lost_cost(cup.rules));
        vec![say!(wording, "cup-how", count = cup.rounds), small_print(lost)]
    });
    let top = [vec![rules(wording, cup)], how.unwrap_or_default()].concat();
    let body = paragraphs([top, podium, reveal(wording, secrets), status(wording, cup, standings)]);

    let play = cup.phase.is_live().then(|| play_button(wording, cup.id));
    let table = (cup.phase != CupPhase::CalledOff).then(|| standings_button(wording, cup.id));
    frame(cup, body).with_buttons([play, table])
}

fn play_button(wording: Wording, cup: CupId) -> Button {
    primary(wording, "button-play-cup", Action::Cup(Some(cup)))
}

pub fn standings_button(wording: Wording, cup: CupId) -> Button {
    secondary(wording, "button-cup-standings", Action::CupStandings(cup, None))
}

pub fn choose(wording: Wording, cups: &[&CupInfo], for_standings: bool) -> Screen {
    let action =
        |id| if for_standings { Action::CupStandings(id, None) } else { Action::Cup(Some(id)) };
    let button = |cup: &&CupInfo| {
        [Style::Primary.button(format!("🏆 {}", shorten(&cup.name, FULL_NAME)), action(cup.id))]
    };
    cups.iter().map(button).fold(Screen::text(say!(wording, "cup-choose")), Screen::with_buttons)
}

fn frame(cup: &CupInfo, body: String) -> Screen {
    let tone = match cup.phase {
        CupPhase::Waiting => Tone::Info,
        CupPhase::Open => Tone::Playing,
        CupPhase::Closed => Tone::Won,
        CupPhase::CalledOff => Tone::Ended,
    };
    Screen::info(format!("🏆 {}", escape(&cup.name, FULL_NAME)), body).with_tone(tone)
}

/// A list's words differ in length, so the first round's rules would mislead.
fn rules(wording: Wording, cup: &CupInfo) -> String {
    let list = cup.list.as_deref().map(|list| format!("📚 {}", escape(list, FULL_NAME)));
    let attempts = say!(wording, "settings-attempts", count = cup.rules.attempts());
    small_print(format!("{} · {attempts}", list.unwrap_or_else(|| rules_line(wording, cup.rules))))
}

fn status(wording: Wording, cup: &CupInfo, standings: &CupStandings) -> Vec<String> {
    let [players, finished] =
        [standings.players, standings.finished].map(|n| thousands(wording, n));
    let has_crowd = standings.players > 0 && cup.phase != CupPhase::CalledOff;
    let crowd = has_crowd.then(|| say!(wording, "cup-crowd", players, finished));
    let opens = say!(wording, "cup-opens", when = relative_time(cup.opens_at));
    let closes = say!(wording, "cup-closes", when = relative_time(cup.closes_at));
    let time = match cup.phase {
        CupPhase::Waiting => format!("**{opens}** · {closes}"),
        CupPhase::Open => format!("**{closes}**"),
        CupPhase::Closed => say!(wording, "cup-closed", when = relative_time(cup.closes_at)),
        CupPhase::CalledOff => say!(wording, "contest-called-off"),
    };
    crowd.into_iter().chain([time]).chain(ended_by(wording, cup.ended_by.as_ref())).collect()
}

fn reveal(wording: Wording, secrets: &[CupSecret]) -> Vec<String> {
    let line = |secret: &CupSecret| entry_line(&secret.word, secret.meaning.as_deref());
    let heading = secrets.first().map(|_| say!(wording, "cup-secrets"));
    heading.into_iter().chain(secrets.iter().map(line)).collect()
}

fn shown_name(wording: Wording, row: &CupStanding, sees_hidden: bool) -> String {
    let someone = Player { id: PlayerId(0), name: String::new() };
    name(wording, if row.is_hidden && !sees_hidden { &someone } else { &row.player }, SHORT_NAME)
}

pub struct Viewer {
    pub is_admin: bool,
    /// Their own rounds, once those can be reviewed.
    pub games: Vec<GameId>,
}

pub fn standings(
    wording: Wording,
    (cup, secrets): CupView<'_>,
    standings: &CupStandings,
    page: u16,
    viewer: &Viewer,
) -> Screen {
    let lines = |row: &CupStanding| {
        let is_own = Some(row) == standings.asker.as_ref();
        let name = shown_name(wording, row, is_own || viewer.is_admin);
        // Two players may have one name.
        let username = row.username.as_deref().filter(|_| !row.is_hidden || viewer.is_admin);
        let username =
            username.map(|name| format!(" · {}", escape(name, FULL_NAME))).unwrap_or_default();
        let bold = if is_own { "**" } else { "" };
        let round = |index: usize| match row.tally.rounds.get(index) {
            Some(Some(guesses)) => guesses.to_string(),
            Some(None) => "✗".to_owned(),
            None => "–".to_owned(),
        };
        let rounds = (0..cup.rounds.into()).map(round).join(" + ");
        [
            format!("`#{:<2} {:>3}` {bold}{name}{bold}", row.rank, row.tally.cost(cup)),
            small_print(format!("{rounds} · {}{username}", stopwatch(row.tally.time))),
        ]
    };
    let rows = if cup.phase == CupPhase::CalledOff { &[][..] } else { &standings.rows };
    let own = standings.asker.iter().filter(|own| !rows.is_empty() && !rows.contains(own));
    let table = rows.iter().flat_map(lines).collect();
    let own = own.flat_map(lines).collect();
    let body = paragraphs([table, own, reveal(wording, secrets), status(wording, cup, standings)]);
    let footer =
        (!rows.is_empty()).then(|| say!(wording, "cup-footer", count = lost_cost(cup.rules)));

    let has_more = !rows.is_empty() && (usize::from(page) + 1) * PAGE_SIZE < standings.players;
    let pages = pager(wording, page, has_more, |page| Action::CupStandings(cup.id, Some(page)));
    let has_finished = standings.asker.as_ref().is_some_and(|own| own.tally.is_finished(cup));
    let play = (cup.phase == CupPhase::Open && !has_finished).then(|| play_button(wording, cup.id));
    let tools = [
        ("button-download", CupCommand::Export, cup.phase != CupPhase::CalledOff),
        ("button-close-cup", CupCommand::AskToClose, cup.phase == CupPhase::Open),
        ("button-call-off-cup", CupCommand::AskToCallOff, cup.phase.is_live()),
    ];
    let tools = tools.into_iter().filter(|&(.., is_offered)| is_offered && viewer.is_admin);
    let review = |(&game, number): (&GameId, usize)| {
        let label = say!(wording, "cup-round", number, count = cup.rounds);
        MenuChoice::new(label, Action::Review(Some(game), None))
    };
    frame(cup, body)
        .with_footer(footer)
        .with_menu(say!(wording, "button-review"), viewer.games.iter().zip(1..).map(review), None)
        .with_buttons(play.into_iter().chain(pages))
        .with_buttons(tools.map(|(key, command, _)| {
            secondary(wording, key, AdminAction::ManageCup(cup.id, command))
        }))
}

pub fn ended(wording: Wording, cup: &CupInfo) -> Screen {
    Screen::text(say!(wording, "admin-ended"))
        .with_buttons((cup.phase == CupPhase::Closed).then(|| standings_button(wording, cup.id)))
}

pub fn ask_to_end(wording: Wording, cup: &CupInfo, phase: CupPhase) -> Screen {
    let (question, yes, command) = match phase {
        CupPhase::Closed => ("cup-close-question", "button-confirm-close-cup", CupCommand::Close),
        _ => ("cup-call-off-question", "button-confirm-call-off-cup", CupCommand::CallOff),
    };
    let question = say!(wording, question, name = escape(&cup.name, FULL_NAME));
    ask(wording, question, yes, AdminAction::ManageCup(cup.id, command))
}

/// `score` has the penalties, and `guesses` only those that were made. A round's cell is empty if it
/// was not played to its end.
pub fn export(
    wording: Wording,
    (cup, secrets): CupView<'_>,
    standings: &CupStandings,
    guesses: &HashMap<PlayerId, i64>,
) -> Screen {
    let heading = |round: u8| match secrets.get(usize::from(round) - 1) {
        Some(secret) => format!("round {round}: {}", secret.word),
        None => format!("round {round}"),
    };
    let header =
        ["rank", "name", "mention", "score", "guesses", "solved", "seconds"].map(str::to_owned);
    let header: Vec<_> = header.into_iter().chain((1..=cup.rounds).map(heading)).collect();
    let row = |CupStanding { rank, player, tally, .. }: &CupStanding| {
        let mention =
            if player.id.is_person() { format!("<@{}>", player.id) } else { String::new() };
        let round = |index: usize| match tally.rounds.get(index) {
            Some(guesses) => guesses.map_or("lost".to_owned(), |count| count.to_string()),
            None => String::new(),
        };
        let totals = [
            rank.to_string(),
            as_text(&player.name),
            mention,
            tally.cost(cup).to_string(),
            // A deleted player's games are gone.
            guesses.get(&player.id).copied().unwrap_or(tally.guesses_in_wins().into()).to_string(),
            tally.solved().to_string(),
            tally.time.as_secs().to_string(),
        ];
        totals.into_iter().chain((0..usize::from(cup.rounds)).map(round)).collect()
    };
    let file = csv_file("moo-cup.csv".to_owned(), &header, standings.rows.iter().map(row));
    let text =
        say!(wording, "cup-export", name = escape(&cup.name, FULL_NAME), count = standings.players);
    Screen { file: Some(file), ..Screen::text(text) }
}
