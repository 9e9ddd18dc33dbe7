//! Where each channel's card is, and whether it has fallen behind.

use super::db::row::Row;
use super::db::value::values;
use super::games::running::{read_public_board, token_columns};
use super::{StoreError, Tx};
use crate::common::{ChannelId, Day, PlayerId, ServerId, Timestamp};
use crate::protocol::PublicBoard;

#[derive(Clone, Debug)]
pub struct StoredCard {
    pub server: ServerId,
    pub channel: ChannelId,
    pub day: Day,
    pub revision: usize,
    pub board: PublicBoard,
}

impl Tx {
    pub async fn card(&mut self, channel: ChannelId) -> Result<Option<StoredCard>, StoreError> {
        let read = |row: &Row| {
            Ok(StoredCard {
                server: ServerId(row.integer("server_id")?),
                channel,
                day: Day(row.integer("day")?),
                revision: row.count("revision")?,
                board: read_public_board(row)?,
            })
        };
        self.optional("SELECT * FROM cards WHERE channel_id = $1", values![channel], read).await
    }

    /// A player in another channel may have changed the revision since it was read. The card is
    /// then due.
    pub fn save_card(&mut self, card: &StoredCard, now: Timestamp) {
        let board = &card.board;
        let midnight = card.day.next().start();
        let (token_value, token_at) = token_columns(board.address.token.as_ref());
        self.queue(
            "INSERT INTO cards (channel_id, server_id, day, revision, due_at, language,
                                bot_is_present, drawn_revision, drawn_at, board_origin, board_token,
                                board_token_at, board_message_id)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
             ON CONFLICT (channel_id) DO UPDATE
             SET day = $3, due_at = CASE WHEN cards.revision = $4 THEN $5 ELSE $9 END,
                 language = $6, bot_is_present = $7, drawn_revision = $8, drawn_at = $9,
                 board_origin = $10, board_token = $11, board_token_at = $12,
                 board_message_id = $13",
            values![
                card.channel,
                card.server,
                card.day,
                card.revision,
                board.due_at(card.revision, now).map_or(midnight, |due| due.min(midnight)),
                board.wording.tag(),
                board.bot_is_present,
                board.drawn_revision,
                board.drawn_at,
                board.address.origin,
                token_value,
                token_at,
                board.address.message,
            ],
        );
    }

    pub fn delete_card(&mut self, channel: ChannelId) {
        self.queue("DELETE FROM cards WHERE channel_id = $1", values![channel]);
    }

    /// Has every card that this player is on redrawn.
    pub fn touch_cards(&mut self, player: PlayerId) {
        let sql = "UPDATE cards SET revision = revision + 1,
                       due_at = CASE WHEN drawn_at + $2 < due_at THEN drawn_at + $2 ELSE due_at END
                   WHERE server_id IN (SELECT server_id FROM daily_players WHERE player_id = $1)";
        self.queue(sql, values![player, PublicBoard::REDRAW_PAUSE]);
    }
}
