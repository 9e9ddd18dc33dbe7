//! What a daily's result tells its player: their place in the league, their streak, and the offers.

use super::{Context, ReadContext};
use crate::common::ServerId;
use crate::modes::daily::FinishedTry;
use crate::modes::{Daily, Game};
use crate::protocol::{Reminder, Request, Role};
use crate::store::Result;
use crate::view;
use crate::view::dailies::Gain;
use crate::view::games::BoardExtras;

/// Each offer is made once.
pub async fn daily_news(ctx: &mut Context<'_>, daily: Daily, game: &Game) -> Result<BoardExtras> {
    let Request { wording, role, place, .. } = *ctx.request;
    let player = ctx.player;
    let own = ctx.streak(player).await?;
    let gain = match place.server {
        Some(server) => league_gain(ctx, server, daily, game).await?,
        None => game.credits().pop().map(|own| own.points).filter(|&n| n > 0).map(Gain::Stars),
    };
    let mut extras = BoardExtras::note(view::dailies::news(wording, daily.day, gain, own));
    // Moo can message only those who share a server or a DM with it.
    if ctx.can_use_channel() && ctx.tx.reminder(player).await?.is_none() {
        // A reminder that is off records that the offer was made.
        ctx.tx.save_reminder(player, Reminder::off(wording, ctx.zone(), ctx.now));
        extras.offer(view::dailies::offer_reminder(wording));
    }
    if let Some(server) = place.server.filter(|_| role == Role::Admin && ctx.can_use_channel())
        && ctx.tx.claim_post_offer(server, true).await?
    {
        extras.offer(view::dailies::offer_post(wording));
    }
    Ok(extras)
}

/// What a finished daily did in its league here. `None` if it does not count here.
async fn league_gain(
    ctx: &mut ReadContext<'_>,
    server: ServerId,
    daily: Daily,
    game: &Game,
) -> Result<Option<Gain>> {
    let week = ctx.tx.league_week(server, ctx.player, daily).await?;
    let this = week.iter().find(|one| (one.day, Some(one.edition)) == (daily.day, game.edition()));
    let Some(points) = this.map(FinishedTry::league_points) else { return Ok(None) };
    let rank = ctx.tx.league_rank(server, ctx.player, daily).await?;
    Ok(Some(Gain::League { points, rank }))
}
