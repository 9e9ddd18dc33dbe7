//! What the service answers, and where it goes.

use std::time::Duration;

use crate::hidden::Hidden;
use crate::ids::{GameId, MessageId, RequestId};
use crate::modes::Progress;
use crate::timestamp::Timestamp;
use crate::view::{Form, Screen};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub response: Response,
    /// Set when the board that stands for a game in its channel changes.
    pub board: Option<BoardChange>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    Post(Screen, Audience),
    /// Tells the player alone why nothing happened.
    Refuse(Screen),
    /// Redraws the message whose button was pressed.
    Edit(Screen),
    /// Redraws a private message as `note`, and posts `board` for everyone.
    Announce {
        note: Screen,
        board: Screen,
    },
    Form(Form),
}

impl From<Response> for Reply {
    fn from(response: Response) -> Self {
        Self { response, board: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Player,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardChange {
    pub game: GameId,
    /// Where the board was before. A new board deletes it, once the new one shows.
    pub previous: Option<BoardAddress>,
    pub placement: Placement,
    /// The state that the board shows.
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// The response is a new board.
    New,
    /// The response redraws the board.
    InPlace,
    /// The response is something else, and the board must catch up where it stands.
    Elsewhere,
}

/// How to find the message that shows a running game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardAddress {
    /// The request that the message was posted in answer to.
    pub origin: RequestId,
    pub token: Option<BoardToken>,
    /// Unset while the message is the one that the token itself answers to.
    pub message: Option<MessageId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardToken {
    pub value: Hidden<String>,
    pub issued_at: Timestamp,
}

impl BoardToken {
    const LIFE: Duration = Duration::from_mins(15);

    pub fn is_live(&self, now: Timestamp) -> bool {
        now < self.issued_at + Self::LIFE
    }

    /// When to use the token one last time, to learn the message's id, and then forget it.
    pub fn retires_at(&self) -> Timestamp {
        self.issued_at + (Self::LIFE - Duration::from_mins(2))
    }
}
