//! The short questions and notes around a board.

use super::clues::summary;
use crate::common::{GameId, Wording, say};
use crate::guild::word_lists::ListSummary;
use crate::modes::{GameSetup, GameView, Ownership};
use crate::protocol::{Action, Button, Form, Screen, Target};
use crate::rules::{Kind, Language, Rules, SecretShape};
use crate::view::parts::buttons::{danger, secondary, start_buttons};
use crate::view::parts::phrases::{length, rules_line, score};
use crate::view::parts::text::{FULL_NAME, shorten};

/// More rows could pass the limit on styled pieces.
const GUESSES_IN_FORM: usize = 30;

/// On a phone the form hides the board, so it repeats the clues. The placeholder has the latest
/// one, in case Discord takes only a plain form.
pub fn guess_form(wording: Wording, game: &GameView<'_>, draft: Option<&str>) -> Form {
    let rules = game.clues.rules();
    let clues = game.clues.list();
    let symbols = length(wording, rules);
    let is_logic = game.setup.mode.properties().has_one_answer;
    let placeholder = match clues.last().filter(|_| !is_logic) {
        Some(last) => {
            say!(wording, "form-last", guess = &last.guess, score = score(wording, last.score))
        }
        None => rules_line(wording, rules),
    };
    let text = Some(summary(wording, game, GUESSES_IN_FORM).join("\n")).filter(|t| !t.is_empty());
    let key = if is_logic { "logic-one-answer" } else { "form-title" };
    let title = say!(wording, key, number = clues.len() + 1);
    let (action, label) = (Action::GuessForm(game.setup.id), say!(wording, "form-label", symbols));
    Form { action, title, label, placeholder, text, value: draft.map(str::to_owned) }
}

/// `rules` are known if the command named both the kind and the length.
pub fn host_form(wording: Wording, shape: SecretShape, rules: Option<Rules>) -> Form {
    let kind = shape.kind.map_or("any", Into::into);
    let label = say!(wording, "form-secret-label", kind);
    let rules = rules.map(|rules| rules_line(wording, rules));
    let placeholder = rules.unwrap_or_else(|| say!(wording, "form-host-placeholder"));
    Form::new(Action::Host(shape, None), say!(wording, "form-host-title"), label, placeholder)
}

pub fn ask_to_give_up(wording: Wording, game: &GameSetup) -> Screen {
    let question = match game.mode.level() {
        Some(_) => say!(wording, "give-up-puzzle"),
        None if game.mode.cup().is_some() => say!(wording, "give-up-cup"),
        None => say!(wording, "give-up-question", mode = <&str>::from(game.mode)),
    };
    Screen::text(question).with_buttons([
        secondary(wording, "button-keep-playing", Action::KeepPlaying),
        danger(wording, "button-confirm-give-up", Action::GiveUp(Target::Game(game.id))),
    ])
}

/// What `/moo board` shows with no game running.
pub fn last_board(wording: Wording, board: Screen) -> Screen {
    board
        .with_text(say!(wording, "last-board"))
        .with_buttons(start_buttons(wording, Ownership::Solo))
}

pub fn already_running(wording: Wording, ownership: Ownership) -> String {
    say!(wording, "already-running", mode = ownership)
}

/// It is labelled in the player's own language, whatever the board's.
pub fn language_button(game: GameId, own: Wording, language: Language) -> Button {
    Button::new(say!(own, "button-own-language"), Action::SwitchLanguage(game, language))
}

pub fn list_host_form(wording: Wording, shape: SecretShape, list: &ListSummary) -> Form {
    let action = Action::Host(SecretShape { kind: None, ..shape }, Some(list.name.shown.clone()));
    let name = shorten(&list.name.shown, FULL_NAME);
    let placeholder = say!(wording, "form-list-placeholder", name);
    let form = host_form(wording, SecretShape { kind: Some(Kind::Words), ..shape }, None);
    Form { action, placeholder, ..form }
}
