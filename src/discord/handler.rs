//! Takes an interaction and sees that it gets an answer, whatever goes wrong.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures_util::FutureExt;
use serde::Deserialize;
use serde_json::Value;
use tokio::time::{Instant, timeout_at};

use super::card_picture::CardPictures;
use super::connectivity::Connectivity;
use super::delivery::Delivery;
use super::emojis::Emojis;
use super::flood::FloodGuard;
use super::inbound::{self, Inbound};
use super::interaction::{AUTOCOMPLETE, Attachment, Interaction};
use super::messenger::Messenger;
use super::render::ApplicationIds;
use super::rest::id_of;
use super::rest_error::UNKNOWN_MESSAGE;
use super::tap_bursts::TapBursts;
use super::{Application, Rest};
use crate::common::metrics::{Metrics, Outcome};
use crate::common::{RequestId, Wording};
use crate::protocol::{
    Action, ActionClass, AdminAction, Audience, BoardChange, Refusal, Reply, Request, Response,
    Role,
};
use crate::service::Service;
use crate::service::board_delivery::repost;
use crate::store::StoreError;
use crate::view;

/// Half of Discord's three seconds. The rest is for the network, both ways, and a retry.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

/// No reply is owed for a request that has been handled before.
type Answer = (Outcome, Option<Reply>);

pub struct Handler {
    pub(super) service: Arc<Service>,
    pub(super) messenger: Messenger,
    pub(super) metrics: Arc<Metrics>,
    pub(super) connectivity: Connectivity,
    pub(super) flood: FloodGuard,
    tap_bursts: TapBursts,
}

impl Handler {
    pub fn new(
        service: Arc<Service>,
        rest: Rest,
        application: &Application,
        metrics: Arc<Metrics>,
    ) -> Self {
        let ids = ApplicationIds {
            application: application.id,
            moo_command: OnceLock::new(),
            emojis: Emojis::default(),
        };
        let pictures = CardPictures::default();
        Self {
            service,
            messenger: Messenger { rest, ids, refused_form_styles: 0.into(), pictures },
            connectivity: Connectivity::new(Arc::clone(&metrics)),
            metrics,
            flood: FloodGuard::new(),
            tap_bursts: TapBursts::default(),
        }
    }

    /// Answers an interaction, as Discord sends it.
    pub async fn receive(&self, payload: Value, received: Instant) {
        match Interaction::deserialize(&payload).ok().and_then(inbound::read) {
            Some(inbound) => self.handle(inbound, received).await,
            None => self.handle_unreadable(payload, received).await,
        }
    }

    pub(super) async fn handle(&self, inbound: Inbound, received: Instant) {
        let Inbound { request, attachment } = inbound;
        let mut delivery =
            Delivery::new(&self.messenger, request.id, request.token.expose(), received);
        delivery.wording = request.wording;

        let class = request.action.class();
        let tapped =
            request.source.and_then(|source| source.origin).filter(|_| class == ActionClass::Tap);

        if request.is_from_card() {
            // The token must lead to the card before the sweeper learns of it.
            delivery.defer(true).await.ok();
        }
        // The work is never cancelled: a commit that was cut short might still take effect.
        let mut work = pin!(async {
            match tapped {
                Some(message) => Box::pin(self.reply_to_tap(&request, message)).await,
                None => self.reply_to(&request, attachment).await,
            }
        });
        let (outcome, reply) = match timeout_at(received + DEFER_AFTER, &mut work).await {
            Ok(answer) => answer,
            // Autocomplete cannot ask for more time.
            Err(_) if class == ActionClass::Autocomplete || request.is_from_card() => work.await,
            Err(_) => tokio::join!(work, delivery.defer(request.source.is_some())).0,
        };
        match reply {
            Some(reply) => self.deliver(&request, &delivery, reply, outcome, received).await,
            None => self.metrics.interaction((&request.action).into(), outcome, received.elapsed()),
        }
        while let Some((screen, token)) = tapped.and_then(|message| self.tap_bursts.leave(message))
        {
            self.messenger.edit(self.messenger.message(token.expose(), None), &screen).await.ok();
        }
    }

    async fn reply_to_tap(&self, request: &Request, message: RequestId) -> Answer {
        let _turn = self.tap_bursts.join(message).lock_owned().await;
        let (outcome, reply) = self.reply_to(request, None).await;
        if let Some(Reply { response: Response::Edit(screen), .. }) = &reply {
            self.tap_bursts.set_latest(message, (screen.clone(), request.token.clone()));
        }
        (outcome, reply)
    }

    async fn reply_to(&self, request: &Request, attachment: Option<Attachment>) -> Answer {
        let is_typing = matches!(request.action, Action::Autocomplete(..));
        let (outcome, reply) = match (self.flood.allows(request), attachment) {
            (false, _) => (Outcome::Flood, Some(refuse(request.wording, &Refusal::Flood).into())),
            (true, Some(file)) => {
                let request = Box::pin(self.with_file(request, &file)).await;
                Box::pin(call_service(&self.service, &request)).await
            }
            (true, None) => {
                if let (Action::Admin(AdminAction::Post(_)), Role::Admin, Some(server)) =
                    (&request.action, request.role, request.place.server)
                    && let Err(error) = Box::pin(self.check_for_bot_user(server)).await
                {
                    tracing::warn!(%error, "could not ask whether the bot is in a server");
                }
                call_service(&self.service, request).await
            }
        };
        // Discord takes no message in answer to autocomplete.
        let has_no_answer = is_typing && outcome != Outcome::Ok;
        (outcome, has_no_answer.then(|| Response::Choices(Vec::new()).into()).or(reply))
    }

