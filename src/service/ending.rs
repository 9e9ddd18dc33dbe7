//! All that follows from the end of a game. Every ending is stored by [`end_game`]: a win, a loss,
//! giving up, a deadline, a ban, and the end of a contest or a cup.

use crate::common::{CupId, Day, Player, PlayerId, Timestamp, Zone};
use crate::modes::daily::FinishedTry;
use crate::modes::{Daily, Game, Mode, Outcome, logic};
use crate::ranking::{Milestone, Period, Streak, league};
use crate::store::{League, StoreError, Tx};

const LONGEST_PERIOD_DAYS: i64 = 31;

/// Stores the guesses that a game has had since it had this many, and its ending if it has one.
pub async fn save_game(
    tx: &mut Tx,
    game: &Game,
    stored_turns: usize,
    now: Timestamp,
) -> Result<Vec<Milestone>, StoreError> {
    tx.insert_moves(game, stored_turns);
    end_game(tx, game, now).await
}

/// Ends a game so that it counts for nothing.
pub async fn call_off_game(
    tx: &mut Tx,
    game: &mut Game,
    admin: Option<&Player>,
    now: Timestamp,
) -> Result<(), StoreError> {
    game.end(Outcome::CalledOff, now);
    game.ended_by = admin.cloned();
    end_game(tx, game, now).await.map(drop)
}

/// Returns what there is to tell the player who ended it. Does nothing to a game that is running.
pub async fn end_game(
    tx: &mut Tx,
    game: &Game,
    now: Timestamp,
) -> Result<Vec<Milestone>, StoreError> {
    let mut milestones = Vec::new();
    let Some(ending) = game.ending else { return Ok(milestones) };
    let player = game.setup.starter.id;
    tx.save_ending(game, ending);

    let zone = match game.setup.place.server {
        None if game.setup.mode.daily().is_some() => tx.home_calendar(player).await?.zone,
        server => tx.calendar(server).await?.zone,
    };
    let mut credits = game.credits();
    credits.retain(|credit| credit.player.is_person());
    // Two games that end at once lock their players' rows in the same order.
    credits.sort_by_key(|credit| credit.player);
    for credit in credits {
        tx.insert_result(game, ending.at, credit);
        tx.add_to_standings(game, zone.day(ending.at), credit);
    }

    match game.setup.mode {
        Mode::Daily(Daily { day, .. }) => {
            count_daily(tx, player, day, now).await?;
            if game.won_in().is_some() {
                milestones.push(Milestone::Streak(update_streak(tx, player, zone.day(now)).await?));
            }
        }
        Mode::Cup(round) => add_to_tally(tx, round.cup, game).await?,
        Mode::Logic(level) => {
            if let Some(points) = logic::points(game) {
                tx.add_puzzle_points(game, zone.day(ending.at), level, points);
            }
        }
        Mode::Solo | Mode::Channel | Mode::Hosted | Mode::Duel(_) | Mode::Race(_) => {}
    }
    Ok(milestones)
}

/// Brings every server that the player is in up to date with their dailies of this date. They are
/// counted afresh, so it does not matter how often this runs, or in what order.
pub async fn count_daily(
    tx: &mut Tx,
    player: PlayerId,
    day: Day,
    now: Timestamp,
) -> Result<(), StoreError> {
    let leagues = tx.touch_leagues_of(player).await?;
    let tries = tx.finished_tries(player, Day(day.0 - LONGEST_PERIOD_DAYS)).await?;
    for League { server, since, calendar, due_at } in leagues {
        let counted = tries.iter().filter(|one| one.counts_in(&calendar));
        let latest = calendar.latest_day(now);
        let (begun, early): (Vec<&FinishedTry>, Vec<_>) =
            counted.partition(|one| one.day <= latest);
        let due = early.iter().map(|one| calendar.zone.start(one.day)).min();
        if due != due_at {
            tx.schedule_early_daily(server, player, due);
        }
        if begun.iter().any(|one| one.day == day && one.score.is_some()) {
            tx.count_toward_group_streak(server, player, day);
        }
        let [week, month] = [Period::Week, Period::Month].map(|period| {
            let scored = begun.iter().filter(|one| {
                one.day >= since
                    && period.first(one.day) == period.first(day)
                    && !calendar.is_crowned(one.day, one.ended_at)
            });
            league::total(scored.map(|one| (one.day, one.league_points())))
        });
        if week > 0 && !calendar.is_crowned(day, now) {
            tx.save_league_totals(server, player, day, [week, month]);
        }
    }
    Ok(())
}

/// Counts the dates that have begun in a server since its player played them elsewhere.
pub async fn count_early_dailies(
    tx: &mut Tx,
    player: PlayerId,
    due_at: Timestamp,
    now: Timestamp,
) -> Result<(), StoreError> {
    let around = Zone::UTC.day(due_at);
    for day in [around.previous(), around, around.next()] {
        count_daily(tx, player, day, now).await?;
    }
    Ok(())
}

/// Counted afresh, since yesterday's puzzle of one kind may be solved after today's of another.
async fn update_streak(tx: &mut Tx, player: PlayerId, today: Day) -> Result<Streak, StoreError> {
    let outages = tx.outages(Some(player)).await?;
    let streak = Streak::of(&tx.solved_days(player).await?, &outages);
    tx.save_streak(player, streak);
    Ok(streak.as_of(today, &outages))
}

/// A round that the end of its cup cut short stays unplayed.
async fn add_to_tally(tx: &mut Tx, cup: CupId, game: &Game) -> Result<(), StoreError> {
    let player = game.setup.starter.id;
    if !game.was_cut_short()
        && let Some(stored) = tx.cup(cup).await?
    {
        let mut tally = tx.tally(cup, player).await?.unwrap_or_default();
        tally.add(game);
        tx.save_tally(&stored.cup.info, player, &tally);
    }
    Ok(())
}
