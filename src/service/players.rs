//! A player's say over Moo: `/moo settings` and `/moo privacy`.

use super::contests::rating::leave_duel_tombstones;
use super::contests::{require_current_contest, save_contest};
use super::context::{Access, Context};
use super::dailies::leave_daily_tombstones;
use super::{Answer, Call, Result, edit, privately};
use crate::common::PlayerId;
use crate::protocol::{PlayerSetting, Refusal, Reminder, Screen};
use crate::view;

pub async fn own_settings(ctx: &mut Context<'_>) -> Answer {
    privately(draw(ctx).await?)
}

pub async fn change_own_setting(ctx: &mut Context<'_>, change: PlayerSetting) -> Answer {
    match change {
        PlayerSetting::Switch(switch, is_on) => {
            let mut settings = ctx.tx.player_settings(ctx.player).await?;
            *settings.switch(switch) = is_on;
            ctx.tx.save_player_settings(ctx.player, settings);
        }
        PlayerSetting::Reminder(hour) => set_reminder(ctx, hour).await?,
    }
    edit(draw(ctx).await?)
}

pub async fn remind_me(ctx: &mut Context<'_>) -> Answer {
    let hour = current_reminder(ctx).await?.hour;
    set_reminder(ctx, Some(hour)).await?;
    own_settings(ctx).await
}

async fn set_reminder(ctx: &mut Context<'_>, hour: Option<u8>) -> Result<()> {
    if hour.is_some_and(|hour| hour >= 24) {
        return Err(Refusal::NoSuchHour.into());
    }
    let old = current_reminder(ctx).await?;
    let wording = ctx.wording;
    let new = Reminder { hour: hour.unwrap_or(old.hour), wording, is_dm_closed: false, ..old };
    ctx.tx.save_reminder(
        ctx.player,
        Reminder { due_at: hour.map(|_| new.next_after(ctx.now)), ..new },
    );
    Ok(())
}

/// One that is off is offered in the zone of this place, at an hour that suits the player's habit.
async fn current_reminder(ctx: &mut Context<'_>) -> Result<Reminder> {
    let player = ctx.player;
    let zone = ctx.zone();
    let stored = ctx.tx.reminder(player).await?;
    if let Some(on) = stored.filter(|reminder| reminder.due_at.is_some()) {
        return Ok(on);
    }
    let hour = ctx.tx.habit(player, ctx.today()).await?.reminder_hour(zone, ctx.now);
    Ok(Reminder { zone, hour, ..stored.unwrap_or(Reminder::off(ctx.wording, zone, ctx.now)) })
}

async fn draw(ctx: &mut Context<'_>) -> Result<Screen> {
    let settings = ctx.tx.player_settings(ctx.player).await?;
    Ok(view::players::settings::screen(ctx.wording, settings, current_reminder(ctx).await?))
}

/// A long history goes in several transactions, so that no one else waits long.
pub async fn delete_data(call: Call<'_>) -> Answer {
    let mut access = Access::WriteExclusive;
    loop {
        let mut ctx = Context::begin(call, access).await?;
        let is_done = delete_some(&mut ctx).await?;
        ctx.commit().await?;
        if is_done {
            call.service.checkpoint_wal().await;
            return edit(view::note(call.request.wording, "privacy-deleted"));
        }
        access = Access::WriteExclusiveAgain;
    }
}

pub async fn overview(ctx: &mut Context<'_>) -> Answer {
    let is_hidden = ctx.tx.is_hidden(ctx.player).await?;
    privately(view::players::privacy::overview(ctx.wording, is_hidden))
}

pub async fn export(ctx: &mut Context<'_>, part: u16) -> Answer {
    let (data, has_more) = ctx.tx.export(ctx.player, part).await?;
    privately(view::players::privacy::export(ctx.wording, &data, part, has_more))
}

pub async fn hide(ctx: &mut Context<'_>, is_hidden: bool) -> Answer {
    ctx.tx.set_hidden(ctx.player, is_hidden);
    edit(view::players::privacy::overview(ctx.wording, is_hidden))
}

/// Returns whether nothing is left. Leaving a duel or race in play is giving it up, so that no
/// opponent is left waiting.
async fn delete_some(ctx: &mut Context<'_>) -> Result<bool> {
    let player = ctx.player;
    let anonymous = PlayerId::anonymous(ctx.request.id);
    for id in ctx.tx.live_contests_anywhere(player).await? {
        let Some(stored) = ctx.tx.contest(id).await? else { continue };
        let mut stored = require_current_contest(ctx, stored).await?;
        if stored.contest.phase.is_live() {
            stored.contest.quit(player, ctx.now);
            save_contest(ctx, &mut stored).await?;
        }
    }
    let games = ctx.tx.some_games_of(player).await?;
    leave_duel_tombstones(&mut ctx.tx, player, &games, ctx.now).await?;
    leave_daily_tombstones(ctx, &games).await?;
    ctx.tx.delete_player_from(&games, player, anonymous).await?;
    if !ctx.tx.some_games_of(player).await?.is_empty() {
        return Ok(false);
    }
    ctx.tx.leave_ban_tombstones(player).await?;
    ctx.tx.leave_cup_tombstones(player).await?;
    ctx.tx.delete_player(player, anonymous);
    Ok(true)
}
