//! What a mode says about itself. A rule that several modes share is asked of this.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::HintPrice;
use crate::solver::Candidates;

/// Each mode states where it differs from a solo game.
#[derive(Clone, Copy, Debug)]
pub struct ModeProperties {
    pub ownership: Ownership,
    /// Whether its owner can run only one such game in a channel.
    pub is_exclusive: bool,
    /// Whether the game is played on a board of its own, and not on its contest's.
    pub has_own_board: bool,
    /// Whether others must see the board in order to play.
    pub needs_public_board: bool,
    /// Whether its player can carry on with it in any channel.
    pub follows_player: bool,
    /// Whether it cannot be played again. A typed move then reaches it only if the player chose it.
    pub has_one_try: bool,
    /// Whether the board begins with its clues, and takes a single answer.
    pub has_one_answer: bool,
    /// Whether the words that a server has allowed count as guesses.
    pub uses_server_words: bool,
    /// Whether it is called off when its starter is banned.
    pub ends_at_ban: bool,
    /// `None` if there are no hints.
    pub hint_price: Option<HintPrice>,
    pub has_assist: bool,
    /// Where the coach looks for the secret in a review. `None` if there is no review.
    pub review_among: Option<Candidates>,
}

#[derive(Clone, Copy, Debug)]
pub struct ContestProperties {
    pub pace: Pace,
    /// The index of the entrant who guesses first. `None` if there are no turns.
    pub first_to_guess: Option<usize>,
    pub is_rated: bool,
    /// Whether each entrant plays on a board that the others cannot see.
    pub has_private_boards: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// The others are there, waiting for the next guess.
    Live,
    /// The players come and go, and have a day for each step.
    Slow,
    /// No one waits, so the contest runs out only when any idle game would.
    Untimed,
}

/// Whose a game is: one player's, or everyone's in its channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Ownership {
    #[default]
    Solo,
    Channel,
}
