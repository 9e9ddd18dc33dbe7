//! Buttons and questions that several screens share.

use itertools::chain;

use crate::common::{Wording, say};
use crate::modes::Ownership;
use crate::protocol::{Action, Button, NewGame, Screen, Style};
use crate::rules::Kind;

pub fn start_buttons(wording: Wording, ownership: Ownership) -> [Button; 2] {
    [("button-start-numbers", Kind::Numbers), ("button-start-words", Kind::Words)].map(
        |(key, kind)| {
            Style::Primary.button(say!(wording, key), Action::Start(NewGame::of(kind, ownership)))
        },
    )
}

/// A question before something that cannot be undone.
pub fn ask(wording: Wording, question: String, yes: &str, action: impl Into<Action>) -> Screen {
    Screen::text(question).with_buttons([cancel_button(wording), danger(wording, yes, action)])
}

pub fn cancel_button(wording: Wording) -> Button {
    secondary(wording, "button-cancel", Action::Cancel)
}

/// A message that is one fixed sentence.
pub fn note(wording: Wording, key: &str) -> Screen {
    Screen::text(say!(wording, key))
}

pub fn primary(wording: Wording, key: &str, action: impl Into<Action>) -> Button {
    Style::Primary.button(say!(wording, key), action)
}

pub fn secondary(wording: Wording, key: &str, action: impl Into<Action>) -> Button {
    Button::new(say!(wording, key), action)
}

pub fn success(wording: Wording, key: &str, action: impl Into<Action>) -> Button {
    Style::Success.button(say!(wording, key), action)
}

pub fn danger(wording: Wording, key: &str, action: impl Into<Action>) -> Button {
    Style::Danger.button(say!(wording, key), action)
}

/// The buttons to the pages on either side, where there are any.
pub fn pager(
    wording: Wording,
    page: u16,
    has_next: bool,
    to: impl Fn(u16) -> Action,
) -> Vec<Button> {
    let button = |key, page: Option<u16>| Some(secondary(wording, key, to(page?)));
    let next = page.checked_add(1).filter(|_| has_next);
    chain![button("button-previous", page.checked_sub(1)), button("button-next", next)].collect()
}
