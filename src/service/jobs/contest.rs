//! Acts on a contest's deadline, and nudges the player whose time is running out.

use super::deadlines::expire_contest;
use super::{PendingCall, Purpose};
use crate::common::{ContestId, Timestamp};
use crate::protocol::{Call, Screen};
use crate::service::outages::wait_for_shard;
use crate::store::{JobKind, StoreError, StoredContest, Tx};
use crate::view;

pub async fn run(
    tx: &mut Tx,
    id: ContestId,
    now: Timestamp,
) -> Result<Vec<PendingCall>, StoreError> {
    let mut calls = Vec::new();
    let Some(mut stored) = tx.contest(id).await? else { return Ok(calls) };
    let server = stored.contest.setup.place.server;
    let deadline = stored.contest.deadline;
    if stored.contest.phase.is_live()
        && let Some(later) = wait_for_shard(tx, server, deadline, now).await?
    {
        tx.postpone_job(JobKind::Contest, id.0, later);
        return Ok(calls);
    }
    expire_contest(tx, &mut stored, now).await?;
    if stored.nudge_at.take_if(|at| *at <= now).is_some() && stored.board.bot_is_present {
        calls.extend(nudge(tx, &stored).await?);
    }
    tx.schedule_contest(&stored);
    Ok(calls)
}

async fn nudge(
    tx: &mut Tx,
    StoredContest { contest, board, .. }: &StoredContest,
) -> Result<Option<PendingCall>, StoreError> {
    let players = contest.entrants.iter().map(|entrant| entrant.player.id);
    let pings =
        tx.wanting_pings(players.filter(|&player| contest.awaits(player)).collect()).await?;
    Ok((!pings.is_empty()).then(|| PendingCall {
        call: Call::Post {
            channel: contest.setup.place.channel,
            screen: Screen { pings, ..view::contests::nudge(board.wording, &contest.view()) },
            nonce: format!("{:x}-{}", contest.setup.id.0, board.revision),
        },
        purpose: Purpose::Nothing,
    }))
}
