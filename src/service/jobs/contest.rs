//! Acts on a contest's deadline, and redraws its public board when that has fallen behind.

use std::time::Duration;

use super::deadlines::expire_contest;
use super::pending::{PendingCall, Purpose};
use crate::common::{ContestId, Timestamp};
use crate::modes::Phase;
use crate::protocol::{Call, Screen};
use crate::service::contests::board::drawn_contest;
use crate::store::{JobKind, StoreError, StoredContest, Tx};
use crate::view;

/// The bounds on the wait for a shard that has not been up since the deadline.
const SOONEST_RETRY: Duration = Duration::from_secs(1);
const LATEST_RETRY: Duration = Duration::from_secs(30);

pub async fn run(
    tx: &mut Tx,
    id: ContestId,
    now: Timestamp,
) -> Result<Vec<PendingCall>, StoreError> {
    let mut calls = Vec::new();
    let Some(mut stored) = tx.contest(id).await? else { return Ok(calls) };
    let deadline = stored.contest.deadline;
    if stored.contest.is_overdue(now)
        && tx.last_up(stored.contest.setup.place.server).await?.is_some_and(|up| up < deadline)
    {
        // Its shard may be down, and so its player unable to move.
        tx.postpone_job(
            JobKind::Contest,
            id.0,
            now + now.since(deadline).clamp(SOONEST_RETRY, LATEST_RETRY),
        );
        return Ok(calls);
    }
    expire_contest(tx, &mut stored, now).await?;
    // The token is kept until it expires, since with only a user install nothing else reaches the board.
    stored.board.address.token.take_if(|token| !token.is_live(now));
    let (drawn, board) = (drawn_contest(&stored), &mut stored.board);
    if board.address.must_be_found(now) && board.bot_is_present && drawn.version.is_running {
        calls.push(PendingCall::find_board((drawn.id, drawn.channel), board.address.clone()));
    }
    if board.redraw_at(stored.contest.revision, now).is_some_and(|due| due <= now) {
        board.drawn_at = now;
        let call = Call::Edit {
            address: board.address.clone(),
            channel: board.bot_is_present.then_some(drawn.channel),
            screen: view::contests::board(board.wording, &stored.contest.view()),
        };
        let is_result = stored.contest.phase == Phase::Decided;
        calls.push(PendingCall { call, purpose: Purpose::Redraw { drawn, is_result } });
    }
    if stored.nudge_at.take_if(|at| *at <= now).is_some() && stored.board.bot_is_present {
        calls.extend(nudge(tx, &stored).await?);
    }
    tx.save_contest_board(&stored, now);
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
            nonce: format!("{:x}-{}", contest.setup.id.0, contest.revision),
        },
        purpose: Purpose::Nothing,
    }))
}
