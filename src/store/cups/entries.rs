//! Each player's rounds of a cup, and the standings that they add up to.

use std::time::Duration;

use crate::common::{CupId, GameId, PlayerId};
use crate::modes::cup::{CupStanding, CupStandings, Tally};
use crate::modes::{CupInfo, CupPhase, Outcome};
use crate::protocol::PublicBoard;
use crate::store::db::row::Row;
use crate::store::db::value::{spaced, values};
use crate::store::{StoreError, Trace, Tx};

/// An outage can move a cup's close back after a trace of it was made.
const TRACE_MARGIN: Duration = Duration::from_hours(7 * 24);

/// The entries that count in cup `$1` of server `$2`. `$3` is 1 until the cup has closed, and until
/// then every entry counts but a banned player's.
macro_rules! counted {
    () => {
        " FROM cup_entries WHERE cup_id = $1 AND (final_rank IS NOT NULL
              OR $3 = 1 AND player_id NOT IN (SELECT player_id FROM bans WHERE server_id = $2))"
    };
}

impl Tx {
    /// `None` if the player has not begun.
    pub async fn tally(
        &mut self,
        cup: CupId,
        player: PlayerId,
    ) -> Result<Option<Tally>, StoreError> {
        let sql = "SELECT rounds, time_taken FROM cup_entries WHERE cup_id = $1 AND player_id = $2";
        self.optional(sql, values![cup, player], read_tally).await
    }

    pub fn save_tally(&mut self, cup: &CupInfo, player: PlayerId, tally: &Tally) {
        let round =
            |guesses: &Option<u32>| guesses.map_or("-".to_owned(), |count| count.to_string());
        self.queue(
            "INSERT INTO cup_entries VALUES ($1, $2, $3, $4, $5, $6, $7, NULL)
             ON CONFLICT (cup_id, player_id)
             DO UPDATE SET rounds = $3, cost = $4, time_taken = $5, solved = $6, is_finished = $7",
            values![
                cup.id,
                player,
                spaced(&Vec::from_iter(tally.rounds.iter().map(round))),
                tally.cost(cup),
                tally.time,
                tally.solved(),
                tally.is_finished(cup)
            ],
        );
        // The card shows who has begun and who has finished, and nothing between.
        if tally.rounds.is_empty() || tally.is_finished(cup) {
            self.queue(
                "UPDATE cups SET revision = revision + 1,
                     due_at = CASE WHEN due_at < drawn_at + $2 THEN due_at ELSE drawn_at + $2 END
                 WHERE id = $1",
                values![cup.id, PublicBoard::REDRAW_PAUSE],
            );
        }
    }

    /// Has the card of every live cup that this player is in redrawn.
    pub(in crate::store) fn touch_cups(&mut self, player: PlayerId) {
        let sql = "UPDATE cups SET revision = revision + 1, due_at = drawn_at
                   WHERE is_live = 1
                     AND id IN (SELECT cup_id FROM cup_entries WHERE player_id = $1)";
        self.queue(sql, values![player]);
    }

    /// The player's games in a cup, in the order of their rounds.
    pub async fn cup_games(
        &mut self,
        cup: CupId,
        player: PlayerId,
    ) -> Result<Vec<GameId>, StoreError> {
        let sql = "SELECT id FROM games WHERE cup_id = $1 AND owner_id = $2 ORDER BY cup_round";
        self.list(sql, values![cup, player], |row| row.integer("id").map(GameId)).await
    }

