//! `/moo stats`.

use crate::common::Player;
use crate::protocol::Refusal;
use crate::service::context::RequestContext;
use crate::service::{Answer, privately, publicly};
use crate::store::Scope;
use crate::view;

/// A hidden player's stats are shown to that player alone.
pub async fn stats(ctx: &mut RequestContext<'_>, player: Option<&Player>) -> Answer {
    let asker = &ctx.request.player;
    let player = player.unwrap_or(asker);
    let scope = Scope { player: player.id, server: ctx.request.place.server };
    let is_hidden = ctx.tx.is_hidden(player.id).await? || ctx.is_banned(player.id).await?;
    if player.id != asker.id && (is_hidden || scope.server.is_none()) {
        return Err(if scope.server.is_none() {
            Refusal::StatsOutsideServer
        } else {
            Refusal::HiddenPlayer
        }
        .into());
    }
    let stats = ctx.tx.player_stats(scope, ctx.settings.season, asker.id, ctx.now).await?;
    let is_private = is_hidden || !ctx.may_post_report();
    let wording = ctx.wording(is_private);
    let dailies =
        view::players::daily_stats(wording, &ctx.tx.daily_results(player.id).await?, ctx.now.day());
    let screen = view::players::stats(wording, player, scope.server.is_some(), &stats, dailies);
    if is_private { privately(screen) } else { publicly(screen) }
}
