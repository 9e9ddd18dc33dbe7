//! All that follows from the end of a game. Every ending is stored by [`end_game`]: a win, a loss,
//! giving up, a deadline, a ban, and the end of a contest or a cup.

use super::daily_entries::end_try;
use crate::common::{CupId, Player, Timestamp};
use crate::modes::{Game, Mode, Outcome, logic};
use crate::store::{Result, Tx};

/// Stores the guesses that a game has had since it had this many, and its ending if it has one.
pub async fn save_game(tx: &mut Tx, game: &Game, stored: usize, now: Timestamp) -> Result<()> {
    tx.insert_moves(game, stored);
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
    end_game(tx, game, now).await
}

/// Does nothing to a game that is running.
pub async fn end_game(tx: &mut Tx, game: &Game, now: Timestamp) -> Result<()> {
    let Some(ending) = game.ending else { return Ok(()) };
    tx.save_ending(game, ending);
    let calendar = tx.calendar_for(game.setup.place.server, game.setup.starter.id).await?;
    let day = calendar.day(ending.at);
    let mut credits = game.credits();
    credits.retain(|credit| credit.player.is_person());
    // Two games that end at once lock their players' rows in the same order.
    credits.sort_by_key(|credit| credit.player);
    for credit in credits {
        tx.insert_result(game, ending.at, credit);
        tx.add_to_standings(game, day, credit);
    }
    match game.setup.mode {
        Mode::Daily(daily) => Box::pin(end_try(tx, &calendar, daily, game, now)).await?,
        Mode::Cup(round) => Box::pin(add_to_tally(tx, round.cup, game)).await?,
        Mode::Logic(level) => {
            if let Some(points) = logic::points(game) {
                tx.add_puzzle_points(game, day, level, points);
            }
        }
        Mode::Solo | Mode::Channel | Mode::Hosted | Mode::Duel(_) | Mode::Race(_) => {}
    }
    Ok(())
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
