//! What a daily's result tells its player: their place in the league, their streak, and the offers.

use super::context::{Context, ReadContext};
use crate::common::ServerId;
use crate::modes::daily::FinishedTry;
use crate::modes::{Daily, Game};
use crate::protocol::{Reminder, Request, Role};
use crate::store::Result;
use crate::view;
use crate::view::dailies::Gain;
use crate::view::games::BoardExtras;

const STREAK_WORTH_KEEPING: i64 = 3;

/// Each offer is made once.
pub async fn daily_news(ctx: &mut Context<'_>, daily: Daily, game: &Game) -> Result<BoardExtras> {
    let Request { wording, role, place, .. } = *ctx.request;
    let (player, today) = (ctx.player, ctx.today());
    let own = ctx.tx.streak(player, &ctx.settings.calendar, today).await?;
    let gain = match place.server {
        Some(server) => league_gain(ctx, server, daily, game).await?,
        None => game
            .credits()
            .pop()
            .filter(|credit| credit.points > 0)
            .map(|credit| Gain::Stars(credit.points)),
    };
    let notes = Vec::from_iter(view::dailies::news(wording, daily.day, gain, own));
    let mut offers = Vec::new();
    if own.days >= STREAK_WORTH_KEEPING && ctx.tx.reminder(player).await?.is_none() {
        // A reminder that is off records that the offer was made.
        ctx.tx.save_reminder(player, Reminder::off(wording, ctx.zone(), ctx.now));
        offers.push(view::dailies::offer_reminder(wording));
    }
    if let Some(server) = place.server.filter(|_| role == Role::Admin && ctx.can_use_channel())
        && ctx.tx.claim_post_offer(server).await?
    {
        offers.push(view::dailies::offer_post(wording));
    }
    let (questions, offers): (Vec<_>, _) = offers.into_iter().unzip();
    Ok(BoardExtras { notes: [notes, questions].concat(), offers, ..BoardExtras::default() })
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
