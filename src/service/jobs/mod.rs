//! The one loop over timed jobs. It is safe to run late, twice, and in many processes at once.
//!
//! A job runs in a transaction and returns the calls to Discord that it wants. The adapter makes
//! each call after the commit, and brings its result to [`finish_call`].

mod daily_post;
pub mod deadlines;
pub mod guild_sync;
pub mod identify;
mod live_board;
mod reminder;

use std::time::Duration;

use strum::VariantArray;

use super::Service;
use crate::common::{
    BoardId, ChannelId, ContestId, CupId, Day, GameId, LiveBoardId, PlayerId, RequestId, ServerId,
    Timestamp,
};
use crate::protocol::{BoardAddress, Call, CallResult, DrawnBoard};
use crate::store::{Job, JobKind, StoreError};

/// How many jobs of each kind one sweep takes.
const BATCH: usize = 20;
/// With the sweeper's pause, this keeps under Discord's limit of 50 requests a second.
const REQUESTS_PER_SWEEP: usize = 20;
/// Longer than a request's token lives.
const RECEIPT_LIFE: Duration = Duration::from_mins(20);
const RETRY_BAD_ROW: Duration = Duration::from_hours(1);
const MAX_IDLE_WAIT: Duration = Duration::from_secs(30);

#[derive(Debug, Default)]
pub struct Sweep {
    pub calls: Vec<PendingCall>,
    pub has_more: bool,
}

async fn run_job(service: &Service, job: &Job) -> Result<Vec<PendingCall>, StoreError> {
    let mut tx = service.store.write(&job.locks).await?;
    let redraw = |tx, id| live_board::run(service, tx, id);
    let calls = match job.kind {
        JobKind::Game => deadlines::run_game(&mut tx, GameId(job.id), service.now()).await?,

        JobKind::Reminder => reminder::run(&mut tx, PlayerId(job.id), service.now()).await?,
        // These commit first, and then read what they draw.
        JobKind::Contest => {
            let mut calls =
                deadlines::run_contest(&mut tx, ContestId(job.id), service.now()).await?;
            // A forfeit shows at once.
            calls.extend(redraw(tx, LiveBoardId::Contest(ContestId(job.id))).await?);
            return Ok(calls);
        }
        JobKind::Cup => return deadlines::run_cup(service, tx, CupId(job.id)).await,
        JobKind::ContestBoard => return redraw(tx, LiveBoardId::Contest(ContestId(job.id))).await,
        JobKind::CupCard => return redraw(tx, LiveBoardId::Cup(CupId(job.id))).await,
        JobKind::DailyCard => return redraw(tx, LiveBoardId::Card(ChannelId(job.id))).await,
        JobKind::DailyPost => return daily_post::run(service, tx, ServerId(job.id)).await,
    };
    tx.commit().await.map(|()| calls)
}

/// Records what became of a call. Returns another, if that result asks for one.
pub async fn finish_call(
    service: &Service,
    pending: PendingCall,
    result: CallResult,
) -> Result<Option<PendingCall>, StoreError> {
    match pending.purpose {
        Purpose::FindBoard(board, origin) => {
            live_board::found(service, board, origin, result).await?
        }
        Purpose::Redraw { drawn, is_result } => {
            return live_board::redrawn(service, pending.call, drawn, is_result, result).await;
        }
        Purpose::DailyPost(attempt) => return daily_post::posted(service, attempt, result).await,
        Purpose::Reminder(player) => reminder::sent(service, player, result).await?,
        Purpose::Podium(id, channel) => {
            deadlines::podium_posted(service, id, channel, result).await?
        }
        Purpose::Nothing => {}
    }
    Ok(None)
}

pub async fn sweep(service: &Service) -> Result<Sweep, StoreError> {
    let mut tx = service.store.write(&[]).await?;
    let now = service.now();
    let mut jobs = Vec::new();
    let mut sweep = Sweep::default();
    tx.delete_receipts_before(now - RECEIPT_LIFE);
    tx.delete_expired_tombstones(now);
    for &kind in JobKind::VARIANTS {
        let due = tx.due_jobs(kind, now, BATCH).await?;
        sweep.has_more |= due.len() == BATCH;
        jobs.extend(due.into_iter().enumerate());
    }
    tx.commit().await?;

    // The kinds take turns, so that a thousand posts hold up no duel's board.
    jobs.sort_by_key(|&(place, _)| place);
    for (_, job) in jobs {
        if sweep.calls.iter().map(|pending| pending.call.requests()).sum::<usize>()
            >= REQUESTS_PER_SWEEP
        {
            sweep.has_more = true;
            break;
        }
        // Calls that are already committed must reach the caller, whatever becomes of this job.
        match run_job(service, &job).await {
            Ok(calls) => sweep.calls.extend(calls),
            Err(error) => postpone(service, &job, error).await,
        }
    }
    Ok(sweep)
}

/// One bad row must not hold up every job behind it.
async fn postpone(service: &Service, job: &Job, error: StoreError) {
    tracing::error!(kind = ?job.kind, %error, "a timed job failed");
    let is_the_rows_fault = matches!(error, StoreError::Invalid(_) | StoreError::Other(_));
    let until = service.now() + if is_the_rows_fault { RETRY_BAD_ROW } else { MAX_IDLE_WAIT };
    let Ok(mut tx) = service.store.write(&[]).await else { return };
    tx.postpone_job(job.kind, job.id, until);
    tx.commit().await.ok();
}

/// Returns when a job falls due or a request has left one, and otherwise after a while.
pub async fn wait_for_jobs(service: &Service) -> Result<(), StoreError> {
    let alarm = &service.store.alarm;
    let mut until = service.now() + MAX_IDLE_WAIT;
    // Whatever is stored too late for this read to see rings the alarm.
    alarm.set(until);
    let mut tx = service.store.read().await?;
    for &kind in JobKind::VARIANTS {
        until = tx.due_jobs(kind, until, 1).await?.first().map_or(until, |job| job.due_at);
    }
    drop(tx);
    alarm.set(until);
    tokio::time::timeout(until.since(service.now()), alarm.rung()).await.ok();
    Ok(())
}

#[derive(Debug)]
pub struct PendingCall {
    pub call: Call,
    purpose: Purpose,
}

#[derive(Debug)]
enum Purpose {
    /// Finds the board that this request posted.
    FindBoard((BoardId, ChannelId), RequestId),
    Redraw {
        drawn: DrawnBoard,
        /// Whether it tells who won, which is worth a new message if the board has been deleted.
        is_result: bool,
    },
    DailyPost(PostAttempt),
    Reminder(PlayerId),
    Podium(CupId, ChannelId),
    /// Nothing depends on the result.
    Nothing,
}

#[derive(Debug)]
struct PostAttempt {
    pub server: ServerId,
    pub channel: ChannelId,
    pub day: Day,
    /// The time of an earlier attempt that may have gone out.
    pub unconfirmed: Option<Timestamp>,
    /// The revision of the channel's card that the post shows.
    pub revision: usize,
}

impl PendingCall {
    /// Most boards are replaced while their token lives, so only the others are asked for their id.
    fn find_board(board: (BoardId, ChannelId), address: BoardAddress) -> Self {
        Self {
            purpose: Purpose::FindBoard(board, address.origin),
            call: Call::FindMessage(address),
        }
    }
}
