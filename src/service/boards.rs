//! Showing a game, and keeping it to one board in its channel.

use super::{Access, Answer, Service, Visit, edit_or_copy};
use crate::ids::{GameId, MessageId, RequestId};
use crate::modes::{Game, Mode, Progress};
use crate::reply::{Audience, BoardAddress, BoardChange, BoardToken, Placement, Reply, Response};
use crate::request::{Request, Target};
use crate::store::{StoreError, StoredGame};
use crate::view::{self, Refusal, Screen, Wording};

impl Visit<'_> {
    pub(super) async fn board(&mut self, target: Target) -> Answer {
        let stored = self.find(target).await?;
        self.present(stored, None)
    }

    /// Paging is private, so that one reader does not move the board under the others.
    pub(super) async fn page(&mut self, id: GameId, page: u16) -> Answer {
        let game = self.find_by_id(id).await?.game;
        Ok(edit_or_copy(view::board(self.wording, &game.view(), page), self.source_is_private()))
    }

    /// Redraws the game's board if the request came from it. Any other message may be on its way
    /// to deletion, so there a new board takes over.
    pub(super) fn present(&mut self, stored: StoredGame, note: Option<String>) -> Answer {
        let StoredGame { game, board: previous, focus } = stored;
        let pressed = self.request.source.and_then(|source| source.origin);
        let in_place =
            pressed.filter(|&origin| previous.as_ref().is_some_and(|b| b.origin == origin));
        if game.is_running() {
            self.tx.save_board(&game, &self.address(in_place.unwrap_or(self.request.id)));
        }
        if game.setup.mode == Mode::Channel || focus != Some(game.setup.id) {
            self.tx.focus(game.setup.place.channel, self.request.player.id, game.setup.id);
        }
        let response = if in_place.is_some() {
            Response::Edit(view::board(self.wording, &game.view(), 0))
        } else {
            self.require_audience(game.setup.mode)?;
            self.post(&game, note)
        };
        let (placement, progress) =
            (in_place.map_or(Placement::New, |_| Placement::InPlace), game.progress());
        Ok(Reply {
            response,
            board: Some(BoardChange { game: game.setup.id, previous, placement, progress }),
        })
    }

    pub(super) fn post(&self, game: &Game, note: Option<String>) -> Response {
        let audience = if game.setup.private { Audience::Player } else { Audience::Everyone };
        Response::Post(Screen { note, ..view::board(self.wording, &game.view(), 0) }, audience)
    }

    pub(super) fn address(&self, origin: RequestId) -> BoardAddress {
        let token = BoardToken { value: self.request.token.clone(), issued_at: self.now };
        BoardAddress { origin, token: Some(token), message: None }
    }

    pub(super) fn require_audience(&self, mode: Mode) -> Result<(), Refusal> {
        if mode == Mode::Channel && !self.request.can_reply_publicly {
            return Err(Refusal::CannotShare);
        }
        Ok(())
    }
}

impl Service {
    /// Answers a request anew with a fresh board, when the one that it redrew had been deleted.
    pub async fn repost(&self, request: &Request, game: GameId) -> Result<Reply, StoreError> {
        let again = Request { source: None, ..request.clone() };
        let reposted = async {
            let mut visit = self.visit(&again, Access::Rewrite).await?;
            let reply = visit.board(Target::Game(game)).await?;
            visit.finish(reply).await
        };
        let mut reply = super::to_reply(reposted.await)?;
        // The deleted board's address holds this very token, which will now lead to the new one.
        if let Some(change) = &mut reply.board {
            change.previous.take_if(|board| {
                board.token.as_ref().is_some_and(|token| token.value == request.token)
            });
        }
        Ok(reply)
    }

    /// The board as it is now, if the game has moved on from `shown`.
    pub async fn board_if_changed(
        &self,
        game: GameId,
        shown: Progress,
    ) -> Result<Option<(Screen, Progress)>, StoreError> {
        let game = self.store.read().await?.game(game).await?.map(|stored| stored.game);
        let changed = game.filter(|game| game.progress() != shown);
        Ok(changed.map(|game| (view::board(Wording::english(), &game.view(), 0), game.progress())))
    }
}

/// Corrections for when delivery did not go as planned. Each does nothing, and returns `false`,
/// if a later board has taken over meanwhile.
impl Service {
    /// The board that `origin` posted is the message with this id.
    pub async fn board_found(
        &self,
        game: GameId,
        origin: RequestId,
        message: MessageId,
    ) -> Result<bool, StoreError> {
        let found = |board| BoardAddress { message: Some(message), ..board };
        self.correct_board(game, origin, found).await
    }

    /// The board that `origin` posted never appeared or was not redrawn, so `previous` still holds.
    pub async fn board_lost(
        &self,
        game: GameId,
        origin: RequestId,
        previous: BoardAddress,
    ) -> Result<bool, StoreError> {
        self.correct_board(game, origin, |_| previous).await
    }

    async fn correct_board(
        &self,
        game: GameId,
        origin: RequestId,
        correct: impl FnOnce(BoardAddress) -> BoardAddress,
    ) -> Result<bool, StoreError> {
        let mut tx = self.store.write().await?;
        match tx.game(game).await? {
            Some(StoredGame { game, board: Some(board), .. }) if board.origin == origin => {
                tx.save_board(&game, &correct(board));
                tx.commit().await.map(|()| true)
            }
            _ => Ok(false),
        }
    }
}
