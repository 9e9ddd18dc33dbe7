//! Requests that need the solver. No transaction is open while it thinks.

use std::sync::Arc;
use std::thread;

use tokio::sync::Semaphore;

use super::find::refusal;
use super::{Access, Answer, Service, edit_or_copy};
use crate::ids::GameId;
use crate::modes::Grade;
use crate::reply::{Audience, BoardChange, Placement, Reply, Response};
use crate::request::{Request, Target};
use crate::solver::{self, Pool};
use crate::store::StoredGame;
use crate::view::{self, Refusal, Wording};

const MOST_WAITING: usize = 16;

/// Runs the solver off the async thread, on all cores but one, with a bounded queue.
pub(super) struct Thinkers {
    admitted: Semaphore,
    working: Arc<Semaphore>,
}

impl Thinkers {
    pub fn new() -> Self {
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        Self {
            admitted: Semaphore::new(threads + MOST_WAITING),
            working: Arc::new(Semaphore::new(threads)),
        }
    }

    pub async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _place = self.admitted.try_acquire().map_err(|_| Refusal::CoachBusy)?;
        let turn = Arc::clone(&self.working).acquire_owned().await;
        let result = tokio::task::spawn_blocking(move || (work(), turn).0).await;
        Ok(result.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic())))
    }
}

impl Service {
    /// A hint is shown only once it is paid for, and paid for only if it is still of use.
    pub(super) async fn hint(
        &self,
        request: &Request,
        target: Target,
        round: Option<usize>,
    ) -> Answer {
        let game = self.visit(request, Access::Read).await?.find(target).await?.game;
        let taken =
            game.next_hint(request.player.id).map_err(|error| refusal(error, &game, request))?;
        if round.is_some_and(|round| round != taken.round) {
            return Err(Refusal::MovedOn.into());
        }
        let clues = game.puzzle.clues().clone();
        let work = move || solver::hint(&clues, Pool::Secrets, taken.grade == Grade::Suggestion);
        let hint = self.thinkers.think(work).await?;

        let mut visit = self.visit(request, Access::Write).await?;
        let StoredGame { mut game, board: previous, .. } = visit.find_by_id(game.setup.id).await?;
        let shown = game.progress();
        game.take_hint(taken).map_err(|error| refusal(error, &game, request))?;
        visit.tx.insert_hint(game.setup.id, taken);
        let screen = view::hint(visit.wording, &game.view(), &hint);
        visit.tx.commit().await?;

        let placement = Placement::Elsewhere;
        let board = BoardChange { game: game.setup.id, previous, placement, progress: shown };
        Ok(Reply { response: Response::Post(screen, Audience::Player), board: Some(board) })
    }

    /// Always private. `game` defaults to the player's or the channel's last, and `page` to a new message.
    pub(super) async fn review(
        &self,
        request: &Request,
        game: Option<GameId>,
        page: Option<u16>,
    ) -> Answer {
        let mut visit = self.visit(request, Access::Read).await?;
        let game = match game {
            Some(id) => visit.find_by_id(id).await?.game,
            None => visit.last_finished(Target::Current).await?.ok_or(Refusal::NothingToReview)?,
        };
        drop(visit);
        if game.is_running() {
            return Err(Refusal::NothingToReview.into());
        }
        let work = move || {
            let review = solver::review(&game.puzzle, Pool::Secrets);
            view::review(Wording::english(), &game.view(), &review, page.unwrap_or(0))
        };
        Ok(edit_or_copy(self.thinkers.think(work).await?, page.is_some()))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn the_queue_is_bounded_and_the_async_thread_stays_free() {
        let thinkers = Thinkers::new();
        let places = thinkers.admitted.available_permits();
        let (gates, jobs): (Vec<_>, Vec<_>) = (0..places).map(|_| mpsc::channel::<()>()).unzip();
        let queued =
            join_all(jobs.into_iter().map(|gate| thinkers.think(move || gate.recv().is_err())));
        let one_more = async {
            let answer = thinkers.think(|| ()).await;
            drop(gates);
            answer
        };
        let (queued, one_more) = tokio::join!(biased; queued, one_more);
        assert!(queued.iter().all(Result::is_ok) && matches!(one_more, Err(Refusal::CoachBusy)));
        assert!(thinkers.think(|| ()).await.is_ok());
    }
}
