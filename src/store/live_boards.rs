//! Where each live board is, and whether it has fallen behind.

use super::db::row::Row;
use super::db::value::values;
use super::games::running::{read_board, token_columns};
use super::{NO_SERVER, Result, StoreError, Tx};
use crate::common::{ChannelId, Day, LiveBoardId, PlayerId, ServerId, Timestamp, Wording, Zone};
use crate::modes::Phase;
use crate::protocol::LiveBoard;

/// Has the boards that meet a condition redrawn, once `$1` has passed since they last were.
macro_rules! mark_changed {
    ($condition:literal) => {
        concat!(
            "UPDATE live_boards SET revision = revision + 1,
               due_at = CASE WHEN due_at < drawn_at + $1 THEN due_at ELSE drawn_at + $1 END
             WHERE ",
            $condition
        )
    };
}

impl Tx {
    pub async fn live_board(&mut self, id: LiveBoardId) -> Result<Option<LiveBoard>> {
        let (kind, number) = key(id);
        let sql = "SELECT * FROM live_boards WHERE kind = $1 AND id = $2";
        self.optional(sql, values![kind, number], |row| read_live_board(row, id)).await
    }

    /// A player in another channel may have changed the revision since it was read. The board is
    /// then due.
    pub fn save_live_board(&mut self, board: &LiveBoard, now: Timestamp) {
        let (kind, number) = key(board.id);
        let (token_value, token_at) = token_columns(board.address.token.as_ref());
        self.schedule(
            board.due_at(now),
            "INSERT INTO live_boards
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
             ON CONFLICT (kind, id) DO UPDATE
             SET day = $5, due_at = CASE WHEN live_boards.revision = $6 THEN $7 ELSE $11 END,
                 language = $8, bot_is_present = $9, drawn_revision = $10, drawn_at = $11,
                 board_origin = $12, board_token = $13, board_token_at = $14,
                 board_message_id = $15,
                 owes_post = $16, claimed_at = $17, zone = $18",
            values![
                kind,
                number,
                board.place.server.unwrap_or(NO_SERVER),
                board.place.channel,
                board.day,
                board.revision,
                board.due_at(now),
                board.wording.tag(),
                board.bot_is_present,
                board.drawn_revision,
                board.drawn_at,
                board.address.origin,
                token_value,
                token_at,
                board.address.message,
                board.owes_post,
                board.claimed_at, board.zone, ],
        );
    }

    pub fn delete_live_board(&mut self, id: LiveBoardId) {
        let (kind, number) = key(id);
        self.queue("DELETE FROM live_boards WHERE kind = $1 AND id = $2", values![kind, number]);
    }

    pub async fn contest_phase(&mut self, id: LiveBoardId) -> Result<Option<Phase>> {
        let LiveBoardId::Contest(id) = id else { return Ok(None) };
        self.optional("SELECT phase FROM contests WHERE id = $1", values![id], |row| {
            row.parsed("phase")
        })
        .await
    }

    pub async fn channels_with_cards(
        &mut self,
        server: ServerId,
        day: Day,
    ) -> Result<Vec<ChannelId>> {
        let sql = "SELECT id FROM live_boards WHERE server_id = $1 AND kind = 'card' AND day = $2";
        self.list(sql, values![server, day], |row| row.integer("id").map(ChannelId)).await
    }

    /// Has the boards that are still in play redrawn in this language.
    pub fn translate_live_boards(&mut self, server: ServerId, wording: Wording) {
        let sql = "UPDATE live_boards SET language = $2, revision = revision + 1, due_at = drawn_at
                   WHERE server_id = $1 AND (kind = 'card' OR id IN (
                       SELECT id FROM cups WHERE server_id = $1 AND is_live = 1
                       UNION SELECT id FROM contests WHERE server_id + 0 = $1 AND is_live = 1))";
        self.schedule(Some(Timestamp(0)), sql, values![server, wording.tag()]);
    }

    /// Turns a server's cards into those of the date in its new zone.
    pub fn move_cards(&mut self, server: ServerId, zone: Zone, now: Timestamp) {
        let sql =
            "UPDATE live_boards SET zone = $2, day = $3, revision = revision + 1, due_at = drawn_at
                   WHERE server_id = $1 AND kind = 'card'";
        self.schedule(Some(now), sql, values![server, zone, zone.day(now)]);
    }

    /// After the clock has stepped back, a board would wait until it had caught up. Other processes'
    /// clocks may be a little ahead.
    pub fn rewind_live_boards(&mut self, now: Timestamp) {
        let sql = "UPDATE live_boards SET drawn_at = $1, due_at = $1
                   WHERE due_at IS NOT NULL AND drawn_at > $2";
        self.schedule(
            None,
            sql,
            values![now - LiveBoard::REDRAW_PAUSE, now + LiveBoard::REDRAW_PAUSE],
        );
    }

    pub fn mark_changed(&mut self, boards: Boards) {
        let (sql, kind, number) = match boards {
            Boards::One(id) => (mark_changed!("kind = $2 AND id = $3"), key(id).0, key(id).1),
            Boards::CardsWith(player) => (
                mark_changed!(
                    "kind = $2
                     AND server_id IN (SELECT server_id FROM daily_players WHERE player_id = $3)"
                ),
                CARD,
                player.0,
            ),
            Boards::CupsWith(player) => (
                mark_changed!(
                    "kind IN ('podium', $2) AND id IN (SELECT cup_id FROM cup_entries WHERE player_id = $3)"
                ),
                CUP,
                player.0,
            ),
        };
        self.schedule(Some(Timestamp(0)), sql, values![LiveBoard::LEAST_PAUSE, kind, number]);
    }
}

/// The live boards that a change shows on.
#[derive(Clone, Copy)]
pub enum Boards {
    One(LiveBoardId),
    /// The cards of every server whose daily boards this player is on. It needs their locks.
    CardsWith(PlayerId),
    CupsWith(PlayerId),
}

const CUP: &str = "cup";
const CARD: &str = "card";

fn key(id: LiveBoardId) -> (&'static str, i64) {
    match id {
        LiveBoardId::Contest(id) => ("contest", id.0),
        LiveBoardId::Cup(id) => (CUP, id.0),
        LiveBoardId::Podium(id) => ("podium", id.0),
        LiveBoardId::Card(channel) => (CARD, channel.0),
    }
}

/// The columns that [`read_live_board`] needs of a joined table `b`, besides the place.
macro_rules! live_board_columns {
    () => {
        "b.day, b.revision, b.language, b.bot_is_present, b.drawn_revision, b.drawn_at,
         b.board_origin, b.board_token, b.board_token_at, b.board_message_id,
         b.owes_post, b.claimed_at, b.zone"
    };
}
pub(super) use live_board_columns;

pub(super) fn read_live_board(row: &Row, id: LiveBoardId) -> Result<LiveBoard> {
    Ok(LiveBoard {
        id,
        place: row.place()?,
        day: Day(row.integer("day")?),
        zone: row.parsed("zone")?,
        revision: row.count("revision")?,
        address: read_board(row)?.ok_or(StoreError::Invalid("board"))?,
        wording: row.language()?.unwrap_or_else(Wording::english),
        bot_is_present: row.flag("bot_is_present")?,
        drawn_revision: row.optional_integer("drawn_revision")?.map(|revision| revision as usize),
        drawn_at: row.time("drawn_at")?,
        owes_post: row.flag("owes_post")?,
        claimed_at: row.optional_integer("claimed_at")?.map(Timestamp),
    })
}
