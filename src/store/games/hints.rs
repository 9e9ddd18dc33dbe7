//! The hints of a game, and what each has told.

use std::collections::BTreeSet;

use crate::common::GameId;
use crate::modes::TakenHint;
use crate::store::db::value::values;
use crate::store::{StoreError, Tx};

impl Tx {
    pub fn insert_hint(&mut self, game: GameId, hint: TakenHint, facts: &[String]) {
        self.queue(
            "INSERT INTO hints (game_id, round, player_id, grade, facts) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT DO NOTHING",
            values![game, hint.round, hint.player, hint.grade, facts.join(" ")],
        );
    }

    pub async fn facts_told_before(
        &mut self,
        game: GameId,
        round: usize,
    ) -> Result<BTreeSet<String>, StoreError> {
        let sql = "SELECT facts FROM hints WHERE game_id = $1 AND round < $2";
        let hints = self.list(sql, values![game, round], |row| row.items("facts")).await?;
        Ok(hints.into_iter().flatten().collect())
    }
}
