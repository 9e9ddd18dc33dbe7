//! What the service answers, and where it goes.

use super::{BoardAddress, Form, LiveBoard, Screen};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub response: Response,
    /// Set if the response shows a live board.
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

/// A board that a reply shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardChange {
    pub drawn: LiveBoard,
    /// Where the board was before. A new board deletes it, once the new one shows.
    pub previous: Option<BoardAddress>,
    /// Whether it shows the end of a game, and so is no longer stored.
    pub is_final: bool,
}

impl BoardChange {
    pub fn new(drawn: LiveBoard, previous: Option<BoardAddress>) -> Self {
        Self { drawn, previous, is_final: false }
    }

    pub fn is_in_place(&self) -> bool {
        self.previous.as_ref().is_some_and(|previous| previous.origin == self.drawn.address.origin)
    }
}
