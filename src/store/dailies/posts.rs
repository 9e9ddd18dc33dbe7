//! Where and when the daily puzzles are announced.

use crate::common::{ChannelId, RoleId, ServerId, Timestamp, Wording};
use crate::server::DailyPost;
use crate::store::db::row::Row;
use crate::store::db::value::values;
use crate::store::{StoreError, Tx};

impl Tx {
    pub async fn daily_post(&mut self, server: ServerId) -> Result<Option<DailyPost>, StoreError> {
        let read = |row: &Row| {
            Ok(DailyPost {
                channel: ChannelId(row.integer("channel_id")?),
                wording: row.language()?.unwrap_or_else(Wording::english),
                next: match row.optional_parsed("fault")? {
                    Some(fault) => Err(fault),
                    None => Ok(row.time("due_at")?),
                },
                claimed_at: row.optional_integer("claimed_at")?.map(Timestamp),
                hour: row.count("hour")?,
                role: row.optional_integer("role_id")?.map(RoleId),
            })
        };
        self.optional("SELECT * FROM daily_posts WHERE server_id = $1", values![server], read).await
    }

    pub fn save_daily_post(&mut self, server: ServerId, post: DailyPost) {
        let fault = post.next.err().map(|fault| <&str>::from(fault).to_owned());
        self.queue(
            "INSERT INTO daily_posts (server_id, channel_id, language, due_at, fault, claimed_at,
                                      hour, role_id)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (server_id) DO UPDATE
             SET channel_id = $2, language = $3, due_at = $4, fault = $5, claimed_at = $6,
                 hour = $7, role_id = $8",
            values![
                server,
                post.channel,
                post.wording.tag(),
                post.next.ok(),
                fault,
                post.claimed_at,
                post.hour,
                post.role
            ],
        );
    }

    /// Returns true once for a server, and never while it has the post.
    pub async fn claim_post_offer(&mut self, server: ServerId) -> Result<bool, StoreError> {
        let sql = "UPDATE servers SET was_offered_post = 1
                   WHERE id = $1 AND was_offered_post = 0
                     AND id NOT IN (SELECT server_id FROM daily_posts WHERE server_id = $1)
                   RETURNING id";
        Ok(!self.fetch(sql, values![server]).await?.is_empty())
    }

    pub fn delete_daily_post(&mut self, server: ServerId) {
        self.queue("DELETE FROM daily_posts WHERE server_id = $1", values![server]);
    }
}
