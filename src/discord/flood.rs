//! How fast one player may send interactions.

use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota};

use crate::common::PlayerId;
use crate::protocol::{ActionClass, Request};

const COMMANDS: Quota = quota(2, 30);
/// More than two thumbs can do.
const TAPS: Quota = quota(15, 100);

/// Autocomplete and taps have quotas of their own, so that typing does not use up a player's
/// commands.
pub struct FloodGuard {
    commands: DefaultKeyedRateLimiter<PlayerId>,
    autocomplete: DefaultKeyedRateLimiter<PlayerId>,
    taps: DefaultKeyedRateLimiter<PlayerId>,
}

impl FloodGuard {
    pub fn new() -> Self {
        let [commands, autocomplete, taps] =
            [COMMANDS, COMMANDS, TAPS].map(DefaultKeyedRateLimiter::keyed);
        Self { commands, autocomplete, taps }
    }

    pub fn allows(&self, request: &Request) -> bool {
        let limiter = match request.action.class() {
            ActionClass::Autocomplete => &self.autocomplete,
            ActionClass::Tap => &self.taps,
            ActionClass::Play | ActionClass::Management => &self.commands,
        };
        limiter.check_key(&request.player.id).is_ok()
    }

    pub fn forget_idle_players(&self) {
        for limiter in [&self.commands, &self.autocomplete, &self.taps] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(per_second).unwrap())
        .allow_burst(NonZeroU32::new(burst).unwrap())
}
