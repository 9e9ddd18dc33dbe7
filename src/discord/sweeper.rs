//! The one task that acts on deadlines.

use std::convert::Infallible;
use std::time::Duration;

use futures_util::future::join_all;

use super::Handler;
use super::rest::id_of;
use crate::ids::{GameId, MessageId};
use crate::reply::BoardAddress;

const INTERVAL: Duration = Duration::from_secs(30);

impl Handler {
    pub async fn sweep_forever(&self) -> Infallible {
        loop {
            self.flood.retain_recent();
            self.flood.shrink_to_fit();
            match self.service.sweep().await {
                Ok(sweep) => {
                    join_all(
                        sweep
                            .boards_to_find
                            .into_iter()
                            .map(|(game, board)| self.find_board(game, board)),
                    )
                    .await;
                    if sweep.has_more {
                        continue;
                    }
                }
                Err(error) => tracing::error!(%error, "deadlines could not be swept"),
            }
            tokio::time::sleep(INTERVAL).await;
        }
    }

    /// Most boards are replaced while their token lives, so only the rest are asked for their id.
    async fn find_board(&self, game: GameId, board: BoardAddress) {
        let Some(token) = board.token else { return };
        let message = self.voice.rest.get(self.voice.message(token.value.expose(), None)).await;
        if let Ok(id) = message.and_then(|message| id_of(&message)) {
            self.service
                .board_found(game, board.origin, MessageId(id.get().cast_signed()))
                .await
                .ok();
        }
    }
}
