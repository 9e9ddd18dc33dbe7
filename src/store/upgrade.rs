//! The part of migration 25 that SQL cannot do, since it takes time zones and Moo's rules for
//! letters. The migration leaves a row for each server, and this deletes it when it is done.

use std::collections::BTreeSet;

use super::{Lock, Result, Store, Tx, columns, row, values};
use crate::common::{Day, PlayerId, ServerId, Timestamp, Zone};
use crate::guild::Calendar;
use crate::guild::word_lists::ListName;
use crate::modes::{Daily, Edition};
use crate::ranking::{Streak, StreakLog};

row! {
    struct OldServer {
        id: ServerId,
        calendar: Calendar,
        /// Each as the moment at which it was left, `=` and its name.
        earlier_zones: Vec<String>,
        solved_days: Vec<Day>,
        /// Each as a date, `=` and the zone whose date it is. For every zone, that is `*`.
        outage_days: Vec<String>,
    }
}

row! {
    /// A try that began in another place.
    struct Visitor {
        player_id: PlayerId,
                day: Day,
        edition: Edition,
        started_at: Timestamp,
        ended_at: Option<Timestamp>,
        due_at: Option<Timestamp>,
    }
}

impl Store {
    pub(super) async fn finish_upgrade(&self) -> Result<()> {
        let sql = "SELECT *, 0 AS held_day, 0 AS held_until FROM upgrading_servers LIMIT 100";
        while self.read().await?.exists(sql, Vec::new()).await? {
            let mut tx = self.write(&[Lock::Everything]).await?;
            for server in tx.fetch_all::<OldServer>(sql, Vec::new()).await? {
                upgrade_dates(&mut tx, &server).await?;
                upgrade_lists(&mut tx, server.id).await?;
                tx.queue("DELETE FROM upgrading_servers WHERE id = $1", values![server.id]);
            }
            tx.commit().await?;
        }
        Ok(())
    }
}

fn pairs(items: &[String]) -> impl Iterator<Item = (i64, Option<Zone>)> {
    let pairs = items.iter().filter_map(|item| item.split_once('='));
    pairs.filter_map(|(number, zone)| Some((number.parse().ok()?, zone.parse().ok())))
}

async fn upgrade_dates(tx: &mut Tx, old: &OldServer) -> Result<()> {
    let OldServer { id: server_id, ref calendar, .. } = *old;
    let earlier =
        pairs(&old.earlier_zones).filter_map(|(left, zone)| Some((Timestamp(left), zone?)));
    let earlier = Vec::from_iter(earlier);
    let zone_at =
        |at| earlier.iter().find(|(left, _)| at < *left).map_or(calendar.zone, |old| old.1);

    // A move west took the date back. The latest date now holds until it has ended.
    let held_day = earlier.iter().map(|&(left, zone)| zone.day(left)).max().unwrap_or_default();
    let calendar =
        Calendar { held_day, held_until: calendar.zone.end(held_day), ..calendar.clone() };
    tx.update("servers", columns![id: server_id], columns![calendar]);
    for card in tx.cards(server_id).await? {
        let day = card.day.max(held_day);
        tx.update("live_boards", columns![id: card.id], columns![day, ends_at: calendar.end(day)]);
    }

    let sql = "SELECT e.*, g.started_at, p.due_at FROM daily_entries e
               JOIN games g ON g.id = e.game_id AND g.server_id <> e.server_id
               JOIN daily_players p ON p.server_id = e.server_id AND p.player_id = e.player_id
               WHERE e.server_id = $1 ORDER BY e.day DESC";
    for one in tx.fetch_all::<Visitor>(sql, values![server_id]).await? {
        let began_on = zone_at(one.started_at).day(one.started_at);
        let is_due = one.due_at.is_some_and(|due| calendar.zone.day(due) <= one.day);
        let is_early = one.day > began_on && (one.ended_at.is_none() || is_due);
        if is_early {
            tx.schedule_entry(server_id, one.player_id, Some(calendar.end(one.day.previous())));
        }
        let edition = Daily { day: one.day, kind: one.edition.kind }.edition(&calendar);
        if is_early || began_on > one.day || edition != one.edition {
            let sql = "DELETE FROM daily_entries
                       WHERE server_id = $1 AND day = $2 AND edition = $3 AND player_id = $4";
            tx.queue(sql, values![server_id, one.day, one.edition, one.player_id]);
        }
    }

    // A server's streak was its solved dates in a row, but for those that an outage touched or a
    // move east cut short.
    let held_at = |zone: Zone, day| zone_at(zone.at_hour(Day(day), 0)) == zone;
    let is_local = |&(day, zone): &(i64, Option<Zone>)| {
        zone.is_none_or(|zone| held_at(zone, day) || held_at(zone, day + 1))
    };
    let mut excused =
        BTreeSet::from_iter(pairs(&old.outage_days).filter(is_local).map(|pair| pair.0));
    for &(left, zone) in &earlier {
        let days = zone.day(left).0..zone_at(left).day(left).0.max(zone.day(left).0 + 1);
        excused.extend(days.filter(|&day| zone_at(left).end(Day(day)) < zone.end(Day(day))));
    }
    let mut streak = Streak::default();
    for &day in BTreeSet::from_iter(&old.solved_days) {
        let goes_on = (streak.last_day.0 + 1..day.0).all(|between| excused.contains(&between));
        let days = if goes_on { streak.days + 1 } else { 1 };
        streak = Streak { days, best: streak.best.max(days), last_day: day };
    }
    // Two missed dates end no streak now, so only the excused dates beyond those are skipped.
    let gap = (streak.last_day.0 + 1..).take_while(|day| excused.contains(day)).count() as i64;
    streak.last_day.0 += (gap - 2).max(0);
    let (settled_days, settled_day) = (streak.days, streak.last_day);
    let log = StreakLog { latest: streak, settled_days, settled_day, recent: Vec::new() };
    let sql = "SELECT MAX(day) FROM daily_entries WHERE server_id = $1";
    if let (Some::<Day>(opened_day),) = tx.fetch_one(sql, values![server_id]).await? {
        tx.insert("daily_servers", columns![server_id, opened_day, log]);
    } else if streak.best > 0 {
        tx.insert("daily_servers", columns![server_id, opened_day: streak.last_day, log]);
    }
    Ok(())
}

/// The rules for letters have changed since some lists were filed under their names. Where two names
/// now read alike, the second is still found by its exact spelling.
async fn upgrade_lists(tx: &mut Tx, server: ServerId) -> Result<()> {
    let sql = "UPDATE word_lists SET name_key = $3 WHERE server_id = $1 AND name_key = $2
               AND NOT EXISTS (SELECT 1 FROM word_lists WHERE server_id = $1 AND name_key = $3)";
    for list in tx.word_lists(server).await? {
        if let Some(name) = ListName::new(&list.name.shown) {
            tx.queue(sql, values![server, list.name.key, name.key]);
        }
    }
    Ok(())
}
