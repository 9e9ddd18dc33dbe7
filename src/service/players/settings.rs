//! `/moo settings`.

use crate::protocol::PlayerSetting;
use crate::service::{Answer, RequestContext, edit, privately};
use crate::view;

pub async fn own_settings(ctx: &mut RequestContext<'_>) -> Answer {
    let settings = ctx.tx.player_settings(ctx.request.player.id).await?;
    privately(view::players::settings::screen(ctx.request.wording, settings))
}

pub async fn change_own_setting(ctx: &mut RequestContext<'_>, change: PlayerSetting) -> Answer {
    let mut settings = ctx.tx.player_settings(ctx.request.player.id).await?;
    match change {
        PlayerSetting::Switch(switch, is_on) => *settings.switch(switch) = is_on,
    }
    ctx.tx.save_player_settings(ctx.request.player.id, settings);
    edit(view::players::settings::screen(ctx.request.wording, settings))
}
