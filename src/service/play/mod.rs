//! Moves in a game of any kind: the guess form, giving up and `/moo board`.

pub mod find;
pub mod guess;

pub mod target;

use super::contests::lobby::withdraw;
use super::contests::play::resign;
use super::contests::{
    contests_awaiting, live_contests, load_contest, show_contest, show_entry, show_waiting,
    waiting_contest,
};
use super::dailies::open_daily;
use super::ending::end_game;
use super::game_boards::{check_press, draw_board, show_board};
use super::games::{finished_games, load_game};
use super::scratchpad::ask_for_guess;
use super::{Answer, Context, ReadContext, Result, privately};
use crate::common::GameId;
use crate::modes::{Game, MoveError, Ownership};
use crate::protocol::{Audience, Response, Target};
use crate::store::StoredGame;
use crate::view;
use find::{explain_no_game, look_for_game};
use target::Intent;

pub async fn open_guess_form(ctx: &mut ReadContext<'_>, id: GameId) -> Answer {
    let (game, verdict) = game_and_turn(ctx, id).await?;
    check_press(ctx, &game, verdict)?;
    ask_for_guess(ctx, &game).await
}

/// The game as its contest's deadline leaves it, and whether the player may guess in it now.
pub async fn game_and_turn(
    ctx: &mut ReadContext<'_>,
    id: GameId,
) -> Result<(Game, Result<(), MoveError>)> {
    let StoredGame { mut game, .. } = load_game(ctx, id).await?;
    let mut turn = Ok(());
    if let Some(contest) = game.setup.mode.contest() {
        let contest = load_contest(ctx, contest).await?.contest;
        game = contest.game_of(game.setup.starter.id)?.clone();
        turn = contest.may_guess(ctx.player);
    }
    let verdict = game.may_guess(ctx.player, &ctx.settings, ctx.now).and(turn);
    Ok((game, verdict))
}

pub async fn give_up(ctx: &mut Context<'_>, target: Target) -> Answer {
    let Some(mut stored) = look_for_game(ctx, target, Intent::GiveUp).await? else {
        return match waiting_contest(ctx).await?.filter(|_| target == Target::Current) {
            Some(waiting) => withdraw(ctx, waiting.contest.setup.id).await,
            None => Err(explain_no_game(ctx, target).await?.into()),
        };
    };
    let mut reply = if let Some(contest) = stored.game.setup.mode.contest() {
        resign(ctx, contest, stored).await?
    } else {
        let game = &mut stored.game;
        game.give_up(ctx.request.actor(), ctx.now).map_err(|error| ctx.refuse_move(error, game))?;
        if game.setup.mode.ownership() == Ownership::Channel {
            game.ended_by = Some(ctx.request.player.clone());
            ctx.tx.save_name(game.setup.place.server, &ctx.request.player);
        }
        if !game.setup.private {
            ctx.service.give_ups.count(ctx.player, ctx.now);
        }
        end_game(&mut ctx.tx, game, ctx.now).await?;
        show_board(ctx, stored).await?
    };
    // Leave no buttons on the question that led here.
    if ctx.request.source_is_private() {
        reply.response = match (reply.response, reply.board.take()) {
            (Response::Post(board, Audience::Everyone), Some(change)) => {
                reply.follow_up = Some(Box::new((board, change)));
                Response::Edit(view::note(ctx.wording, "give-up-done"))
            }
            (Response::Post(board, _) | Response::Edit(board), change) => {
                reply.board = change;
                Response::Edit(board)
            }
            (other, _) => other,
        };
    }
    Ok(reply)
}

pub async fn ask_to_give_up(ctx: &mut ReadContext<'_>, id: GameId) -> Answer {
    let (game, _) = game_and_turn(ctx, id).await?;
    check_press(ctx, &game, game.may_give_up(ctx.request.actor(), ctx.now))?;
    privately(view::games::ask_to_give_up(ctx.wording, &game.setup))
}

pub async fn reopen_board(ctx: &mut Context<'_>, target: Target) -> Answer {
    let Some(stored) = look_for_game(ctx, target, Intent::ShowBoard).await? else {
        return other_board(ctx, target).await;
    };
    match stored.game.setup.mode.contest() {
        Some(id) => {
            let contest = load_contest(ctx, id).await?;
            show_entry(ctx, contest, stored, Vec::new()).await
        }
        None => show_board(ctx, stored).await,
    }
}

/// The board to show a player who has no game running. Moo tries a challenge, duel or race here,
/// then an open daily, then the games that await them elsewhere. Their last game comes last, since
/// the reply to its final move may never have arrived.
async fn other_board(ctx: &mut Context<'_>, target: Target) -> Answer {
    let (player, today) = (ctx.player, ctx.today());
    let mut waiting = contests_awaiting(ctx).await?;
    if let Some(here) = waiting
        .iter()
        .position(|stored| stored.contest.setup.place.channel == ctx.request.place.channel)
    {
        return show_contest(ctx, waiting.swap_remove(here), Vec::new());
    }
    if let Some(contest) = live_contests(ctx, player).await?.pop() {
        return show_contest(ctx, contest, Vec::new());
    }
    let daily = ctx.tx.open_daily(player, today).await?;
    if let Some(kind) = daily.filter(|_| target != Target::Running(Ownership::Channel)) {
        return open_daily(ctx, kind).await;
    }
    if !waiting.is_empty() {
        return show_waiting(ctx).await;
    }
    let Some(game) = finished_games(ctx, target).await?.pop() else {
        return Err(explain_no_game(ctx, target).await?.into());
    };
    let screen = match game.setup.mode.contest() {
        Some(id) => {
            view::contests::board(ctx.wording, &load_contest(ctx, id).await?.contest.view())
        }
        None => draw_board(ctx, ctx.wording, &game, Default::default()),
    };
    privately(view::games::last_board(ctx.wording, screen))
}
