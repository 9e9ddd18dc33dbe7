//! The duels and races that await a player, in any channel.

use super::load::require_current_contest;
use crate::service::{Answer, Failure, RequestContext, privately};
use crate::store::StoredContest;
use crate::view;

pub async fn show_waiting(ctx: &mut RequestContext<'_>) -> Answer {
    let waiting = contests_awaiting(ctx).await?;
    let views: Vec<_> = waiting.iter().map(|stored| stored.contest.view()).collect();
    privately(view::contests::waiting(ctx.request.wording, ctx.request.player.id, &views))
}

/// The most urgent comes first.
pub async fn contests_awaiting(
    ctx: &mut RequestContext<'_>,
) -> Result<Vec<StoredContest>, Failure> {
    let (player, mut waiting) = (ctx.request.player.id, Vec::new());
    for id in ctx.tx.live_contests_anywhere(player).await? {
        if let Some(stored) =
            ctx.tx.contest(id).await?.filter(|stored| stored.contest.awaits(player))
        {
            waiting.push(require_current_contest(ctx, stored).await?);
        }
    }
    waiting.sort_by_key(|stored| stored.contest.deadline);
    Ok(waiting)
}
