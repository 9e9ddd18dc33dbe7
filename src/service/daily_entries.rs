//! A player has one try at each daily, and it counts once in each of their servers: from when its
//! date begins there, unless it began after that date had ended there.

use crate::common::{Day, PlayerId, ServerId, Timestamp};
use crate::guild::Calendar;
use crate::modes::daily::FinishedTry;
use crate::modes::{Daily, Feat, Game};
use crate::ranking::{Period, league};
use crate::store::{Result, StoredGame, Tx};

/// No server's date is further ahead of another's.
const MOST_DAYS_AHEAD: i64 = 2;

/// Enters the player's tries in each server whose date they are of, and notes where the others will
/// be due. The caller has locked those servers.
pub async fn enter_tries(tx: &mut Tx, player: PlayerId, now: Timestamp) -> Result<()> {
    for (server, due_at) in tx.enrolments(player).await? {
        let calendar = tx.calendar(Some(server)).await?;
        let today = calendar.day(now);
        // An outage may have outlasted the date that was due.
        let first = due_at.map_or(today, |due| calendar.day(due).min(today));
        let mut next = None;
        for StoredGame { game, .. } in
            tx.dailies_of(player, first..=Day(today.0 + MOST_DAYS_AHEAD)).await?
        {
            let Some(daily) = game.setup.mode.daily() else { continue };
            if daily.day > today {
                next = Some(calendar.end(today));
            } else if game.edition() == Some(daily.edition(&calendar))
                && tx.enter_try(server, daily.day, &game).await?
                && !game.is_running()
            {
                count_result(tx, (server, &calendar), daily, &game, now).await?;
            }
        }
        if next != due_at {
            tx.schedule_entry(server, player, next);
        }
    }
    Ok(())
}

/// Counts a daily that has just ended toward its player's streak, and wherever it is entered.
pub async fn end_try(
    tx: &mut Tx,
    calendar: &Calendar,
    daily: Daily,
    game: &Game,
    now: Timestamp,
) -> Result<()> {
    let player = game.setup.starter.id;
    if counts_toward_streaks(game) {
        tx.add_to_streak(player.into(), calendar, daily.day).await?;
    }
    tx.lock_dailies_of(player, None).await?;
    for server in tx.servers_counting(daily.day, game).await? {
        let calendar = tx.calendar(Some(server)).await?;
        count_result(tx, (server, &calendar), daily, game, now).await?;
    }
    Ok(())
}

fn counts_toward_streaks(game: &Game) -> bool {
    game.finished_try().is_some() && game.has_own_guess()
}

/// A try that ends after its week or month has been crowned changes nothing there.
async fn count_result(
    tx: &mut Tx,
    (server, calendar): (ServerId, &Calendar),
    daily: Daily,
    game: &Game,
    now: Timestamp,
) -> Result<()> {
    let player = game.setup.starter.id;
    if counts_toward_streaks(game) && tx.is_listed(server, player).await? {
        tx.add_to_streak(server.into(), calendar, daily.day).await?;
    }
    let is_open = |period: Period| period.first(calendar.day(now)) <= daily.day;
    let scored = game.finished_try().filter(|_| is_open(Period::Week));
    let mut history = tx.finished_tries(player).await?;
    history.retain(|one| one.day < daily.day);
    let feat = scored.filter(|_| game.has_own_guess()).and_then(|this| Feat::of(this, &history));
    tx.end_entry(server, daily.day, game, scored.is_some(), feat);
    let Some(points) = scored.as_ref().map(FinishedTry::league_points) else { return Ok(()) };
    let week = tx.league_week(server, player, daily).await?;
    let dropped = league::dropped(week.iter().map(FinishedTry::league_points)).unwrap_or(0);
    tx.add_league_points((server, player), daily, &[Period::Week, Period::All], points - dropped);
    if is_open(Period::Month) {
        // A week that two months share drops nothing in either.
        let is_whole =
            week.iter().all(|one| Period::Month.first(one.day) == Period::Month.first(daily.day));
        let gain = if is_whole { points - dropped } else { points };
        tx.add_league_points((server, player), daily, &[Period::Month], gain);
    }
    Ok(())
}