    /// Up to `most` lines after the first `skip`, and the asker's wherever it is.
    pub async fn cup_standings(
        &mut self,
        cup: &CupInfo,
        skip: usize,
        most: usize,
        asker: Option<PlayerId>,
    ) -> Result<CupStandings, StoreError> {
        let sql = concat!(
            "SELECT COUNT(*) AS players, COUNT(NULLIF(is_finished, 0)) AS finished",
            counted!()
        );
        let is_live = cup.phase != CupPhase::Closed;
        let counts = &self.fetch(sql, values![cup.id, cup.server, is_live]).await?[0];
        let mut standings = CupStandings {
            players: counts.count("players")?,
            finished: counts.count("finished")?,
            ..CupStandings::default()
        };
        let sql = concat!(
            "SELECT ranked.*, n.name,
                    (SELECT COUNT(*) FROM hidden_players WHERE player_id = ranked.player_id)
                  + (SELECT COUNT(*) FROM bans
                     WHERE server_id = $2 AND player_id = ranked.player_id) AS is_hidden
             FROM (SELECT player_id, rounds, time_taken,
                          RANK() OVER (ORDER BY cost, time_taken) AS ranking,
                          ROW_NUMBER() OVER (ORDER BY cost, time_taken, player_id) AS line",
            counted!(),
            ") AS ranked LEFT JOIN names n ON n.player_id = ranked.player_id AND n.server_id = $2
             WHERE line BETWEEN $4 + 1 AND $4 + $5 OR ranked.player_id = $6 ORDER BY line"
        );
        for row in self.fetch(sql, values![cup.id, cup.server, is_live, skip, most, asker]).await? {
            let standing = CupStanding {
                rank: row.count("ranking")?,
                player: row.player("player_id", "name")?,
                is_hidden: row.flag("is_hidden")?,
                tally: read_tally(&row)?,
            };
            if Some(standing.player.id) == asker {
                standings.asker = Some(standing.clone());
            }
            let is_on_page = (skip + 1..=skip + most).contains(&row.count("line")?);
            standings.rows.extend(is_on_page.then_some(standing));
        }
        Ok(standings)
    }

    /// Ends the rounds that are still running, all at once, and fixes the ranks of a cup that has
    /// closed.
    pub(super) fn end_entries(&mut self, cup: &CupInfo) {
        for sql in [
            "DELETE FROM running_games
             WHERE game_id IN (SELECT id FROM games WHERE cup_id = $1 AND outcome IS NULL)",
            "DELETE FROM scratchpads
             WHERE game_id IN (SELECT id FROM games WHERE cup_id = $1 AND outcome IS NULL)",
        ] {
            self.queue(sql, values![cup.id]);
        }
        let is_closed = cup.phase == CupPhase::Closed;
        let outcome = if is_closed { Outcome::OutOfTime } else { Outcome::CalledOff };
        self.queue(
            "UPDATE games SET outcome = $2, ended_at = $3, ender_id = $4
             WHERE cup_id = $1 AND outcome IS NULL",
            values![
                cup.id,
                <&str>::from(outcome),
                cup.closes_at,
                cup.ended_by.as_ref().map(|admin| admin.id)
            ],
        );
        let sql = concat!(
            "UPDATE cup_entries SET final_rank = ranked.ranking
             FROM (SELECT player_id, RANK() OVER (ORDER BY cost, time_taken) AS ranking",
            counted!(),
            ") AS ranked WHERE cup_entries.cup_id = $1 AND cup_entries.player_id = ranked.player_id"
        );
        self.queue(sql, values![cup.id, cup.server, is_closed]);
    }

    /// Call this before a player is deleted, so that they get no second try at a live cup.
    pub async fn keep_cup_traces(&mut self, player: PlayerId) -> Result<(), StoreError> {
        let sql = "SELECT c.id, c.closes_at FROM cup_entries e JOIN cups c ON c.id = e.cup_id
                   WHERE e.player_id = $1 AND c.is_live = 1";
        let read = |row: &Row| Ok((CupId(row.integer("id")?), row.time("closes_at")?));
        for (cup, closes_at) in self.list(sql, values![player], read).await? {
            self.keep_trace(Trace::CupTry(player, cup), String::new(), closes_at + TRACE_MARGIN)
                .await?;
        }
        Ok(())
    }
}

fn read_tally(row: &Row) -> Result<Tally, StoreError> {
    Ok(Tally {
        rounds: row
            .text("rounds")?
            .split_whitespace()
            .map(|guesses| guesses.parse().ok())
            .collect(),
        time: Duration::from_millis(row.count("time_taken")?),
    })
}
