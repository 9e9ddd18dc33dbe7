//! `/moo board`.

use super::board::{draw_board, show_board};
use super::find::{explain_no_game, look_for_game};
use super::load::finished_games;
use crate::modes::Ownership;
use crate::protocol::Target;
use crate::service::contests::board::{show_contest, show_entry};
use crate::service::contests::load::{live_contests, load_contest};
use crate::service::contests::waiting::{contests_awaiting, show_waiting};
use crate::service::context::RequestContext;
use crate::service::dailies::play::open_daily;
use crate::service::{Answer, privately};
use crate::view;

pub async fn reopen_board(ctx: &mut RequestContext<'_>, target: Target) -> Answer {
    let Some(stored) = look_for_game(ctx, target).await? else {
        return other_board(ctx, target).await;
    };
    match stored.game.setup.mode.contest() {
        Some(id) => {
            let contest = load_contest(ctx, id).await?;
            show_entry(ctx, contest, stored)
        }
        None => show_board(ctx, stored, None),
    }
}

/// The board to show a player who has no game running. Moo tries a challenge, duel or race here,
/// then an open daily, then the games that await them elsewhere. Their last game comes last, since
/// the reply to its final move may never have arrived.
async fn other_board(ctx: &mut RequestContext<'_>, target: Target) -> Answer {
    let mut waiting = contests_awaiting(ctx).await?;
    if let Some(here) =
        waiting.iter().position(|stored| stored.contest.setup.place == ctx.request.place)
    {
        return show_contest(ctx, waiting.swap_remove(here), None);
    }
    if let Some(contest) = live_contests(ctx, ctx.request.player.id).await?.pop() {
        return show_contest(ctx, contest, None);
    }
    if let Some(kind) = ctx
        .tx
        .open_daily(ctx.request.player.id, ctx.now.day())
        .await?
        .filter(|_| target != Target::Running(Ownership::Channel))
    {
        return open_daily(ctx, kind).await;
    }
    if !waiting.is_empty() {
        return show_waiting(ctx).await;
    }
    let wording = ctx.request.wording;
    let Some(game) = finished_games(ctx, target).await?.pop() else {
        return Err(explain_no_game(ctx, target).await?.into());
    };
    let screen = match game.setup.mode.contest() {
        Some(id) => view::contests::board(wording, &load_contest(ctx, id).await?.contest.view()),
        None => draw_board(ctx, wording, &game, 0),
    };
    privately(view::games::last_board(wording, screen))
}
