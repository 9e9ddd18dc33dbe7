//! `/moo cup`, and a player's rounds.

use super::load::{current_cups, load_cup};
use super::standings::standings_screen;
use crate::common::{CupId, Redacted};
use crate::modes::cup::Tally;
use crate::modes::{Cup, CupRound, Game, GameSetup, Mode};
use crate::protocol::Refusal;
use crate::rules::Puzzle;
use crate::service::context::RequestContext;
use crate::service::games::board::{insert_and_show, show_board};
use crate::service::games::load::load_game;
use crate::service::games::setup::new_game_setup;
use crate::service::{Answer, Failure, privately};
use crate::store::Trace;
use crate::view;

pub async fn open_current_cup(ctx: &mut RequestContext<'_>) -> Answer {
    match &current_cups(ctx).await?[..] {
        [] => Err(Refusal::NoCup.into()),
        [only] => play(ctx, &only.cup).await,
        several => {
            let cups: Vec<_> = several.iter().map(|stored| &stored.cup.info).collect();
            privately(view::cups::choose(ctx.request.wording, &cups))
        }
    }
}

pub async fn open_cup(ctx: &mut RequestContext<'_>, id: CupId) -> Answer {
    let stored = load_cup(ctx, id).await?;
    play(ctx, &stored.cup).await
}

/// Shows the round that the player is in, or begins the next. With none left, it shows the standings.
async fn play(ctx: &mut RequestContext<'_>, cup: &Cup) -> Answer {
    let (info, player) = (&cup.info, ctx.request.player.id);
    let tally = ctx.tx.tally(info.id, player).await?;
    let done = tally.as_ref().map_or(0, |tally| tally.rounds.len());
    let Some(secret) = cup.secrets.expose().get(done).filter(|_| info.phase.is_live()) else {
        return privately(standings_screen(ctx, cup, 0).await?);
    };
    if ctx.now < info.opens_at {
        return Err(Refusal::CupNotOpen(info.opens_at).into());
    }
    if let Some(&running) = ctx.tx.cup_games(info.id, player).await?.get(done) {
        let stored = load_game(ctx, running).await?;
        return show_board(ctx, stored, None);
    }
    // The card's own button must work, wherever the admin put it.
    if ctx.request.place.channel != info.channel {
        ctx.require_allowed_channel()?;
    }
    if tally.is_none() {
        if !ctx.tx.traces(Trace::CupTry(player, info.id), ctx.now).await?.is_empty() {
            return Err(Refusal::CupIsSpent.into());
        }
        ctx.tx.save_tally(info, player, &Tally::default());
        ctx.wakes_jobs = true;
    }
    let mode = Mode::Cup(CupRound { cup: info.id, number: done as u8 + 1, of: info.rounds });
    let setup =
        GameSetup { private: true, list: info.list.clone(), ..new_game_setup(ctx, mode).await? };
    let game = Game::new(setup, Puzzle::new(secret.rules, secret.word.clone()), ctx.now);
    insert_and_show(ctx, Game { meaning: secret.meaning.clone().map(Redacted::new), ..game })
}

/// Call this after any move that may be in a cup. It undoes a move that came after the cup's close.
pub async fn record_round(ctx: &mut RequestContext<'_>, game: &Game) -> Result<(), Failure> {
    let Some(round) = game.setup.mode.cup() else { return Ok(()) };
    let (cup, player) = (load_cup(ctx, round.cup).await?.cup.info, game.setup.starter.id);
    if !game.is_running() {
        let mut tally = ctx.tx.tally(cup.id, player).await?.unwrap_or_default();
        tally.add(game);
        ctx.tx.save_tally(&cup, player, &tally);
        ctx.wakes_jobs |= tally.is_finished(&cup);
    }
    Ok(())
}
