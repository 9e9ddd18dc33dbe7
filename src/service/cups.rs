//! `/moo cup`: a player's rounds, the private standings and the public card.

use std::time::Duration;

use super::ending::end_game;
use super::game_boards::{insert_and_show, show_board};
use super::games::{load_game, new_game_setup, require_current_cup};
use super::{Answer, Call, Context, ReadContext, Result, edit_or_copy, privately, transact};
use crate::common::{BoardId, CupId, Redacted, Timestamp, bail_if};
use crate::modes::cup::Tally;
use crate::modes::{Cup, CupInfo, CupPhase, CupRound, Game, GameSetup, Mode};
use crate::protocol::{BoardAddress, LiveBoard, Refusal, Role, Screen};
use crate::ranking::PAGE_SIZE;
use crate::rules::Puzzle;
use crate::store::{JobKind, Reader, StoreError, StoredCup, StoredGame, Tombstone, Tx};
use crate::view::cups::{PODIUM, Viewer};
use crate::{store, view};

/// With no id, it opens the server's current cup. A player with no round left gets the standings.
/// So does an admin who has not entered, until they press Play.
pub async fn open_cup(call: Call<'_>, id: Option<CupId>) -> Answer {
    let mut ctx = call.write().await?;
    let cups = match id {
        Some(id) => vec![load_cup(&mut ctx, id).await?],
        None => current_cups(&mut ctx).await?,
    };
    let is_looking = id.is_none() && call.request.role == Role::Admin;
    let cup = match &cups[..] {
        [] => return Err(Refusal::NoCup.into()),
        [only] => &only.cup,
        several => {
            let cups: Vec<_> = several.iter().map(|stored| &stored.cup.info).collect();
            return privately(view::cups::choose(call.request.wording, &cups, is_looking));
        }
    };
    let tally = ctx.tx.tally(cup.info.id, call.request.player.id).await?;
    if cup.info.phase.is_live()
        && tally.as_ref().map_or(!is_looking, |tally| !tally.is_finished(&cup.info))
    {
        let reply = play(&mut ctx, cup, tally).await?;
        return ctx.finish(reply).await;
    }
    // Ranking thousands is a heavy read, which must not hold up play.
    drop(ctx);
    transact!(call, report, show_standings(cup.info.id, None))
}

/// Shows the round that the player is in, or begins the next.
async fn play(ctx: &mut Context<'_>, cup: &Cup, tally: Option<Tally>) -> Answer {
    let info = &cup.info;
    let player = ctx.player;
    let done = tally.as_ref().map_or(0, |tally| tally.rounds.len());
    bail_if!(ctx.now < info.opens_at, Refusal::CupNotOpen(info.opens_at));
    if let Some(&running) = ctx.tx.cup_games(info.id, player).await?.get(done) {
        let stored = load_game(ctx, running).await?;
        return show_board(ctx, stored).await;
    }
    // The card's own button must work, wherever the admin put it.
    if ctx.request.place.channel != info.channel {
        ctx.require_allowed_channel()?;
    }
    if tally.is_none() {
        let tries = ctx.tx.tombstones(Tombstone::CupTry(player, info.id), ctx.now).await?;
        bail_if!(!tries.is_empty(), Refusal::CupIsSpent);
        ctx.tx.enter_cup(info, player, ctx.request.username.clone());
    }
    let secret = &cup.secrets.expose()[done];
    let mode = Mode::Cup(CupRound { cup: info.id, number: done as u8 + 1, of: info.rounds });
    let (list, cup_name) = (info.list.clone(), Some(info.name.clone()));
    let setup = GameSetup { private: true, list, cup_name, ..new_game_setup(ctx, mode).await? };
    let game = Game::new(setup, Puzzle::new(secret.rules, secret.word.clone()), ctx.now);
    let meaning = secret.meaning.clone().map(Redacted::new);
    insert_and_show(ctx, Game { meaning, ..game }, Default::default()).await
}

/// The card of a shorter cup is still in view, so its podium needs no message of its own.
const LONG_ENOUGH_TO_POST: Duration = Duration::from_mins(30);
/// Few enough that other writers do not wait long.
const ROUNDS_AT_ONCE: usize = 25;

