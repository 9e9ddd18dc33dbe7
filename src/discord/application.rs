//! The bot's own application: who it is, and its registered commands.

use serde_json::Value;
use serenity::all::{ApplicationId, CommandId};
use serenity::http::{LightMethod, Route};

use super::rest::{Payload, Rest, RetryPolicy, id_of};
use super::{RestError, commands};

pub struct Application {
    pub(super) id: ApplicationId,
    pub name: String,
    pub allows_user_install: bool,
    /// If so, Discord sends no interactions through the gateway.
    pub has_endpoint_url: bool,
    /// Signs what Discord sends to an endpoint.
    pub(super) public_key: Option<[u8; 32]>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Registration {
    Missing,
    Outdated,
    Current,
}

impl Application {
    /// This also proves the token.
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        let record = rest.get(Route::Oauth2ApplicationCurrent).await?;
        Ok(Self {
            id: id_of(&record)?.into(),
            name: record["name"].as_str().unwrap_or_default().to_owned(),
            allows_user_install: record["integration_types_config"].get("1").is_some(),
            has_endpoint_url: record["interactions_endpoint_url"].is_string(),
            public_key: record["verify_key"]
                .as_str()
                .and_then(|key| hex::FromHex::from_hex(key).ok()),
        })
    }

    /// Play needs no permission.
    pub fn invite_link(&self) -> String {
        self.link("permissions=0&scope=bot+applications.commands")
    }

    pub fn user_install_link(&self) -> Option<String> {
        self.allows_user_install
            .then(|| self.link("integration_type=1&scope=applications.commands"))
    }

    fn link(&self, query: &str) -> String {
        format!("https://discord.com/oauth2/authorize?client_id={}&{query}", self.id)
    }

    /// Returns the id of `/moo`.
    pub(super) async fn register_commands(&self, rest: &Rest) -> Result<CommandId, RestError> {
        let body = Payload::new(&self.commands(), None);
        let stored =
            rest.send(LightMethod::Put, self.route(), body, RetryPolicy::ordinary()).await?;
        let moo = stored.as_array().into_iter().flatten().find(|command| command["name"] == "moo");
        id_of(moo.ok_or(RestError::Unreadable)?).map(Into::into)
    }

    pub async fn registration(&self, rest: &Rest) -> Result<Registration, RestError> {
        let stored = rest.get(self.route()).await?;
        Ok(match outline(&stored) {
            stored if stored.is_empty() => Registration::Missing,
            stored if stored == outline(&self.commands()) => Registration::Current,
            _ => Registration::Outdated,
        })
    }

    fn commands(&self) -> Value {
        serde_json::json!(commands::all(self.allows_user_install))
    }

    fn route(&self) -> Route<'static> {
        Route::Commands { application_id: self.id }
    }
}

/// Every name in a list of commands, as paths. The rest differs in form between what is sent and
/// what Discord returns.
fn outline(list: &Value) -> Vec<String> {
    let paths = |item: &Value| {
        let children = [outline(&item["options"]), outline(&item["choices"]), vec![String::new()]];
        children
            .concat()
            .into_iter()
            .map(|child| format!("{} {child}", item["name"]))
            .collect::<Vec<_>>()
    };
    let mut all: Vec<_> = list.as_array().into_iter().flatten().flat_map(paths).collect();
    all.sort();
    all
}
