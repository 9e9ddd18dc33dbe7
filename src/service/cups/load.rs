//! Loads cups.

use crate::common::CupId;
use crate::protocol::Refusal;
use crate::service::context::RequestContext;
use crate::service::jobs::outages::deadline_stands;
use crate::service::{Failure, Overdue};
use crate::store::StoredCup;

/// Refuses a cup of another server.
pub async fn load_cup(ctx: &mut RequestContext<'_>, id: CupId) -> Result<StoredCup, Failure> {
    let (server, stored) = (ctx.server()?, ctx.tx.cup(id).await?);
    require_current_cup(
        ctx,
        stored.filter(|stored| stored.cup.info.server == server).ok_or(Refusal::Gone)?,
    )
    .await
}

/// The server's live cups, or else the one that closed last.
pub async fn current_cups(ctx: &mut RequestContext<'_>) -> Result<Vec<StoredCup>, Failure> {
    let mut cups = Vec::new();
    for stored in ctx.tx.current_cups(ctx.server()?).await? {
        cups.push(require_current_cup(ctx, stored).await?);
    }
    Ok(cups)
}

async fn require_current_cup(
    ctx: &mut RequestContext<'_>,
    stored: StoredCup,
) -> Result<StoredCup, Failure> {
    let cup = &stored.cup;
    if cup.is_overdue(ctx.now)
        && deadline_stands(&mut ctx.tx, Some(cup.info.server), cup.info.closes_at, ctx.now).await?
    {
        return Err(Failure::Overdue(Overdue::Cup(cup.info.id)));
    }
    Ok(stored)
}
