//! Turning the daily post on and off.

use super::settings::confirm;
use crate::common::bail_if;
use crate::guild::{DailyPost, PostFault};
use crate::protocol::{Change, PostChange, Refusal};
use crate::service::{Answer, Context, privately};
use crate::view::admin::settings as screens;

/// The first post goes out as soon as the server has a zone, so that a missing permission shows
/// while the admin is there.
pub async fn change_post(ctx: &mut Context<'_>, change: PostChange) -> Answer {
    let (server, here) = (ctx.server()?, ctx.request.place.channel);
    bail_if!(ctx.settings.has_bot == Some(false), Refusal::NoBotUser);
    // The role that everyone has shares its server's id.
    bail_if!(change.role.is_some_and(|role| role.0 == server.0), Refusal::PingsEveryone);
    let before = ctx.tx.daily_post(server).await?;
    let channel = change.channel.or(before.map(|post| post.channel)).unwrap_or(here);
    let usual_hour = if change.channel.is_some() { 0 } else { DailyPost::MORNING };
    let hour = change.hour.or(before.map(|post| post.hour)).unwrap_or(usual_hour);
    let calendar = &ctx.settings.calendar;
    let due = match before.filter(|post| post.channel == channel).and_then(|post| post.due_at) {
        Some(due) if due > ctx.now => calendar.at_hour(calendar.day(due), hour),
        due => due.unwrap_or(ctx.now),
    };
    let has_zone = ctx.settings.is_zone_chosen;
    let post = DailyPost {
        channel,
        wording: ctx.request.server_wording.unwrap_or(ctx.wording),
        due_at: has_zone.then_some(due),
        fault: (!has_zone).then_some(PostFault::NoZone),
        hour,
        role: change.role.or(before.and_then(|post| post.role)),
        mentions_players: change.mentions_players.or(before.map(|post| post.mentions_players))
            == Some(true),
    };
    if before != Some(post) {
        ctx.tx.save_daily_post(server, post);
        ctx.log(Change::by("daily"))?;
    }
    // The menu of hours is pressed in one channel, and the post may go to another.
    let is_known = channel == change.channel.unwrap_or(here);
    let faults = if is_known { &ctx.request.post_obstacles[..] } else { &[] };
    if !has_zone {
        return privately(screens::ask_for_zone_first(ctx.wording, channel, faults, ctx.now));
    }
    let offers_mention = before.is_none_or(|old| old.due_at.is_none()) && !post.mentions_players;
    let note = screens::post_saved(ctx.wording, channel, faults, offers_mention);
    confirm(ctx, "daily", note).await
}

pub async fn stop_post(ctx: &mut Context<'_>) -> Answer {
    let server = ctx.server()?;
    if ctx.tx.daily_post(server).await?.is_some() {
        ctx.tx.delete_daily_post(server);
        ctx.log(Change::by("daily"))?;
    }
    let note = screens::saved(ctx.wording);
    confirm(ctx, "daily", note).await
}
