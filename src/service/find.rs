//! Which game a request means.

use std::time::Duration;

use super::{Access, Failure, Visit};
use crate::ids::GameId;
use crate::modes::{ContestError, Game, MoveError, Outcome, Seat};
use crate::refusal::Refusal;
use crate::request::{Action, Target};
use crate::rules::{Spelling, Word};
use crate::store::{StoreError, StoredGame};

/// For this long after a game's end, a player may not have seen it yet.
const JUST_ENDED: Duration = Duration::from_secs(20);

impl Visit<'_> {
    /// The game may have ended: by a button that outlived it, or by lying idle until now.
    pub(super) async fn find(&mut self, target: Target) -> Result<StoredGame, Failure> {
        match self.look_for(target).await? {
            Some(stored) => Ok(stored),
            None => Err(self.explain_absence(target).await?.into()),
        }
    }

    pub(super) async fn look_for(&mut self, target: Target) -> Result<Option<StoredGame>, Failure> {
        if let Target::Game(id) = target {
            return self.find_by_id(id).await.map(Some);
        }
        let mut games =
            self.tx.running_games(self.request.place.channel, self.request.player.id).await?;
        games.retain(|stored| target.admits(&stored.game));
        let is_own = |game: &Game| game.setup.mode.seat() == Seat::Solo;
        let focus =
            games.iter().find(|stored| is_own(&stored.game)).and_then(|stored| stored.focus);
        if let (Target::Current, Some(focus)) = (target, focus)
            && games.iter().all(|stored| stored.game.setup.id != focus)
        {
            self.refuse_if_beaten_to_it(focus).await?;
        }
        let now = self.now;
        let chosen = games.into_iter().max_by_key(|StoredGame { game, .. }| {
            let is_alive = game.abandoned_at().is_none_or(|at| at > now);
            (is_alive, Some(game.setup.id) == focus, is_own(game), game.active_at())
        });
        Ok(chosen.map(|stored| self.settle(stored)))
    }

    /// A daily follows its player everywhere. Any other game stays where it began.
    pub(super) async fn find_by_id(&mut self, id: GameId) -> Result<StoredGame, Failure> {
        let stored = self.tx.game(id).await?.ok_or(Refusal::Gone)?;
        let setup = &stored.game.setup;
        if setup.place != self.request.place && setup.mode.daily().is_none() {
            return Err(Refusal::Gone.into());
        }
        if setup.private && setup.starter.id != self.request.player.id {
            return Err(Refusal::NotYourGame(setup.starter.clone()).into());
        }
        Ok(self.settle(stored))
    }

    /// Shows a passed deadline at once. If this transaction does not commit, the sweeper records
    /// the very same ending.
    pub(super) fn settle(&mut self, mut stored: StoredGame) -> StoredGame {
        if stored.game.expire(self.now) && self.access != Access::Read {
            self.tx.end_game(&stored.game);
        }
        stored
    }

    /// What was meant for a game that someone else has just ended must not fall on another game of
    /// the sender's: a giving up, a hint, the second of two winning guesses, or a guess in a contest.
    /// Any other guess could be meant for either.
    async fn refuse_if_beaten_to_it(&mut self, id: GameId) -> Result<(), Failure> {
        let Some(StoredGame { game, .. }) = self.tx.game(id).await? else { return Ok(()) };
        let was_cut_short = game
            .ending
            .is_some_and(|end| matches!(end.outcome, Outcome::OutOfTime | Outcome::CalledOff));
        let was_meant_for_it = match &self.request.action {
            Action::Guess { text, .. } => {
                was_cut_short
                    || game.setup.mode.seat() == Seat::Channel
                        && Word::read(game.puzzle.rules(), text) == Ok(game.puzzle.secret())
            }
            Action::GiveUp(_) | Action::Hint(_) => {
                was_cut_short
                    || game.last_player().id != self.request.player.id && game.puzzle.is_over()
            }
            _ => false,
        };
        if was_meant_for_it && self.has_just_ended(&game) {
            return Err(Refusal::over(&game.view()).into());
        }
        Ok(())
    }

    /// The player's latest finished game here and the channel's, with the later one last.
    pub(super) async fn finished_games(&mut self, target: Target) -> Result<Vec<Game>, StoreError> {
        let stored =
            self.tx.latest_games(self.request.place.channel, self.request.player.id).await?;
        let mut games: Vec<_> = stored.into_iter().map(|stored| stored.game).collect();
        games.retain(|game| target.admits(game));
        games.sort_by_key(|game| game.ending.map(|ending| ending.at));
        Ok(games)
    }

    pub(super) async fn explain_absence(&mut self, target: Target) -> Result<Refusal, Failure> {
        let player = self.request.player.id;
        for stored in self.live_contests(player).await? {
            if stored.contest.game_of(player) == Err(ContestError::NotStarted) {
                return Ok(ContestError::NotStarted.into());
            }
        }
        let seat = if let Target::Running(seat) = target { seat } else { Seat::Solo };
        Ok(match self.finished_games(target).await?.pop() {
            Some(game)
                if game.is_sealed || self.has_just_ended(&game) || self.left_it_idle(&game) =>
            {
                Refusal::over(&game.view())
            }
            _ => self.require_playground().err().unwrap_or(Refusal::NoGame(seat)),
        })
    }

    fn has_just_ended(&self, game: &Game) -> bool {
        game.ending.is_some_and(|ending| self.now < ending.at + JUST_ENDED)
    }

    fn left_it_idle(&self, game: &Game) -> bool {
        game.setup.starter.id == self.request.player.id
            && game.ending.is_some_and(|ending| ending.outcome == Outcome::Abandoned)
    }

    pub(super) fn refusal(&self, error: MoveError, game: &Game) -> Failure {
        Failure::Refused(match error {
            MoveError::Over => Refusal::over(&game.view()),
            MoveError::Bystander => Refusal::Bystander,
            MoveError::MovedOn => Refusal::MovedOn,
            MoveError::NoHints => Refusal::NoHints,
            MoveError::NotYourTurn => Refusal::NotYourTurn,
            MoveError::KnowsTheSecret => Refusal::KnowsTheSecret,
            MoveError::NotYourGame => Refusal::NotYourGame(game.setup.starter.clone()),
            MoveError::NotIdleYet { until } => {
                Refusal::NotIdleYet(game.setup.starter.clone(), until)
            }
            MoveError::Paused { until } => Refusal::Paused(until),
            MoveError::Guess(error) => {
                // A form opened from a private refusal posts a new board, which some players cannot.
                let can_retry = self.request.can_reply_publicly || !game.needs_audience();
                Refusal::Guess(can_retry.then_some(game.setup.id), game.puzzle.rules(), error)
            }
        })
    }
}

impl Target {
    fn admits(self, game: &Game) -> bool {
        !matches!(self, Self::Running(seat) if seat != game.setup.mode.seat())
    }
}
