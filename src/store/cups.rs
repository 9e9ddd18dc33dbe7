//! Cups, and each player's entry in one.

use std::collections::HashMap;
use std::time::Duration;

use itertools::Itertools;

use super::games::RulesRow;
use super::privacy::{is_listed, is_unbanned};
use super::{Reader, Result, StoreError, Tombstone, Tx, columns, row, sql, values};
use crate::common::{
    BoardId, ChannelId, CupId, GameId, Player, PlayerId, Redacted, ServerId, Timestamp,
};
use crate::modes::cup::{CupSecret, CupStanding, CupStandings, Tally};
use crate::modes::{Cup, CupInfo, CupPhase};
use crate::protocol::LiveBoard;
use crate::rules::{Options, Rules, Word};

/// An outage can move a cup's close back after a tombstone of it was made.
const TOMBSTONE_MARGIN: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Debug)]
pub struct StoredCup {
    pub cup: Cup,
    pub board: LiveBoard,
}

row! {
    struct CupRow {
        id: CupId,
        server_id: ServerId,
        channel_id: ChannelId,
        name: String,
        rules: RulesRow,
        /// A line for each round: its length, its secret, and any meaning.
        secrets: String,
        phase: CupPhase,
        opens_at: Timestamp,
        closes_at: Timestamp,
        ender: Option<Player>,
    }
}
row! { struct CupWithBoard { cup: CupRow, board: LiveBoard } }
row!(Tally { rounds, time: time_taken });
row!(CupStanding { rank, player, username, is_hidden, tally });

fn restore(CupWithBoard { cup: row, board }: CupWithBoard) -> Result<StoredCup> {
    let rules = row.rules.rules(false)?;
    let read_secret = |line: &str| {
        let mut fields = line.splitn(3, ' ');
        let length = Some(fields.next()?.parse().ok()?);
        let rules = Rules::new(Options { length, ..rules.options() }).ok()?;
        let word = Word::restore(rules, fields.next()?)?;
        let meaning = fields.next().filter(|text| !text.is_empty()).map(str::to_owned);
        Some(CupSecret { rules, word, meaning })
    };
    let secrets: Option<Vec<_>> = row.secrets.lines().map(read_secret).collect();
    let secrets = secrets.ok_or(StoreError::Invalid("secrets"))?;
    let info = CupInfo {
        id: row.id,
        server: row.server_id,
        channel: row.channel_id,
        name: row.name,
        list: row.rules.list,
        rules,
        rounds: secrets.len() as u8,
        phase: row.phase,
        opens_at: row.opens_at,
        closes_at: row.closes_at,
        ended_by: row.ender,
    };
    Ok(StoredCup { board, cup: Cup { info, secrets: Redacted::new(secrets) } })
}

/// The condition that a cup's entry has a result in a server.
pub(super) fn counts(entry: &str, server: &str) -> String {
    format!("{entry}.is_void = 0 AND {}", is_unbanned(&format!("{entry}.player_id"), server))
}

impl Reader {
    async fn cups_where(&mut self, condition: &'static str, id: i64) -> Result<Vec<StoredCup>> {
        let sql = sql!(
            "SELECT b.*, c.*, n.name AS ender_name FROM cups c
             JOIN live_boards b ON b.board_kind = 'cup' AND b.id = c.id
             LEFT JOIN names n ON n.player_id = c.ender_id AND n.server_id = c.server_id
             WHERE {condition}"
        );
        self.fetch_all(sql, values![id]).await?.into_iter().map(restore).collect()
    }

    pub async fn cup(&mut self, id: CupId) -> Result<Option<StoredCup>> {
        Ok(self.cups_where("c.id = $1", id.0).await?.pop())
    }

    /// A server's live cups, oldest first, or if it has none then the one that closed last.
    pub async fn current_cups(&mut self, server: ServerId) -> Result<Vec<StoredCup>> {
        let live = self.cups_where("c.server_id = $1 AND c.is_live = 1 ORDER BY c.id", server.0);
        let live = live.await?;
        let last = "c.server_id = $1 AND c.phase = 'closed' ORDER BY c.closes_at DESC LIMIT 1";
        if live.is_empty() { self.cups_where(last, server.0).await } else { Ok(live) }
    }

    /// `None` if the player has not begun.
    pub async fn tally(&mut self, cup: CupId, player: PlayerId) -> Result<Option<Tally>> {
        let sql = "SELECT * FROM cup_entries WHERE cup_id = $1 AND player_id = $2";
        self.fetch_optional(sql, values![cup, player]).await
    }

    /// The player's games in a cup, in the order of their rounds.
    pub async fn cup_games(&mut self, cup: CupId, player: PlayerId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE cup_id = $1 AND owner_id = $2 ORDER BY cup_round";
        self.fetch_scalars(sql, values![cup, player]).await
    }

    /// How many guesses each player has made, in lost and unfinished rounds too.
    pub async fn cup_guesses(&mut self, cup: CupId) -> Result<HashMap<PlayerId, i64>> {
        let sql = "SELECT owner_id, COUNT(*) FROM games g JOIN moves m ON m.game_id = g.id
                   WHERE cup_id = $1 GROUP BY owner_id";
        self.fetch_all(sql, values![cup]).await.map(HashMap::from_iter)
    }

