//! When each shard was last up, and the days that an outage excuses.

use std::time::Duration;

use super::db::value::values;
use super::{Boards, NO_SERVER, StoreError, Tx};
use crate::common::{ContestId, CupId, Day, LiveBoardId, PlayerId, ServerId, Shards, Timestamp};
use crate::ranking::Outages;

/// A player counts as playing on a shard if they opened a daily there within this many days.
const RECENT_DAYS: i64 = 30;

impl Tx {
    /// When the shard of a server, or of direct messages, could last take requests.
    pub async fn last_up(
        &mut self,
        server: Option<ServerId>,
    ) -> Result<Option<Timestamp>, StoreError> {
        let sql = "SELECT last_up FROM shard_uptimes WHERE shard = ($1 >> 22) % total";
        self.optional(sql, values![server.unwrap_or(NO_SERVER)], |row| row.time("last_up")).await
    }

    /// Returns the shards in a range that have not been up since this time, each with when it last
    /// was.
    /// If the number of shards has changed, they all start from the latest time known.
    pub async fn shards_down_since(
        &mut self,
        shards: Shards,
        time: Timestamp,
        now: Timestamp,
    ) -> Result<Vec<(u32, Timestamp)>, StoreError> {
        let sql = "SELECT MAX(total) AS total, MAX(last_up) AS last_up FROM shard_uptimes";
        let known = &self.fetch(sql, []).await?[0];
        if known.optional_integer("total")? != Some(shards.total.into()) {
            let last_up = known.optional_integer("last_up")?.map_or(now, Timestamp);
            self.queue("DELETE FROM shard_uptimes", []);
            for shard in 0..shards.total {
                let sql = "INSERT INTO shard_uptimes (shard, total, last_up) VALUES ($1, $2, $3)";
                self.queue(sql, values![shard, shards.total, last_up]);
            }
        }
        let sql = "SELECT shard, last_up FROM shard_uptimes
                   WHERE shard BETWEEN $1 AND $2 AND last_up < $3 ORDER BY shard";
        self.list(sql, values![shards.first, shards.last, time], |row| {
            Ok((row.count("shard")?, row.time("last_up")?))
        })
        .await
    }

    pub fn mark_up(&mut self, shards: Shards, now: Timestamp) {
        self.queue(
            "UPDATE shard_uptimes SET last_up = $3 WHERE shard BETWEEN $1 AND $2 AND last_up < $3",
            values![shards.first, shards.last, now],
        );
    }

    /// The days that cannot break this player's streak. With no player, it returns the days that
    /// are excused for everyone.
    pub async fn outages(&mut self, player: Option<PlayerId>) -> Result<Outages, StoreError> {
        let sql = "SELECT day FROM outages UNION SELECT day FROM excused_days WHERE player_id = $1";
        let days = self.list(sql, values![player], |row| row.integer("day").map(Day)).await?;
        Ok(Outages(days.into_iter().collect()))
    }

    /// The days that cannot break a server's streak.
    pub async fn server_outages(&mut self, server: ServerId) -> Result<Outages, StoreError> {
        let sql = "SELECT day FROM outages UNION SELECT day FROM shard_outages
                   WHERE ($1 >> 22) % total BETWEEN first_shard AND last_shard";
        let days = self.list(sql, values![server], |row| row.integer("day").map(Day)).await?;
        Ok(Outages(days.into_iter().collect()))
    }

    /// Excuses a day for those who play dailies on these shards. Direct messages are on shard 0.
    pub async fn excuse_day(&mut self, shards: Shards, day: Day) -> Result<(), StoreError> {
        if shards.count() == shards.total {
            self.queue(
                "INSERT INTO outages (day) VALUES ($1) ON CONFLICT DO NOTHING",
                values![day],
            );
            return Ok(());
        }
        self.queue(
            "INSERT INTO shard_outages VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            values![day, shards.total, shards.first, shards.last],
        );
        let required = self.outages(None).await?.last_day_required_before(day);
        self.queue(
            "INSERT INTO excused_days (player_id, day)
             SELECT player_id, $1 FROM streaks s WHERE last_day >= $2 AND (
                 SELECT COUNT(*) FROM games g
                 WHERE g.owner_id = s.player_id AND g.daily_day >= $2 - $6
                   AND (g.server_id >> 22) % $3 BETWEEN $4 AND $5) > 0
             ON CONFLICT DO NOTHING",
            values![day, required, shards.total, shards.first, shards.last, RECENT_DAYS],
        );
        // The streak board goes by `last_day` alone.
        self.queue(
            "UPDATE streaks SET last_day = $1
             WHERE last_day < $1
               AND player_id IN (SELECT player_id FROM excused_days WHERE day = $1)",
            values![day],
        );
        Ok(())
    }

    /// Moves back the deadline of every contest and cup that was open in an outage of these shards.
    pub async fn extend_deadlines(
        &mut self,
        shards: Shards,
        began: Timestamp,
        lasted: Duration,
    ) -> Result<(), StoreError> {
        // Their jobs come at the old deadlines, and then set the new ones.
        let contests = "
            UPDATE contests SET deadline = deadline + $2
            WHERE is_live = 1 AND deadline > $1 AND (server_id >> 22) % $3 BETWEEN $4 AND $5
            RETURNING id";
        let cups = "
            UPDATE cups
            SET closes_at = closes_at + $2 - CASE WHEN opens_at > $1 THEN opens_at - $1 ELSE 0 END
            WHERE is_live = 1 AND closes_at > $1 AND opens_at < $1 + $2
              AND (server_id >> 22) % $3 BETWEEN $4 AND $5
            RETURNING id";
        let outage = || values![began, lasted, shards.total, shards.first, shards.last];
        let contests =
            self.list(contests, outage(), |row| row.integer("id").map(ContestId)).await?;
        let cups = self.list(cups, outage(), |row| row.integer("id").map(CupId)).await?;
        let contests = contests.into_iter().map(LiveBoardId::Contest);
        for board in contests.chain(cups.into_iter().map(LiveBoardId::Cup)) {
            self.mark_changed(Boards::One(board));
        }
        Ok(())
    }
}
