//! Answers requests. No reply is returned until all that it shows is on disk.

use std::any::Any;

use context::{Context, ReadContext, transact};
use jobs::deadlines::end_overdue;
use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::common::{BoardId, GameId, Timestamp};
use crate::protocol::{Audience, Refusal, Reply, Request, Response, Screen};
use crate::rules::Clues;
use crate::store::{Lock, Store, StoreError};
use crate::view;
use fair_queue::FairQueue;
use throttle::Throttle;

// What every request has.
mod fair_queue;

mod context;
mod groups;
pub mod outages;

mod throttle;
mod word_lists;

// One game, whatever its mode.
mod assist;
mod daily_entries;
mod ending;
mod game_boards;
mod games;
mod news;
mod scratchpad;

// The features.
mod cards;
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
const DAY: std::time::Duration = std::time::Duration::from_hours(24);

pub type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;

pub struct Service {
    pub store: Store,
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
#[derive(derive_more::From)]
pub enum Failure {
    /// A player's mistake, which is not our fault.
    Refused(Refusal),
    /// A button has outlived its game, and this brings its message up to date.
    Outdated(Box<Screen>),
    /// A deadline has passed, and its ending must be stored first, under these locks.
    Overdue(BoardId, Vec<Lock>),
    /// The solver must answer first, and no transaction may be open while it works.
    Unsolved(Box<Work>),
    #[from]
    Store(StoreError),
}

/// A question to the solver, and its answer.
type Solved = dyn Any + Send + Sync;
type Work = dyn FnOnce(&mut StdRng) -> Box<Solved> + Send;

type Result<T, E = Failure> = std::result::Result<T, E>;
type Answer = Result<Reply>;

impl Service {
    pub fn new(store: Store, clock: Clock, rng: StdRng) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            store,
            clock,
            rng: Mutex::new(rng),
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

    /// On any error but [`StoreError::Uncertain`], nothing was stored.
    pub async fn handle(&self, request: &Request) -> Result<Reply, StoreError> {
        attempt_until_answered(self, request, None).await
    }

    /// What a game's players know, for one who is simulated.
    pub async fn clues(&self, game: GameId) -> Result<Option<Clues>, StoreError> {
        let stored = self.store.read().await?.game(game).await?;
        Ok(stored.and_then(|stored| stored.game.puzzle.clues().coded()))
    }
}

/// A request in the service's hands, outside any transaction.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    service: &'a Service,
    request: &'a Request,
    /// What the solver has worked out for earlier attempts.
    solved: &'a [Box<Solved>],
}

impl Call<'_> {
    /// Runs slow work off the async thread, between two attempts.
    async fn solve(self, work: Box<Work>) -> Result<Box<Solved>, Refusal> {
        let mut rng = StdRng::from_rng(&mut *self.service.rng.lock());
        let turn = self.service.solver.wait(self.request).await.ok_or(Refusal::CoachBusy)?;
        let result = tokio::task::spawn_blocking(move || (work(&mut rng), turn).0).await;
        Ok(result.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic())))
    }
}

/// Makes attempts until one finds no work that has to be done first. With a `lost_board`, the request
/// has been played, and only that is shown anew.
async fn attempt_until_answered(
    service: &Service,
    request: &Request,
    lost_board: Option<BoardId>,
) -> Result<Reply, StoreError> {
    let mut solved = Vec::new();
    for _ in 0..MAX_ATTEMPTS {
        let call = Call { service, request, solved: &solved };
        let attempt = match lost_board {
            Some(board) => transact!(call, write_again, board_delivery::show_anew(board)),
            None if request.is_from_card() => Box::pin(cards::answer_press(call)).await,
            None => dispatch::dispatch(call).await,
        };
        let refuse = |why| Response::Refuse(view::refusal(request.wording, &why)).into();
        let mut reply = match attempt {
            Ok(reply) => reply,
            Err(Failure::Refused(why)) => refuse(why),
            Err(Failure::Outdated(screen)) => Response::Edit(*screen).into(),
            Err(Failure::Overdue(board, locks)) => {
                match Box::pin(end_overdue(service, board, &locks)).await {
                    Ok(()) | Err(StoreError::Deadlock) => continue,
                    Err(error) => return Err(error),
                }
            }
            Err(Failure::Unsolved(work)) => match call.solve(work).await {
                Ok(answer) => {
                    solved.push(answer);
                    continue;
                }
                Err(busy) => refuse(busy),
            },
            Err(Failure::Store(StoreError::Deadlock)) => continue,
            Err(Failure::Store(error)) => return Err(error),
        };
        // A refusal, too, may rest on another request's move.
        service.store.synced().await?;
        players::respect_plain_text(call, &mut reply).await;
        return Ok(reply);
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
