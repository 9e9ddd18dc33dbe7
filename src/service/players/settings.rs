//! `/moo settings`.

use crate::protocol::{PlayerSetting, Refusal, Reminder, Screen};
use crate::service::{Answer, Failure, RequestContext, edit, privately};
use crate::view;

pub async fn own_settings(ctx: &mut RequestContext<'_>) -> Answer {
    privately(draw(ctx).await?)
}

pub async fn change_own_setting(ctx: &mut RequestContext<'_>, change: PlayerSetting) -> Answer {
    match change {
        PlayerSetting::Switch(switch, is_on) => {
            let mut settings = ctx.tx.player_settings(ctx.request.player.id).await?;
            *settings.switch(switch) = is_on;
            ctx.tx.save_player_settings(ctx.request.player.id, settings);
        }
        PlayerSetting::Reminder(hour) => set_reminder(ctx, hour).await?,
    }
    edit(draw(ctx).await?)
}

pub async fn remind_me(ctx: &mut RequestContext<'_>) -> Answer {
    set_reminder(ctx, Some(Reminder::off(ctx.request.wording, ctx.now).hour)).await?;
    own_settings(ctx).await
}

async fn set_reminder(ctx: &mut RequestContext<'_>, hour: Option<u8>) -> Result<(), Failure> {
    if hour.is_some_and(|hour| hour >= 24) {
        return Err(Refusal::NoSuchHour.into());
    }
    let (old, wording) = (current_reminder(ctx).await?, ctx.request.wording);
    let new = Reminder { hour: hour.unwrap_or(old.hour), wording, is_dm_closed: false, ..old };
    ctx.tx.save_reminder(
        ctx.request.player.id,
        Reminder { due_at: hour.map(|_| new.next_after(ctx.now)), ..new },
    );
    Ok(())
}

async fn current_reminder(ctx: &mut RequestContext<'_>) -> Result<Reminder, Failure> {
    Ok(ctx
        .tx
        .reminder(ctx.request.player.id)
        .await?
        .unwrap_or(Reminder::off(ctx.request.wording, ctx.now)))
}

async fn draw(ctx: &mut RequestContext<'_>) -> Result<Screen, Failure> {
    let settings = ctx.tx.player_settings(ctx.request.player.id).await?;
    Ok(view::players::settings::screen(ctx.request.wording, settings, current_reminder(ctx).await?))
}
