//! The one loop over timed jobs. It is safe to run late, twice, and in many processes at once.
//!
//! A job runs in a transaction and returns the calls to Discord that it wants. The adapter makes
//! each call after the commit, and brings its result to [`finish_call`].

mod daily_post;
pub mod deadlines;
pub mod deletion;
pub mod guild_sync;
pub mod identify;
pub(super) mod live_board;
mod reminder;

use std::collections::HashMap;
use std::time::Duration;

use live_board::Drawings;
use strum::VariantArray;

use super::Service;
use super::daily_entries::enter_tries;
use crate::common::{BoardId, ChannelId, ContestId, CupId, GameId, PlayerId, ServerId};
use crate::guild::DAYS_LISTED_IN_DM;
use crate::protocol::{CallResult, LiveBoard, OutgoingCall};
use crate::service::DAY;
use crate::store::{Job, JobKind, Result, StoreError};

/// How many jobs of each kind one sweep takes.
const BATCH: usize = 20;
/// How many of the earliest it chooses them from.
const LOOK_AHEAD: usize = 1000;

const REQUESTS_PER_SWEEP: usize = 20;
/// Longer than a request's token lives.
const RECEIPT_LIFE: Duration = Duration::from_mins(20);
const RETRY_BAD_ROW: Duration = Duration::from_hours(1);
const MAX_IDLE_WAIT: Duration = Duration::from_secs(30);

async fn run_job(service: &Service, kind: JobKind, job: Job) -> Result<Vec<PendingCall>> {
    let mut transaction = service.store.write(&kind.locks(job)).await?;
    let (tx, id, now) = (&mut transaction, job.id, service.now());
    let mut calls = Vec::new();
    let mut board = None;
    match kind {
        JobKind::Game => deadlines::run_game(tx, GameId(id), now).await?,
        JobKind::Contest => {
            calls = deadlines::run_contest(tx, ContestId(id), now).await?;
            // A forfeit shows at once.
            board = Some(BoardId::Contest(ContestId(id)));
        }
        JobKind::Cup => deadlines::run_cup(tx, CupId(id), now).await?,
        JobKind::GameBoard => board = Some(BoardId::Game(GameId(id))),
        JobKind::ContestBoard => board = Some(BoardId::Contest(ContestId(id))),
        JobKind::CupCard => board = Some(BoardId::Cup(CupId(id))),
        JobKind::Podium => board = Some(BoardId::Podium(CupId(id))),
        JobKind::DailyCard => board = Some(BoardId::Card(ChannelId(id))),
        JobKind::DailyPost => board = daily_post::run(tx, ServerId(id), now).await?,
        JobKind::Reminder => calls = reminder::run(tx, PlayerId(id), now).await?,
        JobKind::Deletion => _ = deletion::step(tx, PlayerId(id), now).await?,
        JobKind::EarlyDaily => {
            tx.lock_dailies_of(PlayerId(id), None).await?;
            enter_tries(tx, PlayerId(id), now).await?;
        }
    }
    if let Some(board) = board {
        calls.extend(live_board::run(tx, board, now).await?);
    }
    transaction.commit().await.map(|()| calls)
}

/// Draws a call's board. Only then is a post claimed, so one that fails here is tried again.
async fn prepare(
    service: &Service,
    drawings: &mut Drawings,
    pending: &mut PendingCall,
) -> Result<()> {
    if let Purpose::Redraw(board) | Purpose::Post(board) = &pending.purpose
        && let OutgoingCall::Post { screen, .. } | OutgoingCall::Edit { screen, .. } =
            &mut pending.call
    {
        *screen = drawings.draw(service, board).await?;
        if board.owes_post {
            live_board::claim_post(service, board).await?;
        }
    }
    service.store.synced().await
}

/// Records what became of a call. Returns another, if that result asks for one.
pub async fn finish_call(
    service: &Service,
    pending: PendingCall,
    result: CallResult,
) -> Result<Option<PendingCall>> {
    match (pending.purpose, result) {
        (Purpose::FindBoard(board), Ok(Some(id))) => live_board::found(service, &board, id).await?,
        (Purpose::Redraw(board), _) => live_board::redrawn(service, &board, result).await?,
        (Purpose::Post(board), _) => return live_board::posted(service, board, result).await,
        (Purpose::Reminder, _) => return reminder::sent(service, pending.call, result).await,
        (Purpose::Nudge(id, channel), _) => deadlines::nudged(service, id, channel, result).await?,
        (Purpose::FindBoard(_) | Purpose::Nothing, _) => {}
    }
    Ok(None)
}

pub struct Sweep {
    /// The second has the cards. Ranking a large server is slow, and nothing else should wait for it.
    pub batches: [Batch; 2],
    /// How many requests to Discord they take.
    pub requests: usize,
    pub has_more: bool,
}

