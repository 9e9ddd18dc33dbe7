//! Showing a game, and keeping it to one board in its channel.

use crate::common::{BoardId, GameId, RequestId, Wording};
use crate::modes::{Game, GameView, Ownership};
use crate::protocol::{
    Audience, BoardAddress, BoardChange, BoardToken, DrawnBoard, Placement, Refusal, Reply,
    Response, Screen, Target,
};
use crate::service::{Answer, RequestContext, edit_or_copy, privately};
use crate::store::StoredGame;
use crate::view;

impl RequestContext<'_> {
    pub async fn board(&mut self, target: Target) -> Answer {
        let Some(stored) = self.look_for(target).await? else {
            return self.other_board(target).await;
        };
        match stored.game.setup.mode.contest() {
            Some(id) => {
                let contest = self.find_contest(id).await?;
                self.present_entry(contest, stored)
            }
            None => self.present(stored, None),
        }
    }

    /// With no game of the player's running: a duel or race that is on here, an open daily, or else the
    /// last game, since the reply to its last move may never have arrived.
    async fn other_board(&mut self, target: Target) -> Answer {
        if let Some(contest) = self.live_contests(self.request.player.id).await?.pop() {
            return self.present_contest(contest, None);
        }
        if let Some(kind) = self
            .tx
            .open_daily(self.request.player.id)
            .await?
            .filter(|_| target != Target::Running(Ownership::Channel))
        {
            return self.daily(kind).await;
        }
        let wording = self.request.wording;
        let Some(game) = self.finished_games(target).await?.pop() else {
            return Err(self.explain_absence(target).await?.into());
        };
        let screen = match game.setup.mode.contest() {
            Some(id) => {
                view::contests::board(wording, &self.find_contest(id).await?.contest.view())
            }
            None => self.draw(wording, &game, 0),
        };
        privately(view::games::last_board(wording, screen))
    }

    /// Paging is private, so that one reader does not move the board under the others.
    pub async fn page(&mut self, id: GameId, page: u16) -> Answer {
        let game = self.find_by_id(id).await?.game;
        edit_or_copy(self.draw(self.request.wording, &game, page), self.request.source_is_private())
    }

    /// Redraws the game's board if the request came from it. Any other message may be on its way
    /// to deletion, so there a new board takes over.
    pub fn present(&mut self, stored: StoredGame, note: Option<String>) -> Answer {
        let StoredGame { game, board: previous, focus } = stored;
        let (id, channel) = (game.setup.id, self.request.place.channel);
        // A race's public board can have the same origin as a racer's private one.
        let pressed = self.request.source.filter(|source| source.is_private || !game.setup.private);
        let in_place = pressed
            .and_then(|source| source.origin)
            .filter(|&origin| previous.as_ref().is_some_and(|b| b.origin == origin));
        if game.is_running() {
            self.tx.save_board(&game, Some(&self.address(in_place.unwrap_or(self.request.id))));
        }
        let is_brought = game.setup.mode.daily().is_some() && game.setup.place.channel != channel;
        if is_brought {
            self.tx.move_daily(id, channel);
        }
        if is_brought || game.setup.mode.ownership() == Ownership::Channel || focus != Some(id) {
            self.tx.focus(channel, self.request.player.id, id);
        }
        let drawn = self.drawn_board(&game);
        let screen = Screen { text: note, ..self.draw(drawn.wording, &game, 0) };
        let (response, placement) = match in_place {
            Some(_) => (Response::Edit(screen), Placement::InPlace),
            None if game.setup.private => {
                (Response::Post(screen, Audience::Player), Placement::New)
            }
            None if game.needs_audience() && !self.request.can_reply_publicly => {
                return Err(Refusal::CannotShare.into());
            }
            None => (Response::Post(screen, Audience::Everyone), Placement::New),
        };
        Ok(Reply::with_board(response, BoardChange { drawn, previous, placement }))
    }

    pub fn present_new(&mut self, game: Game) -> Answer {
        self.tx.insert_game(&game);
        self.present(StoredGame { game, board: None, focus: None }, None)
    }

    pub fn draw(&self, wording: Wording, game: &Game, page: u16) -> Screen {
        let is_in_server = self.request.place.server.is_some();
        view::games::board(wording, &GameView { is_in_server, ..game.view() }, page)
    }

    pub fn drawn_board(&self, game: &Game) -> DrawnBoard {
        DrawnBoard {
            id: BoardId::Game(game.setup.id),
            channel: self.request.place.channel,
            version: game.version(),
            wording: if game.needs_audience() {
                self.public_wording()
            } else {
                self.wording(game.setup.private)
            },
        }
    }

    pub fn address(&self, origin: RequestId) -> BoardAddress {
        let token = BoardToken { value: self.request.token.clone(), issued_at: self.now };
        BoardAddress { origin, token: Some(token), message: None }
    }
}