/// Stores the end of a cup, and has its podium posted.
pub async fn finish_cup(tx: &mut Tx, stored: &mut StoredCup, now: Timestamp) -> store::Result<()> {
    tx.update_cup(stored);
    let StoredCup { cup: Cup { info, .. }, board } = &*stored;
    let needs_post =
        info.closes_at.since(info.opens_at) >= LONG_ENOUGH_TO_POST || board.is_lost(now);
    if info.phase == CupPhase::Closed && board.bot_is_present && needs_post {
        let (id, address) = (BoardId::Podium(info.id), BoardAddress::NOWHERE);
        let podium = LiveBoard { id, address, ..board.clone() };
        tx.save_live_board(&podium.awaiting_post(now), now);
    }
    end_some_rounds(tx, info, now).await
}

/// Ends some of the rounds that have outlasted their cup, and leaves the rest to the sweeper. Until
/// then they are overdue, so no one can play in them.
pub async fn end_some_rounds(tx: &mut Tx, cup: &CupInfo, now: Timestamp) -> Result<(), StoreError> {
    let rounds = tx.running_rounds(cup.id, ROUNDS_AT_ONCE).await?;
    tx.schedule_cup(cup);
    if rounds.len() == ROUNDS_AT_ONCE {
        tx.postpone_job(JobKind::Cup, cup.id.0, Some(now));
    }
    for id in rounds {
        if let Some(StoredGame { mut game, .. }) = tx.game(id).await? {
            cup.cut_short(&mut game);
            end_game(tx, &game, now).await?;
        }
    }
    Ok(())
}

pub async fn show_standings(ctx: &mut ReadContext<'_>, id: CupId, page: Option<u16>) -> Answer {
    let cup = load_cup(ctx, id).await?.cup;
    let tally = ctx.tx.tally(id, ctx.player).await?.unwrap_or_default();
    let is_playing = cup.info.phase.is_live() && !tally.is_finished(&cup.info);
    bail_if!(is_playing && ctx.request.role != Role::Admin, Refusal::CupUnfinished(id));
    edit_or_copy(standings_screen(ctx, &cup, page.unwrap_or(0)).await?, page.is_some())
}

async fn standings_screen(ctx: &mut ReadContext<'_>, cup: &Cup, page: u16) -> Result<Screen> {
    let info = &cup.info;
    let first = usize::from(page) * PAGE_SIZE;
    let standings = ctx.tx.cup_standings(info, first, PAGE_SIZE, Some(ctx.player)).await?;
    let games = match info.phase {
        CupPhase::Closed => ctx.tx.cup_games(info.id, ctx.player).await?,
        _ => Vec::new(),
    };
    let viewer = Viewer { is_admin: ctx.request.role == Role::Admin, games };
    Ok(view::cups::standings(ctx.wording, cup.view(), &standings, page, &viewer))
}

pub async fn draw_cup_card(tx: &mut Reader, stored: &StoredCup) -> Result<Screen, StoreError> {
    let standings = tx.cup_standings(&stored.cup.info, 0, PODIUM, None).await?;
    Ok(view::cups::card(stored.board.wording, stored.cup.view(), &standings))
}

/// Refuses a cup of another server.
pub async fn load_cup(ctx: &mut ReadContext<'_>, id: CupId) -> Result<StoredCup> {
    let server = ctx.server()?;
    let stored = ctx.tx.cup(id).await?.filter(|stored| stored.cup.info.server == server);
    let stored = stored.ok_or(Refusal::Gone)?;
    require_current_cup(ctx, &stored.cup).await.map(|()| stored)
}

/// The server's live cups, or else the one that closed last.
pub async fn current_cups(ctx: &mut ReadContext<'_>) -> Result<Vec<StoredCup>> {
    let server = ctx.server()?;
    let cups = ctx.tx.current_cups(server).await?;
    for stored in &cups {
        require_current_cup(ctx, &stored.cup).await?;
    }
    Ok(cups)
}
