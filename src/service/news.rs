//! What a daily's result tells its player: their place in the league, their streak, and the offers.

use super::context::{Context, ReadContext};
use crate::common::ServerId;
use crate::modes::daily::FinishedTry;
use crate::modes::{Daily, Game};
use crate::protocol::{Reminder, Request, Role};
use crate::ranking::{Streak, league};
use crate::store::Result;
use crate::view;
use crate::view::games::BoardExtras;

const STREAK_WORTH_KEEPING: i64 = 3;

/// Each offer is made once.
pub async fn daily_news(ctx: &mut Context<'_>, daily: Daily, game: &Game) -> Result<BoardExtras> {
    let Request { wording, role, place, .. } = *ctx.request;
    let (player, today) = (ctx.player, ctx.today());
    let own = ctx.tx.streak(player, &ctx.settings.calendar, today).await?;
    let mut notes = Vec::new();
    let mut group = Streak::default();
    if let Some(server) = place.server {
        notes.extend(league_line(ctx, server, daily, game).await?);
        group = ctx.tx.group_streak(server, &ctx.settings.calendar, today).await?;
    }
    notes.extend(view::dailies::streak_news(wording, daily.day, own, group));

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
async fn league_line(
    ctx: &mut ReadContext<'_>,
    server: ServerId,
    daily: Daily,
    game: &Game,
) -> Result<Option<String>> {
    let week = ctx.tx.league_week(server, ctx.player, daily).await?;
    let this = week.iter().find(|one| (one.day, Some(one.edition)) == (daily.day, game.edition()));
    let Some(points) = this.map(FinishedTry::league_points) else { return Ok(None) };
    let dropped = league::dropped(week.iter().map(FinishedTry::league_points));
    let rank = ctx.tx.league_rank(server, ctx.player, daily).await?;
    Ok(Some(view::dailies::league_gain(ctx.wording, daily.kind, points, dropped, rank)))
}
