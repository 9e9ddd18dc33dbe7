//! `/moo leaderboard`.

use strum::VariantArray;

use super::stats::stats;
use super::{Answer, ReadContext, Result, edit_or_copy, publicly};
use crate::common::{PlayerId, ServerId, Wording};
use crate::modes::DailyKind;
use crate::protocol::{Refusal, Screen};
use crate::ranking::{LeaderboardQuery, Measure};
use crate::store::BoardScope;
use crate::view;
use crate::view::players::Surroundings;

/// Outside a server, it shows the player's own stats. A command posts the board. A button redraws
/// it for its owner, and copies it for anyone else.
pub async fn show(
    ctx: &mut ReadContext<'_>,
    query: LeaderboardQuery,
    owner: Option<PlayerId>,
) -> Answer {
    let Some(server) = ctx.request.place.server else { return stats(ctx, None).await };
    let is_own = owner == Some(ctx.player);
    let is_public = match ctx.request.source {
        Some(source) => is_own && !source.is_private,
        None => ctx.may_post_report(),
    };
    let wording = ctx.wording(!is_public);
    let screen = standings(ctx, server, wording, query).await?;
    if is_public && !is_own { publicly(screen) } else { edit_or_copy(screen, is_own) }
}

async fn standings(
    ctx: &mut ReadContext<'_>,
    server: ServerId,
    wording: Wording,
    query: LeaderboardQuery,
) -> Result<Screen> {
    let (asker, today, seasons) = (ctx.player, ctx.today(), ctx.settings.season);
    let season = resolve_season(ctx, query.season)?;
    let query = query.normalized();
    let scope = BoardScope { server, calendar: &ctx.settings.calendar, season, today };
    let resets_at = query.period.last(today).map(|last| scope.calendar.end(last));
    let surroundings = Surroundings { asker, seasons, today, resets_at };
    if query.measure == Measure::Daily && query.league.is_none() {
        let mut leagues = Vec::new();
        for &kind in DailyKind::VARIANTS {
            let league = LeaderboardQuery { league: Some(kind), page: 0, ..query };
            let board = ctx.tx.leaderboard(scope, league, asker).await?;
            leagues.extend((!board.rows.is_empty()).then_some((kind, board)));
        }
        return Ok(view::players::leagues(wording, query, &leagues, &surroundings));
    }
    let board = ctx.tx.leaderboard(scope, query, asker).await?;
    Ok(view::players::leaderboard(wording, query, &board, &surroundings))
}

/// Checks the season that was asked for. With none, returns the current season.
pub fn resolve_season(ctx: &ReadContext<'_>, asked: Option<u16>) -> Result<u16, Refusal> {
    let latest = ctx.settings.season;
    Some(asked.unwrap_or(latest))
        .filter(|&season| season <= latest)
        .ok_or(Refusal::NoSuchSeason(latest))
}
