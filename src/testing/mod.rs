//! A service on a real database, with a clock and dice that tests action.

mod buttons;
mod limits;
mod seen;
pub mod simulation;
mod sweep_calls;
mod tester;

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rusqlite::Connection;

use crate::common::{
    ChannelId, Day, Place, Player, PlayerId, ServerId, Shards, Timestamp, Wording, Zone,
};
use crate::protocol::{Reply, Request, Role};
use crate::service::Service;
use crate::service::outages::record_uptime;
use crate::store::{Store, StoreError, TestDatabase};

pub use buttons::every_button;
pub use limits::{IDS, assert_fits};
pub use seen::Seen;
pub use sweep_calls::SweepCalls;
pub use tester::Tester;

pub const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_mins(1);
pub const HOUR: Duration = Duration::from_hours(1);
pub const DAY: Duration = Duration::from_hours(24);
/// Wednesday 2027-01-13, 12:00 UTC.
const BEGINNING: i64 = 1_799_841_600_000;

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub struct World {
    service: RefCell<Rc<Service>>,
    /// Negative while the clock is broken.
    now: Arc<AtomicI64>,
    last_id: Cell<i64>,
    restarts_always: bool,
    /// Worlds in which the same things happen in other languages.
    translations: Vec<(Wording, World)>,
    test_database: TestDatabase,
}

impl World {
    pub async fn new() -> Self {
        Self::on(TestDatabase::new().await).await
    }

    /// For a test of SQLite itself, whatever the other tests run on.
    pub async fn sqlite() -> Self {
        Self::on(TestDatabase::sqlite()).await
    }

    /// On a database that an earlier release wrote.
    pub async fn from_dump(sql: &str, now: Timestamp) -> Self {
        Self::from_dump_on(TestDatabase::new().await, sql, now).await
    }

    pub async fn from_dump_on(test_database: TestDatabase, sql: &str, now: Timestamp) -> Self {
        test_database.load(sql).await;
        let world = Self::on(test_database).await;
        world.now.store(now.0, Relaxed);
        world.last_id.set(100_000);
        world
    }

    /// The bot restarts before every request and every sweep, and so at every state.
    pub async fn always_restarting() -> Self {
        Self { restarts_always: true, ..Self::new().await }
    }

    /// Every screen is also drawn in every other language, and held to Discord's limits there.
    pub async fn in_every_language() -> Self {
        let mut world = Self::new().await;
        for wording in Wording::all().filter(|&wording| wording != Wording::english()) {
            let translation = Self::sqlite().await;
            // Its words stay English, or the same guesses would not do.
            translation.sql("INSERT INTO servers (id, are_words_named) VALUES (1, 1), (2, 1), (3, 1), (-1, 1)").await;
            world.translations.push((wording, translation));
        }
        world
    }

    async fn on(test_database: TestDatabase) -> Self {
        let now = Arc::new(AtomicI64::new(BEGINNING));
        let service = RefCell::new(open(&test_database, &now, 1).await);
        Self {
            service,
            now,
            last_id: Cell::new(1000),
            restarts_always: false,
            translations: Vec::new(),
            test_database,
        }
    }

    fn all(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.translations.iter().map(|(_, world)| world))
    }

    pub fn service(&self) -> Rc<Service> {
        Rc::clone(&self.service.borrow())
    }

    /// Another process on the same database, with dice of its own.
    pub async fn other_process(&self) -> Rc<Service> {
        open(&self.test_database, &self.now, self.next_id() as u64).await
    }

    pub async fn restart(&self) {
        let service = self.other_process().await;
        self.service.replace(service);
    }

    pub async fn handle(&self, request: &Request) -> Result<Reply, StoreError> {
        if self.restarts_always {
            self.restart().await;
        }
        for (wording, translation) in &self.translations {
            let (wording, server_wording) = (*wording, request.server_wording.and(Some(*wording)));
            assert_fits(
                &translation
                    .service()
                    .handle(&Request { wording, server_wording, ..request.clone() })
                    .await?,
            );
        }
        self.service().handle(request).await
    }

    /// Whatever it would redraw is taken as redrawn.
    pub async fn sweep(&self) -> SweepCalls {
        if self.restarts_always {
            self.restart().await;
        }
        let mut sweeps = Vec::new();
        for service in self.all().map(Self::service) {
            sweeps.push(SweepCalls::by(&service).await);
        }
        sweeps.remove(0)
    }

    /// Runs a statement behind the service's back, and returns its column `value`.
    pub async fn sql(&self, statement: &str) -> Vec<String> {
        let mut results = Vec::new();
        for service in self.all().map(Self::service) {
            let mut tx = service.store.write(&[]).await.unwrap();
            results.push(tx.run(statement.to_owned()).await.unwrap());
            tx.commit().await.unwrap();
        }
        results.remove(0)
    }

    pub async fn count(&self, from: &str) -> i64 {
        self.sql(&format!("SELECT CAST(COUNT(*) AS TEXT) AS value FROM {from}")).await[0]
            .parse()
            .unwrap()
    }

    pub fn path(&self) -> PathBuf {
        self.test_database.path()
    }

    /// Another program's connection to the file.
    pub fn connection(&self) -> Connection {
        Connection::open(self.path()).unwrap()
    }

    pub fn now(&self) -> Timestamp {
        Timestamp(self.now.load(Relaxed))
    }

    pub fn utc_day(&self) -> Day {
        Zone::UTC.day(self.now())
    }

    pub fn wait(&self, time: Duration) {
        self.all().for_each(|world| _ = world.now.fetch_add(time.as_millis() as i64, Relaxed));
    }

    pub fn step_back(&self, time: Duration) {
        self.now.fetch_sub(time.as_millis() as i64, Relaxed);
    }

    /// Time passes in which no process is up.
    pub async fn go_down(&self, time: Duration) {
        self.sql("DELETE FROM shard_uptimes").await;
        record_uptime(&self.service(), Shards::WHOLE).await.unwrap();
        self.wait(time);
        self.restart().await;
        record_uptime(&self.service(), Shards::WHOLE).await.unwrap();
    }

    pub fn break_clock(&self, broken: bool) {
        self.now.store(self.now.load(Relaxed).abs() * if broken { -1 } else { 1 }, Relaxed);
    }

    /// The same name is the same person, in channel 1 of server 1.
    pub fn player(&self, name: &str) -> Tester<'_> {
        let id = name.bytes().fold(77_777, |id, byte| (id * 131 + i64::from(byte)) % (1 << 50));
        Tester {
            world: self,
            player: Player { id: PlayerId(id), name: name.to_owned() },
            place: Place { server: Some(ServerId(1)), channel: ChannelId(1) },
            parent_channel: None,
            role: Role::Member,
            can_reply_publicly: true,
            bot_is_present: true,
            wording: Wording::english(),
            server_wording: Wording::english(),
        }
    }

    pub fn admin(&self) -> Tester<'_> {
        Tester { role: Role::Admin, ..self.player("Admin") }
    }

    fn next_id(&self) -> i64 {
        self.last_id.update(|id| id + 1);
        self.last_id.get()
    }
}

async fn open(test_database: &TestDatabase, now: &Arc<AtomicI64>, seed: u64) -> Rc<Service> {
    let now = Arc::clone(now);
    let clock = move || {
        assert!(now.load(Relaxed) > 0, "the clock is broken");
        Timestamp(now.fetch_add(1, Relaxed))
    };
    let store = Store::open(&test_database.database()).await.unwrap();
    Rc::new(Service::new(store, Box::new(clock), StdRng::seed_from_u64(seed)))
}
