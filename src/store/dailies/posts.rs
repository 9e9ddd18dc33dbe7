//! Where and when the daily puzzles are announced.

use crate::common::{ChannelId, ServerId, Timestamp, Wording};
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
            })
        };
        self.optional("SELECT * FROM daily_posts WHERE server_id = $1", values![server], read).await
    }

    pub fn save_daily_post(&mut self, server: ServerId, post: DailyPost) {
        let fault = post.next.err().map(|fault| <&str>::from(fault).to_owned());
        self.queue(
            "INSERT INTO daily_posts (server_id, channel_id, language, due_at, fault, claimed_at)
             VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (server_id) DO UPDATE
             SET channel_id = $2, language = $3, due_at = $4, fault = $5, claimed_at = $6",
            values![
                server,
                post.channel,
                post.wording.tag(),
                post.next.ok(),
                fault,
                post.claimed_at
            ],
        );
    }

    pub fn delete_daily_post(&mut self, server: ServerId) {
        self.queue("DELETE FROM daily_posts WHERE server_id = $1", values![server]);
    }
}
