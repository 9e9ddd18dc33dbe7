//! Which jobs are due, and the moments that all processes share. A job is a row with a `due_at`
//! column.

use std::sync::atomic::{AtomicI64, Ordering};

use strum::{IntoStaticStr, VariantArray};
use tokio::sync::Notify;

use super::db::row::Row;
use super::db::value::values;
use super::{Lock, Result, Tx};
use crate::common::{ChannelId, PlayerId, ServerId, Timestamp};
use crate::protocol::Gateway;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum JobKind {
    Game,
    Contest,
    Cup,
    // Each kind of live board has its own queue, so that a thousand cards hold up no duel.
    ContestBoard,
    CupCard,
    Podium,
    DailyCard,
    DailyPost,
    Reminder,
    Deletion,
    /// A date begins in a server, and one of its players has already played it.
    EarlyDaily,
}

#[derive(Clone, Debug)]
pub struct Job {
    pub kind: JobKind,
    /// The id of its game, contest, cup, channel, server or player.
    pub id: i64,
    pub due_at: Timestamp,
    pub locks: Vec<Lock>,
    /// The server, or else the player, whose work it is.
    pub owner: i64,
}

/// Wakes this process's sweeper when work falls due before the time that it meant to wake at.
#[derive(Default)]
pub struct Alarm {
    set_for: AtomicI64,
    bell: Notify,
}

impl Alarm {
    pub fn set(&self, time: Timestamp) {
        self.set_for.store(time.0, Ordering::SeqCst);
    }

    pub async fn rung(&self) {
        self.bell.notified().await;
    }

    pub(super) fn ring_if_later_than(&self, due: Timestamp) {
        if self.set_for.load(Ordering::SeqCst) > due.0 {
            self.bell.notify_one();
        }
    }
}

struct Table {
    next: &'static str,
    postpone: &'static str,
    locks: &'static [LockColumn],
}

/// A column, and the lock on the id that it holds.
type LockColumn = (&'static str, fn(i64) -> Lock);

const OWNER: LockColumn = ("owner_id", |id| Lock::Player(PlayerId(id)));
const PLAYER: LockColumn = ("player_id", |id| Lock::Player(PlayerId(id)));
const CHANNEL: LockColumn = ("channel_id", |id| Lock::Channel(ChannelId(id)));
const SERVER: LockColumn = ("server_id", |id| Lock::Server(ServerId(id)));

macro_rules! table {
    ($table:literal, $id:literal, $locks:expr $(, $kind:literal)?) => {
        Table {
            next: concat!(
                "SELECT *, ", $id, " AS job_id FROM ", $table, " WHERE due_at <= $1",
                $(" AND kind = '", $kind, "'",)?
                " ORDER BY due_at LIMIT $2"
            ),
            postpone: concat!(
                "UPDATE ", $table, " SET due_at = $2 WHERE ", $id, " = $1",
                $(" AND kind = '", $kind, "'",)?
            ),
            locks: &$locks,
        }
    };
}

impl JobKind {
    fn table(self) -> Table {
        match self {
            Self::Game => table!("running_games", "game_id", [OWNER, CHANNEL]),
            Self::Contest => table!("contests", "id", [CHANNEL]),
            // Its rounds are played in any channel.
            Self::Cup => table!("cups", "id", [("id", |_| Lock::Everything)]),
            Self::EarlyDaily => table!("daily_players", "player_id", [PLAYER]),
            Self::Deletion => {
                table!("deletions", "player_id", [("player_id", |_| Lock::Everything)])
            }
            Self::Reminder => table!("reminders", "player_id", [PLAYER]),
            Self::ContestBoard => table!("live_boards", "id", [CHANNEL], "contest"),
            Self::CupCard => table!("live_boards", "id", [CHANNEL], "cup"),
            Self::Podium => table!("live_boards", "id", [CHANNEL], "podium"),
            Self::DailyCard => table!("live_boards", "id", [CHANNEL], "card"),
            Self::DailyPost => table!("daily_posts", "server_id", [CHANNEL, SERVER]),
        }
    }
}

#[derive(Clone, Copy, Debug, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SharedClock {
    #[strum(serialize = "next_roll_call")]
    NextGuildSync,
    /// From when no process has claimed the right to identify with the gateway.
    NextIdentify,
    /// From when a direct message may be sent, and from when a new channel may be opened for one.
    DirectMessagesResume,
    NextDirectChannel,
    /// Set while the file may hold traces of a deleted player or server.
    OldestUnerasedDeletion,
}

impl Tx {
    /// The jobs of one kind that are due by this time, earliest first.
    pub async fn due_jobs(
        &mut self,
        kind: JobKind,
        by: Timestamp,
        most: usize,
    ) -> Result<Vec<Job>> {
        let table = kind.table();
        let read = |row: &Row| {
            let mut locks = Vec::new();
            for &(column, lock) in table.locks {
                // The channel and Moo own games too, and need no lock as players.
                locks.extend(Some(row.integer(column)?).filter(|&id| id > 0).map(lock));
            }
            let mut owners =
                ["server_id", "owner_id", "job_id"].into_iter().filter(|name| row.has_column(name));
            let owner = row.integer(owners.next().unwrap_or_default())?;
            Ok(Job { kind, id: row.integer("job_id")?, due_at: row.time("due_at")?, locks, owner })
        };
        self.list(table.next, values![by, most], read).await
    }

    pub fn postpone_job(&mut self, kind: JobKind, id: i64, until: Timestamp) {
        self.schedule(Some(until), kind.table().postpone, values![id, until]);
    }

    pub async fn clock(&mut self, clock: SharedClock) -> Result<Option<Timestamp>> {
        let sql = "SELECT time FROM clocks WHERE name = $1";
        self.optional(sql, values![<&str>::from(clock)], |row| row.time("time")).await
    }

    pub fn set_clock(&mut self, clock: SharedClock, time: Timestamp) {
        self.queue(
            "INSERT INTO clocks (name, time) VALUES ($1, $2)
             ON CONFLICT (name) DO UPDATE SET time = $2",
            values![<&str>::from(clock), time],
        );
    }

    pub fn note_deletion(&mut self, now: Timestamp) {
        let sql = "INSERT INTO clocks (name, time) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.queue(sql, values![<&str>::from(SharedClock::OldestUnerasedDeletion), now]);
    }

    pub async fn gateway(&mut self) -> Result<Option<Gateway>> {
        let read = |row: &Row| {
            Ok(Gateway {
                url: row.parsed("url")?,
                shards: row.count("shards")?,
                identifies_left: row.integer("identifies_left")?,
                resets_at: row.time("resets_at")?,
            })
        };
        self.optional("SELECT * FROM gateway", [], read).await
    }

    pub fn save_gateway(&mut self, gateway: &Gateway) {
        self.queue(
            "INSERT INTO gateway VALUES (1, $1, $2, $3, $4) ON CONFLICT (id) DO UPDATE
             SET url = $1, shards = $2, identifies_left = $3, resets_at = $4",
            values![&*gateway.url, gateway.shards, gateway.identifies_left, gateway.resets_at],
        );
    }
}
