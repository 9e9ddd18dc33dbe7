//! Where each live board is, and whether it has fallen behind.

use super::db::column::Value;
use super::db::row::{Columns, Field, Row};
use super::{Reader, Result, Tx, columns, row, sql, values};
use crate::common::{
    BoardId, ChannelId, ContestId, CupId, Day, GameId, PlayerId, ServerId, Timestamp, Wording,
};
use crate::modes::{Game, Phase};
use crate::protocol::{BoardAddress, BoardToken, LiveBoard};

row!(BoardAddress { origin: board_origin, token, message: board_message_id });
row! {
    LiveBoard {
        id, place, day, ends_at, revision, address, wording: language, bot_is_present,
        drawn_revision, drawn_at, owes_post, claimed_at,
    }
}

impl Field for Option<BoardToken> {
    fn read(row: &impl Row, _: &str) -> sqlx::Result<Self> {
        let token =
            Option::zip(Field::read(row, "board_token")?, Field::read(row, "board_token_at")?);
        Ok(token.map(|(value, issued_at)| BoardToken { value, issued_at }))
    }

    fn write(&self, _: &str, columns: &mut Columns) {
        let (value, issued_at) = self.clone().map(|token| (token.value, token.issued_at)).unzip();
        columns.0.extend(columns![board_token: value, board_token_at: issued_at].0);
    }
}

impl Field for BoardId {
    fn read(row: &impl Row, _: &str) -> sqlx::Result<Self> {
        let id = Field::read(row, "id")?;
        Ok(match &*String::read(row, "board_kind")? {
            "game" => Self::Game(GameId(id)),
            "contest" => Self::Contest(ContestId(id)),
            "cup" => Self::Cup(CupId(id)),
            "podium" => Self::Podium(CupId(id)),
            _ => Self::Card(ChannelId(id)),
        })
    }

    fn write(&self, _: &str, columns: &mut Columns) {
        columns.0.extend(columns![board_kind: <&str>::from(self).to_owned(), id: self.number()].0);
    }
}

fn key(id: BoardId) -> Vec<Value> {
    values![<&str>::from(id), id.number()]
}

impl Reader {
    pub async fn live_board(&mut self, id: BoardId) -> Result<Option<LiveBoard>> {
        self.fetch_optional("SELECT * FROM live_boards WHERE board_kind = $1 AND id = $2", key(id))
            .await
    }

    pub async fn contest_phase(&mut self, id: BoardId) -> Result<Option<Phase>> {
        let BoardId::Contest(id) = id else { return Ok(None) };
        Ok(self.fetch_scalars("SELECT phase FROM contests WHERE id = $1", values![id]).await?.pop())
    }

    pub async fn cards(&mut self, server: ServerId) -> Result<Vec<LiveBoard>> {
        let sql = "SELECT * FROM live_boards WHERE server_id = $1 AND board_kind = 'card'";
        self.fetch_all(sql, values![server]).await
    }
}

impl Tx {
    pub fn save_live_board(&mut self, board: &LiveBoard, now: Timestamp) {
        let Columns(mut rest) = columns![board, due_at: board.due_at(now)];
        rest.retain(|(name, _)| !["board_kind", "id", "revision"].contains(&&**name));
        self.insert_if_new("live_boards", columns![board]);
        self.update("live_boards", columns![id: board.id], Columns(rest));
        // A player in another channel may have changed the revision since it was read.
        let sql = "UPDATE live_boards SET due_at = drawn_at
                   WHERE board_kind = $1 AND id = $2 AND revision <> $3";
        self.queue(sql, [key(board.id), values![board.revision]].concat());
    }

    /// Records that a reply shows a game as it is now. The board of one that has ended is forgotten.
    pub fn save_game_board(&mut self, game: &Game, board: &LiveBoard, old: Option<&BoardAddress>) {
        self.undrawn_games.retain(|&id| id != game.setup.id);
        let LiveBoard { id, revision, drawn_revision, drawn_at, ref address, .. } = *board;
        if !game.is_running() {
            self.delete_live_board(id);
        } else if old.is_some_and(|old| old.token.is_some()) && game.setup.place == board.place {
            // The job that was due for the old token stays due, and sets the next time when it
            // runs. That spares each guess two writes to an index.
            let drawing =
                columns![revision, drawn_revision, drawn_at, address, language: board.wording];
            self.update("live_boards", columns![id], drawing);
        } else {
            self.delete_live_board(id);
            self.insert("live_boards", columns![board, due_at: board.due_at(drawn_at)]);
        }
    }

    pub fn delete_live_board(&mut self, id: BoardId) {
        self.queue("DELETE FROM live_boards WHERE board_kind = $1 AND id = $2", key(id));
    }

    /// Has the public boards that are still in play redrawn in this language.
    pub fn translate_live_boards(&mut self, server: ServerId, wording: Wording) {
        let condition = "server_id = $1 AND (board_kind = 'card' OR id IN (
            SELECT id FROM cups WHERE server_id = $1 AND is_live = 1
            UNION SELECT id FROM contests WHERE server_id + 0 = $1 AND is_live = 1))
            AND board_kind <> 'game'";
        let sql = sql!("UPDATE live_boards SET language = $2 WHERE {condition}");
        self.queue(sql, values![server, wording]);
        self.mark_changed_where(condition, values![server]);
    }

    /// After the clock has stepped back, a board would wait until it had caught up. Other processes'
    /// clocks may be a little ahead.
    pub fn rewind_live_boards(&mut self, now: Timestamp) {
        let sql = "UPDATE live_boards SET drawn_at = $1, due_at = $1
                   WHERE COALESCE(drawn_revision, -1) <> revision AND drawn_at > $2";
        self.queue(sql, values![now - LiveBoard::REDRAW_PAUSE, now + LiveBoard::REDRAW_PAUSE]);
    }

    /// Has its board redrawn, unless this transaction's reply goes on to draw it.
    pub fn mark_game_changed(&mut self, game: &Game) {
        if game.setup.mode.properties().has_own_board
            && !self.undrawn_games.contains(&game.setup.id)
        {
            self.undrawn_games.push(game.setup.id);
        }
    }

    pub fn mark_changed(&mut self, id: BoardId) {
        self.mark_changed_where("board_kind = $1 AND id = $2", key(id));
    }

    /// The cards that show this date, as today or as an earlier day. It needs the server's lock.
    pub fn mark_cards_changed(&mut self, server: ServerId, day: Day) {
        let condition = "server_id = $1 AND board_kind = 'card' AND day >= $2";
        self.mark_changed_where(condition, values![server, day]);
    }

    /// Has every card that shows this player redrawn.
    pub(super) fn mark_changed_with(&mut self, player: PlayerId) {
        for condition in [
            "board_kind IN ('cup', 'podium')
             AND id IN (SELECT cup_id FROM cup_entries WHERE player_id = $1)",
            "board_kind = 'card'
             AND server_id IN (SELECT server_id FROM daily_players WHERE player_id = $1)",
        ] {
            self.mark_changed_where(condition, values![player]);
        }
    }

    fn mark_changed_where(&mut self, condition: &'static str, values: Vec<Value>) {
        let due = format!("drawn_at + {}", LiveBoard::LEAST_PAUSE.as_millis());
        let sql = sql!(
            "UPDATE live_boards SET revision = revision + 1,
                 due_at = CASE WHEN due_at < {due} THEN due_at ELSE {due} END WHERE {condition}"
        );
        self.queue(sql, values);
        self.wake_sweeper_by(Some(Timestamp(0)));
    }
}
