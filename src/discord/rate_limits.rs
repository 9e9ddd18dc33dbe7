//! Remembers how long Discord has asked Moo to wait, so that no other call runs into the same
//! limit.
//! Too many refused calls would get the machine's address banned.

use std::collections::HashMap;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use tokio::time::Instant;

use super::RestError;
use super::rest::Request;

/// What a limit covers.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Bucket {
    /// Every call but the answers to interactions.
    Global,
    /// One method on one channel, one interaction's token, or one other path.
    Route(String),
}

impl Bucket {
    pub fn of_route(request: &Request<'_>) -> Self {
        let path = request.route.path();
        let without_message =
            path.split("/messages/").flat_map(|start| start.split('?')).next().unwrap_or_default();
        Self::Route(format!("{:?} {without_message}", request.method))
    }
}

#[derive(Default)]
pub struct RateLimits {
    blocked: Mutex<HashMap<Bucket, Instant>>,
    /// How many pauses a ban has outlasted.
    bans: AtomicU32,
}

impl RateLimits {
    pub fn block(&self, bucket: Bucket, time: Duration) {
        let (mut limits, until) = (self.current(), Instant::now() + time);
        limits.entry(bucket).and_modify(|known| *known = until.max(*known)).or_insert(until);
    }

    /// Pauses for a minute, and for twice as long each time that the ban is still there.
    pub fn note_ban(&self) -> Duration {
        let known = self.current().get(&Bucket::Global).copied();
        if let Some(until) = known {
            return until - Instant::now();
        }
        let pause = Duration::from_mins(1 << self.bans.fetch_add(1, Relaxed).min(6));
        tracing::error!(?pause, "{}", RestError::Banned(pause));
        self.block(Bucket::Global, pause);
        pause
    }

    pub fn note_success(&self) {
        self.bans.store(0, Relaxed);
    }

    /// When the request may go out, if that is not now.
    pub fn blocked_until(&self, request: &Request<'_>) -> Option<Instant> {
        let limits = self.current();
        if limits.is_empty() {
            return None;
        }
        let global = limits.get(&Bucket::Global).filter(|_| !request.route.answers_interaction());
        global.max(limits.get(&Bucket::of_route(request))).copied()
    }

    fn current(&self) -> MutexGuard<'_, HashMap<Bucket, Instant>> {
        let mut limits = self.blocked.lock();
        limits.retain(|_, until| *until > Instant::now());
        limits
    }
}
