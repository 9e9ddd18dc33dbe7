//! Stats and leaderboards.

use crate::common::{Player, PlayerId, Wording};
use crate::protocol::{Refusal, Screen};
use crate::ranking::LeaderboardQuery;
use crate::service::{Answer, Failure, RequestContext, edit_or_copy, privately, publicly};
use crate::store::Scope;
use crate::view;

impl RequestContext<'_> {
    /// A hidden player's stats are shown to that player alone.
    pub async fn stats(&mut self, player: Option<&Player>) -> Answer {
        let asker = &self.request.player;
        let player = player.unwrap_or(asker);
        let scope = Scope { player: player.id, server: self.request.place.server };
        let is_hidden = self.tx.is_hidden(player.id).await?;
        if player.id != asker.id && (is_hidden || scope.server.is_none()) {
            return Err(if scope.server.is_none() {
                Refusal::StatsOutsideServer
            } else {
                Refusal::HiddenPlayer
            }
            .into());
        }
        let stats = self.tx.player_stats(scope, self.settings.season, asker.id, self.now).await?;
        let screen =
            view::players::stats(self.wording(is_hidden), player, scope.server.is_some(), &stats);
        if is_hidden { privately(screen) } else { publicly(screen) }
    }

    pub async fn leaderboard(&mut self, query: LeaderboardQuery) -> Answer {
        publicly(self.standings(self.wording(false), query).await?)
    }

    pub async fn browse_leaderboard(
        &mut self,
        query: LeaderboardQuery,
        owner: Option<PlayerId>,
    ) -> Answer {
        let is_own = owner == Some(self.request.player.id);
        let wording = self.wording(!is_own || self.request.source_is_private());
        edit_or_copy(self.standings(wording, query).await?, is_own)
    }

    async fn standings(
        &mut self,
        wording: Wording,
        query: LeaderboardQuery,
    ) -> Result<Screen, Failure> {
        let (asker, seasons) = (&self.request.player, self.settings.season);
        let Some(server) = self.request.place.server else {
            if !query.measure.has_periods() {
                return Err(Refusal::OnlyInServers.into());
            }
            let scope = Scope { player: asker.id, server: None };
            let record = self.tx.record(scope, query.period.start(self.now)).await?;
            return Ok(view::players::own_record(wording, query, &record, asker));
        };
        let (query, season) = (query.normalized(), self.season(query.season.map(i64::from))?);
        let mut board = self.tx.leaderboard(server, query, season, asker, self.now).await?;
        board.asker_is_hidden = self.tx.is_hidden(asker.id).await?;
        Ok(view::players::leaderboard(wording, query, seasons, &board, asker.id, self.now))
    }

    /// By default the one that is on.
    pub fn season(&self, asked: Option<i64>) -> Result<u16, Refusal> {
        let latest = self.settings.season;
        let season = asked.map_or(Some(latest), |season| season.try_into().ok());
        season.filter(|season| (1..=latest).contains(season)).ok_or(Refusal::NoSuchSeason(latest))
    }
}
