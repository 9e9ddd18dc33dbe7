//! When each shard was last up, and the days that an outage excuses.

use std::time::Duration;

use super::db::row::Row;
use super::db::value::values;
use super::{Boards, NO_SERVER, Result, Tx};
use crate::common::{
    ContestId, CupId, Day, LiveBoardId, PlayerId, ServerId, Shards, Timestamp, Zone,
};
use crate::guild::Calendar;
use crate::ranking::Outages;

/// A player counts as playing on a shard if they opened a daily there within this many days.
const RECENT_DAYS: i64 = 30;

impl Tx {
    /// When the shard of a server, or of direct messages, could last take requests.
    pub async fn last_up(&mut self, server: Option<ServerId>) -> Result<Option<Timestamp>> {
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
    ) -> Result<Vec<(u32, Timestamp)>> {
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
    pub async fn outages(&mut self, player: Option<PlayerId>) -> Result<Outages> {
        let sql = "SELECT day FROM outages UNION SELECT day FROM excused_days WHERE player_id = $1";
        let days = self.list(sql, values![player], |row| row.integer("day").map(Day)).await?;
        Ok(Outages(days.into_iter().collect()))
    }

    /// The days that cannot break a server's streak.
    pub async fn server_outages(
        &mut self,
        server: ServerId,
        calendar: &Calendar,
    ) -> Result<Outages> {
        let sql = "SELECT day, zone FROM local_outages WHERE ($1 >> 22) % total BETWEEN first_shard AND last_shard";
        let read = |row: &Row| Ok((Day(row.integer("day")?), row.parsed::<Zone>("zone")?));
        let mut local = self.list(sql, values![server], read).await?;
        local.retain(|&(day, zone)| {
            [zone.start(day), zone.end(day)].iter().any(|&at| calendar.zone_at(at) == zone)
        });
        let mut outages = self.outages(None).await?;
        outages.0.extend(local.into_iter().map(|(day, _)| day).chain(calendar.days_cut_short()));
        Ok(outages)
    }

    /// Excuses the dates that an outage touched, for those who play dailies on these shards. Direct
    /// messages are on shard 0.
    pub async fn excuse_outage(
        &mut self,
        shards: Shards,
        began: Timestamp,
        now: Timestamp,
    ) -> Result<()> {
        let sql = "SELECT zone FROM servers UNION SELECT 'UTC'";
        let zones = self.list(sql, [], |row| row.parsed::<Zone>("zone")).await?;
        let is_for_everyone = shards.count() == shards.total && zones.len() == 1;
        // The earliest comes first, as each can carry a streak to the next.
        for day in (Zone::UTC.day(began).0 - 1..=Zone::UTC.day(now).0 + 1).map(Day) {
            let required = self.outages(None).await?.last_day_required_before(day);
            for &zone in
                zones.iter().filter(|zone| (zone.day(began)..=zone.day(now)).contains(&day))
            {
                if is_for_everyone {
                    self.queue(
                        "INSERT INTO outages (day) VALUES ($1) ON CONFLICT DO NOTHING",
                        values![day],
                    );
                } else {
                    self.excuse_local_day(shards, zone, day, required);
                }
            }
            self.extend_excused_streaks(day, required);
        }
        Ok(())
    }

    /// A player's zones are those of their servers, or else UTC. Their streak may still gain the two
    /// dates before `required`.
    fn excuse_local_day(&mut self, shards: Shards, zone: Zone, day: Day, required: Day) {
        self.queue(
            "INSERT INTO local_outages VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            values![day, zone, shards.total, shards.first, shards.last],
        );
        self.queue(
            "INSERT INTO excused_days (player_id, day)
             SELECT player_id, $1 FROM streaks s
             WHERE last_day + saved_days >= $2 - 2 AND player_id IN (
                 SELECT player_id FROM daily_players p JOIN servers ON id = p.server_id WHERE zone = $7
                 UNION ALL
                 SELECT r.player_id FROM streaks r LEFT JOIN daily_players p ON p.player_id = r.player_id
                 WHERE $7 = 'UTC' AND NOT EXISTS (SELECT 1 FROM servers WHERE id = p.server_id)
             ) AND (
                 SELECT COUNT(*) FROM games g WHERE g.owner_id = s.player_id AND g.daily_day >= $2 - $6
                     AND (g.server_id >> 22) % $3 BETWEEN $4 AND $5) > 0
             ON CONFLICT DO NOTHING",
values![day, required, shards.total, shards.first, shards.last, RECENT_DAYS, zone]);
    }

    /// Excuses the dates that a change of zone has cut short, for the server's players who had yet to
    /// solve them. So that changing zones cannot stand in for playing, a player gains by one change in
    /// 30 days.
    pub async fn excuse_cut_days(&mut self, server: ServerId, days: &[Day]) -> Result<()> {
        let outages = self.outages(None).await?;
        for &day in days {
            let required = outages.last_day_required_before(day);
            self.queue(
                "INSERT INTO excused_days (player_id, day, was_cut_short)
                 SELECT s.player_id, $2, 1 FROM daily_players p JOIN streaks s ON s.player_id = p.player_id
                 WHERE p.server_id = $1 AND s.last_day + s.saved_days >= $3 AND s.last_day < $2 AND NOT EXISTS (
                     SELECT 1 FROM excused_days e WHERE e.player_id = s.player_id AND was_cut_short = 1
                         AND e.day > $4 - 30 AND e.day < $4)
                 ON CONFLICT DO NOTHING",
    values![server, day, required, days[0]]);
            self.extend_excused_streaks(day, required);
        }
        Ok(())
    }

    /// The streak board reads no one's excused days, so they become part of the streak's row.
    fn extend_excused_streaks(&mut self, day: Day, required: Day) {
        self.queue(
            "UPDATE streaks
             SET last_day = $1, saved_days = saved_days - CASE WHEN last_day < $2 THEN $2 - last_day ELSE 0 END
             WHERE last_day < $1 AND last_day + saved_days >= $2
                 AND player_id IN (SELECT player_id FROM excused_days WHERE day = $1)",
            values![day, required],
        );
    }

    /// Moves back the deadline of every contest and cup that was open in an outage of these shards.
    pub async fn extend_deadlines(
        &mut self,
        shards: Shards,
        began: Timestamp,
        lasted: Duration,
    ) -> Result<()> {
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
