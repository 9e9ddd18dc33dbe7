//! A player's say over Moo: `/moo settings` and `/moo privacy`.

use std::time::Duration;

use super::jobs::deletion;
use super::{Answer, Call, Context, ReadContext, Result, edit, edit_or_copy, privately};
use crate::common::{PlayerId, Zone};
use crate::protocol::{Action, PlayerSetting, Reminder, Reply, Response, Screen, drawing};
use crate::view;

const SWEEPER_TAKES_OVER: Duration = Duration::from_secs(10);

pub async fn own_settings(ctx: &mut ReadContext<'_>) -> Answer {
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
        PlayerSetting::Zone(zone) => set_zone(ctx, zone).await?,
    }
    edit(draw(ctx).await?)
}

/// The request has taken effect by now, so a failure to read the setting must not fail it.
pub async fn respect_plain_text(call: Call<'_>, reply: &mut Reply) {
    let (known, texts) = (reply.is_plain, reply.drawn_texts());
    let look_up =
        async { call.service.store.read().await?.player_settings(call.request.player.id).await };
    let is_plain = match known {
        Some(is_plain) => is_plain,
        None if texts.is_empty() => false,
        None => Box::pin(look_up).await.is_ok_and(|settings| settings.wants_plain_text),
    };
    for text in texts.into_iter().filter(|_| is_plain) {
        *text = drawing::as_text(text);
    }
}

/// The two questions that lead to a zone, for a player or a server. The first is a new message.
pub fn ask_for_zone(
    call: Call<'_>,
    offset: Option<i16>,
    ask: fn(Option<i16>) -> Action,
    set: fn(Zone) -> Action,
) -> Answer {
    let (wording, now) = (call.request.wording, call.service.now());
    let Some(offset) = offset else {
        return privately(view::zones::ask_time(wording, now, |offset| ask(Some(offset))));
    };
    edit_or_copy(view::zones::ask_zone(wording, now, offset, set), call.request.source.is_some())
}

/// A reminder keeps its moment.
async fn set_zone(ctx: &mut Context<'_>, zone: Zone) -> Result<()> {
    let (player, now) = (ctx.player, ctx.now);
    let mut calendar = ctx.tx.calendar_for(None, player).await?;
    let today = calendar.day(now);
    let tries = ctx.tx.dailies_of(player, today.previous()..=today.next()).await?;
    calendar.set_zone(zone, !tries.is_empty(), now);
    let mut own = ctx.tx.player_settings(player).await?;
    (own.zone, own.held_day, own.held_until) = (Some(zone), calendar.held_day, calendar.held_until);
    ctx.tx.save_player_settings(player, own);
    if let Some(old) = ctx.tx.reminder(player).await? {
        ctx.tx
            .save_reminder(player, Reminder { zone, hour: zone.hour(old.next_after(now)), ..old });
    }
    Ok(())
}

pub async fn remind_me(ctx: &mut Context<'_>) -> Answer {
    let hour = current_reminder(ctx).await?.hour;
    set_reminder(ctx, Some(hour)).await?;
    own_settings(ctx).await
}

async fn set_reminder(ctx: &mut Context<'_>, hour: Option<u8>) -> Result<()> {
    let old = current_reminder(ctx).await?;
    let wording = ctx.wording;
    let new = Reminder { hour: hour.unwrap_or(old.hour), wording, is_dm_closed: false, ..old };
    let due_at = hour.map(|_| new.next_after(ctx.now));
    ctx.tx.save_reminder(ctx.player, Reminder { due_at, ..new });
    Ok(())
}

/// One that is off is offered in the player's zone, or else this place's. Its hour is a little
/// later than now, so that a regular gets no reminder, but on the same date.
async fn current_reminder(ctx: &mut ReadContext<'_>) -> Result<Reminder> {
    let zone = ctx.tx.player_settings(ctx.player).await?.zone.unwrap_or(ctx.zone());
    let stored = ctx.tx.reminder(ctx.player).await?;
    let off = stored.unwrap_or(Reminder::off(ctx.wording, zone, ctx.now));
    let offered = Reminder { zone, hour: (zone.hour(ctx.now) + 3).min(23), ..off };
    Ok(stored.filter(|reminder| reminder.due_at.is_some()).unwrap_or(offered))
}

async fn draw(ctx: &mut ReadContext<'_>) -> Result<Screen> {
    let settings = ctx.tx.player_settings(ctx.player).await?;
    let reminder = current_reminder(ctx).await?;
    Ok(view::players::settings::screen(ctx.wording, settings, reminder, ctx.now))
}

/// Once it is stored, a deletion goes on whatever happens to this request.
pub async fn delete_data(call: Call<'_>) -> Answer {
    let mut ctx = call.write().await?;
    let (player, anonymous) = (ctx.player, PlayerId::anonymous(ctx.request.id));
    ctx.tx.begin_deletion(player, anonymous, ctx.now + SWEEPER_TAKES_OVER);
    let deleting = ctx
        .finish(Response::Edit(view::note(call.request.wording, "privacy-deleting")).into())
        .await?;
    // One player or server can hold only its share of these places.
    let turn = call.service.writes.wait(call.request).await;
    let is_done = turn.is_some() && deletion::finish(call.service, player).await.is_ok();
    if is_done { edit(view::note(call.request.wording, "privacy-deleted")) } else { Ok(deleting) }
}

pub async fn overview(ctx: &mut ReadContext<'_>) -> Answer {
    let is_hidden = ctx.tx.is_hidden(ctx.player).await?;
    privately(view::players::privacy::overview(ctx.wording, is_hidden))
}

pub async fn export(ctx: &mut ReadContext<'_>, part: u16) -> Answer {
    let (data, has_more) = ctx.tx.export(ctx.player, part).await?;
    privately(view::players::privacy::export(ctx.wording, &data, part, has_more))
}

pub async fn hide(ctx: &mut Context<'_>, is_hidden: bool) -> Answer {
    ctx.tx.set_hidden(ctx.player, is_hidden);
    edit(view::players::privacy::overview(ctx.wording, is_hidden))
}
