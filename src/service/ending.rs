//! All that follows from the end of a game. Every ending is stored by [`end_game`]: a win, a loss,
//! giving up, a deadline, a ban, and the end of a contest or a cup.

use strum::VariantArray;

use crate::common::{CupId, Day, Player, PlayerId, Timestamp, Zone};
use crate::modes::daily::FinishedTry;
use crate::modes::{Daily, Game, Mode, Outcome, logic};
use crate::ranking::{League, Milestone, Period, Streak, league};
use crate::store::{Enrolment, Result, Tx};

const LONGEST_PERIOD_DAYS: i64 = 31;

/// Stores the guesses that a game has had since it had this many, and its ending if it has one.
pub async fn save_game(
    tx: &mut Tx,
    game: &Game,
    stored_turns: usize,
    now: Timestamp,
) -> Result<Vec<Milestone>> {
    tx.insert_moves(game, stored_turns);
    end_game(tx, game, now).await
}

/// Ends a game so that it counts for nothing.
pub async fn call_off_game(
    tx: &mut Tx,
    game: &mut Game,
    admin: Option<&Player>,
    now: Timestamp,
) -> Result<()> {
    game.end(Outcome::CalledOff, now);
    game.ended_by = admin.cloned();
    end_game(tx, game, now).await.map(drop)
}

/// Returns what there is to tell the player who ended it. Does nothing to a game that is running.
pub async fn end_game(tx: &mut Tx, game: &Game, now: Timestamp) -> Result<Vec<Milestone>> {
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
                milestones.push(update_streak(tx, game, day, zone.day(now)).await?);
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
pub async fn count_daily(tx: &mut Tx, player: PlayerId, day: Day, now: Timestamp) -> Result<()> {
    let leagues = tx.touch_leagues_of(player).await?;
    let tries = tx.finished_tries(player, Day(day.0 - LONGEST_PERIOD_DAYS)).await?;
    for enrolment in leagues {
        let Enrolment { server, ref calendar, due_at, .. } = enrolment;
        let counted = tries.iter().filter(|one| enrolment.counts(one));
        let latest = calendar.latest_day(now);
        let (begun, early): (Vec<&FinishedTry>, Vec<_>) =
            counted.partition(|one| one.day <= latest);
        let due = early.iter().map(|one| calendar.zone.start(one.day)).min();
        if due != due_at {
            tx.schedule_early_daily(server, player, due);
        }
        if let Some(solved) = begun.iter().find(|one| one.day == day && one.score.is_some()) {
            tx.count_toward_group_streak(server, player, solved);
        }
        if latest.monday() > day.monday() {
            continue;
        }
        for &league in League::VARIANTS {
            let totals = [Period::Week, Period::Month]
                .map(|period| league_total(begun.iter().copied(), &enrolment, league, period, day));
            if totals[0] > 0 {
                tx.save_league_totals(server, player, league, day, totals);
            }
        }
    }
    Ok(())
}

/// A player's points in the period that holds `day`. A try that ends after its week or month has been
/// crowned changes nothing there.
pub fn league_total<'a>(
    tries: impl Iterator<Item = &'a FinishedTry>,
    Enrolment { since, calendar, .. }: &Enrolment,
    league: League,
    period: Period,
    day: Day,
) -> i64 {
    let scored = tries.filter(|one| {
        let ended = calendar.latest_day(one.ended_at);
        [League::Overall, one.edition.kind.into()].contains(&league)
            && one.day >= *since
            && period.first(one.day) == period.first(day)
            && [Period::Week, period].iter().all(|span| span.first(ended) <= one.day)
    });
    league::total(scored.map(|one| (one.day, one.league_points())))
}

/// Counts the dates that have begun in a server since its player played them elsewhere.
pub async fn count_early_dailies(
    tx: &mut Tx,
    player: PlayerId,
    due_at: Timestamp,
    now: Timestamp,
) -> Result<()> {
    let around = Zone::UTC.day(due_at);
    for day in [around.previous(), around, around.next()] {
        count_daily(tx, player, day, now).await?;
    }
    Ok(())
}

/// Counted afresh, since yesterday's puzzle of one kind may be solved after today's of another.
async fn update_streak(tx: &mut Tx, won: &Game, day: Day, today: Day) -> Result<Milestone> {
    let player = won.setup.starter.id;
    let outages = tx.outages(Some(player)).await?;
    let (mut solved, saves_from) = tx.solved_days(player, won.setup.id).await?;
    let stored = Streak::of(&solved, &outages, Some(saves_from));
    let before = stored.as_of(day, &outages);
    solved.insert(day);
    let after = Streak::of(&solved, &outages, Some(saves_from));
    tx.save_streak(player, after);
    let has_spent_a_day = before.days > 0 && before.saved_days < stored.saved_days;
    Ok(Milestone::Streak { before, after: after.as_of(today, &outages), has_spent_a_day })
}

/// A round that the end of its cup cut short stays unplayed.
async fn add_to_tally(tx: &mut Tx, cup: CupId, game: &Game) -> Result<()> {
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
