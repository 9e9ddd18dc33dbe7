//! `/moo leaderboard`.

use crate::common::{PlayerId, Wording};
use crate::protocol::{Refusal, Screen};
use crate::ranking::LeaderboardQuery;
use crate::service::{Answer, Failure, RequestContext, edit_or_copy, privately, publicly};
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
    let (asker, seasons) = (&ctx.request.player, ctx.settings.season);
    let Some(server) = ctx.request.place.server else {
        if !query.measure.has_periods() || !query.measure.has_seasons() {
            return Err(Refusal::OnlyInServers.into());
        }
        let scope = Scope { player: asker.id, server: None };
        let record = ctx.tx.record(scope, query.period.start(ctx.now)).await?;
        return Ok(view::players::own_record(wording, query, &record, asker));
    };
    let (query, season) = (query.normalized(), resolve_season(ctx, query.season.map(i64::from))?);
    let mut board = ctx.tx.leaderboard(server, query, season, asker, ctx.now).await?;
    board.asker_is_hidden = ctx.tx.is_hidden(asker.id).await?;
    Ok(view::players::leaderboard(wording, query, seasons, &board, asker.id, ctx.now))
}

/// Checks the season that was asked for. With none, returns the current season.
pub fn resolve_season(ctx: &RequestContext<'_>, asked: Option<i64>) -> Result<u16, Refusal> {
    let latest = ctx.settings.season;
    let season = asked.map_or(Some(latest), |season| season.try_into().ok());
    season.filter(|season| (1..=latest).contains(season)).ok_or(Refusal::NoSuchSeason(latest))
}
