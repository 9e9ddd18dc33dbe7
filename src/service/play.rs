//! Guessing and giving up.

use super::find::refusal;
use super::{Answer, Visit};
use crate::ids::GameId;
use crate::modes::{Game, MoveError};
use crate::reply::{Audience, Response};
use crate::request::Target;
use crate::view;

impl Visit<'_> {
    pub(super) async fn guess(&mut self, target: Target, text: &str) -> Answer {
        let mut stored = self.find(target).await?;
        let (game, player) = (&mut stored.game, &self.request.player);
        let clue = game
            .guess(player, text, self.now)
            .map_err(|error| refusal(error, game, self.request))?;
        self.tx.insert_move(game, player, clue);
        self.tx.end_game(game);
        self.present(stored, None)
    }

    pub(super) async fn give_up(&mut self, target: Target) -> Answer {
        let mut stored = self.find(target).await?;
        let game = &mut stored.game;
        game.give_up(self.request.actor(), self.now)
            .map_err(|error| refusal(error, game, self.request))?;
        self.tx.end_game(game);
        let note = view::gave_up(self.wording, game.puzzle.secret());
        let mut reply = self.present(stored, None)?;
        // Leave no buttons on the question that led here.
        if self.source_is_private() {
            reply.response = match reply.response {
                Response::Post(board, Audience::Everyone) => Response::Announce { note, board },
                Response::Post(board, Audience::Player) => Response::Edit(board),
                other => other,
            };
        }
        Ok(reply)
    }

    pub(super) async fn open_form(&mut self, id: GameId) -> Answer {
        let game = self.find_by_id(id).await?.game;
        let form = view::guess_form(self.wording, &game.view());
        self.if_allowed(game.may_guess(self.request.player.id), &game, Response::Form(form))
    }

    pub(super) async fn ask_to_give_up(&mut self, id: GameId) -> Answer {
        let game = self.find_by_id(id).await?.game;
        let question =
            Response::Post(view::ask_to_give_up(self.wording, &game.setup), Audience::Player);
        self.if_allowed(game.may_give_up(self.request.actor(), self.now), &game, question)
    }

    /// A button that has outlived its game brings its message up to date.
    fn if_allowed(
        &self,
        verdict: Result<(), MoveError>,
        game: &Game,
        response: Response,
    ) -> Answer {
        match verdict {
            Ok(()) => Ok(response.into()),
            Err(MoveError::Over) => {
                Ok(Response::Edit(view::board(self.wording, &game.view(), 0)).into())
            }
            Err(error) => Err(refusal(error, game, self.request)),
        }
    }
}
