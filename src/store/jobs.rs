//! Which jobs are due, and the moments that all processes share. A job is a row with a `due_at`
//! column.

use std::sync::atomic::{AtomicI64, Ordering};

use strum::{IntoStaticStr, VariantArray};
use tokio::sync::Notify;

use super::{Lock, Reader, Result, Tx, columns, row, sql, values};
use crate::common::{ChannelId, PlayerId, ServerId, Timestamp};
use crate::protocol::Gateway;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum JobKind {
    Game,
    Contest,
    Cup,
    // Each kind of board has its own queue, so that a thousand cards hold up no duel.
    GameBoard,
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

row! {
    #[derive(Clone, Copy, Debug)]
    pub struct Job {
        /// The id of its game, contest, cup, channel, server or player.
        pub id: i64,
        pub due_at: Timestamp,
        /// The server, or else the player, whose work it is.
        pub owner: i64,
        channel: ChannelId,
    }
}
row!(Gateway { url, shards, identifies_left, resets_at });

impl JobKind {
    /// Its table, the condition on the rows there, and the columns of its id, owner and channel.
    fn table(self) -> (&'static str, &'static str, [&'static str; 3]) {
        let in_server = ["id", "server_id", "channel_id"];
        let of_player = ["player_id", "player_id", "0"];
        match self {
            Self::Game => ("running_games", "TRUE", ["game_id", "owner_id", "channel_id"]),
            Self::Contest => ("contests", "TRUE", in_server),
            Self::Cup => ("cups", "TRUE", in_server),
            Self::GameBoard => ("live_boards", "board_kind = 'game'", in_server),
            Self::ContestBoard => ("live_boards", "board_kind = 'contest'", in_server),
            Self::CupCard => ("live_boards", "board_kind = 'cup'", in_server),
            Self::Podium => ("live_boards", "board_kind = 'podium'", in_server),
            Self::DailyCard => ("live_boards", "board_kind = 'card'", in_server),
            Self::DailyPost => ("daily_posts", "TRUE", ["server_id", "server_id", "channel_id"]),
            Self::Reminder => ("reminders", "TRUE", of_player),
            Self::Deletion => ("deletions", "TRUE", of_player),
            Self::EarlyDaily => ("daily_players", "TRUE", ["player_id", "server_id", "0"]),
        }
    }

    pub fn locks(self, Job { id, owner, channel, .. }: Job) -> Vec<Lock> {
        let channel = Lock::Channel(channel);
        match self {
            // The channel and Moo own games too, and need no lock as players.
            Self::Game if owner > 0 => vec![Lock::Player(PlayerId(owner)), channel],
            Self::Game | Self::Contest | Self::GameBoard | Self::ContestBoard => vec![channel],
            Self::CupCard | Self::Podium => vec![channel],
            Self::DailyCard | Self::DailyPost => vec![channel, Lock::Server(ServerId(owner))],
            Self::Reminder | Self::EarlyDaily => vec![Lock::Player(PlayerId(id))],
            // A cup's rounds, and a player's games, may be in any channel.
            Self::Cup | Self::Deletion => vec![Lock::Everything],
        }
    }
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

#[derive(Clone, Copy, Debug, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SharedClock {
    NextGuildSync,
    /// From when no process has claimed the right to identify with the gateway.
    NextIdentify,
    /// From when a direct message may be sent, and from when a new channel may be opened for one.
    DirectMessagesResume,
    NextDirectChannel,
    /// Set while the file may hold traces of a deleted player or server.
    OldestUnerasedDeletion,
}

impl Reader {
    /// The jobs of one kind that are due by this time, earliest first.
    pub async fn due_jobs(
        &mut self,
        kind: JobKind,
        by: Timestamp,
        most: usize,
    ) -> Result<Vec<Job>> {
        let (table, condition, [id, owner, channel]) = kind.table();
        let sql = sql!(
            "SELECT {id} AS id, due_at, {owner} AS owner, {channel} AS channel FROM {table}
             WHERE due_at <= $1 AND {condition} ORDER BY due_at LIMIT $2"
        );
        self.fetch_all(sql, values![by, most]).await
    }

    pub async fn clock(&mut self, clock: SharedClock) -> Result<Option<Timestamp>> {
        let sql = "SELECT time FROM clocks WHERE name = $1";
        Ok(self.fetch_scalars(sql, values![<&str>::from(clock)]).await?.pop())
    }

    pub async fn gateway(&mut self) -> Result<Option<Gateway>> {
        self.fetch_optional("SELECT * FROM gateway", Vec::new()).await
    }
}

impl Tx {
    pub fn postpone_job(&mut self, kind: JobKind, job: i64, until: Option<Timestamp>) {
        let (table, condition, [id, ..]) = kind.table();
        let sql = sql!("UPDATE {table} SET due_at = $2 WHERE {id} = $1 AND {condition}");
        self.queue(sql, values![job, until]);
        self.wake_sweeper_by(until);
    }

    pub fn set_clock(&mut self, clock: SharedClock, time: Timestamp) {
        self.upsert("clocks", columns![name: <&str>::from(clock).to_owned()], columns![time]);
    }

    pub fn note_deletion(&mut self, time: Timestamp) {
        let name = <&str>::from(SharedClock::OldestUnerasedDeletion).to_owned();
        self.insert_if_new("clocks", columns![name, time]);
    }

    pub fn save_gateway(&mut self, gateway: &Gateway) {
        self.upsert("gateway", columns![id: 1_i64], columns![gateway]);
    }
}
