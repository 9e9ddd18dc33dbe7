//! The steps that duels and races share before play begins.

use super::board::{contest_board, show_contest, show_ended_contest};
use super::load::{load_contest, save_contest};
use crate::common::ContestId;
use crate::modes::{Contest, ContestError, ContestSetup, Format};
use crate::rules::Rules;
use crate::service::Answer;
use crate::service::context::RequestContext;
use crate::service::games::board::reply_address;
use crate::store::StoredContest;

pub fn new_contest_setup(ctx: &RequestContext<'_>, format: Format, rules: Rules) -> ContestSetup {
    ContestSetup {
        id: ContestId(ctx.request.id.0),
        place: ctx.request.place,
        format,
        rules,
        strength: None,
        is_slow: false,
    }
}

pub async fn open_contest(ctx: &mut RequestContext<'_>, contest: Contest) -> Answer {
    let board = contest_board(ctx, reply_address(ctx, ctx.request.id), None);
    let mut stored = ctx.tx.insert_contest(contest, board);
    save_contest(ctx, &mut stored).await?;
    let mut reply = show_contest(ctx, stored, None)?;
    reply.board.iter_mut().for_each(|change| change.previous = None);
    Ok(reply)
}

/// A press on the public board. If the contest is over, the board is only brought up to date.
pub async fn take_step(
    ctx: &mut RequestContext<'_>,
    mut stored: StoredContest,
    step: impl FnOnce(&mut Contest) -> Result<(), ContestError>,
) -> Answer {
    if stored.contest.phase.is_live() {
        step(&mut stored.contest)?;
        save_contest(ctx, &mut stored).await?;
        return show_contest(ctx, stored, None);
    }
    show_ended_contest(ctx, stored)
}

pub async fn withdraw(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let (stored, player, now) = (load_contest(ctx, id).await?, ctx.request.player.id, ctx.now);
    take_step(ctx, stored, |contest| contest.withdraw(player, now)).await
}
