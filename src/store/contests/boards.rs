//! When a contest next needs the sweeper, and the state of its public board.

use std::time::Duration;

use crate::common::{Shards, Timestamp};
use crate::store::db::value::values;
use crate::store::games::running::token_columns;
use crate::store::{StoredContest, Tx};

impl Tx {
    /// Also moves the time at which the sweeper next looks at the contest.
    pub fn save_contest_board(
        &mut self,
        StoredContest { contest, board, nudge_at, .. }: &StoredContest,
        now: Timestamp,
    ) {
        let (token_value, token_at) = token_columns(board.address.token.as_ref());
        let deadline = contest.phase.is_live().then_some(contest.deadline);
        let times = [board.due_at(contest.revision, now), deadline, *nudge_at];
        self.queue(
            "UPDATE contests
             SET due_at = $2, language = $3, bot_is_present = $4, drawn_revision = $5,
                 drawn_at = $6, board_origin = $7, board_token = $8, board_token_at = $9,
                 board_message_id = $10, nudge_at = $11
             WHERE id = $1",
            values![
                contest.setup.id,
                times.into_iter().flatten().min(),
                board.wording.tag(),
                board.bot_is_present,
                board.drawn_revision,
                board.drawn_at,
                board.address.origin,
                token_value,
                token_at,
                board.address.message,
                *nudge_at,
            ],
        );
    }

    /// Moves back every deadline that had not passed when an outage of these shards began.
    pub fn extend_contests(&mut self, shards: Shards, began: Timestamp, lasted: Duration) {
        self.queue(
            "UPDATE contests SET deadline = deadline + $2, revision = revision + 1, due_at = $1
             WHERE is_live = 1 AND deadline > $1 AND (server_id >> 22) % $3 BETWEEN $4 AND $5",
            values![began, lasted, shards.total, shards.first, shards.last],
        );
    }
}
