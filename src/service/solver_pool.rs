//! Runs the solver off the async thread.

use std::sync::Arc;
use std::thread;

use tokio::sync::Semaphore;

use crate::protocol::Refusal;

const MAX_WAITING: usize = 16;

/// Runs the solver off the async thread, on all cores but one, with a bounded queue.
pub struct SolverPool {
    admitted: Semaphore,
    working: Arc<Semaphore>,
}

impl SolverPool {
    pub fn new() -> Self {
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        Self {
            admitted: Semaphore::new(threads + MAX_WAITING),
            working: Arc::new(Semaphore::new(threads)),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _place = self.admitted.try_acquire().map_err(|_| Refusal::CoachBusy)?;
        let turn = Arc::clone(&self.working).acquire_owned().await;
        let result = tokio::task::spawn_blocking(move || (work(), turn).0).await;
        Ok(result.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic())))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn the_queue_is_bounded_and_the_async_thread_stays_free() {
        let solver_pool = SolverPool::new();
        let places = solver_pool.admitted.available_permits();
        let (gates, jobs): (Vec<_>, Vec<_>) = (0..places).map(|_| mpsc::channel::<()>()).unzip();
        let queued =
            join_all(jobs.into_iter().map(|gate| solver_pool.run(move || gate.recv().is_err())));
        let one_more = async {
            let answer = solver_pool.run(|| ()).await;
            drop(gates);
            answer
        };
        let (queued, one_more) = tokio::join!(biased; queued, one_more);
        assert!(queued.iter().all(Result::is_ok) && matches!(one_more, Err(Refusal::CoachBusy)));
        assert!(solver_pool.run(|| ()).await.is_ok());
    }
}
