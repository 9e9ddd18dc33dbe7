//! `/moo giveup` and its button.

use super::board::{show_board, unless_refused};
use super::find::{explain_no_game, look_for_game};
use super::form::game_and_turn;
use crate::common::GameId;
use crate::modes::Ownership;
use crate::protocol::{Audience, Response, Target};
use crate::service::contests::load::waiting_contest;
use crate::service::contests::lobby::withdraw;
use crate::service::contests::play::resign;
use crate::service::context::RequestContext;
use crate::service::cups::play::record_round;
use crate::service::{Answer, privately};
use crate::view;

pub async fn give_up(ctx: &mut RequestContext<'_>, target: Target) -> Answer {
    let Some(mut stored) = look_for_game(ctx, target).await? else {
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
            ctx.service.give_ups.count(ctx.request.player.id, ctx.now);
        }
        ctx.tx.end_game(game);
        record_round(ctx, game).await?;
        ctx.wakes_jobs |= game.setup.mode.daily().is_some();
        show_board(ctx, stored, None)?
    };
    // Leave no buttons on the question that led here.
    if ctx.request.source_is_private() {
        reply.response = match (reply.response, reply.board.take()) {
            (Response::Post(board, Audience::Everyone), Some(change)) => {
                reply.follow_up = Some(Box::new((board, change)));
                Response::Edit(view::games::gave_up(ctx.request.wording))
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

pub async fn ask_to_give_up(ctx: &mut RequestContext<'_>, id: GameId) -> Answer {
    let (game, _) = game_and_turn(ctx, id).await?;
    let question = privately(view::games::ask_to_give_up(ctx.request.wording, &game.setup));
    unless_refused(ctx, game.may_give_up(ctx.request.actor(), ctx.now), &game, question)
}
