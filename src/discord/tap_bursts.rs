//! Keeps quick taps on one message in order, on their way in and on their way out.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::common::{Redacted, RequestId};
use crate::protocol::Screen;

/// Each message is known by the request that posted it.
#[derive(Default)]
pub struct TapBursts(Mutex<HashMap<RequestId, Burst>>);

#[derive(Default)]
struct Burst {
    turn: Arc<tokio::sync::Mutex<()>>,
    in_flight: usize,
    /// Two edits were on their way at once, so the older one may have landed last.
    has_overlapped: bool,
    latest: Option<Redraw>,
}

/// A screen, and a token that leads to its message.
pub type Redraw = (Screen, Redacted<String>);

impl TapBursts {
    /// Returns a fair lock. A tap holds it while it is worked out, so that Enter overtakes no
    /// digit.
    pub fn join(&self, message: RequestId) -> Arc<tokio::sync::Mutex<()>> {
        let mut bursts = self.0.lock();
        let burst = bursts.entry(message).or_default();
        burst.in_flight += 1;
        burst.has_overlapped |= burst.in_flight > 1;
        Arc::clone(&burst.turn)
    }

    pub fn set_latest(&self, message: RequestId, latest: Redraw) {
        if let Some(burst) = self.0.lock().get_mut(&message) {
            burst.latest = Some(latest);
        }
    }

    /// The last tap of a burst gets the screen that must be drawn once more, and then leaves again.
    pub fn leave(&self, message: RequestId) -> Option<Redraw> {
        let mut bursts = self.0.lock();
        let burst = bursts.get_mut(&message)?;
        if burst.in_flight > 1 {
            burst.in_flight -= 1;
        } else if mem::take(&mut burst.has_overlapped) && burst.latest.is_some() {
            return burst.latest.clone();
        } else {
            bursts.remove(&message);
        }
        None
    }
}
