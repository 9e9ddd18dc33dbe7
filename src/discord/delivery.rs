//! Gets a response to the player, before or after Discord's three-second deadline.

use std::time::Duration;

use serenity::all::{
    CreateAttachment, CreateAutocompleteResponse, CreateInteractionResponse as Callback,
    CreateInteractionResponseMessage as Body, InteractionId,
};
use serenity::http::{LightMethod, Route};
use tokio::time::Instant;

use super::messenger::Messenger;
use super::render;
use super::rest::{ALREADY_ACKNOWLEDGED, Payload, RestError, RetryPolicy, id_of};
use crate::common::{MessageId, RequestId, Wording};
use crate::protocol::{Audience, Refusal, Response, Screen};
use crate::view;

const DEADLINE: Duration = Duration::from_secs(3);
/// Soon enough for a second try before the deadline, even after a deferral's wait.
const CALLBACK_SILENCE: Duration = Duration::from_secs(1);

/// The audience of a reply is fixed by the first response, before we know what the reply is. So
/// neither kind of deferral shows anything to other people.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deferral {
    /// A private "thinking…" message.
    Placeholder,
    /// No sign at all, for a request that will probably redraw its own message.
    Silent,
}

pub struct Delivery<'a> {
    messenger: &'a Messenger,
    id: InteractionId,
    token: &'a str,
    received: Instant,
    deferral: Option<Deferral>,
    pub wording: Wording,
}

impl<'a> Delivery<'a> {
    pub fn new(messenger: &'a Messenger, id: RequestId, token: &'a str, received: Instant) -> Self {
        Self {
            messenger,
            id: InteractionId::new(id.0.cast_unsigned()),
            token,
            received,
            deferral: None,

            wording: Wording::english(),
        }
    }

    pub async fn defer(&mut self, deferral: Deferral) -> Result<(), RestError> {
        // Even a deferral that seemed to fail may have arrived, and no time is left for another.
        self.deferral = Some(deferral);
        self.call_back(
            match deferral {
                Deferral::Placeholder => Callback::Defer(Body::new().ephemeral(true)),
                Deferral::Silent => Callback::Acknowledge,
            },
            None,
        )
        .await
    }

    pub fn is_deferred(&self) -> bool {
        self.deferral.is_some()
    }

    /// Returns the id of the message, if it had to be a follow-up.
    pub async fn send(&self, response: Response) -> Result<Option<MessageId>, RestError> {
        match response {
            Response::Post(screen, audience) => self.post(&screen, audience).await,
            Response::Refuse(screen) => self.post(&screen, Audience::Player).await,
            Response::Edit(screen) => self.edit(&screen).await.map(|()| None),
            Response::Choices(names) => {
                let choices =
                    names.iter().fold(CreateAutocompleteResponse::new(), |choices, name| {
                        choices.add_string_choice(name, name)
                    });
                self.call_back(Callback::Autocomplete(choices), None).await.map(|()| None)
            }
            Response::Form(form) if self.deferral.is_none() => self
                .call_back(Callback::Modal(render::modal(form, RequestId(self.id.into()))), None)
                .await
                .map(|()| None),
            Response::Form(_) => {
                self.post(&view::refusal(self.wording, &Refusal::TooSlowForForm), Audience::Player)
                    .await
            }
        }
    }

    async fn post(
        &self,
        screen: &Screen,
        audience: Audience,
    ) -> Result<Option<MessageId>, RestError> {
        match (self.deferral, audience) {
            (None, _) => self
                .call_back(
                    Callback::Message(self.body(screen, audience)),
                    render::attachment(screen),
                )
                .await
                .map(|()| None),
            (Some(Deferral::Silent), _) => self.follow_up(screen, audience).await.map(Some),
            (Some(Deferral::Placeholder), Audience::Player) => {
                self.edit(screen).await.map(|()| None)
            }
            (Some(Deferral::Placeholder), Audience::Everyone) => {
                // A follow-up would only fill the private placeholder, so that is filled first.
                self.edit(screen).await?;
                let message = self.follow_up(screen, audience).await?;
                self.messenger.delete(self.original()).await.ok();
                Ok(Some(message))
            }
        }
    }

    async fn edit(&self, screen: &Screen) -> Result<(), RestError> {
        match self.deferral {
            None => {
                self.call_back(
                    Callback::UpdateMessage(render::message(screen, self.messenger.moo)),
                    render::attachment(screen),
                )
                .await
            }
            Some(_) => self.messenger.edit(self.original(), screen).await,
        }
    }

    /// The message of the first response.
    pub fn original(&self) -> Route<'a> {
        self.messenger.message(self.token, None)
    }

    pub async fn follow_up(
        &self,
        screen: &Screen,
        audience: Audience,
    ) -> Result<MessageId, RestError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.messenger.application,
            token: self.token,
        };
        let body = Payload::new(&self.body(screen, audience), render::attachment(screen));
        let message = self
            .messenger
            .rest
            .send(LightMethod::Post, route, body, RetryPolicy::one_at_a_time())
            .await?;
        Ok(MessageId(id_of(&message)?.get().cast_signed()))
    }

    fn body(&self, screen: &Screen, audience: Audience) -> Body {
        render::message(screen, self.messenger.moo).ephemeral(audience == Audience::Player)
    }

    async fn call_back(
        &self,
        callback: Callback,
        file: Option<CreateAttachment>,
    ) -> Result<(), RestError> {
        let route = Route::InteractionResponse { interaction_id: self.id, token: self.token };
        let policy = RetryPolicy {
            deadline: self.received + DEADLINE,
            retry_silence_after: CALLBACK_SILENCE,
        };

        match self
            .messenger
            .rest
            .send(LightMethod::Post, route, Payload::new(&callback, file), policy)
            .await
        {
            // An attempt that seemed to fail had arrived after all.
            Err(error) if error.has_code(ALREADY_ACKNOWLEDGED) => Ok(()),
            result => result.map(drop),
        }
    }
}
