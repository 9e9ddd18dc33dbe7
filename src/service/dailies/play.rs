//! `/moo daily`.

use crate::common::{Day, GameId};
use crate::modes::daily::{DAYS_BEFORE_A_WORD_REPEATS, DailyPuzzle};
use crate::modes::{Daily, DailyKind, Game, GameSetup, Mode};
use crate::protocol::Refusal;
use crate::ranking::Streak;
use crate::service::{Answer, RequestContext, edit_or_copy, publicly};
use crate::store::{Page, StoreError};
use crate::view;

impl RequestContext<'_> {
    /// An earlier day's puzzle that is still open comes first, or it would be lost from sight.
    pub async fn daily(&mut self, kind: DailyKind) -> Answer {
        let (player, wording) = (&self.request.player, self.request.wording);
        let today = Daily { day: self.now.day(), kind };
        let server = self.request.place.server;
        // The post's own button must work, wherever the post goes.
        if let (Some(server), Err(refusal)) = (server, self.require_allowed_channel())
            && self
                .tx
                .daily_post(server)
                .await?
                .is_none_or(|post| post.channel != self.request.place.channel)
        {
            return Err(refusal.into());
        }
        let is_today =
            |game: &Game| game.setup.mode.daily().is_some_and(|daily| daily.day >= today.day);
        let latest = self.tx.latest_daily(player.id, kind).await?.map(|stored| self.settle(stored));
        let open = latest.filter(|stored| stored.game.is_running() || is_today(&stored.game));
        // A game that began here has enrolled its player already, and an admin may have undone that.
        if let Some(server) = server
            .filter(|_| open.as_ref().is_none_or(|stored| stored.game.setup.place.server != server))
        {
            self.tx.add_daily_player(server, player);
        }
        if let Some(stored) = open {
            let note = match stored.game.is_running() {
                true => (!is_today(&stored.game)).then(|| view::dailies::unfinished(wording)),
                false => {
                    view::dailies::streak(wording, self.tx.streak(player.id, today.day).await?)
                }
            };
            return self.present(stored, note);
        }
        let setup = GameSetup { private: true, ..self.setup(Mode::Daily(today)).await? };
        let game = self.daily_puzzle(today).await?.game(kind, setup, self.now);
        self.present_new(game)
    }

    /// The day's first player causes the puzzle to be drawn, so no downtime can skip one.
    async fn daily_puzzle(&mut self, daily: Daily) -> Result<DailyPuzzle, StoreError> {
        if let Some(puzzle) = self.tx.daily_puzzle(daily).await? {
            return Ok(puzzle);
        }
        let recent = self
            .tx
            .daily_secrets_since(daily.kind, Day(daily.day.0 - DAYS_BEFORE_A_WORD_REPEATS))
            .await?;
        let puzzle = DailyPuzzle::draw(daily.kind, &recent, &mut *self.service.rng());
        self.tx.insert_daily_puzzle(daily, &puzzle).await
    }

    /// Returns a word on the streak, if this is a daily that has just been solved.
    pub async fn update_streak(&mut self, game: &Game) -> Result<Option<String>, StoreError> {
        if game.setup.mode.daily().and(game.won_in()).is_none() {
            return Ok(None);
        }
        // Counted afresh, since yesterday's puzzle of one kind may be solved after today's of another.
        let (player, outages) = (game.setup.starter.id, self.tx.outages().await?);
        let streak = Streak::of(&self.tx.solved_days(player).await?, &outages);
        self.tx.save_streak(player, streak);
        Ok(view::dailies::streak(self.request.wording, streak.as_of(self.now.day(), &outages)))
    }

    pub async fn share(&mut self, id: GameId) -> Answer {
        let game = self.find_by_id(id).await?.game;
        self.require_public_replies()?;
        let (player, in_server) = (&self.request.player, self.request.place.server.is_some());
        let streak = self.tx.streak(player.id, self.now.day()).await?;
        let result = game.shared_result().ok_or(Refusal::Unknown)?;
        publicly(view::dailies::share(self.public_wording(), player, &result, streak, in_server))
    }

    pub async fn daily_standings(&mut self, kind: DailyKind, page: Option<u16>) -> Answer {
        let server = self.server()?;
        let (daily, asker, number) =
            (Daily { day: self.now.day(), kind }, self.request.player.id, page.unwrap_or(0));
        let standings =
            self.tx.daily_standings(Page { server, number, asker: Some(asker) }, daily).await?;
        edit_or_copy(
            view::dailies::standings(self.request.wording, daily, &standings, number, asker),
            page.is_some(),
        )
    }
}
