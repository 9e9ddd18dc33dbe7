//! Which game a request means.

use std::time::Duration;

use super::{Access, Failure, Visit};
use crate::ids::GameId;
use crate::modes::{ContestError, Game, Outcome, Seat};
use crate::refusal::Refusal;
use crate::request::{Action, Target};
use crate::rules::{Spelling, Word};
use crate::store::{StoreError, StoredGame};

/// For this long after a game's end, a player may not have seen it yet.
const JUST_ENDED: Duration = Duration::from_secs(20);

impl Visit<'_> {
    /// The game that a move is for. It may have ended: by a button that outlived it, or by lying
    /// idle until now.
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
        let is_focus = |game: &Game| Some(game.setup.id) == focus;
        if target == Target::Current && !games.iter().any(|stored| is_focus(&stored.game)) {
            if self.is_waiting_for(focus).await? {
                return Ok(None);
            }
            self.refuse_if_beaten_to_it(focus, &games).await?;
            // There is one try at a daily, so no stray move may fall back on it.
            games.retain(|stored| stored.game.setup.mode.daily().is_none());
        }
        let (now, has_rivals) = (self.now, games.len() > 1);
        let chosen = games.into_iter().max_by_key(|StoredGame { game, .. }| {
            let is_alive = game.abandoned_at().is_none_or(|at| at > now);
            let is_named = target != Target::Current && game.setup.mode.is_plain();
            (is_alive, is_named, is_focus(game), is_own(game), game.active_at())
        });
        let is_guess = matches!(self.request.action, Action::Guess { .. });
        match chosen {
            Some(stored) if is_guess && has_rivals && stored.game.setup.mode.is_logic() => {
                Err(Refusal::AnswerByButton(stored.game.setup.id).into())
            }
            chosen => Ok(chosen.map(|stored| self.settle(stored))),
        }
    }

    /// Whether the player last turned to a contest in which play has not begun.
    async fn is_waiting_for(&mut self, focus: Option<GameId>) -> Result<bool, Failure> {
        if focus.is_none() {
            return Ok(false);
        }
        let waiting = self.waiting_contest().await?;
        Ok(waiting.is_some_and(|stored| {
            stored.contest.entrants.iter().any(|entrant| entrant.ticket == focus)
        }))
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
    async fn refuse_if_beaten_to_it(
        &mut self,
        focus: Option<GameId>,
        running: &[StoredGame],
    ) -> Result<(), Failure> {
        let meant = match (focus, running) {
            // A player's focus goes with their last running game, which a contest can end under them.
            (None, [shared]) => {
                let since = shared.game.started_at.max(self.now - JUST_ENDED);
                self.tx
                    .entry_ended_since(self.request.place.channel, self.request.player.id, since)
                    .await?
            }
            _ => focus,
        };
        let Some(id) = meant else { return Ok(()) };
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
        if self.waiting_contest().await?.is_some() {
            return Ok(ContestError::NotStarted.into());
        }
        let seat = if let Target::Running(seat) = target { seat } else { Seat::Solo };
        Ok(match self.finished_games(target).await?.pop() {
            Some(game)
                if game.is_sealed || self.has_just_ended(&game) || self.left_it_idle(&game) =>
            {
                Refusal::over(&game.view())
            }
            _ => match self
                .tx
                .open_daily(self.request.player.id)
                .await?
                .filter(|_| seat == Seat::Solo)
            {
                Some(kind) => Refusal::OpenDaily(kind),
                None => self.require_playground().err().unwrap_or(Refusal::NoGame(seat)),
            },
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
    fn admits(self, game: &Game) -> bool {
        !matches!(self, Self::Running(seat) if seat != game.setup.mode.seat())
    }
}
