//! Starting a game.

use std::sync::PoisonError;

use super::{Answer, Failure, Visit};
use crate::ids::GameId;
use crate::modes::{Game, Mode, Setup};
use crate::reply::{BoardChange, Placement, Reply};
use crate::rules::{Kind, Options, Puzzle, Rules};
use crate::view::{self, Refusal};

impl Visit<'_> {
    pub(super) async fn start(&mut self, options: Options, mode: Mode, private: bool) -> Answer {
        let rules = Rules::new(options).map_err(Refusal::Rules)?;
        if private && mode == Mode::Channel {
            return Err(Refusal::PrivateChannelGame.into());
        }
        self.require_audience(mode)?;
        let (channel, player) = (self.request.place.channel, self.request.player.id);

        let running = self.tx.running_games(channel, player).await?;
        if let Some(stored) = running.into_iter().find(|stored| stored.game.setup.mode == mode) {
            let stored = self.settle(stored);
            if stored.game.is_running() {
                let note = view::already_running(self.wording, mode);
                return self.present(stored, Some(note));
            }
        }

        let game = self.new_game(rules, mode, private).await?;
        self.tx.insert_game(&game, &self.address(self.request.id));
        self.tx.focus(channel, player, game.setup.id);
        let (previous, progress) = (None, game.progress());
        let board =
            BoardChange { game: game.setup.id, previous, placement: Placement::New, progress };
        Ok(Reply { response: self.post(&game, None), board: Some(board) })
    }

    pub(super) async fn play_again(&mut self, id: GameId) -> Answer {
        let Game { setup, puzzle, .. } = self.find_by_id(id).await?.game;
        self.start(puzzle.rules().options(), setup.mode, setup.private).await
    }

    async fn new_game(&mut self, rules: Rules, mode: Mode, private: bool) -> Result<Game, Failure> {
        let request = self.request;
        let recent = match rules.kind() {
            Kind::Numbers => Vec::new(),
            Kind::Words => self.tx.recent_secrets(request.place.channel, request.player.id).await?,
        };
        // Anyone in a channel may be new.
        let for_newcomer = mode == Mode::Channel || !self.tx.has_won(request.player.id).await?;
        let setup = Setup {
            id: GameId(request.id.0),
            place: request.place,
            mode,
            starter: request.player.clone(),
            private,
            for_newcomer,
        };
        let mut rng = self.rng.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(Game::new(setup, Puzzle::new(rules, rules.draw_secret(&recent, &mut *rng)), self.now))
    }
}
