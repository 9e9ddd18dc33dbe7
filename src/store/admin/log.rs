//! The latest changes that a server's admins made.

use crate::common::{RequestId, ServerId};
use crate::protocol::{Change, LoggedChange};
use crate::store::db::row::Row;
use crate::store::db::value::values;
use crate::store::{StoreError, Tx};

/// As many as the settings have room for.
const KEPT: usize = 8;

impl Tx {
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
    pub async fn logged_changes(
        &mut self,
        server: ServerId,
    ) -> Result<Vec<LoggedChange>, StoreError> {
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
