//! What a duel or a race puts on its public board.

use crate::modes::ContestView;
use crate::protocol::{Button, ContestStep};
use crate::rules::Kind;

/// What a format shows in the frame.
#[derive(Default)]
pub struct ContestPanel {
    pub players: Vec<String>,
    pub status: Vec<String>,
    pub footer: Option<String>,
    /// The first is the one to press.
    pub steps: Vec<(&'static str, ContestStep)>,
    pub more_buttons: Vec<Button>,
}

pub fn guessing_steps(contest: &ContestView<'_>) -> Vec<(&'static str, ContestStep)> {
    let keypad = (contest.setup.rules.kind() == Kind::Numbers)
        .then_some(("button-keypad", ContestStep::Keypad));
    let notes = ("button-notes", ContestStep::Notes);
    [("button-guess", ContestStep::Guess)].into_iter().chain(keypad).chain([notes]).collect()
}
