//! Buttons and questions that several screens share.

use crate::common::{Wording, say};
use crate::modes::Ownership;
use crate::protocol::{Button, Control, Screen, Style};
use crate::rules::Kind;

pub fn start_buttons(wording: Wording, ownership: Ownership) -> [Button; 2] {
    [("button-start-numbers", Kind::Numbers), ("button-start-words", Kind::Words)].map(
        |(key, kind)| Style::Primary.button(say!(wording, key), Control::Start(kind, ownership)),
    )
}

/// A question before something that cannot be undone.
pub fn ask(wording: Wording, question: String, yes: &str, control: impl Into<Control>) -> Screen {
    Screen::text(question)
        .with_buttons([cancel_button(wording), Style::Danger.button(say!(wording, yes), control)])
}

pub fn cancel_button(wording: Wording) -> Button {
    Style::Secondary.button(say!(wording, "button-cancel"), Control::Cancel)
}

/// A message that is one fixed sentence.
pub fn note(wording: Wording, key: &str) -> Screen {
    Screen::text(say!(wording, key))
}

pub fn primary(wording: Wording, key: &str, control: impl Into<Control>) -> Button {
    Style::Primary.button(say!(wording, key), control)
}

pub fn secondary(wording: Wording, key: &str, control: impl Into<Control>) -> Button {
    Style::Secondary.button(say!(wording, key), control)
}
