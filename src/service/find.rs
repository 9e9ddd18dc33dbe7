//! Which game a request means.

use std::time::Duration;

use super::{Access, Failure, Visit};
use crate::ids::GameId;
use crate::modes::{Game, Mode, MoveError, Outcome};
use crate::request::{Action, Request, Target};
use crate::store::{StoreError, StoredGame};
use crate::view::{self, Refusal};

/// For this long after a game's end, a player may not have seen it yet.
const JUST_ENDED: Duration = Duration::from_secs(20);

impl Visit<'_> {
    /// The game may have ended: by a button that outlived it, or by lying idle until now.
    pub(super) async fn find(&mut self, target: Target) -> Result<StoredGame, Failure> {
        if let Target::Game(id) = target {
            return self.find_by_id(id).await;
        }
        let mut games =
            self.tx.running_games(self.request.place.channel, self.request.player.id).await?;
        games.retain(|stored| target.admits(stored.game.setup.mode));
        let focus = games.iter().find(|s| s.game.setup.mode == Mode::Solo).and_then(|s| s.focus);
        if let (Target::Current, Some(focus)) = (target, focus)
            && games.iter().all(|stored| stored.game.setup.id != focus)
        {
            self.refuse_if_beaten_to_it(focus).await?;
        }
        let now = self.now;
        let chosen = games.into_iter().max_by_key(|StoredGame { game, .. }| {
            (game.abandoned_at() > now, Some(game.setup.id) == focus, game.setup.mode == Mode::Solo)
        });
        match chosen {
            Some(stored) => Ok(self.settle(stored)),
            None => Err(self.explain_absence(target).await?.into()),
        }
    }

    pub(super) async fn find_by_id(&mut self, id: GameId) -> Result<StoredGame, Failure> {
        let stored = self.tx.game(id).await?;
        let here = stored.filter(|stored| stored.game.setup.place == self.request.place);
        Ok(self.settle(here.ok_or(Refusal::Gone)?))
    }

    /// Shows a passed deadline at once. If this transaction does not commit, the sweeper records
    /// the very same ending.
    pub(super) fn settle(&mut self, mut stored: StoredGame) -> StoredGame {
        if stored.game.expire(self.now) && self.access != Access::Read {
            self.tx.end_game(&stored.game);
        }
        stored
    }

    /// What was meant for the channel's game must not fall on the sender's solo game: a giving up, a
    /// hint, or the second of two winning guesses. Any other guess could be meant for either.
    async fn refuse_if_beaten_to_it(&mut self, id: GameId) -> Result<(), Failure> {
        let Some(StoredGame { game, .. }) = self.tx.game(id).await? else { return Ok(()) };
        let was_meant_for_it = match &self.request.action {
            Action::Guess { text, .. } => {
                game.puzzle.rules().read(text) == Ok(game.puzzle.secret())
            }
            Action::GiveUp(_) | Action::Hint(_) => {
                game.guessers.last().is_some_and(|last| last.id != self.request.player.id)
                    && game.puzzle.is_over()
            }
            _ => false,
        };
        if was_meant_for_it && self.has_just_ended(&game) {
            return Err(Refusal::over(&game.view()).into());
        }
        Ok(())
    }

    pub(super) async fn last_finished(
        &mut self,
        target: Target,
    ) -> Result<Option<Game>, StoreError> {
        let games =
            self.tx.latest_games(self.request.place.channel, self.request.player.id).await?;
        let games = games
            .into_iter()
            .map(|stored| stored.game)
            .filter(|game| target.admits(game.setup.mode));
        // A review is of the player's own play, where there is any.
        let is_review = self.request.action == Action::Review;
        let key = |game: &Game| {
            (
                is_review && game.involves(self.request.player.id),
                game.ending.map(|ending| ending.at),
            )
        };
        Ok(games.max_by_key(key))
    }

    async fn explain_absence(&mut self, target: Target) -> Result<Refusal, StoreError> {
        let last = self.last_finished(target).await?;
        let mode =
            if target == Target::Running(Mode::Channel) { Mode::Channel } else { Mode::Solo };
        Ok(match last {
            // The reply to the last move may never have arrived.
            Some(game) if matches!(self.request.action, Action::Board(_)) => {
                Refusal::LastBoard(Box::new(view::board(self.wording, &game.view(), 0)))
            }
            Some(game) if self.has_just_ended(&game) || self.left_it_idle(&game) => {
                Refusal::over(&game.view())
            }
            _ => Refusal::NoGame(mode),
        })
    }

    fn has_just_ended(&self, game: &Game) -> bool {
        game.ending.is_some_and(|ending| self.now < ending.at + JUST_ENDED)
    }

    fn left_it_idle(&self, game: &Game) -> bool {
        game.setup.starter.id == self.request.player.id
            && game.ending.is_some_and(|ending| ending.outcome == Outcome::Abandoned)
    }
}

impl Target {
    fn admits(self, mode: Mode) -> bool {
        !matches!(self, Self::Running(chosen) if chosen != mode)
    }
}

pub(super) fn refusal(error: MoveError, game: &Game, request: &Request) -> Failure {
    Failure::Refused(match error {
        MoveError::Over => Refusal::over(&game.view()),
        MoveError::Bystander => Refusal::Bystander,
        MoveError::MovedOn => Refusal::MovedOn,
        MoveError::NotYourGame => Refusal::NotYourGame(game.setup.starter.clone()),
        MoveError::NotIdleYet { until } => Refusal::NotIdleYet(game.setup.starter.clone(), until),
        MoveError::Guess(error) => {
            // A form opened from a private refusal posts a new board, which some players cannot.
            let can_retry = request.can_reply_publicly || game.setup.mode == Mode::Solo;
            Refusal::Guess(can_retry.then_some(game.setup.id), game.puzzle.rules(), error)
        }
    })
}
