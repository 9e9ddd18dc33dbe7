//! A queue in which servers take turns, and so do the players of each. Whoever floods it waits
//! behind their own requests, and no one else does.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::common::{PlayerId, ServerId};
use crate::protocol::Request;

const MAX_WAIT: Duration = Duration::from_secs(10);

/// A request first waits for its player's earlier ones, then for a place of its server's, and only
/// then beside the other servers. Direct messages count as one server.
pub struct FairQueue {
    players: Lanes<PlayerId>,
    servers: Lanes<Option<ServerId>>,
    places: Arc<Semaphore>,
}

/// It ends when it is dropped.
pub struct QueuePlace {
    _permits: [OwnedSemaphorePermit; 3],
}

impl FairQueue {
    /// One server can take half of the places.
    pub fn new(places: usize) -> Self {
        let (players, servers) = (Lanes::new(1), Lanes::new(places.div_ceil(2)));
        Self { players, servers, places: Arc::new(Semaphore::new(places)) }
    }

    /// `None` if the turn has not come in time.
    pub async fn wait(&self, request: &Request) -> Option<QueuePlace> {
        let permits = async {
            let player = self.players.of(request.player.id).acquire_owned().await.ok()?;
            let server = self.servers.of(request.place.server).acquire_owned().await.ok()?;
            Some([player, server, Arc::clone(&self.places).acquire_owned().await.ok()?])
        };
        Some(QueuePlace { _permits: tokio::time::timeout(MAX_WAIT, permits).await.ok()?? })
    }
}

/// A semaphore for each key, which lives as long as someone holds it or waits for it.
struct Lanes<K> {
    width: usize,
    open: Mutex<HashMap<K, Weak<Semaphore>>>,
}

impl<K: Eq + Hash> Lanes<K> {
    fn new(width: usize) -> Self {
        Self { width, open: Mutex::default() }
    }

    fn of(&self, key: K) -> Arc<Semaphore> {
        let mut open = self.open.lock();
        if open.len() == open.capacity() {
            open.retain(|_, lane| lane.strong_count() > 0);
        }
        let entry = open.entry(key).or_default();
        let lane = entry.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(self.width)));
        *entry = Arc::downgrade(&lane);
        lane
    }
}
