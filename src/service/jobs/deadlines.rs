//! The timed work of games, contests and cups. Only here does a deadline end one.
//!
//! A request that meets a passed deadline is rolled back, the ending is committed, and the request
//! starts again. So no reply shows an ending that may not stand.

use super::{PendingCall, Purpose};
use crate::common::{BoardId, ChannelId, ContestId, CupId, GameId, Timestamp};
use crate::modes::{CupInfo, CupPhase};
use crate::protocol::{BoardAddress, CallResult, OutgoingCall, Screen};
use crate::service::Service;
use crate::service::contests::record_change;
use crate::service::cups::{end_some_rounds, finish_cup};
use crate::service::ending::end_game;
use crate::service::outages::{has_run_out, is_cup_over, wait_for_shard};
use crate::store::{JobKind, Lock, Result, StoreError, StoredContest, StoredGame, Tx};
use crate::view;

/// Commits the ending that a request has found due.
pub async fn end_overdue(service: &Service, board: BoardId, locks: &[Lock]) -> Result<()> {
    let mut tx = service.store.write(locks).await?;
    let now = service.now();
    match board {
        BoardId::Game(id) => run_game(&mut tx, id, now).await?,
        BoardId::Contest(id) => end_contest_if_due(&mut tx, id, now).await?,
        BoardId::Cup(id) => close_cup_if_due(&mut tx, id, now).await?,
        BoardId::Podium(_) | BoardId::Card(_) => {}
    }
    tx.commit().await
}

pub async fn end_contest_if_due(tx: &mut Tx, id: ContestId, now: Timestamp) -> Result<()> {
    if let Some(mut stored) = tx.contest(id).await?
        && has_run_out(tx, &stored.contest, now).await?
        && stored.contest.expire(now)
    {
        record_change(tx, &mut stored, now).await?;
    }
    Ok(())
}

async fn close_cup_if_due(tx: &mut Tx, id: CupId, now: Timestamp) -> Result<()> {
    if let Some(mut stored) = tx.cup(id).await?
        && is_cup_over(tx, &stored.cup, now).await?
    {
        stored.cup.info.phase = CupPhase::Closed;
        finish_cup(tx, &mut stored, now).await?;
    }
    Ok(())
}

/// Ends an idle game, or a round whose cup is over. A guess leaves the time of this job as it was,
/// and this sets the next.
pub async fn run_game(tx: &mut Tx, id: GameId, now: Timestamp) -> Result<()> {
    let Some(StoredGame { mut game, .. }) = tx.game(id).await? else { return Ok(()) };
    tx.postpone_job(JobKind::Game, id.0, game.abandoned_at());
    if let Some(round) = game.setup.mode.cup().filter(|_| game.has_outlasted_cup()) {
        tx.cup(round.cup).await?.ok_or(StoreError::Invalid("cup"))?.cup.info.cut_short(&mut game);
    } else if !game.expire(now) {
        return Ok(());
    }
    end_game(tx, &game, now).await
}

/// Acts on a contest's deadline, and nudges the player whose time is running out.
pub async fn run_contest(tx: &mut Tx, id: ContestId, now: Timestamp) -> Result<Vec<PendingCall>> {
    let mut calls = Vec::new();
    let Some(mut stored) = tx.contest(id).await? else { return Ok(calls) };
    let server = stored.contest.setup.place.server;
    let deadline = stored.contest.deadline;
    if stored.contest.phase.is_live()
        && let Some(later) = wait_for_shard(tx, server, deadline, now).await?
    {
        tx.postpone_job(JobKind::Contest, id.0, Some(later));
        return Ok(calls);
    }
    if stored.contest.expire(now) {
        record_change(tx, &mut stored, now).await?;
    }
    if let Some(message) = stored.stale_nudge() {
        stored.nudge = None;
        let call = OutgoingCall::Delete(BoardAddress::of_post(message), stored.board.place.channel);
        calls.push(PendingCall { call, purpose: Purpose::Nothing });
    }
    if stored.nudge_at.take_if(|at| *at <= now).is_some()
        && stored.nudge.is_none()
        && stored.board.bot_is_present
    {
        calls.extend(nudge(tx, &stored).await?);
    }
    tx.schedule_contest(&stored);
    Ok(calls)
}

async fn nudge(tx: &mut Tx, stored: &StoredContest) -> Result<Option<PendingCall>> {
    let StoredContest { contest, board, .. } = stored;
    let (id, channel) = (contest.setup.id, contest.setup.place.channel);
    let pings = tx.wanting_pings(contest.players_to_nudge()).await?;
    if pings.is_empty() {
        return Ok(None);
    }
    let screen = Screen { pings, ..view::contests::nudge(board.wording, &contest.view()) };
    let nonce = format!("{:x}-{}", id.0, board.revision);
    // A result stays in the channel.
    let purpose =
        if contest.phase.is_live() { Purpose::Nudge(id, channel) } else { Purpose::Nothing };
    Ok(Some(PendingCall { call: OutgoingCall::Post { channel, screen, nonce }, purpose }))
}

/// Remembers a nudge, so that it can be deleted once it is out of date.
pub async fn nudged(
    service: &Service,
    id: ContestId,
    channel: ChannelId,
    result: CallResult,
) -> Result<()> {
    let mut tx = service.store.write(&[Lock::Channel(channel)]).await?;
    if let (Some(mut stored), Ok(message @ Some(_))) = (tx.contest(id).await?, result) {
        stored.nudge = message;
        tx.schedule_contest(&stored);
    }
    tx.commit().await
}

/// Opens and closes a cup on time.
pub async fn run_cup(tx: &mut Tx, id: CupId, now: Timestamp) -> Result<()> {
    let Some(mut stored) = tx.cup(id).await? else { return Ok(()) };
    let CupInfo { server, phase, opens_at, closes_at, .. } = stored.cup.info;
    if !phase.is_live() {
        return end_some_rounds(tx, &stored.cup.info, now).await;
    }
    if let Some(later) = wait_for_shard(tx, Some(server), closes_at, now).await? {
        tx.postpone_job(JobKind::Cup, id.0, Some(later));
    } else if stored.cup.is_overdue(now) {
        close_cup_if_due(tx, id, now).await?;
    } else if phase == CupPhase::Waiting && now >= opens_at {
        stored.cup.info.phase = CupPhase::Open;
        tx.update_cup(&mut stored);
    } else {
        tx.schedule_cup(&stored.cup.info);
    }
    Ok(())
}
