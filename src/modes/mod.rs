//! Who plays, when, and who gets the credit. Time comes in as an argument.
//!
//! A [`Game`] is one [`Puzzle`] in a place; its [`Mode`] picks the [`Policy`] that governs it.
//! [`crack`] has no secret, and so is no such game.

mod channel;
pub mod crack;
mod game;
mod hints;
mod solo;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

pub use game::{EndView, Ending, Game, GameView, IDLE_LIMIT, Outcome, Progress, Setup};
pub use hints::{Grade, Hints, TakenHint};

use crate::ids::PlayerId;
use crate::ranking::Credit;
use crate::rules::GuessError;
#[cfg(doc)]
use crate::rules::Puzzle;
use crate::timestamp::Timestamp;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Mode {
    #[default]
    Solo,
    Channel,
}

impl Mode {
    fn policy(self) -> &'static dyn Policy {
        match self {
            Self::Solo => &solo::Solo,
            Self::Channel => &channel::Channel,
        }
    }
}

/// All that differs between modes.
trait Policy {
    fn may_guess(&self, game: &Game, player: PlayerId) -> Result<(), MoveError>;

    fn may_give_up(&self, game: &Game, actor: Actor, now: Timestamp) -> Result<(), MoveError>;

    /// What a game that has ended adds to each player's record.
    fn credits(&self, game: &Game) -> Vec<Credit>;
}

#[derive(Clone, Copy, Debug)]
pub struct Actor {
    pub id: PlayerId,
    pub is_moderator: bool,
}

/// Why a move is refused. The game is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    Over,
    /// A guess was played while the hint was being worked out.
    MovedOn,
    /// Someone with no stake in a game would spend its points.
    Bystander,
    NotYourGame,
    NotIdleYet {
        until: Timestamp,
    },
    Guess(GuessError),
}
