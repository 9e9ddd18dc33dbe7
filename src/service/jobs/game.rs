//! Ends an idle game, and learns its board's id just before the board's token expires.

use super::PendingCall;
use super::deadlines::expire_game;
use crate::common::{BoardId, ChannelId, GameId, RequestId, Timestamp};
use crate::protocol::{BoardAddress, CallResult};
use crate::service::Service;
use crate::service::board_corrections::correct_board;
use crate::store::{StoreError, StoredGame, Tx};

pub async fn run(tx: &mut Tx, id: GameId, now: Timestamp) -> Result<Vec<PendingCall>, StoreError> {
    let stored = tx.game(id).await?.filter(|stored| stored.game.is_running());
    let Some(StoredGame { game, mut board, .. }) = stored else { return Ok(Vec::new()) };
    let unknown = board.clone().filter(|board| board.must_be_found(now) && !game.setup.private);
    if let Some(board) = &mut board {
        board.token.take_if(|token| token.retires_at() <= now);
    }
    let id_and_channel = (BoardId::Game(id), game.setup.place.channel);
    if let Some(game) = expire_game(tx, game, now) {
        tx.save_board(&game, board.as_ref());
    }
    Ok(Vec::from_iter(unknown.map(|address| PendingCall::find_board(id_and_channel, address))))
}

pub async fn found(
    service: &Service,
    board: (BoardId, ChannelId),
    origin: RequestId,
    result: CallResult,
) -> Result<(), StoreError> {
    let Ok(message @ Some(_)) = result else { return Ok(()) };
    correct_board(service, board, origin, BoardAddress { origin, token: None, message })
        .await
        .map(drop)
}
