//! When each shard was last up, and what an outage makes up for.

use std::time::Duration;

use super::{NO_SERVER, Reader, Result, Tx, columns, values};
use crate::common::{BoardId, Day, ServerId, Shards, Timestamp};
use crate::guild::Calendar;
use crate::ranking::Outages;

/// No shorter outage holds a whole date, even when the clocks go forward.
const SHORTEST_DATE: Duration = Duration::from_hours(23);

impl Reader {
    /// When the shard of a server, or of direct messages, could last take requests.
    pub async fn last_up(&mut self, server: Option<ServerId>) -> Result<Option<Timestamp>> {
        let sql = "SELECT last_up FROM shard_uptimes WHERE shard = ($1 >> 22) % total";
        Ok(self.fetch_scalars(sql, values![server.max(Some(NO_SERVER))]).await?.pop())
    }

    /// The dates of this calendar that lie wholly within an outage.
    pub async fn outages(&mut self, calendar: &Calendar) -> Result<Outages> {
        let outages =
            self.fetch_all("SELECT began_at, ended_at FROM long_outages", Vec::new()).await?;
        let dates = |(began, ended): (Timestamp, _)| {
            let before = began - Duration::from_millis(1);
            (calendar.zone.day(before).0 + 1..calendar.zone.day(ended).0).map(Day)
        };
        Ok(Outages(outages.into_iter().flat_map(dates).collect()))
    }
}

impl Tx {
    /// Returns the shards in a range that have not been up since this time, each with when it last
    /// was. If the number of shards has changed, they all start from the latest time known.
    pub async fn shards_down_since(
        &mut self,
        Shards { first, last, total }: Shards,
        time: Timestamp,
        now: Timestamp,
    ) -> Result<Vec<(u32, Timestamp)>> {
        let sql = "SELECT MAX(total), MAX(last_up) FROM shard_uptimes";
        let (known, last_up): (Option<i64>, Option<_>) = self.fetch_one(sql, Vec::new()).await?;
        if known != Some(total.into()) {
            self.queue("DELETE FROM shard_uptimes", Vec::new());
            let last_up = last_up.unwrap_or(now);
            (0..total)
                .for_each(|shard| self.insert("shard_uptimes", columns![shard, total, last_up]));
        }
        let sql = "SELECT shard, last_up FROM shard_uptimes
                   WHERE shard BETWEEN $1 AND $2 AND last_up < $3 ORDER BY shard";
        let down = self.fetch_all::<(i64, _)>(sql, values![first, last, time]).await?;
        Ok(down.into_iter().map(|(shard, last_up)| (shard as u32, last_up)).collect())
    }

    pub fn mark_up(&mut self, shards: Shards, now: Timestamp) {
        let sql =
            "UPDATE shard_uptimes SET last_up = $3 WHERE shard BETWEEN $1 AND $2 AND last_up < $3";
        self.queue(sql, values![shards.first, shards.last, now]);
    }

    /// Moves back the deadline of every contest and cup that was open in an outage of these shards.
    /// A streak follows its player across shards, so a long outage of any counts for all.
    pub async fn make_up_for_outage(
        &mut self,
        shards: Shards,
        began_at: Timestamp,
        ended_at: Timestamp,
    ) -> Result<()> {
        let lasted = ended_at.since(began_at);
        if lasted >= SHORTEST_DATE {
            self.insert_if_new("long_outages", columns![began_at, ended_at]);
        }
        // Their jobs come at the old deadlines, and then set the new ones.
        let contests = "
            UPDATE contests SET deadline = deadline + $2
            WHERE is_live = 1 AND deadline > $1
              AND (CASE WHEN server_id > 0 THEN server_id ELSE 0 END >> 22) % $3 BETWEEN $4 AND $5
            RETURNING id";
        let cups = "
            UPDATE cups
            SET closes_at = closes_at + $2 - CASE WHEN opens_at > $1 THEN opens_at - $1 ELSE 0 END
            WHERE is_live = 1 AND closes_at > $1 AND opens_at < $1 + $2
              AND (server_id >> 22) % $3 BETWEEN $4 AND $5
            RETURNING id";
        let outage = values![began_at, lasted, shards.total, shards.first, shards.last];
        for id in self.fetch_scalars(contests, outage.clone()).await? {
            self.mark_changed(BoardId::Contest(id));
        }
        for id in self.fetch_scalars(cups, outage).await? {
            self.mark_changed(BoardId::Cup(id));
        }
        Ok(())
    }
}
