//! The players whom a server has banned, and the latest changes that its admins made.

use super::db::row::Row;
use super::db::value::values;
use super::{Result, Tombstone, Tx};
use crate::common::{GameId, Player, PlayerId, RequestId, ServerId, Timestamp};
use crate::protocol::{Change, LoggedChange};

/// As many as the settings have room for.
const KEPT: usize = 8;

impl Tx {
    pub async fn is_banned(
        &mut self,
        server: ServerId,
        player: PlayerId,
        now: Timestamp,
    ) -> Result<bool> {
        let sql = "SELECT player_id FROM bans WHERE server_id = $1 AND player_id = $2";
        Ok(!self.fetch(sql, values![server, player]).await?.is_empty()
            || !self.tombstones(Tombstone::Ban(server, player), now).await?.is_empty())
    }

    /// Those who have deleted their data are not among them.
    pub async fn banned_players(&mut self, server: ServerId) -> Result<Vec<Player>> {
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
        self.refresh_boards_of(player);
    }

    pub async fn unban(&mut self, server: ServerId, player: PlayerId) -> Result<()> {
        self.queue(
            "DELETE FROM bans WHERE server_id = $1 AND player_id = $2",
            values![server, player],
        );
        self.refresh_boards_of(player);
        self.delete_tombstone(Tombstone::Ban(server, player)).await
    }

    /// Call this before a player is deleted. Each tombstone holds its server's id, so that a purge of
    /// that server finds it.
    pub async fn leave_ban_tombstones(&mut self, player: PlayerId) -> Result<()> {
        let sql = "SELECT server_id FROM bans WHERE player_id = $1";
        for server in
            self.list(sql, values![player], |row| row.integer("server_id").map(ServerId)).await?
        {
            self.leave_tombstone(
                Tombstone::Ban(server, player),
                server.to_string(),
                Timestamp(i64::MAX),
            )
            .await?;
        }
        Ok(())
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
        self.list(sql, values![server, player], |row| row.integer("id").map(GameId)).await
    }

    pub fn log_change(&mut self, server: ServerId, request: RequestId, logged: &LoggedChange) {
        let LoggedChange { change: Change { command, target, subject }, admin, at } = logged;
        for player in target.iter().chain([admin]).filter(|player| !player.name.is_empty()) {
            self.save_name(Some(server), player);
        }
        self.queue(
            "INSERT INTO admin_log VALUES ($1, $2, $3, $4, $5, $6, $7)",
            values![
                request,
                server,
                admin.id,
                &**command,
                target.as_ref().map(|player| player.id),
                subject.clone(),
                *at
            ],
        );
        self.queue(
            "DELETE FROM admin_log WHERE server_id = $1 AND request_id NOT IN (
                 SELECT request_id FROM admin_log
                 WHERE server_id = $1 ORDER BY request_id DESC LIMIT $2)",
            values![server, KEPT],
        );
    }

    /// The latest comes first.
    pub async fn logged_changes(&mut self, server: ServerId) -> Result<Vec<LoggedChange>> {
        let sql = "
            SELECT l.*, a.name AS admin_name, t.name AS target_name FROM admin_log l
            LEFT JOIN names a ON a.player_id = l.admin_id AND a.server_id = $1
            LEFT JOIN names t ON t.player_id = l.target_id AND t.server_id = $1
            WHERE l.server_id = $1 ORDER BY l.request_id DESC";
        let read = |row: &Row| {
            let change = Change {
                command: row.parsed("command")?,
                target: row.optional_player("target_id", "target_name")?,
                subject: row.optional_parsed("subject")?,
            };
            Ok(LoggedChange {
                change,
                admin: row.player("admin_id", "admin_name")?,
                at: row.time("made_at")?,
            })
        };
        self.list(sql, values![server], read).await
    }
}
