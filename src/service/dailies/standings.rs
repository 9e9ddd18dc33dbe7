//! The standings of one day.

use crate::modes::Daily;
use crate::service::context::RequestContext;
use crate::service::{Answer, edit_or_copy};
use crate::store::Page;
use crate::view;

pub async fn daily_standings(
    ctx: &mut RequestContext<'_>,
    daily: Daily,
    page: Option<u16>,
) -> Answer {
    let (server, asker, number) = (ctx.server()?, ctx.request.player.id, page.unwrap_or(0));
    let standings =
        ctx.tx.daily_standings(Page { server, number, asker: Some(asker) }, daily).await?;
    let screen = view::dailies::standings(
        ctx.request.wording,
        daily,
        ctx.now.day(),
        &standings,
        number,
        asker,
    );
    edit_or_copy(screen, page.is_some())
}
