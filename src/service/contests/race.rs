//! `/moo race`, until it starts.

use super::board::{show_contest, show_ended_contest};
use super::load::{live_contest, load_contest};
use super::lobby::{draw_for, list_of, new_contest_setup, open_contest, take_step};
use crate::common::{ContestId, GameId};
use crate::modes::{Contest, Format, race};
use crate::rules::RuleOverrides;
use crate::service::{Answer, RequestContext};
use crate::view;

pub async fn open_race(
    ctx: &mut RequestContext<'_>,
    overrides: RuleOverrides,
    list: Option<&str>,
) -> Answer {
    let (leader, (setup, list)) =
        (ctx.request.player.clone(), new_contest_setup(ctx, Format::Race, overrides, list).await?);
    if let Some(stored) = live_contest(ctx, Format::Race, leader.id).await? {
        return show_contest(
            ctx,
            stored,
            Some(view::contests::already_on(ctx.public_wording(), Format::Race)),
        );
    }
    ctx.require_other_players()?;
    open_contest(ctx, Contest { list, ..race::open(setup, leader, ctx.now) }).await
}

pub async fn join_race(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let (stored, request) = (load_contest(ctx, id).await?, ctx.request);
    take_step(ctx, stored, |contest| race::join(contest, &request.player, GameId(request.id.0)))
        .await
}

pub async fn start_race(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let (stored, actor, now) = (load_contest(ctx, id).await?, ctx.request.actor(), ctx.now);
    if !stored.contest.phase.is_live() {
        return show_ended_contest(ctx, stored);
    }
    let list = list_of(ctx, &stored.contest).await?;
    let secret = draw_for(ctx, &stored.contest, list.as_ref()).await?;
    take_step(ctx, stored, |contest| {
        race::start(contest, actor, secret, now)?;
        list.iter().for_each(|list| contest.copy_meanings(list));
        Ok(())
    })
    .await
}
