//! What an admin is asked before ending a cup, and its results as a file.

use super::card::standings_button;
use crate::common::{Wording, say};
use crate::modes::cup::{CupStanding, CupStandings};
use crate::modes::{CupInfo, CupPhase};
use crate::protocol::{AdminControl, Control, CupCommand, Screen};
use crate::view::parts::buttons::ask;
use crate::view::parts::csv::{as_text, csv_file};
use crate::view::parts::text::{FULL_NAME, escape};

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
    ask(wording, question, yes, Control::Admin(AdminControl::Cup(cup.id, command)))
}

/// A round's cell is empty if it was not played to its end.
pub fn export(wording: Wording, cup: &CupInfo, standings: &CupStandings) -> Screen {
    let header = ["rank", "name", "mention", "guesses", "solved", "seconds"].map(str::to_owned);
    let header: Vec<_> =
        header.into_iter().chain((1..=cup.rounds).map(|round| format!("round {round}"))).collect();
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
