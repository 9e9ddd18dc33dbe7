//! Sharing a daily, and the standings of a day.

use crate::common::GameId;
use crate::modes::{Daily, DailyKind};
use crate::protocol::Refusal;
use crate::service::context::RequestContext;
use crate::service::games::load::load_game;
use crate::service::{Answer, edit_or_copy, publicly};
use crate::store::Page;
use crate::view;

pub async fn share(ctx: &mut RequestContext<'_>, id: GameId) -> Answer {
    let game = load_game(ctx, id).await?.game;
    ctx.require_public_replies()?;
    let (player, in_server) = (&ctx.request.player, ctx.request.place.server.is_some());
    let streak = ctx.tx.streak(player.id, ctx.now.day()).await?;
    let result = game.shared_result().ok_or(Refusal::Unknown)?;
    publicly(view::dailies::share(ctx.public_wording(), player, &result, streak, in_server))
}

pub async fn daily_standings(
    ctx: &mut RequestContext<'_>,
    kind: DailyKind,
    page: Option<u16>,
) -> Answer {
    let server = ctx.server()?;
    let (daily, asker, number) =
        (Daily { day: ctx.now.day(), kind }, ctx.request.player.id, page.unwrap_or(0));
    let standings =
        ctx.tx.daily_standings(Page { server, number, asker: Some(asker) }, daily).await?;
    edit_or_copy(
        view::dailies::standings(ctx.request.wording, daily, &standings, number, asker),
        page.is_some(),
    )
}
