//! Loads and saves contests.

use super::rating::rate;
use crate::common::{ContestId, MatchId, PlayerId, Timestamp};
use crate::modes::{ContestError, ContestSetup, Format, Game, duel};
use crate::protocol::Refusal;
use crate::service::context::RequestContext;
use crate::service::jobs::outages::has_run_out;
use crate::service::{Failure, Overdue};
use crate::store::{StoreError, StoredContest, Tx};

pub async fn load_contest(
    ctx: &mut RequestContext<'_>,
    id: ContestId,
) -> Result<StoredContest, Failure> {
    load_contest_around(ctx, id, None).await
}

/// Takes one of the contest's games as already loaded.
pub async fn load_contest_around(
    ctx: &mut RequestContext<'_>,
    id: ContestId,
    loaded: Option<&Game>,
) -> Result<StoredContest, Failure> {
    let stored = ctx.tx.contest_around(id, loaded).await?;
    let here = stored.filter(|stored| stored.contest.setup.place == ctx.request.place);
    require_current_contest(ctx, here.ok_or(Refusal::Gone)?).await
}

/// The race in this channel, and then the duel here that the player has a part in.
pub async fn live_contests(
    ctx: &mut RequestContext<'_>,
    player: PlayerId,
) -> Result<Vec<StoredContest>, Failure> {
    let mut live = Vec::new();
    for id in ctx.tx.live_contests(ctx.request.place.channel, player).await? {
        live.extend(
            Some(load_contest(ctx, id).await?).filter(|stored| stored.contest.phase.is_live()),
        );
    }
    Ok(live)
}

pub async fn live_contest(
    ctx: &mut RequestContext<'_>,
    format: Format,
    player: PlayerId,
) -> Result<Option<StoredContest>, Failure> {
    Ok(live_contests(ctx, player)
        .await?
        .into_iter()
        .find(|stored| stored.contest.setup.format == format))
}

/// One here that the player has joined, and in which play has not begun.
pub async fn waiting_contest(
    ctx: &mut RequestContext<'_>,
) -> Result<Option<StoredContest>, Failure> {
    let (player, mut live) =
        (ctx.request.player.id, live_contests(ctx, ctx.request.player.id).await?);
    live.retain(|stored| stored.contest.game_of(player) == Err(ContestError::NotStarted));
    Ok(live.pop())
}

pub async fn save_contest(
    ctx: &mut RequestContext<'_>,
    stored: &mut StoredContest,
) -> Result<(), StoreError> {
    ctx.wakes_jobs = true;
    let mut called = stored.contest.players_to_call(stored.phase_as_loaded);
    called.retain(|&player| player != ctx.request.player.id && ctx.request.can_reply_publicly);
    ctx.pings = ctx.tx.wanting_pings(called).await?;
    record_change(&mut ctx.tx, stored, ctx.now).await
}

pub async fn record_change(
    tx: &mut Tx,
    stored: &mut StoredContest,
    now: Timestamp,
) -> Result<(), StoreError> {
    rate(tx, &mut stored.contest).await?;
    stored.nudge_at = duel::nudge_time(&stored.contest);
    tx.update_contest(stored, now);
    Ok(())
}

/// Every contest that a request plays in or shows passes through here.
pub async fn require_current_contest(
    ctx: &mut RequestContext<'_>,
    stored: StoredContest,
) -> Result<StoredContest, Failure> {
    let ContestSetup { id, place, .. } = stored.contest.setup;
    if has_run_out(&mut ctx.tx, &stored.contest, ctx.now).await? {
        return Err(Failure::Overdue(Overdue::Match {
            board: MatchId::Contest(id),
            player: ctx.request.player.id,
            channel: place.channel,
        }));
    }
    Ok(stored)
}
