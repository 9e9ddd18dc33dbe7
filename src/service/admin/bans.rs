//! `/moo-admin ban` and `unban`.

use crate::common::Player;
use crate::modes::Outcome;
use crate::protocol::{Change, Refusal};
use crate::service::contests::load::{require_current_contest, save_contest};
use crate::service::context::RequestContext;
use crate::service::{Answer, privately};
use crate::view;

/// The player leaves every duel and race here. An admin who bans their own opponent is the one who
/// resigns.
pub async fn ban(ctx: &mut RequestContext<'_>, player: &Player) -> Answer {
    let (server, admin) = (ctx.server()?, &ctx.request.player);
    if player.id == admin.id {
        return Err(Refusal::BansSelf.into());
    }
    if !ctx.is_banned(player.id).await? {
        ctx.log(Change::by("ban").to(player))?;
    }
    let mut has_resigned = false;
    for id in ctx.tx.live_contests_anywhere(player.id).await? {
        let stored = ctx.tx.contest(id).await?;
        let Some(stored) =
            stored.filter(|stored| stored.contest.setup.place.server == Some(server))
        else {
            continue;
        };
        let mut stored = require_current_contest(ctx, stored).await?;
        let is_own = stored.contest.is_duelling(admin.id);
        stored.contest.quit(if is_own { admin.id } else { player.id }, ctx.now);
        has_resigned |= is_own;
        save_contest(ctx, &mut stored).await?;
    }
    // Left to go idle, their own games would count as losses, and a hosted one would hold its
    // channel.
    for id in ctx.tx.games_started_by(server, player.id).await? {
        if let Some(mut game) = ctx.tx.game(id).await?.map(|stored| stored.game)
            && game.setup.mode.properties().ends_at_ban
        {
            game.end(Outcome::CalledOff, ctx.now);
            game.ended_by = Some(admin.clone());
            ctx.tx.end_game(&game);
        }
    }
    ctx.tx.ban(server, player.id);
    ctx.wakes_jobs = true;
    privately(view::admin::moderation::banned(ctx.request.wording, player, has_resigned))
}

pub async fn unban(ctx: &mut RequestContext<'_>, player: &Player) -> Answer {
    if !ctx.is_banned(player.id).await? {
        return Err(Refusal::NotBanned.into());
    }
    ctx.tx.unban(ctx.server()?, player.id).await?;
    ctx.log(Change::by("unban").to(player))?;
    ctx.wakes_jobs = true;
    privately(view::admin::moderation::unbanned(ctx.request.wording, player))
}
