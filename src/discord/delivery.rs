//! Gets a response to the player, before or after Discord's three-second deadline.

use std::sync::atomic::Ordering;
use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use serenity::all::{
    AutocompleteChoice, CreateAttachment, CreateAutocompleteResponse,
    CreateInteractionResponse as Callback, CreateInteractionResponseMessage as Body,
};
use strum::VariantArray;
use tokio::time::Instant;

use super::messenger::Messenger;
use super::render::FormStyle;
use super::rest::{Payload, RetryPolicy, id_of};
use super::rest_error::{ALREADY_ACKNOWLEDGED, Result};
use super::route::Route;
use super::{RestError, render};
use crate::common::{MessageId, RequestId, Wording};
use crate::protocol::{Audience, Form, Refusal, Response, Screen};
use crate::view;

const DEADLINE: Duration = Duration::from_secs(3);
/// Soon enough for a second try before the deadline, even after a deferral's wait.
const CALLBACK_SILENCE: Duration = Duration::from_secs(1);

/// The audience of a reply is fixed by the first response, before we know what the reply is. So
/// neither kind of deferral shows anything to other people.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Deferral {
    /// A private "thinking…" message, for a command.
    Placeholder,
    /// No sign at all, for a request from a message. That leaves it free to redraw the message.
    Silent,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivered {
    AsResponse,
    AsFollowUp(MessageId),
    /// A follow-up that may have been posted, with an id that is unknown.
    Unconfirmed,
}

pub type Sent = Result<Delivered>;

pub struct Delivery<'a> {
    messenger: &'a Messenger,
    id: RequestId,
    token: &'a str,
    received: Instant,
    deferral: Option<Deferral>,
    pub wording: Wording,
}

impl<'a> Delivery<'a> {
    pub fn new(messenger: &'a Messenger, id: RequestId, token: &'a str, received: Instant) -> Self {
        Self { messenger, id, token, received, deferral: None, wording: Wording::english() }
    }

    pub async fn defer(&mut self, is_from_message: bool) -> Sent {
        let (deferral, callback) = match is_from_message {
            true => (Deferral::Silent, Callback::Acknowledge),
            false => (Deferral::Placeholder, Callback::Defer(Body::new().ephemeral(true))),
        };
        // Even a deferral that seemed to fail may have arrived, and no time is left for another.
        self.deferral = Some(deferral);
        self.call_back(callback, None).await
    }

    pub fn is_deferred(&self) -> bool {
        self.deferral.is_some()
    }

    pub async fn send(&self, response: Response) -> Sent {
        match response {
            Response::Post(screen, audience) => self.post(&screen, audience).await,
            Response::Refuse(screen) => self.post(&screen, Audience::Player).await,
            Response::Edit(screen) => self.edit(&screen).await,
            Response::Choices(names) => {
                let choices = names.iter().map(|name| AutocompleteChoice::new(name, &**name));
                let choices = CreateAutocompleteResponse::new().set_choices(choices.collect());
                self.call_back(Callback::Autocomplete(choices), None).await
            }
            Response::Form(form) if self.deferral.is_none() => self.open_form(form).await,
            Response::Form(_) => {
                let refusal = view::refusal(self.wording, &Refusal::TooSlowForForm);
                self.post(&refusal, Audience::Player).await
            }
        }
    }

    /// If Discord refuses a form but takes it in an older style, all later forms have that style.
    async fn open_form(&self, form: Form) -> Sent {
        let refused_styles = &self.messenger.refused_form_styles;
        let mut index = refused_styles.load(Ordering::Relaxed);
        loop {
            let style = FormStyle::VARIANTS[index];
            match self
                .call_back(render::modal(&form, self.id, style, &self.messenger.ids), None)
                .await
            {
                Err(error) if error.status() == Some(400) && style != FormStyle::Plain => {
                    tracing::warn!(%error, ?style, "a form was refused; trying an older style");
                    index += 1;
                }
                result => {
                    return result
                        .inspect(|_| _ = refused_styles.fetch_max(index, Ordering::Relaxed));
                }
            }
        }
    }

    async fn post(&self, screen: &Screen, audience: Audience) -> Sent {
        let (message, file) = (|| self.body(screen, audience), render::attachment(screen));
        match (self.deferral, audience) {
            (None, _) => self.call_back(Callback::Message(message()), file).await,
            (Some(Deferral::Silent), _) => self.follow_up(screen, audience).await,
            (Some(Deferral::Placeholder), Audience::Player) => self.edit(screen).await,
            (Some(Deferral::Placeholder), Audience::Everyone) => {
                // A follow-up would only fill the private placeholder, so that is filled first.
                self.edit(screen).await?;
                let delivered = self.follow_up(screen, audience).await?;
                if delivered != Delivered::Unconfirmed {
                    self.messenger.delete(self.original()).await.ok();
                }
                Ok(delivered)
            }
        }
    }

    async fn edit(&self, screen: &Screen) -> Sent {
        if self.is_deferred() {
            return self
                .messenger
                .edit(self.original(), screen)
                .await
                .and(Ok(Delivered::AsResponse));
        }
        let update = Callback::UpdateMessage(render::message(screen, &self.messenger.ids));
        self.call_back(update, render::attachment(screen)).await
    }

    /// The message of the first response.
    pub fn original(&self) -> Route<'a> {
        self.messenger.message(self.token, None)
    }

    /// A follow-up cannot be told from its repeat, so it is not sent again once it may have
    /// arrived.
    pub async fn follow_up(&self, screen: &Screen, audience: Audience) -> Sent {
        match self.send_follow_up(screen, audience).await {
            Ok(message) => Ok(Delivered::AsFollowUp(message)),
            Err(error) if error.may_have_taken_effect() => {
                // If it did not arrive, the player would have seen nothing.
                if self.deferral != Some(Deferral::Placeholder) {
                    self.send_follow_up(screen, Audience::Player).await.ok();
                }
                Ok(Delivered::Unconfirmed)
            }
            Err(error) => Err(error),
        }
    }

    async fn send_follow_up(&self, screen: &Screen, audience: Audience) -> Result<MessageId> {
        let route = Route::FollowUps(self.messenger.ids.application, self.token);
        let body = Payload::new(&self.body(screen, audience), render::attachment(screen));
        Ok(MessageId(id_of(&self.messenger.rest.post_once(route, body).await?)?))
    }

    fn body(&self, screen: &Screen, audience: Audience) -> Body {
        render::message(screen, &self.messenger.ids).ephemeral(audience == Audience::Player)
    }

    async fn call_back(&self, callback: impl Serialize, file: Option<CreateAttachment>) -> Sent {
        let route = Route::Callback(self.id, self.token);
        let (rest, body) = (&self.messenger.rest, Payload::new(&callback, file));
        let (deadline, retry_silence_after) = (self.received + DEADLINE, CALLBACK_SILENCE);
        let policy = RetryPolicy { deadline, retry_silence_after, is_repeatable: true };
        match rest.send(Method::POST, route, body, policy).await {
            // An attempt that seemed to fail had arrived after all.
            Err(error) if error.has_code(ALREADY_ACKNOWLEDGED) => {}
            // Discord often calls such a repeat unknown instead. The token works only if one did
            // arrive.
            Err(error @ RestError::Unconfirmed(_)) => {
                _ = rest.get(self.original()).await.or(Err(error))?
            }
            result => _ = result?,
        }
        Ok(Delivered::AsResponse)
    }
}
