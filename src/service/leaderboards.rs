//! `/moo leaderboard`.

use strum::VariantArray;

use super::context::Context;
use super::{Answer, Result, edit_or_copy, publicly};
use crate::common::{PlayerId, ServerId, Wording};
use crate::modes::{Daily, DailyKind};
use crate::protocol::{Refusal, Screen};
use crate::ranking::{Leaderboard, LeaderboardQuery, League, Measure, Period};
use crate::store::Scope;
use crate::view;
use crate::view::players::Surroundings;

/// A command posts the board. A button redraws it for its owner, and copies it for anyone else.
pub async fn show(
    ctx: &mut Context<'_>,
    query: LeaderboardQuery,
    owner: Option<PlayerId>,
) -> Answer {
    let is_own = owner == Some(ctx.player);
    let is_public = match ctx.request.source {
        Some(source) => is_own && !source.is_private,
        None => ctx.may_post_report(),
    };
    let screen = standings(ctx, ctx.wording(!is_public), query).await?;
    if is_public && !is_own { publicly(screen) } else { edit_or_copy(screen, is_own) }
}

/// Those that anyone has played in.
async fn leagues(
    ctx: &mut Context<'_>,
    server: ServerId,
    period: Period,
) -> Result<Vec<(League, Leaderboard)>> {
    let mut leagues = Vec::new();
    for &kind in DailyKind::VARIANTS {
        let league = League::from(kind);
        let query = LeaderboardQuery {
            measure: Measure::Daily,
            period,
            league: Some(league),
            ..LeaderboardQuery::default()
        };
        let board = ctx.tx.leaderboard(server, query, 1, Some(ctx.player), ctx.today()).await?;
        leagues.extend((!board.rows.is_empty()).then_some((league, board)));
    }
    Ok(leagues)
}

async fn standings(
    ctx: &mut Context<'_>,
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
    let season = resolve_season(ctx, query.season.map(i64::from))?;
    let query = query.normalized();
    let surroundings = Surroundings {
        asker: asker.id,
        seasons,
        resets_at: query.period.last(today).map(|last| zone.end(last)),
        boards: ctx.tx.boards_in_use(server, season, today).await?,
        usual_daily: Daily { day: today, kind: ctx.tx.habit(asker.id, today).await?.kind() },
    };
    if query.measure == Measure::Daily && query.league.is_none() {
        let leagues = leagues(ctx, server, query.period).await?;
        return Ok(view::players::leagues(wording, query, &leagues, &surroundings));
    }
    let mut board = ctx.tx.leaderboard(server, query, season, Some(asker.id), today).await?;
    board.asker_is_hidden = ctx.tx.is_hidden(asker.id).await?;
    Ok(view::players::leaderboard(wording, query, &board, &surroundings))
}

/// Checks the season that was asked for. With none, returns the current season.
pub fn resolve_season(ctx: &Context<'_>, asked: Option<i64>) -> Result<u16, Refusal> {
    let latest = ctx.settings.season;
    let season = asked.map_or(Some(latest), |season| season.try_into().ok());
    season.filter(|season| (1..=latest).contains(season)).ok_or(Refusal::NoSuchSeason(latest))
}
