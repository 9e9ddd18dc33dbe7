//! `/moo leaderboard` and `/moo stats`.

use super::context::RequestContext;
use super::{Answer, Failure, edit_or_copy, privately, publicly};
use crate::common::{Player, PlayerId, Wording};
use crate::protocol::{Refusal, Screen};
use crate::ranking::LeaderboardQuery;
use crate::store::Scope;
use crate::view;

pub async fn leaderboard(ctx: &mut RequestContext<'_>, query: LeaderboardQuery) -> Answer {
    let is_public = ctx.may_post_report();
    let screen = standings(ctx, ctx.wording(!is_public), query).await?;
    if is_public { publicly(screen) } else { privately(screen) }
}

pub async fn browse_leaderboard(
    ctx: &mut RequestContext<'_>,
    query: LeaderboardQuery,
    owner: Option<PlayerId>,
) -> Answer {
    let is_own = owner == Some(ctx.request.player.id);
    let wording = ctx.wording(!is_own || ctx.request.source_is_private());
    edit_or_copy(standings(ctx, wording, query).await?, is_own)
}

async fn standings(
    ctx: &mut RequestContext<'_>,
    wording: Wording,
    query: LeaderboardQuery,
) -> Result<Screen, Failure> {
    let asker = &ctx.request.player;
    let today = ctx.today();
    let zone = ctx.zone();
    let seasons = ctx.settings.season;
    let Some(server) = ctx.request.place.server else {
        if !query.measure.has_periods() || !query.measure.has_seasons() {
            return Err(Refusal::OnlyInServers.into());
        }
        let scope = Scope { player: asker.id, server: None };
        let record = ctx.tx.record(scope, zone.start(query.period.first(today))).await?;
        return Ok(view::players::own_record(wording, query, &record, asker));
    };
    let season = resolve_season(ctx, query.season.map(i64::from))?;
    let query = query.normalized();
    let mut board = ctx.tx.leaderboard(server, query, season, Some(asker.id), today).await?;
    board.asker_is_hidden = ctx.tx.is_hidden(asker.id).await?;
    let resets_at = query.period.last(today).map(|last| zone.end(last));
    Ok(view::players::leaderboard(wording, query, seasons, &board, asker.id, resets_at))
}

/// Checks the season that was asked for. With none, returns the current season.
pub fn resolve_season(ctx: &RequestContext<'_>, asked: Option<i64>) -> Result<u16, Refusal> {
    let latest = ctx.settings.season;
    let season = asked.map_or(Some(latest), |season| season.try_into().ok());
    season.filter(|season| (1..=latest).contains(season)).ok_or(Refusal::NoSuchSeason(latest))
}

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
    let stats = ctx.tx.player_stats(scope, ctx.settings.season, asker.id, ctx.today()).await?;
    let is_private = is_hidden || !ctx.may_post_report();
    let wording = ctx.wording(is_private);
    let dailies =
        view::players::daily_stats(wording, &ctx.tx.daily_results(player.id).await?, ctx.today());
    let screen = view::players::stats(wording, player, scope.server.is_some(), &stats, dailies);
    if is_private { privately(screen) } else { publicly(screen) }
}
