//! `/moo leaderboard`.

use strum::VariantArray;

use super::context::ReadContext;
use super::{Answer, Result, edit_or_copy, publicly};
use crate::common::{PlayerId, Wording};
use crate::modes::{Daily, DailyKind};
use crate::protocol::{Refusal, Screen};
use crate::ranking::{LeaderboardQuery, Measure};
use crate::store::{BoardScope, Scope};
use crate::view;
use crate::view::players::Surroundings;

/// A command posts the board. A button redraws it for its owner, and copies it for anyone else.
pub async fn show(
    ctx: &mut ReadContext<'_>,
    query: LeaderboardQuery,
    owner: Option<PlayerId>,
) -> Answer {
    let is_own = owner == Some(ctx.player);
    let is_public = match ctx.request.source {
        Some(source) => is_own && !source.is_private,
        None => ctx.may_post_report(),
    };
    let wording = ctx.wording(!is_public);
    let screen = standings(ctx, wording, query).await?;
    if is_public && !is_own { publicly(screen) } else { edit_or_copy(screen, is_own) }
}

async fn standings(
    ctx: &mut ReadContext<'_>,
    wording: Wording,
    query: LeaderboardQuery,
) -> Result<Screen> {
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
    let season = resolve_season(ctx, query.season)?;
    let query = query.normalized();
    let scope = BoardScope { server, calendar: &ctx.settings.calendar, season, today };
    let surroundings = Surroundings {
        asker: asker.id,
        seasons,
        resets_at: query.period.last(today).map(|last| scope.calendar.end(last)),
        boards: ctx.tx.boards_in_use(scope).await?,
        usual_daily: Daily { day: today, kind: ctx.tx.habit(asker.id, today).await?.kind() },
    };
    if query.measure == Measure::Daily && query.league.is_none() {
        let mut leagues = Vec::new();
        for &kind in DailyKind::VARIANTS {
            let league = LeaderboardQuery { league: Some(kind), page: 0, ..query };
            let board = ctx.tx.leaderboard(scope, league, asker.id).await?;
            leagues.extend((!board.rows.is_empty()).then_some((kind, board)));
        }
        return Ok(view::players::leagues(wording, query, &leagues, &surroundings));
    }
    let board = ctx.tx.leaderboard(scope, query, asker.id).await?;
    Ok(view::players::leaderboard(wording, query, &board, &surroundings))
}

/// Checks the season that was asked for. With none, returns the current season.
pub fn resolve_season(ctx: &ReadContext<'_>, asked: Option<u16>) -> Result<u16, Refusal> {
    let latest = ctx.settings.season;
    Some(asked.unwrap_or(latest))
        .filter(|&season| season <= latest)
        .ok_or(Refusal::NoSuchSeason(latest))
}
