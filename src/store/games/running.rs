//! What a game needs only while it runs: its board, its deadline and its player's attention.

use crate::common::{ChannelId, GameId, MessageId, PlayerId, Redacted, RequestId, Timestamp};
use crate::modes::Game;
use crate::protocol::{BoardAddress, BoardToken};
use crate::store::db::row::Row;
use crate::store::db::value::values;
use crate::store::{Result, Tx};

impl Tx {
    /// The player's focus stays where it was, since someone else's press may have begun this game.
    pub(in crate::store) fn insert_running(&mut self, game: &Game, owner_id: i64) {
        let slot = if game.setup.mode.properties().is_exclusive { 0 } else { game.setup.id.0 };
        self.schedule(
            game.abandoned_at(),
            "INSERT INTO running_games (game_id, owner_id, channel_id, slot, focus_id, due_at)
             SELECT $1, $2, $3, $4, COALESCE(MAX(focus_id), 0), $5 FROM running_games
             WHERE channel_id = $3 AND owner_id = $2",
            values![game.setup.id, owner_id, game.setup.place.channel, slot, game.abandoned_at()],
        );
    }

    /// Also moves the game's deadline, which follows from its board and its latest guess.
    pub fn save_board(&mut self, game: &Game, board: Option<&BoardAddress>) {
        let token = board.and_then(|board| board.token.as_ref());
        let due_at = token.map(BoardToken::retires_at).into_iter().chain(game.abandoned_at()).min();
        let (token_value, token_at) = token_columns(token);
        self.schedule(
            due_at,
            "UPDATE running_games
             SET due_at = $2, board_origin = $3, board_token = $4, board_token_at = $5,
                 board_message_id = $6
             WHERE game_id = $1",
            values![
                game.setup.id,
                due_at,
                board.map(|board| board.origin),
                token_value,
                token_at,
                board.and_then(|board| board.message),
            ],
        );
    }

    /// Replaces a board's address after a move. The job that was due for the old token stays due,
    /// and sets the next time when it runs. That spares each guess two writes to an index.
    pub fn replace_board(
        &mut self,
        game: &Game,
        previous: Option<&BoardAddress>,
        board: &BoardAddress,
    ) {
        let (Some(token), Some(BoardAddress { token: Some(_), .. })) = (&board.token, previous)
        else {
            return self.save_board(game, Some(board));
        };
        self.queue(
            "UPDATE running_games
             SET board_origin = $2, board_token = $3, board_token_at = $4, board_message_id = $5
             WHERE game_id = $1",
            values![
                game.setup.id,
                board.origin,
                token.value.expose().clone(),
                token.issued_at,
                board.message
            ],
        );
    }

    /// Notes which game a player has turned to. That matters only while they have games of their
    /// own in the channel, so it is kept with those.
    pub fn focus(&mut self, channel: ChannelId, player: PlayerId, game: GameId) {
        self.queue(
            "UPDATE running_games SET focus_id = $3
             WHERE channel_id = $1 AND owner_id = $2 AND focus_id <> $3",
            values![channel, player, game],
        );
    }

    /// Makes a daily or a cup's round one of its player's games in this channel.
    /// It stays with its first server.
    pub fn move_game(&mut self, game: GameId, channel: ChannelId) {
        for sql in [
            "UPDATE running_games SET channel_id = $2 WHERE game_id = $1",
            "UPDATE games SET channel_id = $2 WHERE id = $1",
        ] {
            self.queue(sql, values![game, channel]);
        }
    }

    pub async fn count_running_games(&mut self) -> Result<i64> {
        self.fetch("SELECT COUNT(*) AS games FROM running_games", []).await?[0].integer("games")
    }
}

/// The values of `board_token` and `board_token_at`.
pub(in crate::store) fn token_columns(
    token: Option<&BoardToken>,
) -> (Option<String>, Option<Timestamp>) {
    token.map(|token| (token.value.expose().clone(), token.issued_at)).unzip()
}

pub(in crate::store) fn read_board(row: &Row) -> Result<Option<BoardAddress>> {
    let Some(origin) = row.optional_integer("board_origin")? else { return Ok(None) };
    let token = row.optional_text("board_token")?.zip(row.optional_integer("board_token_at")?);
    Ok(Some(BoardAddress {
        origin: RequestId(origin),
        token: token.map(|(value, at)| BoardToken {
            value: Redacted::new(value.to_owned()),
            issued_at: Timestamp(at),
        }),
        message: row.optional_integer("board_message_id")?.map(MessageId),
    }))
}
