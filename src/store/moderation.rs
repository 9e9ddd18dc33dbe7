//! The players whom a server has banned, and the latest changes that its admins made.

use super::{Reader, Result, Tombstone, Tx, columns, row, values};
use crate::common::{GameId, Player, PlayerId, RequestId, ServerId, Timestamp};
use crate::protocol::{Change, LoggedChange};

/// As many as the settings have room for.
const KEPT: usize = 8;

row!(Change { command, target, subject });
row!(LoggedChange { change, admin, at: made_at });

impl Reader {
    pub async fn is_banned(
        &mut self,
        server: ServerId,
        player: PlayerId,
        now: Timestamp,
    ) -> Result<bool> {
        let sql = "SELECT 1 FROM bans WHERE server_id = $1 AND player_id = $2";
        Ok(self.exists(sql, values![server, player]).await?
            || !self.tombstones(Tombstone::Ban(server, player), now).await?.is_empty())
    }

    /// Those who have deleted their data are not among them.
    pub async fn banned_players(&mut self, server: ServerId) -> Result<Vec<Player>> {
        let sql = "SELECT b.player_id, COALESCE(n.name, '') FROM bans b
                   LEFT JOIN names n ON n.player_id = b.player_id AND n.server_id = $1
                   WHERE b.server_id = $1 ORDER BY b.player_id";
        let players = self.fetch_all(sql, values![server]).await?;
        Ok(players.into_iter().map(|(id, name)| Player { id, name }).collect())
    }

    /// The player under their name in a server.
    pub async fn named(&mut self, server: ServerId, id: PlayerId) -> Result<Player> {
        let sql = "SELECT name FROM names WHERE player_id = $1 AND server_id = $2";
        let name = self.fetch_scalars(sql, values![id, server]).await?.pop();
        Ok(Player { id, name: name.unwrap_or_default() })
    }

    /// The running games that a player has started in a server.
    pub async fn games_started_by(
        &mut self,
        server: ServerId,
        player: PlayerId,
    ) -> Result<Vec<GameId>> {
        let sql = "SELECT g.id FROM participants p JOIN games g ON g.id = p.game_id
                   WHERE p.player_id = $2 AND g.starter_id = $2 AND g.server_id = $1
                     AND g.outcome IS NULL";
        self.fetch_scalars(sql, values![server, player]).await
    }

    /// The latest comes first.
    pub async fn logged_changes(&mut self, server: ServerId) -> Result<Vec<LoggedChange>> {
        let sql = "
            SELECT l.*, a.name AS admin_name, t.name AS target_name FROM admin_log l
            LEFT JOIN names a ON a.player_id = l.admin_id AND a.server_id = $1
            LEFT JOIN names t ON t.player_id = l.target_id AND t.server_id = $1
            WHERE l.server_id = $1 ORDER BY l.request_id DESC";
        self.fetch_all(sql, values![server]).await
    }
}

impl Tx {
    pub fn ban(&mut self, server_id: ServerId, player_id: PlayerId) {
        self.upsert("servers", columns![id: server_id], columns![has_bans: true]);
        self.insert_if_new("bans", columns![server_id, player_id]);
        self.mark_changed_with(player_id);
    }

    pub async fn unban(&mut self, server: ServerId, player: PlayerId) -> Result<()> {
        let sql = "DELETE FROM bans WHERE server_id = $1 AND player_id = $2";
        self.queue(sql, values![server, player]);
        self.mark_changed_with(player);
        self.delete_tombstone(Tombstone::Ban(server, player)).await
    }

    /// Call this before a player is deleted. Each tombstone holds its server's id, so that a purge of
    /// that server finds it.
    pub async fn leave_ban_tombstones(&mut self, player: PlayerId) -> Result<()> {
        let sql = "SELECT server_id FROM bans WHERE player_id = $1";
        for server in self.fetch_scalars(sql, values![player]).await? {
            let ban = Tombstone::Ban(server, player);
            self.leave_tombstone(ban, server.to_string(), Timestamp(i64::MAX)).await?;
        }
        Ok(())
    }

    pub fn log_change(&mut self, server_id: ServerId, id: RequestId, logged: &LoggedChange) {
        let players = logged.change.target.iter().chain([&logged.admin]);
        for player in players.filter(|player| !player.name.is_empty()) {
            self.save_name(Some(server_id), player);
        }
        self.insert("admin_log", columns![request_id: id, server_id, logged]);
        let sql = "DELETE FROM admin_log WHERE server_id = $1 AND request_id NOT IN (
                       SELECT request_id FROM admin_log
                       WHERE server_id = $1 ORDER BY request_id DESC LIMIT $2)";
        self.queue(sql, values![server_id, KEPT]);
    }
}
