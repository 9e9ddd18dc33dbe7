//! What a duel or a race puts on its public board.

use crate::protocol::{Button, ContestStep};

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
