//! The short questions and notes around a board.

use super::phrases::{rules_line, score, symbols};
use super::{Button, Form, Screen, Style, Wording, say};
use crate::modes::{GameView, Mode, Setup};
use crate::request::Control;
use crate::rules::{Code, Kind};

/// On a phone the form hides the board, so it repeats the latest clue.
pub fn guess_form(wording: Wording, game: &GameView<'_>) -> Form {
    let (rules, clues) = (game.clues.rules(), game.clues.list());
    let symbols = symbols(wording, rules.kind(), rules.length().into());
    let placeholder = match clues.last() {
        Some(last) => {
            say!(
                wording,
                "form-last",
                guess = last.guess.to_string(),
                score = score(wording, last.score)
            )
        }
        None => rules_line(wording, rules),
    };
    Form {
        control: Control::Guess(game.setup.id),
        title: say!(wording, "form-title", round = clues.len() + 1),
        label: say!(wording, "form-label", symbols = symbols),
        placeholder,
    }
}

pub fn ask_to_give_up(wording: Wording, game: &Setup) -> Screen {
    Screen::note(say!(wording, "give-up-question", mode = <&str>::from(game.mode))).with_buttons([
        Style::Secondary.button(say!(wording, "button-keep-playing"), Control::KeepPlaying),
        Style::Danger.button(say!(wording, "button-confirm-give-up"), Control::GiveUp(game.id)),
    ])
}

pub fn gave_up(wording: Wording, secret: Code) -> Screen {
    Screen::note(say!(wording, "give-up-done", secret = secret.to_string()))
}

pub fn keep_playing(wording: Wording) -> Screen {
    Screen::note(say!(wording, "give-up-cancelled"))
}

pub fn already_running(wording: Wording, mode: Mode) -> String {
    say!(wording, "already-running", mode = <&str>::from(mode))
}

pub(super) fn start_buttons(wording: Wording, mode: Mode) -> [Button; 2] {
    [("button-start-numbers", Kind::Numbers), ("button-start-words", Kind::Words)]
        .map(|(key, kind)| Style::Primary.button(say!(wording, key), Control::Start(kind, mode)))
}
