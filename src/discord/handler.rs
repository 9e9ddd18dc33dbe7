//! Takes an interaction and sees that it gets an answer, whatever goes wrong.

use std::num::NonZeroU32;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use governor::{DefaultKeyedRateLimiter, Quota};
use serde_json::Value;

use tokio::time::{Instant, timeout_at};

use super::delivery::{Deferral, Delivery, Voice};
use super::inbound::Inbound;
use super::rest::{UNKNOWN_MESSAGE, id_of};
use super::{Application, Rest, RestError};
use crate::ids::{PlayerId, RequestId};
use crate::metrics::{Metrics, Outcome};
use crate::reply::{BoardChange, Placement, Reply, Response};
use crate::request::{Action, Control, Request};
use crate::service::Service;
use crate::store::StoreError;
use crate::view::{self, Refusal, Wording};

/// Half of Discord's three seconds. The rest is for the network, both ways, and a retry.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const FLOOD_QUOTA: Quota =
    Quota::per_second(NonZeroU32::new(2).unwrap()).allow_burst(NonZeroU32::new(30).unwrap());

pub struct Handler {
    pub(super) service: Arc<Service>,
    pub(super) voice: Voice,
    pub(super) metrics: Arc<Metrics>,
    pub(super) flood: DefaultKeyedRateLimiter<PlayerId>,
}

impl Handler {
    /// Registers the commands.
    pub async fn new(
        service: Arc<Service>,
        rest: Rest,
        application: &Application,
        metrics: Arc<Metrics>,
    ) -> Result<Self, RestError> {
        let moo = application.register_commands(&rest).await?;
        let voice = Voice { rest, application: application.id, moo };
        Ok(Self { service, voice, metrics, flood: DefaultKeyedRateLimiter::keyed(FLOOD_QUOTA) })
    }

    pub(super) async fn handle(&self, inbound: Inbound, received: Instant) {
        let request = &inbound.request;
        let mut delivery = Delivery::new(&self.voice, request.id, request.token.expose(), received);
        delivery.bot_is_present = inbound.bot_is_present;

        // The work is never cancelled: a commit that was cut short might still take effect.
        let mut work = pin!(self.answer(request));
        let (outcome, reply) = match timeout_at(received + DEFER_AFTER, &mut work).await {
            Ok(answer) => answer,
            Err(_) => {
                let redraws = request.source.is_some()
                    && matches!(
                        request.action,
                        Action::Guess { .. }
                            | Action::Press(Control::Crack(_) | Control::Review(_, Some(_)))
                    );
                let deferral = if redraws { Deferral::Silent } else { Deferral::Placeholder };
                tokio::join!(work, delivery.defer(deferral)).0
            }
        };
        let name = request.action.name();
        let Some(Reply { response, mut board }) = reply else {
            return self.metrics.interaction(name, outcome, received.elapsed());
        };

        let mut sent = delivery.send(response).await;
        if let (Err(error), Some(BoardChange { game, placement: Placement::InPlace, .. })) =
            (&sent, &board)
            && error.has_code(UNKNOWN_MESSAGE)
            && let Ok(reply) = self.service.repost(request, *game).await
        {
            (sent, board) = (delivery.send(reply.response).await, reply.board);
        }

        if let Err(error) = &sent {
            tracing::warn!(request = %request.id, %error, "a reply was not delivered");
        }
        let outcome = if sent.is_ok() { outcome } else { Outcome::Undelivered };
        self.metrics.interaction(name, outcome, received.elapsed());
        tracing::debug!(request = %request.id, action = name, ?outcome, "handled");
        let Some(change) = board else { return };
        match change.placement {
            Placement::New => self.hand_over(&inbound, change, sent, delivery.is_deferred()).await,
            Placement::InPlace => self.after_redraw(&delivery, change, sent.is_ok()).await,
            Placement::Elsewhere => self.redraw_elsewhere(&inbound, change).await,
        }
    }

    async fn answer(&self, request: &Request) -> (Outcome, Option<Reply>) {
        if self.flood.check_key(&request.player.id).is_err() {
            return (Outcome::Flood, Some(refuse(&Refusal::Flood).into()));
        }
        answer(&self.service, request).await
    }

    /// serenity could not parse this interaction, but its id and token are enough for an apology.
    pub(super) async fn handle_unreadable(&self, payload: Value, received: Instant) {
        let (Ok(id), Some(token)) = (id_of(&payload), payload["token"].as_str()) else { return };
        let id = RequestId(id.get().cast_signed());
        tracing::error!(reference = %id, "an interaction could not be read");
        let sent =
            Delivery::new(&self.voice, id, token, received).send(refuse(&Refusal::Fault(id))).await;
        let outcome = if sent.is_ok() { Outcome::Fault } else { Outcome::Undelivered };
        self.metrics.interaction(Action::Unknown.name(), outcome, received.elapsed());
    }
}

/// No reply is owed for a request that has been handled before.
async fn answer(service: &Service, request: &Request) -> (Outcome, Option<Reply>) {
    let reference = request.id;
    // A transaction rolls back as it unwinds, and the service holds no other state.
    let (outcome, refusal) = match AssertUnwindSafe(service.handle(request)).catch_unwind().await {
        Ok(Ok(reply @ Reply { response: Response::Refuse(_), .. })) => {
            return (Outcome::Refused, Some(reply));
        }
        Ok(Ok(reply)) => return (Outcome::Ok, Some(reply)),
        Ok(Err(StoreError::Duplicate)) => return (Outcome::Duplicate, None),
        Ok(Err(error)) => {
            tracing::error!(%reference, %error, "a request failed");
            match error {
                StoreError::Busy => (Outcome::Unavailable, Refusal::Busy),
                StoreError::Unwritable(_) => (Outcome::Unavailable, Refusal::Unwritable),
                _ => (Outcome::Fault, Refusal::Fault(reference)),
            }
        }
        Err(_) => {
            tracing::error!(%reference, "a request panicked");
            (Outcome::Fault, Refusal::Fault(reference))
        }
    };
    (outcome, Some(refuse(&refusal).into()))
}

fn refuse(refusal: &Refusal) -> Response {
    Response::Refuse(view::refusal(Wording::english(), refusal))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::request::Target;
    use crate::testing::World;

    #[tokio::test]
    async fn a_panic_gets_an_apology_with_a_reference_and_play_goes_on() {
        let world = World::new().await;
        let ada = world.player("Ada");
        ada.start().await;
        let request = ada.request(Action::Guess { target: Target::Current, text: "1234".into() });

        world.break_clock(true);
        let (outcome, reply) = answer(&world.service, &request).await;
        let Response::Refuse(apology) = reply.unwrap().response else { panic!("not private") };
        assert_eq!(outcome, Outcome::Fault);
        assert!(apology.note.unwrap().contains(&format!("`{}`", request.id)));

        world.break_clock(false);
        assert_eq!(ada.guess("5678").await.rounds(), [1]);
    }
}
