//! Which game a request means.

use crate::common::GameId;
use crate::modes::{ContestError, Game, Outcome, Ownership};
use crate::protocol::{Refusal, Target};
use crate::service::{Access, Failure, RequestContext};
use crate::store::{StoreError, StoredGame};

impl RequestContext<'_> {
    /// The game that a move is for. It may have ended: by a button that outlived it, or by lying
    /// idle until now.
    pub async fn find(&mut self, target: Target) -> Result<StoredGame, Failure> {
        match self.look_for(target).await? {
            Some(stored) => Ok(stored),
            None => Err(self.explain_absence(target).await?.into()),
        }
    }

    pub async fn look_for(&mut self, target: Target) -> Result<Option<StoredGame>, Failure> {
        if let Target::Game(id) = target {
            return self.find_by_id(id).await.map(Some);
        }
        let mut games =
            self.tx.running_games(self.request.place.channel, self.request.player.id).await?;
        games.retain(|stored| target.admits(&stored.game));
        let is_own = |game: &Game| game.setup.mode.ownership() == Ownership::Solo;
        let focus =
            games.iter().find(|stored| is_own(&stored.game)).and_then(|stored| stored.focus);
        let is_focus = |game: &Game| Some(game.setup.id) == focus;
        let is_stray =
            target == Target::Current && !games.iter().any(|stored| is_focus(&stored.game));
        if is_stray {
            if self.is_waiting_for(focus).await? {
                return Ok(None);
            }
            self.refuse_if_beaten_to_it(focus, &games).await?;
        }
        let rank = |game: &Game| {
            let is_alive = game.abandoned_at().is_none_or(|at| at > self.now);
            let is_named = target != Target::Current && game.setup.mode.is_plain();
            (is_alive, is_named, is_focus(game), is_own(game), game.active_at())
        };
        // There is one try at a daily, so no stray move may fall back on it.
        let is_open = |&index: &usize| !is_stray || games[index].game.setup.mode.daily().is_none();
        let Some(chosen) =
            (0..games.len()).filter(is_open).max_by_key(|&index| rank(&games[index].game))
        else {
            return Ok(None);
        };
        self.ask_if_in_doubt(target, &games[chosen].game, focus, &games).await?;
        Ok(Some(self.settle(games.swap_remove(chosen))))
    }

    /// A daily follows its player everywhere. Any other game stays where it began.
    pub async fn find_by_id(&mut self, id: GameId) -> Result<StoredGame, Failure> {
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
    pub fn settle(&mut self, mut stored: StoredGame) -> StoredGame {
        if stored.game.expire(self.now) && self.access != Access::Read {
            self.tx.end_game(&stored.game);
        }
        stored
    }

    /// The player's latest finished game here and the channel's, with the later one last.
    pub async fn finished_games(&mut self, target: Target) -> Result<Vec<Game>, StoreError> {
        let stored =
            self.tx.latest_games(self.request.place.channel, self.request.player.id).await?;
        let mut games: Vec<_> = stored.into_iter().map(|stored| stored.game).collect();
        games.retain(|game| target.admits(game));
        games.sort_by_key(|game| game.ending.map(|ending| ending.at));
        Ok(games)
    }

    pub async fn explain_absence(&mut self, target: Target) -> Result<Refusal, Failure> {
        if self.waiting_contest().await?.is_some() {
            return Ok(ContestError::NotStarted.into());
        }
        let ownership =
            if let Target::Running(ownership) = target { ownership } else { Ownership::Solo };
        Ok(match self.finished_games(target).await?.pop() {
            Some(game)
                if game.is_secret_withheld
                    || self.has_just_ended(&game)
                    || self.left_it_idle(&game) =>
            {
                Refusal::over(&game.view())
            }
            _ => match self
                .tx
                .open_daily(self.request.player.id)
                .await?
                .filter(|_| ownership == Ownership::Solo)
            {
                Some(kind) => Refusal::OpenDaily(kind),
                None => self.require_allowed_channel().err().unwrap_or(Refusal::NoGame(ownership)),
            },
        })
    }

    fn left_it_idle(&self, game: &Game) -> bool {
        game.setup.starter.id == self.request.player.id
            && game.ending.is_some_and(|ending| ending.outcome == Outcome::Abandoned)
    }
}

impl Target {
    fn admits(self, game: &Game) -> bool {
        !matches!(self, Self::Running(ownership) if ownership != game.setup.mode.ownership())
    }
}
