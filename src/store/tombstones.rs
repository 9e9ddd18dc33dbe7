//! What outlasts a player's deletion, so that deleting gains nothing.
//!
//! A tombstone is filed under a keyed hash. It holds no id, and can be found only by asking about a
//! particular player.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::db::value::values;
use super::{Result, Tx};
use crate::common::{CupId, Day, PlayerId, ServerId, Timestamp};
use crate::modes::Edition;

#[derive(Clone, Copy)]
pub enum Tombstone {
    /// The player has had their try at this puzzle.
    DailyTry(PlayerId, Day, Edition),
    CupTry(PlayerId, CupId),
    /// One for each recent rated duel of this pair.
    Duel(ServerId, [PlayerId; 2]),
    /// The player's rating in a season.
    Rating(ServerId, u16, PlayerId),
    /// It lasts until the ban is lifted.
    Ban(ServerId, PlayerId),
}

impl Tombstone {
    /// The text is part of the stored format.
    fn hash(self, key: &str) -> String {
        let text = match self {
            Self::DailyTry(player, day, edition) => {
                format!("daily {player} {} {edition}", day.0)
            }
            Self::Duel(server, [a, b]) => format!("duel {server} {} {}", a.min(b), a.max(b)),
            Self::CupTry(player, cup) => format!("cup {player} {cup}"),
            Self::Ban(server, player) => format!("ban {server} {player}"),
            Self::Rating(server, season, player) => format!("rating {server} {season} {player}"),
        };
        let mac = Hmac::<Sha256>::new_from_slice(key.as_bytes()).expect("HMAC takes any key");
        hex::encode(mac.chain_update(text).finalize().into_bytes())
    }
}

impl Tx {
    async fn tombstone_key(&mut self) -> Result<Option<String>> {
        self.optional("SELECT secret FROM tombstone_key", [], |row| row.parsed("secret")).await
    }

    /// Needs [`Lock::Everything`](crate::store::Lock::Everything), as the first tombstone makes the
    /// key.
    pub async fn leave_tombstone(
        &mut self,
        tombstone: Tombstone,
        value: String,
        until: Timestamp,
    ) -> Result<()> {
        let key =
            self.tombstone_key().await?.unwrap_or_else(|| hex::encode(rand::random::<[u8; 32]>()));
        self.queue(
            "INSERT INTO tombstone_key (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING",
            values![&*key],
        );
        self.queue(
            "INSERT INTO tombstones (hash, value, expires_at) VALUES ($1, $2, $3)",
            values![tombstone.hash(&key), value, until],
        );
        Ok(())
    }

    /// The values that are filed under a tombstone, the longest-lived first.
    pub async fn tombstones(
        &mut self,
        tombstone: Tombstone,
        now: Timestamp,
    ) -> Result<Vec<String>> {
        let Some(key) = self.tombstone_key().await? else { return Ok(Vec::new()) };
        let sql = "SELECT value FROM tombstones WHERE hash = $1 AND expires_at > $2 ORDER BY expires_at DESC";
        self.list(sql, values![tombstone.hash(&key), now], |row| row.parsed("value")).await
    }

    pub(super) async fn delete_tombstone(&mut self, tombstone: Tombstone) -> Result<()> {
        if let Some(key) = self.tombstone_key().await? {
            self.queue("DELETE FROM tombstones WHERE hash = $1", values![tombstone.hash(&key)]);
        }
        Ok(())
    }

    pub fn delete_expired_tombstones(&mut self, now: Timestamp) {
        self.queue("DELETE FROM tombstones WHERE expires_at <= $1", values![now]);
    }
}
