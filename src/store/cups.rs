//! Cups, and each player's entry in one.

use std::collections::HashMap;
use std::time::Duration;

use super::db::row::{Row, packed};
use super::db::value::{spaced, values};
use super::live_boards::{live_board_columns, read_live_board};
use super::privacy::is_listed;
use super::{Boards, Result, StoreError, Tombstone, Tx};
use crate::common::{
    ChannelId, CupId, GameId, LiveBoardId, Player, PlayerId, Redacted, ServerId, Timestamp,
};
use crate::modes::cup::{CupSecret, CupStanding, CupStandings, Tally};
use crate::modes::{Cup, CupInfo, CupPhase};
use crate::protocol::LiveBoard;
use crate::ranking::rank;
use crate::rules::{Options, Rules, Word};

#[derive(Clone, Debug)]
pub struct StoredCup {
    pub cup: Cup,

    pub board: LiveBoard,
}

macro_rules! select_cups {
    ($condition:literal) => {
        concat!(
            "SELECT ", live_board_columns!(), ", c.*, n.name AS ender_name FROM cups c
             JOIN live_boards b ON b.kind = 'cup' AND b.id = c.id
             LEFT JOIN names n ON n.player_id = c.ender_id AND n.server_id = c.server_id WHERE ",
            $condition
        )
    };
}

fn read_cup(row: &Row) -> Result<StoredCup> {
    let rules = row.rules()?;
    let read_secret = |line: &str| {
        let mut fields = line.splitn(3, ' ');
        let length = Some(fields.next()?.parse().ok()?);
        let rules = Rules::new(Options { length, ..rules.options() }).ok()?;
        let word = Word::restore(rules, fields.next()?)?;
        Some(CupSecret {
            rules,
            word,
            meaning: fields.next().filter(|text| !text.is_empty()).map(str::to_owned),
        })
    };
    let secrets: Option<Vec<_>> = row.text("secrets")?.lines().map(read_secret).collect();
    let secrets = secrets.ok_or(StoreError::Invalid("secrets"))?;
    let info = CupInfo {
        id: CupId(row.integer("id")?),
        server: ServerId(row.integer("server_id")?),
        channel: ChannelId(row.integer("channel_id")?),
        name: row.parsed("name")?,
        list: row.optional_parsed("list")?,
        rules,
        rounds: secrets.len() as u8,
        phase: row.parsed("phase")?,
        opens_at: row.time("opens_at")?,
        closes_at: row.time("closes_at")?,
        ended_by: row.optional_player("ender_id", "ender_name")?,
    };
    Ok(StoredCup {
        board: read_live_board(row, LiveBoardId::Cup(info.id))?,
        cup: Cup { info, secrets: Redacted::new(secrets) },
    })
}

/// An outage can move a cup's close back after a tombstone of it was made.
const TOMBSTONE_MARGIN: Duration = Duration::from_hours(7 * 24);

/// The condition that a cup's entry has a result in a server.
macro_rules! counts {
    ($entry:literal, $server:literal) => {
        concat!(
            $entry,
            ".is_void = 0 AND NOT EXISTS (SELECT 1 FROM bans WHERE player_id = ",
            $entry,
            ".player_id AND server_id = ",
            $server,
            ")"
        )
    };
}
pub(super) use counts;

impl Tx {
    pub async fn cup(&mut self, id: CupId) -> Result<Option<StoredCup>> {
        self.optional(select_cups!("c.id = $1"), values![id], read_cup).await
    }

    /// A server's live cups, oldest first, or if it has none then the one that closed last.
    pub async fn current_cups(&mut self, server: ServerId) -> Result<Vec<StoredCup>> {
        let sql = select_cups!("c.server_id = $1 AND c.is_live = 1 ORDER BY c.id");
        let live = self.list(sql, values![server], read_cup).await?;
        if !live.is_empty() {
            return Ok(live);
        }
        let sql = select_cups!(
            "c.server_id = $1 AND c.phase = 'closed' ORDER BY c.closes_at DESC LIMIT 1"
        );
        self.list(sql, values![server], read_cup).await
    }

