//! `/moo privacy`.

use crate::common::PlayerId;
use crate::protocol::Request;
use crate::service::contests::load::{require_current_contest, save_contest};
use crate::service::contests::rating::keep_duel_traces;
use crate::service::context::transact;
use crate::service::dailies::play::keep_daily_traces;
use crate::service::{Answer, RequestContext, Service, edit, privately};
use crate::view;

pub async fn delete_data(service: &Service, request: &Request) -> Answer {
    let reply = transact!(service, request, WriteExclusive, delete_player())?;
    service.checkpoint_wal().await;
    Ok(reply)
}

pub async fn overview(ctx: &mut RequestContext<'_>) -> Answer {
    let is_hidden = ctx.tx.is_hidden(ctx.request.player.id).await?;
    privately(view::players::privacy::overview(ctx.request.wording, is_hidden))
}

pub async fn export(ctx: &mut RequestContext<'_>, part: u16) -> Answer {
    let (data, has_more) = ctx.tx.export(ctx.request.player.id, part).await?;
    privately(view::players::privacy::export(ctx.request.wording, &data, part, has_more))
}

pub async fn hide(ctx: &mut RequestContext<'_>, is_hidden: bool) -> Answer {
    ctx.tx.set_hidden(ctx.request.player.id, is_hidden);
    ctx.wakes_jobs = true;
    edit(view::players::privacy::overview(ctx.request.wording, is_hidden))
}

/// Leaving a duel or race in play is giving it up, so that no opponent is left waiting.
async fn delete_player(ctx: &mut RequestContext<'_>) -> Answer {
    let (player, anonymous) = (ctx.request.player.id, PlayerId::anonymous(ctx.request.id));
    for id in ctx.tx.live_contests_anywhere(player).await? {
        let Some(stored) = ctx.tx.contest(id).await? else { continue };
        let mut stored = require_current_contest(ctx, stored).await?;
        if stored.contest.phase.is_live() {
            stored.contest.quit(player, ctx.now);
            save_contest(ctx, &mut stored).await?;
        }
    }
    keep_duel_traces(&mut ctx.tx, player, ctx.now).await?;
    keep_daily_traces(ctx).await?;
    ctx.tx.keep_ban_traces(player).await?;
    ctx.tx.keep_cup_traces(player).await?;
    ctx.tx.delete_player(player, anonymous);
    ctx.wakes_jobs = true;
    edit(view::players::privacy::deleted(ctx.request.wording))
}
