//! Keeps one player from filling a channel with leaderboards and records.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::common::{PlayerId, Timestamp};

const MOST: usize = 4;
const WINDOW: Duration = Duration::from_mins(5);

/// Who has lately posted one, oldest first. A restart may forget it, as nothing is lost by that.
#[derive(Default)]
pub struct PublicReports(Mutex<VecDeque<(Timestamp, PlayerId)>>);

impl PublicReports {
    pub fn allows(&self, player: PlayerId, now: Timestamp) -> bool {
        let mut recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        while recent.pop_front_if(|(at, _)| *at + WINDOW <= now).is_some() {}
        let is_allowed = recent.iter().filter(|&&(_, other)| other == player).count() < MOST;
        recent.extend(is_allowed.then_some((now, player)));
        is_allowed
    }
}