impl Sweep {
    /// The wait before the next, which keeps under Discord's limit of 50 requests a second.
    pub fn pause(&self) -> Duration {
        Duration::from_millis(25) * self.requests.max(4) as u32
    }
}

/// Calls whose jobs have all been committed. So a board that is drawn now shows at least the
/// revision that its job saw.
#[derive(Default)]
pub struct Batch(Vec<(JobKind, Job, PendingCall)>);

impl Batch {
    /// Hands each call to `send` as soon as it is ready.
    pub async fn prepare(self, service: &Service, mut send: impl FnMut(PendingCall)) {
        let mut drawings = Drawings::default();
        for (kind, job, mut pending) in self.0 {
            match prepare(service, &mut drawings, &mut pending).await {
                Ok(()) => send(pending),
                // The card is still owed, and is tried again soon, until its day ends.
                Err(error) if matches!(&pending.purpose, Purpose::Post(card) if card.ends_at.is_some()) =>
                {
                    tracing::error!(%error, "a daily post could not be drawn")
                }
                Err(error) => postpone(service, kind, job, error).await,
            }
        }
    }
}

pub async fn sweep(service: &Service) -> Result<Sweep> {
    let (jobs, has_more) = due_jobs(service).await?;
    let mut sweep = Sweep { batches: Default::default(), requests: 0, has_more };
    for (kind, job) in jobs {
        if sweep.requests >= REQUESTS_PER_SWEEP {
            sweep.has_more = true;
            break;
        }
        // Calls that are already committed must reach the caller, whatever becomes of this job.
        let calls = match run_job(service, kind, job).await {
            Ok(calls) => calls,
            Err(error) => {
                postpone(service, kind, job, error).await;
                continue;
            }
        };
        for pending in calls {
            let is_card = matches!(
                &pending.purpose,
                Purpose::Redraw(board) | Purpose::Post(board) if board.is_slow_to_draw()
            );
            sweep.requests += pending.call.requests();
            sweep.batches[usize::from(is_card)].0.push((kind, job, pending));
        }
    }
    Ok(sweep)
}

/// The kinds of job take turns, and within each kind the servers do. So a thousand posts hold up no
/// duel's board, and neither do one server's thousand duels.
async fn due_jobs(service: &Service) -> Result<(Vec<(JobKind, Job)>, bool)> {
    let mut tx = service.store.write(&[]).await?;
    let now = service.now();
    tx.delete_receipts_before(now - RECEIPT_LIFE);
    tx.delete_expired_tombstones(now);
    tx.rewind_live_boards(now);
    tx.mark_lapsed(now - DAY * DAYS_LISTED_IN_DM);
    tx.commit().await?;

    let mut tx = service.store.read().await?;
    let mut jobs = Vec::new();
    let mut has_more = false;
    for &kind in JobKind::VARIANTS {
        let mut due = tx.due_jobs(kind, now, LOOK_AHEAD).await?;
        has_more |= due.len() >= BATCH;
        let mut turns = HashMap::new();
        due.sort_by_cached_key(|job| {
            *turns.entry(job.owner).and_modify(|turn| *turn += 1).or_insert(0)
        });
        jobs.extend(due.into_iter().take(BATCH).map(|job| (kind, job)).enumerate());
    }
    jobs.sort_by_key(|&(place, _)| place);
    Ok((jobs.into_iter().map(|(_, job)| job).collect(), has_more))
}

/// One bad row must not hold up every job behind it.
async fn postpone(service: &Service, kind: JobKind, job: Job, error: StoreError) {
    tracing::error!(?kind, %error, "a timed job failed");
    if matches!(error, StoreError::Deadlock) {
        return;
    }
    let is_the_rows_fault = matches!(error, StoreError::Invalid(_) | StoreError::Other(_));
    let until = service.now() + if is_the_rows_fault { RETRY_BAD_ROW } else { MAX_IDLE_WAIT };
    let Ok(mut tx) = service.store.write(&[]).await else { return };
    tx.postpone_job(kind, job.id, Some(until));
    tx.commit().await.ok();
}

/// Returns when a job falls due or a request has left one, and otherwise after a while.
pub async fn wait_for_jobs(service: &Service) -> Result<()> {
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
    pub call: OutgoingCall,
    purpose: Purpose,
}

#[derive(Debug)]
enum Purpose {
    /// Each holds the board as its job left it.
    FindBoard(LiveBoard),
    Redraw(LiveBoard),
    Post(LiveBoard),
    Reminder,
    Nudge(ContestId, ChannelId),
    /// Nothing depends on the result.
    Nothing,
}
