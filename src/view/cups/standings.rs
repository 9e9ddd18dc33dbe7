//! A page of a cup's standings.

use super::card::{embed, reveal, shown_name, status};
use crate::common::{GameId, Wording, say};
use crate::modes::cup::{CupSecret, CupStanding, CupStandings, lost_cost};
use crate::modes::{CupInfo, CupPhase};
use crate::protocol::{
    AdminControl, Choice, Control, CupCommand, CupStep, Embed, Menu, Screen, Style,
};
use crate::ranking::PAGE_SIZE;
use crate::view::parts::text::{paragraphs, small_print, stopwatch};

pub struct Reader {
    pub is_admin: bool,
    /// Their own rounds, once those can be reviewed.
    pub games: Vec<GameId>,
}

pub fn standings(
    wording: Wording,
    cup: &CupInfo,
    secrets: &[CupSecret],
    standings: &CupStandings,
    page: u16,
    reader: &Reader,
) -> Screen {
    let lines = |row: &CupStanding| {
        let is_own = Some(row) == standings.asker.as_ref();
        let (name, bold) =
            (shown_name(wording, row, is_own || reader.is_admin), if is_own { "**" } else { "" });
        let round = |index: usize| match row.tally.rounds.get(index) {
            Some(Some(guesses)) => guesses.to_string(),
            Some(None) => "✗".to_owned(),
            None => "–".to_owned(),
        };
        let rounds = Vec::from_iter((0..cup.rounds.into()).map(round)).join(" + ");
        [
            format!("`#{:<2} {:>3}` {bold}{name}{bold}", row.rank, row.tally.cost(cup)),
            small_print(format!("{rounds} · {}", stopwatch(row.tally.time))),
        ]
    };
    let rows = if cup.phase == CupPhase::CalledOff { &[][..] } else { &standings.rows };
    let own = standings.asker.iter().filter(|own| !rows.is_empty() && !rows.contains(own));
    let (table, own) = (rows.iter().flat_map(lines).collect(), own.flat_map(lines).collect());
    let body = paragraphs([table, own, reveal(wording, secrets), status(wording, cup, standings)]);
    let footer =
        (!rows.is_empty()).then(|| say!(wording, "cup-footer", count = lost_cost(cup.rules)));

    let button = |key, control| Style::Secondary.button(say!(wording, key), control);
    let turn = |key, page| button(key, Control::Cup(cup.id, CupStep::Standings(Some(page))));
    let has_more =
        !rows.is_empty() && (usize::from(page) + 1) * (PAGE_SIZE as usize) < standings.players;
    let previous = page.checked_sub(1).map(|page| turn("button-previous", page));
    let next = page.checked_add(1).filter(|_| has_more).map(|page| turn("button-next", page));
    let tools = [
        ("button-download", CupCommand::Export, cup.phase != CupPhase::CalledOff),
        ("button-close-cup", CupCommand::AskToClose, cup.phase == CupPhase::Open),
        ("button-call-off-cup", CupCommand::AskToCallOff, cup.phase.is_live()),
    ];
    let tools = tools.into_iter().filter(|&(.., is_offered)| is_offered && reader.is_admin);
    let review = |(&game, number): (&GameId, usize)| Choice {
        label: say!(wording, "cup-round", number = number, count = cup.rounds),
        description: None,
        control: Control::Review(game, None),
    };
    let menu = (!reader.games.is_empty()).then(|| Menu {
        placeholder: say!(wording, "button-review"),
        choices: reader.games.iter().zip(1..).map(review).collect(),
    });
    Screen { menu, ..Screen::embed(Embed { footer, ..embed(cup, body) }) }
        .with_buttons(previous.into_iter().chain(next))
        .with_buttons(tools.map(|(key, command, _)| {
            button(key, Control::Admin(AdminControl::Cup(cup.id, command)))
        }))
}
