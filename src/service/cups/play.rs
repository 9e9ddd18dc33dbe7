//! `/moo cup`, and a player's rounds.

use super::load::{current_cups, load_cup};
use super::standings::show_standings;
use crate::common::{CupId, Redacted};
use crate::modes::cup::Tally;
use crate::modes::{Cup, CupRound, Game, GameSetup, Mode};
use crate::protocol::{Refusal, Request};
use crate::rules::Puzzle;
use crate::service::context::{Access, RequestContext, transact};
use crate::service::games::board::{insert_and_show, show_board};
use crate::service::games::load::load_game;
use crate::service::games::setup::new_game_setup;
use crate::service::{Answer, Failure, Service, privately};
use crate::store::Trace;
use crate::view;

/// With no id, it opens the server's current cup. A player with no round left gets the standings.
pub async fn open_cup(service: &Service, request: &Request, id: Option<CupId>) -> Answer {
    let mut ctx = RequestContext::begin(service, request, Access::Write).await?;
    let cups = match id {
        Some(id) => vec![load_cup(&mut ctx, id).await?],
        None => current_cups(&mut ctx).await?,
    };
    let cup = match &cups[..] {
        [] => return Err(Refusal::NoCup.into()),
        [only] => &only.cup,
        several => {
            let cups: Vec<_> = several.iter().map(|stored| &stored.cup.info).collect();
            return privately(view::cups::choose(request.wording, &cups));
        }
    };
    let tally = ctx.tx.tally(cup.info.id, request.player.id).await?;
    if cup.info.phase.is_live() && !tally.as_ref().is_some_and(|tally| tally.is_finished(&cup.info))
    {
        let reply = play(&mut ctx, cup, tally).await?;
        return ctx.finish(reply).await;
    }
    // Ranking thousands is a heavy read, which must not hold up play.
    drop(ctx);
    transact!(service, request, Report, show_standings(cup.info.id, None))
}

/// Shows the round that the player is in, or begins the next.
async fn play(ctx: &mut RequestContext<'_>, cup: &Cup, tally: Option<Tally>) -> Answer {
    let (info, player) = (&cup.info, ctx.request.player.id);
    let done = tally.as_ref().map_or(0, |tally| tally.rounds.len());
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
    let secret = &cup.secrets.expose()[done];
    let mode = Mode::Cup(CupRound { cup: info.id, number: done as u8 + 1, of: info.rounds });
    let (list, cup_name) = (info.list.clone(), Some(info.name.clone()));
    let setup = GameSetup { private: true, list, cup_name, ..new_game_setup(ctx, mode).await? };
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
