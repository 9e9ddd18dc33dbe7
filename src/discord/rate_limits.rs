//! Remembers how long Discord has asked Moo to wait, so that no other call runs into the same
//! limit.
//! Too many refused calls would get the machine's address banned.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serenity::http::Request;
use tokio::time::Instant;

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
        let path = request.route_ref().path();
        let without_message = path.split_once("/messages/").map_or(&*path, |(start, _)| start);
        Self::Route(format!("{:?} {without_message}", request.method_ref()))
    }
}

pub fn answers_interaction(request: &Request<'_>) -> bool {
    use serenity::http::Route::{
        InteractionResponse, WebhookFollowupMessage, WebhookFollowupMessages,
        WebhookOriginalInteractionResponse,
    };
    matches!(
        request.route_ref(),
        InteractionResponse { .. }
            | WebhookOriginalInteractionResponse { .. }
            | WebhookFollowupMessage { .. }
            | WebhookFollowupMessages { .. }
    )
}

#[derive(Default)]
pub struct RateLimits(Mutex<HashMap<Bucket, Instant>>);

impl RateLimits {
    pub fn block(&self, bucket: Bucket, time: Duration) {
        let until = Instant::now() + time;
        self.current()
            .entry(bucket)
            .and_modify(|known| *known = until.max(*known))
            .or_insert(until);
    }

    /// When the request may go out, if that is not now.
    pub fn blocked_until(&self, request: &Request<'_>) -> Option<Instant> {
        let limits = self.current();
        if limits.is_empty() {
            return None;
        }
        let global = limits.get(&Bucket::Global).filter(|_| !answers_interaction(request));
        global.max(limits.get(&Bucket::of_route(request))).copied()
    }

    fn current(&self) -> MutexGuard<'_, HashMap<Bucket, Instant>> {
        let mut limits = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        limits.retain(|_, until| *until > Instant::now());
        limits
    }
}
