//! The one loop over timed jobs. It is safe to run late, twice, and in many processes at once.
//!
//! A job runs in a transaction and returns the calls to Discord that it wants. The adapter makes
//! each call after the commit, and brings its result to [`finish_call`].

use std::time::Duration;

use strum::VariantArray;

use super::pending::{PendingCall, Purpose};
use super::{contest, daily_post, game};
use crate::common::{ContestId, GameId, ServerId, Timestamp};
use crate::protocol::CallResult;
use crate::service::Service;
use crate::store::{Job, JobKind, StoreError, Tx};

/// How many jobs of each kind one sweep takes.
const BATCH: usize = 20;
/// Longer than a request's token lives.
const RECEIPT_LIFE: Duration = Duration::from_mins(20);
const RETRY_BAD_ROW: Duration = Duration::from_hours(1);
const MAX_IDLE_WAIT: Duration = Duration::from_secs(30);

#[derive(Debug, Default)]
pub struct Sweep {
    pub calls: Vec<PendingCall>,
    pub has_more: bool,
}

async fn run_job(tx: &mut Tx, job: &Job, now: Timestamp) -> Result<Vec<PendingCall>, StoreError> {
    match job.kind {
        JobKind::Game => game::run(tx, GameId(job.id), now).await,
        JobKind::Contest => contest::run(tx, ContestId(job.id), now).await,
        JobKind::DailyPost => daily_post::run(tx, ServerId(job.id), now).await,
    }
}

/// Records what became of a call. Returns another, if that result asks for one.
pub async fn finish_call(
    service: &Service,
    pending: PendingCall,
    result: CallResult,
) -> Result<Option<PendingCall>, StoreError> {
    match pending.purpose {
        Purpose::FindBoard(board, origin) => game::found(service, board, origin, result).await?,
        Purpose::RedrawContest { drawn, is_result } => {
            return contest::redrawn(service, pending.call, drawn, is_result, result).await;
        }
        Purpose::DailyPost(attempt) => daily_post::posted(service, attempt, result).await?,
        Purpose::PostOnce => {}
    }
    Ok(None)
}

pub async fn sweep(service: &Service) -> Result<Sweep, StoreError> {
    let mut tx = service.store.write(&[]).await?;
    let (now, mut jobs, mut sweep) = (service.now(), Vec::new(), Sweep::default());
    tx.delete_receipts_before(now - RECEIPT_LIFE);
    tx.delete_expired_traces(now);
    for &kind in JobKind::VARIANTS {
        let due = tx.due_jobs(kind, now, BATCH).await?;
        sweep.has_more |= due.len() == BATCH;
        jobs.extend(due);
    }
    tx.commit().await?;

    for job in jobs {
        let calls = async {
            let mut tx = service.store.write(&job.locks).await?;
            let calls = run_job(&mut tx, &job, service.now()).await?;
            tx.commit().await.map(|()| calls)
        };
        // Calls that are already committed must reach the caller, whatever becomes of this job.
        match calls.await {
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
    let mut tx = service.store.read().await?;
    let mut until = service.now() + MAX_IDLE_WAIT;
    for &kind in JobKind::VARIANTS {
        until = tx.due_jobs(kind, until, 1).await?.first().map_or(until, |job| job.due_at);
    }
    drop(tx);
    tokio::time::timeout(until.since(service.now()), service.jobs_wakeup.notified()).await.ok();
    Ok(())
}
