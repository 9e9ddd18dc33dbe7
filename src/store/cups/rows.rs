//! Cups, and the state of their cards.

use std::time::Duration;

use crate::common::{ChannelId, CupId, Redacted, ServerId, Shards, Timestamp};
use crate::modes::cup::CupSecret;
use crate::modes::{Cup, CupInfo, CupPhase};
use crate::protocol::PublicBoard;
use crate::rules::{Options, Rules, Word};
use crate::store::db::row::Row;
use crate::store::db::value::values;
use crate::store::games::running::{read_public_board, token_columns};
use crate::store::{StoreError, Tx};

/// Soon enough that Discord still drops a repeat by its nonce.
const RETRY_POST: Duration = Duration::from_mins(1);

#[derive(Clone, Debug)]
pub struct StoredCup {
    pub cup: Cup,
    /// Counts the changes to what its card shows.
    pub revision: usize,
    pub board: PublicBoard,
    /// Whether its podium has yet to be posted.
    pub owes_post: bool,
}

macro_rules! select_cups {
    ($condition:literal) => {
        concat!(
            "SELECT c.*, n.name AS ender_name FROM cups c
             LEFT JOIN names n ON n.player_id = c.ender_id AND n.server_id = c.server_id WHERE ",
            $condition
        )
    };
}

impl Tx {
    pub async fn cup(&mut self, id: CupId) -> Result<Option<StoredCup>, StoreError> {
        self.optional(select_cups!("c.id = $1"), values![id], read_cup).await
    }

    /// A server's live cups, oldest first, or if it has none then the one that closed last.
    pub async fn current_cups(&mut self, server: ServerId) -> Result<Vec<StoredCup>, StoreError> {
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
        let (cup, rules) = (&stored.cup.info, stored.cup.info.rules);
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
        self.save_cup_card(stored, now);
    }

    /// Records a new phase. To end a cup needs
    /// [`Lock::Everything`](crate::store::Lock::Everything), as its rounds are played in any
    /// channel.
    pub fn update_cup(&mut self, stored: &mut StoredCup, now: Timestamp) {
        let cup = &stored.cup.info;
        self.queue(
            "UPDATE cups
             SET phase = $2, is_live = $3, closes_at = $4, ender_id = $5, revision = revision + 1
             WHERE id = $1",
            values![
                cup.id,
                cup.phase.to_string(),
                cup.phase.is_live(),
                cup.closes_at,
                cup.ended_by.as_ref().map(|admin| admin.id)
            ],
        );
        if !cup.phase.is_live() {
            self.end_entries(cup);
        }
        stored.revision += 1;
        stored.owes_post = cup.phase == CupPhase::Closed;
        self.save_cup_card(stored, now);
    }

    /// A player in another channel may have changed the revision since it was read. The card is
    /// then due.
    pub fn save_cup_card(
        &mut self,
        StoredCup { cup, revision, board, owes_post }: &StoredCup,
        now: Timestamp,
    ) {
        let next_phase = match cup.info.phase {
            CupPhase::Waiting => Some(cup.info.opens_at),
            CupPhase::Open => Some(cup.info.closes_at),
            CupPhase::Closed | CupPhase::CalledOff => {
                owes_post.then(|| board.drawn_at + RETRY_POST)
            }
        };
        let (token_value, token_at) = token_columns(board.address.token.as_ref());
        self.queue(
            "UPDATE cups SET due_at = CASE WHEN revision = $2 THEN $3 ELSE $7 END, language = $4,
                 bot_is_present = $5, drawn_revision = $6, drawn_at = $7, board_origin = $8,
                 board_token = $9, board_token_at = $10, board_message_id = $11, owes_post = $12
             WHERE id = $1",
            values![
                cup.info.id,
                *revision,
                board.due_at(*revision, now).into_iter().chain(next_phase).min(),
                board.wording.tag(),
                board.bot_is_present,
                board.drawn_revision,
                board.drawn_at,
                board.address.origin,
                token_value,
                token_at,
                board.address.message,
                *owes_post,
            ],
        );
    }

    /// Moves back the close of every cup that was open in an outage of these shards.
    pub fn extend_cups(&mut self, shards: Shards, began: Timestamp, lasted: Duration) {
        self.queue(
            "UPDATE cups
             SET closes_at = closes_at + $2 - CASE WHEN opens_at > $1 THEN opens_at - $1 ELSE 0 END,
                 revision = revision + 1, due_at = $1
             WHERE is_live = 1 AND closes_at > $1 AND opens_at < $1 + $2
               AND (server_id >> 22) % $3 BETWEEN $4 AND $5",
            values![began, lasted, shards.total, shards.first, shards.last],
        );
    }
}

fn read_cup(row: &Row) -> Result<StoredCup, StoreError> {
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
        cup: Cup { info, secrets: Redacted::new(secrets) },
        revision: row.count("revision")?,
        board: read_public_board(row)?,
        owes_post: row.flag("owes_post")?,
    })
}
