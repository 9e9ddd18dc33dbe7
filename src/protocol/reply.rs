//! What the service answers, and where it goes.

use super::{BoardAddress, Form, LiveBoard, Screen, drawing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub response: Response,
    /// Set if the response shows a live board.
    pub board: Option<BoardChange>,
    /// A public board that follows the response as a message of its own.
    pub follow_up: Option<Box<(Screen, BoardChange)>>,
    /// A private word to the player, after a public response.
    pub aside: Option<Box<Screen>>,
    /// Whether its player wants plain text, once that has been looked up.
    pub is_plain: Option<bool>,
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

    /// Its texts that have a [drawing](super::drawing).
    pub fn drawn_texts(&mut self) -> Vec<&mut String> {
        let response = match &mut self.response {
            Response::Post(screen, _) | Response::Refuse(screen) | Response::Edit(screen) => {
                screen.embed.as_mut().map(|embed| &mut embed.body)
            }
            Response::Form(form) => form.text.as_mut(),
            Response::Choices(_) => None,
        };
        let follow_up = self.follow_up.as_mut().and_then(|follow_up| follow_up.0.embed.as_mut());
        let texts = response.into_iter().chain(follow_up.map(|embed| &mut embed.body));
        texts.filter(|text| drawing::is_in(text)).collect()
    }
}

impl From<Response> for Reply {
    fn from(response: Response) -> Self {
        Self { response, board: None, follow_up: None, aside: None, is_plain: None }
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
