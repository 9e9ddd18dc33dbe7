//! A cup's standings, which are always private.

use super::load::load_cup;
use crate::common::CupId;
use crate::modes::{Cup, CupPhase};
use crate::protocol::{Control, CupStep, Refusal, Role, Screen};
use crate::ranking::PAGE_SIZE;
use crate::service::context::RequestContext;
use crate::service::{Answer, Failure, edit_or_copy};
use crate::view;
use crate::view::cups::Reader;

pub async fn show_standings(ctx: &mut RequestContext<'_>, id: CupId, page: Option<u16>) -> Answer {
    let cup = load_cup(ctx, id).await?.cup;
    let tally = ctx.tx.tally(id, ctx.request.player.id).await?.unwrap_or_default();
    if cup.info.phase.is_live() && !tally.is_finished(&cup.info) && ctx.request.role != Role::Admin
    {
        return Err(Refusal::CupUnfinished(Control::Cup(id, CupStep::Play)).into());
    }
    edit_or_copy(standings_screen(ctx, &cup, page.unwrap_or(0)).await?, page.is_some())
}

async fn standings_screen(
    ctx: &mut RequestContext<'_>,
    cup: &Cup,
    page: u16,
) -> Result<Screen, Failure> {
    let (info, player, size) = (&cup.info, ctx.request.player.id, PAGE_SIZE as usize);
    let standings =
        ctx.tx.cup_standings(info, usize::from(page) * size, size, Some(player)).await?;
    let games = match info.phase {
        CupPhase::Closed => ctx.tx.cup_games(info.id, player).await?,
        _ => Vec::new(),
    };
    let reader = Reader { is_admin: ctx.request.role == Role::Admin, games };
    Ok(view::cups::standings(
        ctx.request.wording,
        info,
        cup.revealed_secrets(),
        &standings,
        page,
        &reader,
    ))
}
