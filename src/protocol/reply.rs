//! What the service answers, and where it goes.

use super::{BoardAddress, Form, Screen};
use crate::common::{BoardId, ChannelId, Wording};
use crate::modes::BoardVersion;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub response: Response,
    /// Set when the board that stands for a game or a contest in its channel changes.
    pub board: Option<BoardChange>,
    /// A public board that follows the response as a message of its own.
    pub follow_up: Option<Box<(Screen, BoardChange)>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    Post(Screen, Audience),
    /// Tells the player alone why nothing happened.
    Refuse(Screen),
    /// Redraws the message whose button was pressed.
    Edit(Screen),
    Form(Form),
    /// Completes an option as it is typed.
    Choices(Vec<String>),
}

impl Reply {
    /// What the response posts or redraws.
    pub fn screen_mut(&mut self) -> Option<&mut Screen> {
        match &mut self.response {
            Response::Post(screen, _) | Response::Edit(screen) => Some(screen),
            _ => None,
        }
    }

    pub fn with_board(response: Response, board: BoardChange) -> Self {
        Self { board: Some(board), ..response.into() }
    }
}

impl From<Response> for Reply {
    fn from(response: Response) -> Self {
        Self { response, board: None, follow_up: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Player,
}

/// A board as it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnBoard {
    pub id: BoardId,
    pub channel: ChannelId,
    pub version: BoardVersion,
    pub wording: Wording,
}

impl DrawnBoard {
    /// Whether its address is stored. A finished game's board never changes again.
    pub fn is_tracked(self) -> bool {
        self.version.is_running
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardChange {
    pub drawn: DrawnBoard,
    /// Where the board was before. A new board deletes it, once the new one shows.
    pub previous: Option<BoardAddress>,
    pub placement: Placement,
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
