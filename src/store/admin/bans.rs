//! The players whom a server has banned.

use crate::common::{GameId, Player, PlayerId, ServerId, Timestamp};
use crate::store::db::value::values;
use crate::store::{StoreError, Trace, Tx};

impl Tx {
    pub async fn is_banned(
        &mut self,
        server: ServerId,
        player: PlayerId,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        let sql = "SELECT player_id FROM bans WHERE server_id = $1 AND player_id = $2";
        Ok(!self.fetch(sql, values![server, player]).await?.is_empty()
            || !self.traces(Trace::Ban(server, player), now).await?.is_empty())
    }

    /// Those who have deleted their data are not among them.
    pub async fn banned_players(&mut self, server: ServerId) -> Result<Vec<Player>, StoreError> {
        let sql = "SELECT b.player_id, n.name FROM bans b
                   LEFT JOIN names n ON n.player_id = b.player_id AND n.server_id = $1
                   WHERE b.server_id = $1 ORDER BY b.player_id";
        self.list(sql, values![server], |row| row.player("player_id", "name")).await
    }

    pub fn ban(&mut self, server: ServerId, player: PlayerId) {
        self.queue(
            "INSERT INTO servers (id, has_bans) VALUES ($1, 1)
             ON CONFLICT (id) DO UPDATE SET has_bans = 1",
            values![server],
        );
        self.queue(
            "INSERT INTO bans VALUES ($1, $2) ON CONFLICT DO NOTHING",
            values![server, player],
        );
        self.relist(player);
    }

    pub async fn unban(&mut self, server: ServerId, player: PlayerId) -> Result<(), StoreError> {
        self.queue(
            "DELETE FROM bans WHERE server_id = $1 AND player_id = $2",
            values![server, player],
        );
        self.relist(player);
        self.delete_trace(Trace::Ban(server, player)).await
    }

    /// Call this before a player is deleted. Each trace holds its server's id, so that a purge of
    /// that server finds it.
    pub async fn keep_ban_traces(&mut self, player: PlayerId) -> Result<(), StoreError> {
        let sql = "SELECT server_id FROM bans WHERE player_id = $1";
        for server in
            self.list(sql, values![player], |row| row.integer("server_id").map(ServerId)).await?
        {
            self.keep_trace(Trace::Ban(server, player), server.to_string(), Timestamp(i64::MAX))
                .await?;
        }
        Ok(())
    }

    /// The running games that a player has started in a server.
    pub async fn games_started_by(
        &mut self,
        server: ServerId,
        player: PlayerId,
    ) -> Result<Vec<GameId>, StoreError> {
        let sql = "SELECT g.id FROM participants p JOIN games g ON g.id = p.game_id
                   WHERE p.player_id = $2 AND g.starter_id = $2 AND g.server_id = $1
                     AND g.outcome IS NULL";
        self.list(sql, values![server, player], |row| row.integer("id").map(GameId)).await
    }
}
