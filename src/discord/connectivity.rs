//! Which of this process's shards can take requests.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::common::Shards;
use crate::common::metrics::Metrics;

pub struct Connectivity {
    /// Each connected shard, as a range of one.
    connected: Mutex<BTreeMap<u32, Shards>>,
    metrics: Arc<Metrics>,
    /// Rings when a shard connects.
    pub on_connect: Notify,
}

impl Connectivity {
    pub fn new(metrics: Arc<Metrics>) -> Self {
        Self { connected: Mutex::default(), metrics, on_connect: Notify::new() }
    }

    /// Notes the state of one shard out of `own`, and returns whether that was a change.
    pub fn set(&self, own: Shards, shard: u32, is_connected: bool) -> bool {
        let mut connected = self.connected.lock();
        let was_connected = match is_connected {
            true => connected.insert(shard, Shards { first: shard, last: shard, ..own }).is_some(),
            false => connected.remove(&shard).is_some(),
        };
        self.metrics.set_connected(connected.len() == own.count() as usize);
        if is_connected && !was_connected {
            self.on_connect.notify_one();
        }
        is_connected != was_connected
    }

    /// The connected shards, with neighbours joined into one range.
    pub fn ranges(&self) -> Vec<Shards> {
        let connected = self.connected.lock();
        let mut ranges: Vec<Shards> = Vec::new();
        for &shard in connected.values() {
            match ranges.last_mut() {
                Some(range) if range.last + 1 == shard.first => range.last = shard.last,
                _ => ranges.push(shard),
            }
        }
        ranges
    }
}
