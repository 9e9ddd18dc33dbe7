//! What outlasts a player's deletion, so that deleting gains nothing.
//!
//! A tombstone is filed under a keyed hash. It holds no id, and can be found only by asking about a
//! particular player.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::{Reader, Result, Tx, columns, values};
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

impl Reader {
    async fn tombstone_key(&mut self) -> Result<Option<String>> {
        Ok(self.fetch_scalars("SELECT secret FROM tombstone_key", Vec::new()).await?.pop())
    }

    /// The values that are filed under a tombstone, the longest-lived first.
    pub async fn tombstones(&mut self, wanted: Tombstone, now: Timestamp) -> Result<Vec<String>> {
        let Some(key) = self.tombstone_key().await? else { return Ok(Vec::new()) };
        let sql = "SELECT value FROM tombstones WHERE hash = $1 AND expires_at > $2
                   ORDER BY expires_at DESC";
        self.fetch_scalars(sql, values![wanted.hash(&key), now]).await
    }
}

impl Tx {
    /// Needs [`Lock::Everything`](crate::store::Lock::Everything), as the first tombstone makes the
    /// key.
    pub async fn leave_tombstone(
        &mut self,
        tombstone: Tombstone,
        value: String,
        expires_at: Timestamp,
    ) -> Result<()> {
        let secret = self.tombstone_key().await?;
        let secret = secret.unwrap_or_else(|| hex::encode(rand::random::<[u8; 32]>()));
        self.insert_if_new("tombstone_key", columns![id: 1_i64, secret]);
        self.insert("tombstones", columns![hash: tombstone.hash(&secret), value, expires_at]);
        Ok(())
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
