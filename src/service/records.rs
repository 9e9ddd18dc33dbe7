//! Stats and leaderboards.

use super::{Answer, Visit, edit_or_copy};
use crate::ids::{Player, PlayerId};
use crate::ranking::LeaderboardQuery;
use crate::reply::{Audience, Response};
use crate::store::{Scope, StoreError};
use crate::timestamp::Timestamp;
use crate::view::{self, Refusal, Screen};

impl Visit<'_> {
    pub(super) async fn stats(&mut self, player: Option<&Player>) -> Answer {
        let player = player.unwrap_or(&self.request.player);
        let scope = Scope { player: player.id, server: self.request.place.server };
        if scope.server.is_none() && player.id != self.request.player.id {
            return Err(Refusal::StatsOutsideServer.into());
        }
        let record = self.tx.record(scope, Timestamp(0)).await?;
        let streak = self.tx.win_streak(scope).await?;
        let screen = view::stats(self.wording, player, scope.server.is_some(), &record, streak);
        Ok(Response::Post(screen, Audience::Everyone).into())
    }

    pub(super) async fn leaderboard(&mut self, query: LeaderboardQuery) -> Answer {
        Ok(Response::Post(self.standings(query).await?, Audience::Everyone).into())
    }

    pub(super) async fn browse_leaderboard(
        &mut self,
        query: LeaderboardQuery,
        owner: Option<PlayerId>,
    ) -> Answer {
        Ok(edit_or_copy(self.standings(query).await?, owner == Some(self.request.player.id)))
    }

    async fn standings(&mut self, query: LeaderboardQuery) -> Result<Screen, StoreError> {
        let asker = &self.request.player;
        Ok(if let Some(server) = self.request.place.server {
            let board = self.tx.leaderboard(server, query, asker, self.now).await?;
            view::leaderboard(self.wording, query, &board, asker.id, self.now)
        } else {
            let scope = Scope { player: asker.id, server: None };
            let record = self.tx.record(scope, query.period.start(self.now)).await?;
            view::own_record(self.wording, query, &record, asker)
        })
    }
}
