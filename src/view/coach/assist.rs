//! What Assist says in words.

use super::hints::next_hint;
use super::reasons::Narrator;
use super::text::chain_lines;
use crate::common::{GameId, Wording, say};
use crate::modes::{GameSetup, GameView, Mark};
use crate::protocol::{Action, Button, Screen};
use crate::solver::reasons::Explanation;
use crate::view::parts::buttons::{secondary, success};
use crate::view::parts::rows::ASSIST;
use crate::view::parts::text::{bold, join, small_print};
use crate::view::scratchpad::symbol_button;

/// As many as fit in four rows.
const MOST_ASKED_ABOUT: usize = 20;

pub fn assist_button(wording: Wording, game: GameId, is_on: bool) -> Button {
    match is_on {
        true => success(wording, "button-assist-on", Action::Assist(game, false)),
        false => secondary(wording, "button-assist", Action::Assist(game, true)),
    }
}

/// What the colours mean, and what they cost.
pub fn assist_legend(wording: Wording, game: &GameSetup) -> String {
    let price = if game.mode.daily().is_some() { "assist-price-daily" } else { "assist-price" };
    // A newcomer's board has the legend in its footer.
    let legend =
        (!game.for_newcomer).then(|| format!("{ASSIST} {}", say!(wording, "assist-legend")));
    join("\n", [legend, Some(small_print(say!(wording, price)))])
}

pub fn assist_remembered(wording: Wording, is_on: bool) -> Screen {
    let key = if is_on { "assist-next-on" } else { "assist-next-off" };
    Screen::text(format!("{ASSIST} {}", say!(wording, key)))
}

pub fn try_without_assist(wording: Wording, game: GameId) -> (String, Button) {
    let yes = success(wording, "button-try-without", Action::Assist(game, false));
    (format!("{ASSIST} {}", say!(wording, "assist-try-without")), yes)
}

/// Those that are in come first. A dud needs no explaining.
fn coloured<'a>(game: &GameView<'a>) -> Vec<&'a str> {
    let duds = game.clues.duds();
    let mut symbols = Vec::from_iter(game.notes.marked().filter(|symbol| !duds.contains(symbol)));
    symbols.sort_by_key(|symbol| game.notes.mark_of(symbol, &duds) == Mark::Out);
    symbols
}

pub fn has_colours_to_explain(game: &GameView<'_>) -> bool {
    game.assist == Some(true) && !coloured(game).is_empty()
}

/// A button for each coloured symbol, under the answer about one of them. That has no `Explanation`
/// if there is no short one.
pub fn why(
    wording: Wording,
    game: &GameView<'_>,
    answer: Option<(&str, Option<&Explanation>)>,
) -> Screen {
    let (id, rules) = (game.setup.id, game.clues.rules());
    let narrator = Narrator::new(wording, rules);
    let lines = match answer {
        None => vec![say!(wording, "assist-why-which")],
        Some((_, Some(way))) => chain_lines(narrator, way),
        Some((symbol, None)) => {
            let place =
                (1..=rules.length()).find(|&place| game.notes.pinned_at(place) == Some(symbol));
            let is_out = game.notes.mark_of(symbol, &Default::default()) == Mark::Out;
            let key = if place.is_some() { "assist-why-placed" } else { "assist-why-in" };
            let key = if is_out { "assist-why-out" } else { key };
            let (kind, place) =
                (<&str>::from(rules.kind()), narrator.place(place.unwrap_or(1).into()));
            vec![say!(wording, key, kind, symbol = bold(symbol), place)]
        }
    };
    let ask = |symbol: &&str| symbol_button(game, symbol, Action::Why(id, (*symbol).to_owned()));
    let symbols = Vec::from_iter(coloured(game).iter().take(MOST_ASKED_ABOUT).map(ask));

    let screen =
        Screen::text(format!("{ASSIST} **{}**\n{}", say!(wording, "assist-why"), lines.join("\n")));
    screen.with_grid(5, &symbols).with_buttons([next_hint(wording, game, "button-new-hint")])
}
