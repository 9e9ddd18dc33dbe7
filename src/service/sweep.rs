//! Acts on deadlines that have passed. It is safe to run late, and to run twice.

use std::time::Duration;

use super::Service;
use crate::ids::GameId;
use crate::reply::BoardAddress;
use crate::store::{StoreError, StoredGame};

/// Small, because players wait for the write lock meanwhile.
const BATCH: usize = 20;
/// Longer than a request's token lives.
const RECEIPT_LIFE: Duration = Duration::from_mins(20);
const RETRY_AFTER: Duration = Duration::from_hours(24);

#[derive(Debug, Default)]
pub struct Sweep {
    /// Public boards whose token has just been forgotten, and whose message id is unknown.
    /// The token still works for a moment: see [`Service::board_found`].
    pub boards_to_find: Vec<(GameId, BoardAddress)>,
    pub has_more: bool,
}

impl Service {
    pub async fn sweep(&self) -> Result<Sweep, StoreError> {
        let mut tx = self.store.write().await?;
        let now = self.now();
        tx.forget_requests_before(now - RECEIPT_LIFE);
        let due = tx.due_games(now, BATCH).await?;
        let mut sweep = Sweep { has_more: due.len() == BATCH, ..Sweep::default() };
        for id in due {
            let (mut game, board) = match tx.game(id).await {
                Ok(Some(StoredGame { game, board: Some(board), .. })) => (game, board),
                // One bad row must not hold up every deadline behind it.
                Ok(_) | Err(StoreError::Invalid(_)) => {
                    tracing::error!(game = %id, "a running game cannot be read");
                    tx.postpone(id, now + RETRY_AFTER);
                    continue;
                }
                Err(error) => return Err(error),
            };
            if game.expire(now) {
                tx.end_game(&game);
                continue;
            }
            tx.save_board(&game, &BoardAddress { token: None, ..board });
            let is_reachable = board.token.as_ref().is_some_and(|token| token.is_live(now));
            if is_reachable && board.message.is_none() && !game.setup.private {
                sweep.boards_to_find.push((id, board));
            }
        }
        tx.commit().await?;
        Ok(sweep)
    }
}
