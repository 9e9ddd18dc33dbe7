//! Keeps one player from filling a channel.

use std::collections::VecDeque;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};

use crate::common::{PlayerId, Timestamp};

const MOST: usize = 4;
const WINDOW: Duration = Duration::from_mins(5);

type Recent = VecDeque<(Timestamp, PlayerId)>;

/// Who has lately done one kind of thing, oldest first. A restart forgets it, and nothing is lost
/// by that.
#[derive(Default)]
pub struct Throttle(Mutex<Recent>);

impl Throttle {
    pub fn allows(&self, player: PlayerId, now: Timestamp) -> bool {
        self.recent(now).iter().filter(|&&(_, other)| other == player).count() < MOST
    }

    pub fn count(&self, player: PlayerId, now: Timestamp) {
        self.recent(now).push_back((now, player));
    }

    fn recent(&self, now: Timestamp) -> MutexGuard<'_, Recent> {
        let mut recent = self.0.lock();
        while recent.pop_front_if(|(at, _)| *at + WINDOW <= now).is_some() {}
        recent
    }
}
