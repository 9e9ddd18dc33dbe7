//! The one loop over timed jobs. It is safe to run late, twice, and in many processes at once.
//!
//! A job runs in a transaction and returns the calls to Discord that it wants. The adapter makes
//! each call after the commit, and brings its result to [`finish_call`].

mod daily_post;
pub mod deadlines;
pub mod deletion;
pub mod guild_sync;
pub mod identify;
mod live_board;
mod reminder;

use std::collections::HashMap;
use std::time::Duration;

use live_board::Drawings;
use strum::VariantArray;

use super::Service;
use super::ending::count_early_dailies;
use crate::common::{
    BoardId, ChannelId, ContestId, CupId, Day, GameId, LiveBoardId, PlayerId, RequestId, ServerId,
    Timestamp,
};
use crate::protocol::{BoardAddress, Call, CallResult, DrawnBoard, LiveBoard, Screen};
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

/// Whether an attempt at a post may have gone out, and too long ago for a repeat to be safe. Discord
/// drops one for "a few minutes".
fn is_too_late_to_repeat(claimed_at: Option<Timestamp>, now: Timestamp) -> bool {
    claimed_at.is_some_and(|at| now > at + Duration::from_mins(2))
}

async fn run_job(service: &Service, job: &Job) -> Result<Vec<PendingCall>> {
    let mut transaction = service.store.write(&job.locks).await?;
    let tx = &mut transaction;
    let now = service.now();
    let contest = LiveBoardId::Contest(ContestId(job.id));
    let calls = match job.kind {
        JobKind::Game => deadlines::run_game(tx, GameId(job.id), now).await?,
        JobKind::Deletion => deletion::step(tx, PlayerId(job.id), now).await.map(|_| Vec::new())?,
        JobKind::Reminder => reminder::run(tx, PlayerId(job.id), now).await?,
        JobKind::EarlyDaily => {
            count_early_dailies(tx, PlayerId(job.id), job.due_at, now).await.map(|()| Vec::new())?
        }
        JobKind::Contest => {
            let mut calls = deadlines::run_contest(tx, ContestId(job.id), now).await?;
            // A forfeit shows at once.
            calls.extend(live_board::run(tx, contest, now).await?);
            calls
        }
        JobKind::Cup => deadlines::run_cup(tx, CupId(job.id), now).await.map(|()| Vec::new())?,
        JobKind::ContestBoard => live_board::run(tx, contest, now).await?,
        JobKind::CupCard => live_board::run(tx, LiveBoardId::Cup(CupId(job.id)), now).await?,
        JobKind::Podium => live_board::run(tx, LiveBoardId::Podium(CupId(job.id)), now).await?,
        JobKind::DailyCard => {
            live_board::run(tx, LiveBoardId::Card(ChannelId(job.id)), now).await?
        }
        JobKind::DailyPost => daily_post::run(tx, ServerId(job.id), now).await?,
    };
    transaction.commit().await.map(|()| calls)
}

/// Draws a call's board. Only then is a post claimed, so one that fails here is tried again.
async fn prepare(
    service: &Service,
    drawings: &mut Drawings,
    pending: &mut PendingCall,
) -> Result<()> {
    if let (Some(board), Call::Post { screen, .. } | Call::Edit { screen, .. }) =
        (pending.undrawn.take(), &mut pending.call)
    {
        let pings = std::mem::take(&mut screen.pings);
        *screen =
            Screen { pings, role_ping: screen.role_ping, ..drawings.draw(service, &board).await? };
    }
    match &pending.purpose {
        Purpose::DailyPost(attempt) => daily_post::claim(service, attempt).await?,
        Purpose::Post(drawn, _) => live_board::claim_post(service, *drawn).await?,
        _ => {}
    }
    service.store.synced().await
}

