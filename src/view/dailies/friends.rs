//! How the others played a daily, guess by guess.

use strum::VariantArray;

use super::{figure, kind_name, title};
use crate::common::{Player, Wording, say};
use crate::modes::{Daily, DailyKind, GameView, Outcome};
use crate::protocol::{Action, Button, Screen, Style};
use crate::rules::Kind;
use crate::view::games::clues::guess_row;
use crate::view::parts::buttons::{pager, primary, secondary};
use crate::view::parts::phrases::verdict;
use crate::view::parts::rows::{assist_mark, row};
use crate::view::parts::text::{SHORT_NAME, name, plain_name};

const GUESSES_SHOWN: usize = 15;

/// Three word games are often too long for tiles.
pub fn friends_per_page(kind: DailyKind) -> usize {
    if kind == DailyKind::Words { 2 } else { 3 }
}

pub struct FriendsGame<'a> {
    pub player: &'a Player,
    pub game: GameView<'a>,
    pub hidden_guesses: Vec<usize>,
}

pub fn friends_button(wording: Wording, daily: Daily) -> Button {
    secondary(wording, "button-friends", Action::Friends(daily, None))
}

pub fn friends(
    wording: Wording,
    daily: Daily,
    games: &[FriendsGame<'_>],
    (page, has_more): (u16, bool),
    may_duel: bool,
) -> Screen {
    let blocks: Vec<_> = games.iter().map(|friend| block(wording, daily.kind, friend)).collect();
    let body = if blocks.is_empty() { say!(wording, "friends-none") } else { blocks.join("\n\n") };
    let kind = if daily.kind == DailyKind::Words { Kind::Words } else { Kind::Numbers };
    let duel = |friend: &FriendsGame<'_>| {
        let label =
            say!(wording, "button-duel", name = plain_name(wording, friend.player, SHORT_NAME));
        Style::Primary.button(format!("⚔️ {label}"), Action::Challenge(friend.player.id, kind))
    };
    Screen::info(title(wording, daily), body)
        .with_buttons(games.iter().filter(|_| may_duel).map(duel))
        .with_buttons(pager(wording, page, has_more, |page| Action::Friends(daily, Some(page))))
        .with_buttons(other_puzzles(wording, daily))
}

/// A puzzle is open on its date, and afterwards to whoever had begun it.
pub fn finish_first(wording: Wording, daily: Daily, is_open: bool) -> Screen {
    let play = primary(wording, "button-play-today", Action::Daily(daily.kind));
    let body = say!(wording, if is_open { "friends-finish-first" } else { "friends-too-late" });
    Screen::info(title(wording, daily), body)
        .with_buttons([play])
        .with_buttons(other_puzzles(wording, daily))
}

fn other_puzzles(wording: Wording, daily: Daily) -> Vec<Button> {
    let others = DailyKind::VARIANTS.iter().filter(|&&other| other != daily.kind);
    let button = |&kind| {
        Button::new(kind_name(wording, kind), Action::Friends(Daily { kind, ..daily }, Some(0)))
    };
    others.map(button).collect()
}

fn block(
    wording: Wording,
    kind: DailyKind,
    FriendsGame { player, game, hidden_guesses }: &FriendsGame<'_>,
) -> String {
    let guesses = game.turns.iter().filter(|turn| turn.player.id.is_person()).count();
    let result = game.end.as_ref().map(|end| match (end.outcome, kind) {
        (Outcome::Won, DailyKind::Logic) => figure(wording, kind, end.took.as_secs() as i64),
        (Outcome::Won, _) => figure(wording, kind, guesses as i64),
        (Outcome::Lost, DailyKind::Logic) => say!(wording, "logic-missed"),
        (outcome, _) => verdict(wording, outcome, guesses),
    });
    let (name, mark) = (name(wording, player, SHORT_NAME), assist_mark(game.is_assisted));
    let mut lines = vec![format!("**{name}** · {}{mark}", result.unwrap_or_default())];
    let clues = &game.clues.list()[game.turns.len() - guesses.min(GUESSES_SHOWN)..];
    let (duds, last) = (game.clues.duds(), game.turns.len());
    lines.extend(clues.iter().map(|clue| match hidden_guesses.contains(&clue.number) {
        true => row(wording, clue, last, &"•".repeat(clue.guess.length()), None),
        false => guess_row(wording, game, clue, last, &duds),
    }));
    lines.join("\n")
}
