//! `/moo race`, until it starts.

use super::board::show_contest;
use super::load::{live_contest, load_contest};
use super::lobby::{new_contest_setup, open_contest, take_step};
use crate::common::{ContestId, GameId};
use crate::modes::{Format, race};
use crate::rules::RuleOverrides;
use crate::service::games::setup::{draw_secret, resolve_rules};
use crate::service::{Answer, RequestContext};
use crate::view;

pub async fn open_race(ctx: &mut RequestContext<'_>, overrides: RuleOverrides) -> Answer {
    let (leader, setup) = (
        ctx.request.player.clone(),
        new_contest_setup(ctx, Format::Race, resolve_rules(ctx, overrides)?),
    );
    if let Some(stored) = live_contest(ctx, Format::Race, leader.id).await? {
        return show_contest(
            ctx,
            stored,
            Some(view::contests::already_on(ctx.public_wording(), Format::Race)),
        );
    }
    ctx.require_other_players()?;
    open_contest(ctx, race::open(setup, leader, ctx.now)).await
}

pub async fn join_race(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let (stored, request) = (load_contest(ctx, id).await?, ctx.request);
    take_step(ctx, stored, |contest| race::join(contest, &request.player, GameId(request.id.0)))
        .await
}

pub async fn start_race(ctx: &mut RequestContext<'_>, id: ContestId) -> Answer {
    let (stored, actor, now) = (load_contest(ctx, id).await?, ctx.request.actor(), ctx.now);
    let secret = draw_secret(ctx, stored.contest.setup.rules).await?;
    take_step(ctx, stored, |contest| race::start(contest, actor, secret, now)).await
}