/// Records what became of a call. Returns another, if that result asks for one.
pub async fn finish_call(
    service: &Service,
    pending: PendingCall,
    result: CallResult,
) -> Result<Option<PendingCall>> {
    match pending.purpose {
        Purpose::FindBoard(board, origin) => {
            live_board::found(service, board, origin, result).await?
        }
        Purpose::Redraw(drawn) => live_board::redrawn(service, pending.call, drawn, result).await?,
        Purpose::DailyPost(attempt) => return daily_post::posted(service, attempt, result).await,
        Purpose::Reminder => return reminder::sent(service, pending.call, result).await,
        Purpose::Post(drawn, earlier) => {
            live_board::posted(service, drawn, earlier, result).await?
        }
        Purpose::Nudge(id, channel) => deadlines::nudged(service, id, channel, result).await?,
        Purpose::Nothing => {}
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
pub struct Batch(Vec<(Job, PendingCall)>);

impl Batch {
    /// Hands each call to `send` as soon as it is ready.
    pub async fn prepare(self, service: &Service, mut send: impl FnMut(PendingCall)) {
        let mut drawings = Drawings::default();
        for (job, mut pending) in self.0 {
            match prepare(service, &mut drawings, &mut pending).await {
                Ok(()) => send(pending),
                // It has set the time of its next attempt, within its day.
                Err(error) if job.kind == JobKind::DailyPost => {
                    tracing::error!(%error, "a daily post could not be drawn")
                }
                Err(error) => postpone(service, &job, error).await,
            }
        }
    }
}

pub async fn sweep(service: &Service) -> Result<Sweep> {
    let (jobs, has_more) = due_jobs(service).await?;
    let mut sweep = Sweep { batches: Default::default(), requests: 0, has_more };
    for job in jobs {
        if sweep.requests >= REQUESTS_PER_SWEEP {
            sweep.has_more = true;
            break;
        }
        // Calls that are already committed must reach the caller, whatever becomes of this job.
        let calls = match run_job(service, &job).await {
            Ok(calls) => calls,
            Err(error) => {
                postpone(service, &job, error).await;
                continue;
            }
        };
        for pending in calls {
            let is_card = pending
                .undrawn
                .as_ref()
                .is_some_and(|board| !matches!(board.id, LiveBoardId::Contest(_)));
            sweep.requests += pending.call.requests();
            sweep.batches[usize::from(is_card)].0.push((job.clone(), pending));
        }
    }
    Ok(sweep)
}

/// The kinds of job take turns, and within each kind the servers do. So a thousand posts hold up no
/// duel's board, and neither do one server's thousand duels.
async fn due_jobs(service: &Service) -> Result<(Vec<Job>, bool)> {
    let mut tx = service.store.write(&[]).await?;
    let now = service.now();
    tx.delete_receipts_before(now - RECEIPT_LIFE);
    tx.delete_expired_tombstones(now);
    tx.rewind_live_boards(now);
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
        jobs.extend(due.into_iter().take(BATCH).enumerate());
    }
    jobs.sort_by_key(|&(place, _)| place);
    Ok((jobs.into_iter().map(|(_, job)| job).collect(), has_more))
}

/// One bad row must not hold up every job behind it.
async fn postpone(service: &Service, job: &Job, error: StoreError) {
    tracing::error!(kind = ?job.kind, %error, "a timed job failed");
    if matches!(error, StoreError::Deadlock) {
        return;
    }
    let is_the_rows_fault = matches!(error, StoreError::Invalid(_) | StoreError::Other(_));
    let until = service.now() + if is_the_rows_fault { RETRY_BAD_ROW } else { MAX_IDLE_WAIT };
    let Ok(mut tx) = service.store.write(&[]).await else { return };
    tx.postpone_job(job.kind, job.id, until);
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
    pub call: Call,
    purpose: Purpose,
    /// The board whose screen the call is yet to be given.
    undrawn: Option<LiveBoard>,
}

#[derive(Debug)]
enum Purpose {
    /// Finds the board that this request posted.
    FindBoard((BoardId, ChannelId), RequestId),
    Redraw(DrawnBoard),
    DailyPost(PostAttempt),
    Reminder,
    Nudge(ContestId, ChannelId),
    /// Posts a board, after an earlier attempt that may have gone out.
    Post(DrawnBoard, Option<Timestamp>),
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
            undrawn: None,
        }
    }
}
