//! Keeps the registered commands up to date, without holding up the bot.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::time::Duration;

use reqwest::Method;
use serde_json::{Map, Value, json};
use tokio::time::sleep;

use super::rest::{Payload, RetryPolicy, id_of};
use super::rest_error::Result;
use super::route::Route;
use super::{Application, Handler, Rest, RestError, commands};

const RETRY_PAUSE: Duration = Duration::from_secs(30);
/// A refusal that may be final is asked about seldom, since refusals count toward a ban.
const RETRY_REFUSAL: Duration = Duration::from_mins(30);
const CHAT_INPUT: u8 = 1;
/// What a declaration can say. Discord adds ids and defaults of its own to what it returns.
const DECLARED: &str = "name name_localizations description description_localizations type options \
                        choices value required autocomplete min_value max_value max_length \
                        channel_types default_member_permissions integration_types contexts";

#[derive(Debug, PartialEq, Eq)]
pub enum Registration {
    Missing,
    Outdated,
    Current,
}

pub async fn check_registration(rest: &Rest, application: &Application) -> Result<Registration> {
    Ok(compare(&fetch(rest, application).await?, &declared(application)))
}

impl Handler {
    /// Returns how long to wait before trying again, if it failed.
    pub async fn try_to_register(&self, application: &Application) -> Option<Duration> {
        let error = self.register(application).await.err()?;
        let pause = error.pause_before_retry(RETRY_PAUSE).unwrap_or(RETRY_REFUSAL);
        tracing::warn!(
            %error,
            ?pause,
            "the commands could not be registered yet; serving those that Discord has"
        );
        Some(pause)
    }

    pub async fn register_later(
        &self,
        application: &Application,
        mut pause: Option<Duration>,
    ) -> Infallible {
        while let Some(time) = pause {
            sleep(time).await;
            pause = self.try_to_register(application).await;
        }
        std::future::pending().await
    }

    async fn register(&self, application: &Application) -> Result<()> {
        let rest = &self.messenger.rest;
        let ours = declared(application);
        let stored = fetch(rest, application).await?;
        self.note_command_id(&stored);
        if compare(&stored, &ours) == Registration::Current {
            return Ok(());
        }
        // An overwrite deletes what it leaves out, and may not leave out an Entry Point command.
        let foreign =
            stored.iter().filter(|stored| !ours.iter().any(|own| is_same_command(own, stored)));
        let body = Payload::new(&Vec::from_iter(ours.iter().chain(foreign)), None);
        let answer = rest
            .send(Method::PUT, Route::Commands(application.id), body, RetryPolicy::ordinary())
            .await?;
        self.note_command_id(answer.as_array().ok_or(RestError::Unreadable)?);
        Ok(())
    }

    fn note_command_id(&self, stored: &[Value]) {
        let moo = stored.iter().find(|command| is_same_command(command, &json!({ "name": "moo" })));
        if let Some(id) = moo.and_then(|moo| id_of(moo).ok()) {
            self.messenger.ids.moo_command.get_or_init(|| id.cast_unsigned().into());
        }
    }
}

async fn fetch(rest: &Rest, application: &Application) -> Result<Vec<Value>> {
    let stored = rest.get(Route::TranslatedCommands(application.id)).await?;
    serde_json::from_value(stored).map_err(|_| RestError::Unreadable)
}

fn declared(application: &Application) -> [Value; 2] {
    commands::all(application.allows_user_install)
        .map(|command| json!(command.kind(CHAT_INPUT.into())))
}

/// Commands of different types may share a name.
fn is_same_command(one: &Value, other: &Value) -> bool {
    let kind = |command: &Value| command["type"].as_u64().unwrap_or(CHAT_INPUT.into());
    one["name"] == other["name"] && kind(one) == kind(other)
}

fn compare(stored: &[Value], ours: &[Value]) -> Registration {
    let twin = |own| stored.iter().find(|stored| is_same_command(own, stored));
    if ours.iter().all(|own| twin(own).is_none()) {
        Registration::Missing
    } else if ours.iter().all(|own| twin(own).map(comparable) == Some(comparable(own))) {
        Registration::Current
    } else {
        Registration::Outdated
    }
}

/// A command, an option or a choice, without what differs between sending it and reading it back.
fn comparable(part: &Value) -> Value {
    let is_default =
        |value: &Value| [Value::Null, json!(false), json!([]), json!({})].contains(value);
    let fields = DECLARED.split(' ').filter(|key| !is_default(&part[key])).map(|key| {
        let value = match (key, &part[key]) {
            ("options" | "choices", Value::Array(parts)) => parts.iter().map(comparable).collect(),
            (_, Value::Array(set)) => json!(BTreeSet::from_iter(set.iter().map(Value::as_u64))),
            (_, Value::Number(number)) => json!(number.as_f64()),
            (_, other) => other.clone(),
        };
        (key.to_owned(), value)
    });
    Map::from_iter(fields).into()
}
