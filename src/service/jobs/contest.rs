//! Acts on a contest's deadline, and redraws its public board when that has fallen behind.

use std::time::Duration;

use super::deadlines::expire_contest;
use super::pending::{PendingCall, Purpose};
use crate::common::{BoardId, ContestId, RequestId, Timestamp};
use crate::modes::Phase;
use crate::protocol::{BoardAddress, Call, CallError, CallResult, DrawnBoard, Screen};
use crate::service::Service;
use crate::service::board_corrections::correct_board;
use crate::service::contests::board::drawn_contest;
use crate::store::{JobKind, Lock, StoreError, StoredContest, Tx};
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
        calls.push(PendingCall { call, purpose: Purpose::RedrawContest { drawn, is_result } });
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
        purpose: Purpose::PostOnce,
    }))
}

/// A board stays due until an edit is known to have landed.
pub async fn redrawn(
    service: &Service,
    edit: Call,
    drawn: DrawnBoard,
    is_result: bool,
    result: CallResult,
) -> Result<Option<PendingCall>, StoreError> {
    let Call::Edit { address: BoardAddress { origin, token, message }, channel, screen } = edit
    else {
        return Ok(None);
    };
    let is_gone = match result {
        Ok(_) => return note_revision(service, drawn, origin).await.map(|()| None),
        Err(CallError::NotSent | CallError::NoAnswer) => return Ok(None),
        Err(error) => error == CallError::MessageGone,
    };
    // If it was the token that failed, the channel is still worth a try.
    let message = message.filter(|_| token.is_some() && !is_gone);
    correct_board(
        service,
        (drawn.id, drawn.channel),
        origin,
        BoardAddress { origin, token: None, message },
    )
    .await?;
    Ok(channel.filter(|_| is_gone && is_result).map(|channel| PendingCall {
        call: Call::Post { channel, screen, nonce: origin.to_string() },
        purpose: Purpose::PostOnce,
    }))
}

/// If an older redraw lands last, this makes the board due again.
async fn note_revision(
    service: &Service,
    drawn: DrawnBoard,
    origin: RequestId,
) -> Result<(), StoreError> {
    let BoardId::Contest(id) = drawn.id else { return Ok(()) };
    let mut tx = service.store.write(&[Lock::Channel(drawn.channel)]).await?;
    let stored = tx.contest(id).await?.filter(|stored| stored.board.address.origin == origin);
    let Some(mut stored) = stored else { return Ok(()) };
    stored.board.drawn_revision = Some(drawn.version.steps);
    tx.save_contest_board(&stored, service.now());
    tx.commit().await
}
