//! A service on a real database file, with a clock and dice that tests control.

mod seen;
mod tester;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rusqlite::Connection;
use tempfile::TempDir;

pub use seen::Seen;
pub use tester::Tester;

use crate::ids::{ChannelId, Place, Player, PlayerId, ServerId};
use crate::service::Service;
use crate::store::{DatabaseFile, Store};
use crate::timestamp::Timestamp;

pub const MINUTE: Duration = Duration::from_mins(1);
pub const DAY: Duration = Duration::from_hours(24);
/// Wednesday 2027-01-13, 12:00 UTC.
const BEGINNING: i64 = 1_799_841_600_000;

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub struct World {
    pub service: Service,
    /// Negative while the clock is broken.
    now: Arc<AtomicI64>,
    last_id: AtomicI64,
    folder: TempDir,
}

impl World {
    pub async fn new() -> Self {
        let (folder, now) = (tempfile::tempdir().unwrap(), Arc::new(AtomicI64::new(BEGINNING)));
        let service = open(folder.path().join("moo.db"), &now).await;
        Self { service, now, last_id: AtomicI64::new(1000), folder }
    }

    pub async fn restart(&mut self) {
        self.service = open(self.path(), &self.now).await;
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("moo.db")
    }

    /// Looks into the database behind the service's back.
    pub fn sql(&self) -> Connection {
        Connection::open(self.path()).unwrap()
    }

    pub fn count(&self, from: &str) -> i64 {
        self.sql().query_one(&format!("SELECT COUNT(*) FROM {from}"), [], |row| row.get(0)).unwrap()
    }

    pub fn wait(&self, time: Duration) {
        self.now.fetch_add(time.as_millis() as i64, Relaxed);
    }

    pub fn break_clock(&self, broken: bool) {
        self.now.store(self.now.load(Relaxed).abs() * if broken { -1 } else { 1 }, Relaxed);
    }

    /// The same name is the same person, in channel 1 of server 1.
    pub fn player(&self, name: &str) -> Tester<'_> {
        let id = name.bytes().fold(0, |id, byte| (id * 131 + i64::from(byte)) % (1 << 50));
        let player = Player { id: PlayerId(id), name: name.to_owned() };
        let place = Place { server: Some(ServerId(1)), channel: ChannelId(1) };
        Tester { world: self, player, place, is_moderator: false, can_reply_publicly: true }
    }

    fn next_id(&self) -> i64 {
        self.last_id.fetch_add(1, Relaxed) + 1
    }
}

async fn open(path: PathBuf, now: &Arc<AtomicI64>) -> Service {
    let now = Arc::clone(now);
    let clock = move || {
        assert!(now.load(Relaxed) > 0, "the clock is broken");
        Timestamp(now.fetch_add(1, Relaxed))
    };
    let store = Store::open(&DatabaseFile::new(path)).await.unwrap();
    Service::new(store, Box::new(clock), StdRng::seed_from_u64(1))
}