    /// Up to `most` lines after the first `skip`, and the asker's wherever it is.
    pub async fn cup_standings(
        &mut self,
        cup: &CupInfo,
        skip: usize,
        most: usize,
        asker: Option<PlayerId>,
    ) -> Result<CupStandings> {
        let from = format!("FROM cup_entries e WHERE cup_id = $2 AND {}", counts("e", "$1"));
        let entries = format!(
            "SELECT e.*, player_id AS tie, CASE WHEN {} THEN 0 ELSE 1 END AS is_hidden {from}",
            is_listed("e.player_id", "$1")
        );
        let values = values![cup.server, cup.id];
        let sql = sql!("SELECT COUNT(*), COUNT(*) FILTER (WHERE is_finished = 1) {from}");
        let (players, finished): (i64, i64) = self.fetch_one(sql, values.clone()).await?;
        let (rows, asker) =
            self.ranked((&entries, values), "cost, time_taken", skip..skip + most, asker).await?;
        Ok(CupStandings { players: players as usize, finished: finished as usize, asker, rows })
    }

    /// Some of a cup's rounds that are being played.
    pub async fn running_rounds(&mut self, cup: CupId, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE cup_id = $1 AND outcome IS NULL LIMIT $2";
        self.fetch_scalars(sql, values![cup, most]).await
    }
}

impl Tx {
    pub fn insert_cup(&mut self, StoredCup { cup, board }: &StoredCup, now: Timestamp) {
        let line = |CupSecret { rules, word, meaning }: &CupSecret| {
            format!("{} {word} {}", rules.length(), meaning.as_deref().unwrap_or_default())
        };
        let CupInfo { id, phase, opens_at, closes_at, .. } = cup.info;
        let row = CupRow {
            id,
            server_id: cup.info.server,
            channel_id: cup.info.channel,
            name: cup.info.name.clone(),
            rules: RulesRow::new(cup.info.rules, &cup.info.list),
            secrets: cup.secrets.expose().iter().map(line).join("\n"),
            phase,
            opens_at,
            closes_at,
            ender: None,
        };
        self.insert("cups", columns![row, is_live: true]);
        self.save_live_board(board, now);
        self.schedule_cup(&cup.info);
    }

    /// Records a new phase. To end a cup needs
    /// [`Lock::Everything`](crate::store::Lock::Everything), as its rounds are played in any
    /// channel.
    pub fn update_cup(&mut self, stored: &mut StoredCup) {
        let CupInfo { id, server, phase, closes_at, ended_by: ref ender, .. } = stored.cup.info;
        let state = columns![phase, is_live: phase.is_live(), closes_at, ender];
        self.update("cups", columns![id], state);
        if phase == CupPhase::Closed {
            let sql = "UPDATE cup_entries SET is_void = 1
               WHERE cup_id = $1 AND player_id IN (SELECT player_id FROM bans WHERE server_id = $2)";
            self.queue(sql, values![id, server]);
        }
        self.mark_changed(BoardId::Cup(id));
        stored.board.revision += 1;
        self.schedule_cup(&stored.cup.info);
    }

    /// Sets the time at which the sweeper next looks at the cup.
    pub fn schedule_cup(&mut self, cup: &CupInfo) {
        let due_at = match cup.phase {
            CupPhase::Waiting => Some(cup.opens_at),
            CupPhase::Open => Some(cup.closes_at),
            CupPhase::Closed | CupPhase::CalledOff => None,
        };
        self.update("cups", columns![id: cup.id], columns![due_at]);
    }

    pub fn save_tally(&mut self, cup: &CupInfo, player_id: PlayerId, tally: &Tally) {
        let is_finished = tally.is_finished(cup);
        let entry = columns![tally, cost: tally.cost(cup), solved: tally.solved(), is_finished];
        self.upsert("cup_entries", columns![cup_id: cup.id, player_id], entry);
        // The card shows who has begun and who has finished, and nothing between.
        if tally.rounds.is_empty() || is_finished {
            self.mark_changed(BoardId::Cup(cup.id));
        }
    }

    pub fn enter_cup(&mut self, cup: &CupInfo, player_id: PlayerId, username: Option<String>) {
        self.save_tally(cup, player_id, &Tally::default());
        self.update("cup_entries", columns![cup_id: cup.id, player_id], columns![username]);
    }

    /// Call this before a player is deleted, so that they get no second try at a live cup.
    pub async fn leave_cup_tombstones(&mut self, player: PlayerId) -> Result<()> {
        let sql = "SELECT c.id, c.closes_at FROM cup_entries e JOIN cups c ON c.id = e.cup_id
                   WHERE e.player_id = $1 AND c.is_live = 1";
        for (cup, closes_at) in self.fetch_all::<(_, Timestamp)>(sql, values![player]).await? {
            let until = closes_at + TOMBSTONE_MARGIN;
            self.leave_tombstone(Tombstone::CupTry(player, cup), String::new(), until).await?;
        }
        Ok(())
    }
}