    pub fn insert_cup(&mut self, stored: &StoredCup, now: Timestamp) {
        let cup = &stored.cup.info;
        let rules = stored.cup.info.rules;
        let line = |CupSecret { rules, word, meaning }: &CupSecret| {
            format!("{} {word} {}", rules.length(), meaning.as_deref().unwrap_or_default())
        };
        self.queue(
            "INSERT INTO cups (id, server_id, channel_id, name, list, kind, length, attempts,
                               repeats, leading_zero, hard, word_language, secrets, phase, is_live,
                               opens_at, closes_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, 1, $15, $16)",
            values![
                cup.id,
                cup.server,
                cup.channel,
                &*cup.name,
                cup.list.clone(),
                rules.kind().to_string(),
                rules.length(),
                rules.attempts(),
                rules.repeats(),
                rules.leading_zero(),
                rules.hard(),
                rules.vocabulary().language(),
                Vec::from_iter(stored.cup.secrets.expose().iter().map(line)).join("\n"),
                cup.phase.to_string(),
                cup.opens_at,
                cup.closes_at,
            ],
        );
        self.save_live_board(&stored.board, now);
        self.schedule_cup(cup);
    }

    /// Records a new phase. To end a cup needs
    /// [`Lock::Everything`](crate::store::Lock::Everything), as its rounds are played in any
    /// channel.
    pub fn update_cup(&mut self, stored: &mut StoredCup) {
        let cup = &stored.cup.info;
        self.queue(
            "UPDATE cups
             SET phase = $2, is_live = $3, closes_at = $4, ender_id = $5
             WHERE id = $1",
            values![
                cup.id,
                cup.phase.to_string(),
                cup.phase.is_live(),
                cup.closes_at,
                cup.ended_by.as_ref().map(|admin| admin.id)
            ],
        );
        if cup.phase == CupPhase::Closed {
            let sql = "UPDATE cup_entries SET is_void = 1
               WHERE cup_id = $1 AND player_id IN (SELECT player_id FROM bans WHERE server_id = $2)";
            self.queue(sql, values![cup.id, cup.server]);
        }
        self.mark_changed(Boards::One(stored.board.id));
        stored.board.revision += 1;
        self.schedule_cup(cup);
    }

    /// Sets the time at which the sweeper next looks at the cup.
    pub fn schedule_cup(&mut self, cup: &CupInfo) {
        let due = match cup.phase {
            CupPhase::Waiting => Some(cup.opens_at),
            CupPhase::Open => Some(cup.closes_at),
            CupPhase::Closed | CupPhase::CalledOff => None,
        };
        self.schedule(due, "UPDATE cups SET due_at = $2 WHERE id = $1", values![cup.id, due]);
    }

    /// `None` if the player has not begun.
    pub async fn tally(&mut self, cup: CupId, player: PlayerId) -> Result<Option<Tally>> {
        let sql = "SELECT rounds, time_taken FROM cup_entries WHERE cup_id = $1 AND player_id = $2";
        self.optional(sql, values![cup, player], read_tally).await
    }

    pub fn save_tally(&mut self, cup: &CupInfo, player: PlayerId, tally: &Tally) {
        let round =
            |guesses: &Option<u32>| guesses.map_or("-".to_owned(), |count| count.to_string());
        self.queue(
            "INSERT INTO cup_entries VALUES ($1, $2, $3, $4, $5, $6, $7, 0)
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
            self.mark_changed(Boards::One(LiveBoardId::Cup(cup.id)));
        }
    }

    /// The player's games in a cup, in the order of their rounds.
    pub async fn cup_games(&mut self, cup: CupId, player: PlayerId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE cup_id = $1 AND owner_id = $2 ORDER BY cup_round";
        self.list(sql, values![cup, player], |row| row.integer("id").map(GameId)).await
    }

    /// How many guesses each player has made, in lost and unfinished rounds too.
    pub async fn cup_guesses(&mut self, cup: CupId) -> Result<HashMap<PlayerId, u32>> {
        let sql =
            "SELECT owner_id, COUNT(*) AS guesses FROM games g JOIN moves m ON m.game_id = g.id
                   WHERE cup_id = $1 GROUP BY owner_id";
        let read = |row: &Row| Ok((PlayerId(row.integer("owner_id")?), row.count("guesses")?));
        self.list(sql, values![cup], read).await.map(HashMap::from_iter)
    }

    /// Up to `most` lines after the first `skip`, and the asker's wherever it is.
    pub async fn cup_standings(
        &mut self,
        cup: &CupInfo,
        skip: usize,
        most: usize,
        asker: Option<PlayerId>,
    ) -> Result<CupStandings> {
        // A lost round is stored as a dash.
        let sql = packed!(
            [
                "player_id",
                concat!("CASE WHEN ", is_listed!("e.player_id", "$2"), " THEN 1 ELSE 0 END"),
                "time_taken",
                "REPLACE(rounds, '-', '-1')"
            ],
            "FROM cup_entries e WHERE cup_id = $1 AND ",
            counts!("e", "$2")
        );
        let read = |row: &[i64]| {
            let (&[player, is_listed, time], rounds) = row.split_first_chunk()?;
            let rounds = rounds.iter().map(|&guesses| guesses.try_into().ok()).collect();
            let tally = Tally { rounds, time: Duration::from_millis(time.try_into().ok()?) };
            let player = Player { id: PlayerId(player), name: String::new() };
            Some(CupStanding { rank: 0, player, is_hidden: is_listed == 0, tally })
        };

        let mut entries = self.unpack(sql, values![cup.id, cup.server], read).await?;
        entries.sort_by_key(|entry| entry.player.id);
        let ranked = rank(entries, |entry| (entry.tally.cost(cup), entry.tally.time));

        let own = ranked.iter().find(|(_, entry)| Some(entry.player.id) == asker);
        let shown = Vec::from_iter(ranked.iter().skip(skip).take(most).chain(own));
        let players =
            self.named(cup.server, shown.iter().map(|(_, entry)| entry.player.id)).await?;
        let standing = |((rank, entry), player): (&(_, CupStanding), _)| CupStanding {
            rank: *rank,
            player,
            ..entry.clone()
        };
        let mut rows: Vec<_> = shown.into_iter().zip(players).map(standing).collect();
        Ok(CupStandings {
            players: ranked.len(),
            finished: ranked.iter().filter(|(_, entry)| entry.tally.is_finished(cup)).count(),
            asker: own.and_then(|_| rows.pop()),
            rows,
        })
    }

    /// Some of a cup's rounds that are being played.
    pub async fn running_rounds(&mut self, cup: CupId, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE cup_id = $1 AND outcome IS NULL LIMIT $2";
        self.list(sql, values![cup, most], |row| row.integer("id").map(GameId)).await
    }

    /// Call this before a player is deleted, so that they get no second try at a live cup.
    pub async fn leave_cup_tombstones(&mut self, player: PlayerId) -> Result<()> {
        let sql = "SELECT c.id, c.closes_at FROM cup_entries e JOIN cups c ON c.id = e.cup_id
                   WHERE e.player_id = $1 AND c.is_live = 1";
        let read = |row: &Row| Ok((CupId(row.integer("id")?), row.time("closes_at")?));
        for (cup, closes_at) in self.list(sql, values![player], read).await? {
            self.leave_tombstone(
                Tombstone::CupTry(player, cup),
                String::new(),
                closes_at + TOMBSTONE_MARGIN,
            )
            .await?;
        }
        Ok(())
    }
}

fn read_tally(row: &Row) -> Result<Tally> {
    Ok(Tally {
        rounds: row
            .text("rounds")?
            .split_whitespace()
            .map(|guesses| guesses.parse().ok())
            .collect(),
        time: Duration::from_millis(row.count("time_taken")?),
    })
}