    async fn deliver(
        &self,
        request: &Request,
        delivery: &Delivery<'_>,
        reply: Reply,
        outcome: Outcome,
        received: Instant,
    ) {
        let Reply { response, mut board, follow_up, aside, .. } = reply;
        let is_alone = follow_up.is_none() && !board.as_ref().is_some_and(BoardChange::is_in_place);
        let edited = match &response {
            Response::Edit(screen) if is_alone => Some(screen.clone()),
            _ => None,
        };
        let mut sent = delivery.send(response).await;
        let was_deleted = sent.as_ref().is_err_and(|error| error.has_code(UNKNOWN_MESSAGE));
        if let Some(change) = board.as_ref().filter(|change| was_deleted && change.is_in_place())
            && let Ok(reply) = repost(&self.service, request, change.drawn.id).await
        {
            sent = delivery.send(reply.response).await;
            board = reply.board;
        }
        // A phone can still show the buttons of a message that is gone, and their press is owed an
        // answer.
        if let Some(screen) = edited.filter(|_| was_deleted) {
            sent = delivery.send(Response::Post(screen, Audience::Player)).await;
        }

        if let Err(error) = &sent {
            tracing::warn!(request = %request.id, %error, "a reply was not delivered");
        }
        let name = (&request.action).into();
        let outcome = if sent.is_ok() { outcome } else { Outcome::Undelivered };
        self.metrics.interaction(name, outcome, received.elapsed());
        tracing::debug!(request = %request.id, action = name, ?outcome, "handled");

        if let Some(aside) = aside {
            delivery.follow_up(&aside, Audience::Player).await.ok();
        }
        if let Some((screen, change)) = follow_up.map(|follow_up| *follow_up) {
            let followed = match sent {
                Err(_) if was_deleted => {
                    delivery.send(Response::Post(screen, Audience::Everyone)).await
                }
                _ => delivery.follow_up(&screen, Audience::Everyone).await,
            };
            self.settle_board(request, change, followed, delivery.is_deferred()).await;
        }
        if let Some(change) = board {
            self.settle_board(request, change, sent, delivery.is_deferred()).await;
        }
    }

    /// An id and a token are enough for an apology.
    pub(super) async fn handle_unreadable(&self, payload: Value, received: Instant) {
        let (Ok(id), Some(token)) = (id_of(&payload), payload["token"].as_str()) else { return };
        let id = RequestId(id);
        tracing::error!(reference = %id, "an interaction could not be read");
        let wording = Wording::for_locale(payload["locale"].as_str().unwrap_or_default());
        let choices = (payload["type"] == AUTOCOMPLETE).then(|| Response::Choices(Vec::new()));
        let apology = choices.unwrap_or_else(|| refuse(wording, &Refusal::Fault(id)));
        let sent = Delivery::new(&self.messenger, id, token, received).send(apology).await;
        let outcome = if sent.is_ok() { Outcome::Fault } else { Outcome::Undelivered };
        self.metrics.interaction(Action::Unknown.into(), outcome, received.elapsed());
    }
}

async fn call_service(service: &Service, request: &Request) -> Answer {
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
                StoreError::Busy | StoreError::Deadlock | StoreError::Unreachable(_) => {
                    (Outcome::Unavailable, Refusal::Busy)
                }
                StoreError::Uncertain(_) => (Outcome::Unavailable, Refusal::Uncertain),
                StoreError::Unwritable(_) => (Outcome::Unavailable, Refusal::Unwritable),
                _ => (Outcome::Fault, Refusal::Fault(reference)),
            }
        }
        Err(_) => {
            tracing::error!(%reference, "a request panicked");
            (Outcome::Fault, Refusal::Fault(reference))
        }
    };
    (outcome, Some(refuse(request.wording, &refusal).into()))
}

fn refuse(wording: Wording, refusal: &Refusal) -> Response {
    Response::Refuse(view::refusal(wording, refusal))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::Target;
    use crate::testing::World;

    #[tokio::test]
    async fn a_panic_gets_an_apology_with_a_reference_and_play_goes_on() {
        let world = World::new().await;
        let ada = world.player("Ada");
        ada.start().await;
        let request = ada.request(Action::Guess { target: Target::Current, text: "1234".into() });

        world.break_clock(true);
        let (outcome, reply) = call_service(&world.service(), &request).await;
        let Response::Refuse(apology) = reply.unwrap().response else { panic!("not private") };
        assert_eq!(outcome, Outcome::Fault);
        assert!(apology.text.unwrap().contains(&format!("`{}`", request.id)));

        world.break_clock(false);
        assert_eq!(ada.guess("5678").await.numbers(), [1]);
    }
}
