//! What a game needs only while it runs: its board, its deadline and its player's attention.

use sqlx::sqlite::SqliteRow;

use super::row::Columns;
use super::tx::values;
use super::{StoreError, Tx};
use crate::hidden::Hidden;
use crate::ids::{ChannelId, GameId, MessageId, PlayerId, RequestId};
use crate::modes::Game;
use crate::reply::{BoardAddress, BoardToken};
use crate::timestamp::Timestamp;

impl Tx {
    pub(super) fn insert_running(&mut self, game: &Game, seat: i64, board: &BoardAddress) {
        self.queue(
            "INSERT INTO running_games (game_id, seat, channel_id, focus_id, due_at, board_origin)
             VALUES ($1, $2, $3, $1, 0, 0)",
            values![game.setup.id, seat, game.setup.place.channel],
        );
        self.save_board(game, board);
    }

    /// Also moves the game's deadline, which follows from its board and its latest guess.
    pub fn save_board(&mut self, game: &Game, board: &BoardAddress) {
        let token = board.token.as_ref();
        let due_at = token.map_or(game.abandoned_at(), |t| t.retires_at().min(game.abandoned_at()));
        self.queue(
            "UPDATE running_games
             SET due_at = $2, board_origin = $3, board_token = $4, board_token_at = $5,
                 board_message_id = $6
             WHERE game_id = $1",
            values![
                game.setup.id,
                due_at,
                board.origin,
                token.map(|token| token.value.expose().clone()),
                token.map(|token| token.issued_at),
                board.message,
            ],
        );
    }

    /// Notes which game a player has turned to. That matters only while they have a solo game in
    /// the channel, so it is kept with that game.
    pub fn focus(&mut self, channel: ChannelId, player: PlayerId, game: GameId) {
        self.queue(
            "UPDATE running_games SET focus_id = $3
             WHERE channel_id = $1 AND seat = $2 AND focus_id <> $3",
            values![channel, player, game],
        );
    }

    pub async fn due_games(
        &mut self,
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<GameId>, StoreError> {
        let sql = "SELECT game_id FROM running_games WHERE due_at <= $1 ORDER BY due_at LIMIT $2";
        let rows = self.fetch(sql, values![now, most]).await?;
        rows.iter().map(|row| row.integer("game_id").map(GameId)).collect()
    }

    pub fn postpone(&mut self, game: GameId, until: Timestamp) {
        self.queue("UPDATE running_games SET due_at = $2 WHERE game_id = $1", values![game, until]);
    }

    pub async fn count_running_games(&mut self) -> Result<i64, StoreError> {
        self.fetch("SELECT COUNT(*) AS games FROM running_games", []).await?[0].integer("games")
    }
}

pub(super) fn read_board(row: &SqliteRow) -> Result<Option<BoardAddress>, StoreError> {
    let Some(origin) = row.optional_integer("board_origin")? else { return Ok(None) };
    let token = row.optional_text("board_token")?.zip(row.optional_integer("board_token_at")?);
    Ok(Some(BoardAddress {
        origin: RequestId(origin),
        token: token.map(|(value, at)| BoardToken {
            value: Hidden::new(value.to_owned()),
            issued_at: Timestamp(at),
        }),
        message: row.optional_integer("board_message_id")?.map(MessageId),
    }))
}
