//! Answers requests. No reply is returned until all that it shows is on disk.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rand::rngs::StdRng;

use crate::common::{ChannelId, CupId, Day, GameId, MatchId, PlayerId, Timestamp};
use crate::modes::Edition;
use crate::protocol::{Audience, Refusal, Reply, Request, Response, Screen};
use crate::rules::Clues;
use crate::store::{Store, StoreError};
use crate::view;
use fair_queue::FairQueue;
use throttle::Throttle;

// What every request has.
mod fair_queue;

mod context;
pub mod outages;

mod throttle;
mod word_lists;

// One game, whatever its mode.
mod daily_entries;
mod ending;
mod game_boards;
mod games;
mod news;
mod scratchpad;

// The features.
mod contests;
mod cups;
mod dailies;
mod daily_results;
mod leaderboards;
mod start;
mod stats;

// What works across the features.
mod play;

mod admin;
pub mod board_delivery;
mod coach;
pub mod jobs;
mod players;

mod dispatch;

#[cfg(test)]
mod tests;

/// How often a request is tried. Each attempt but the last has met a deadlock, or work to do first.
const MAX_ATTEMPTS: usize = 20;

pub type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;

pub struct Service {
    store: Store,
    clock: Clock,
    rng: Mutex<StdRng>,
    /// Each request waits in one of these for what it needs.
    writes: FairQueue,
    reads: FairQueue,
    reports: FairQueue,
    solver: FairQueue,
    /// Count the public replies that are no game, and the public games that were given up.
    public_replies: Throttle,
    give_ups: Throttle,
}

/// Each of these rolls the transaction back.
pub enum Failure {
    /// A player's mistake, which is not our fault.
    Refused(Refusal),
    Overdue(Overdue),
    /// The solver has yet to compose this puzzle.
    Uncomposed(Day, Edition),
    Store(StoreError),
}

/// Something whose deadline has passed, and whose ending has yet to be stored.
pub enum Overdue {
    Match { board: MatchId, player: PlayerId, channel: ChannelId },
    Cup(CupId),
}

type Result<T, E = Failure> = std::result::Result<T, E>;
type Answer = Result<Reply>;

impl Service {
    pub fn new(store: Store, clock: Clock, rng: StdRng) -> Self {
        let rng = Mutex::new(rng);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            store,
            clock,
            rng,
            writes: FairQueue::new(8),
            reads: FairQueue::new(4),
            reports: FairQueue::new(2),
            // With two places, no server waits for another's slow work.
            solver: FairQueue::new((cores - 1).max(2)),
            public_replies: Throttle::default(),
            give_ups: Throttle::default(),
        }
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    fn rng(&self) -> MutexGuard<'_, StdRng> {
        self.rng.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// On any error but [`StoreError::Uncertain`], nothing was stored.
    pub async fn handle(&self, request: &Request) -> Result<Reply, StoreError> {
        let call = Call { service: self, request };
        attempt_until_answered(call, || dispatch::dispatch(call)).await
    }

    pub async fn erase_traces(&self) -> Result<(), StoreError> {
        self.store.erase_traces(self.now()).await
    }

    pub async fn sync_failure(&self) -> StoreError {
        self.store.sync_failure().await
    }

    /// What a game's players know, for one who is simulated.
    pub async fn clues(&self, game: GameId) -> Result<Option<Clues>, StoreError> {
        let stored = self.store.read().await?.game(game).await?;
        Ok(stored.and_then(|stored| stored.game.puzzle.clues().coded()))
    }

    pub async fn count_running_games(&self) -> Result<i64, StoreError> {
        self.store.read().await?.count_running_games().await
    }

    /// Call this at a clean stop and after a deletion, so that the database file alone is complete.
    pub async fn checkpoint_wal(&self) {
        if let Err(error) = self.store.checkpoint_wal().await {
            tracing::warn!(%error, "the write-ahead log stays beside the database");
        }
    }

    #[cfg(test)]
    pub fn store(&self) -> &Store {
        &self.store
    }
}

/// A request in the service's hands, outside any transaction.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    service: &'a Service,
    request: &'a Request,
}

impl Call<'_> {
    /// Runs slow work off the async thread. Call it with no transaction open.
    async fn solve<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = self.service.solver.wait(self.request).await.ok_or(Refusal::CoachBusy)?;
        let result = tokio::task::spawn_blocking(move || (work(), turn).0).await;
        Ok(result.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic())))
    }
}

/// Makes attempts until one finds no work that has to be committed first.
async fn attempt_until_answered<F: Future<Output = Answer>>(
    call: Call<'_>,
    attempt: impl Fn() -> F,
) -> Result<Reply, StoreError> {
    let refuse = |why| Response::Refuse(view::refusal(call.request.wording, &why)).into();
    for _ in 0..MAX_ATTEMPTS {
        let answered = match attempt().await {
            Ok(reply) => Ok(Some(reply)),
            Err(Failure::Refused(why)) => Ok(Some(refuse(why))),
            Err(Failure::Overdue(overdue)) => {
                Box::pin(jobs::deadlines::end_overdue(call.service, overdue)).await.map(|()| None)
            }
            Err(Failure::Uncomposed(day, edition)) => {
                Box::pin(dailies::compose(call, day, edition))
                    .await
                    .map(|done| done.err().map(refuse))
            }
            Err(Failure::Store(error)) => Err(error),
        };
        match answered {
            // A refusal, too, may rest on another request's move.
            Ok(Some(mut reply)) => {
                call.service.store.synced().await?;
                players::respect_plain_text(call, &mut reply).await;
                return Ok(reply);
            }
            Ok(None) | Err(StoreError::Deadlock) => {}
            Err(error) => return Err(error),
        }
    }
    Err(StoreError::Busy)
}

fn privately(screen: Screen) -> Answer {
    Ok(Response::Post(screen, Audience::Player).into())
}

fn publicly(screen: Screen) -> Answer {
    Ok(Response::Post(screen, Audience::Everyone).into())
}

fn edit(screen: Screen) -> Answer {
    Ok(Response::Edit(screen).into())
}

/// Browsing redraws a player's own message, and gives anyone else a private copy.
fn edit_or_copy(screen: Screen, is_own: bool) -> Answer {
    if is_own { edit(screen) } else { privately(screen) }
}

impl<T: Into<Refusal>> From<T> for Failure {
    fn from(refusal: T) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
