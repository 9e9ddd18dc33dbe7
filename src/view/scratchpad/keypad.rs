//! The digits, laid out as on a phone.

use super::frame::{symbol_button, under_clues};
use crate::common::{Wording, say};
use crate::modes::{GameView, IgnoredDigit, Key, Keypad};
use crate::protocol::{Control, KeypadStep, NotesPage, NotesStep, Screen, Style};
use crate::rules::{CodeError, Rules};
use crate::view::parts::phrases::explain_code;
use crate::view::parts::text::small_print;

/// `cause` says why the last tap did nothing.
pub fn keypad(
    wording: Wording,
    game: &GameView<'_>,
    keypad: &Keypad,
    cause: Option<String>,
) -> Screen {
    let (id, rules) = (game.setup.id, game.clues.rules());
    let typed = format!("{:_<1$}", keypad.digits(rules), usize::from(rules.length()));
    let places: Vec<_> = typed.chars().map(String::from).collect();
    let note = cause
        .map_or_else(|| small_print(say!(wording, "keypad-how")), |cause| format!("⚠️ {cause}"));
    let screen = under_clues(wording, game, vec![format!("## `{}`", places.join(" ")), note]);

    let tap = |key| Control::Keypad(id, KeypadStep::Tap(key));
    let digit = |digit: char| symbol_button(game, &digit.to_string(), tap(Key::Digit(digit)));
    let enter = Style::Success
        .button(say!(wording, "button-enter"), Control::Keypad(id, KeypadStep::Enter));
    let notes = Control::Notes(id, NotesStep::Show(NotesPage::default()));
    ["123", "456", "789"]
        .into_iter()
        .fold(screen, |screen, row| screen.with_buttons(row.chars().map(digit)))
        .with_buttons([Style::Secondary.button("⌫".to_owned(), tap(Key::Erase)), digit('0'), enter])
        .with_buttons([Style::Secondary.button(say!(wording, "button-notes"), notes)])
}

pub fn explain_ignored(wording: Wording, rules: Rules, why: IgnoredDigit) -> String {
    match why {
        IgnoredDigit::Full(digit) => say!(wording, "keypad-full", symbol = digit.to_string()),
        IgnoredDigit::Repeated(digit) => {
            say!(wording, "keypad-repeated", symbol = digit.to_string())
        }
        IgnoredDigit::LeadingZero => explain_code(wording, rules, CodeError::LeadingZero),
    }
}
