//! The bot's own application: who it is, and its registered commands.

use serenity::all::ApplicationId;

use super::rest::{Rest, id_of};
use super::rest_error::Result;
use super::route::Route;

pub struct Application {
    pub(super) id: ApplicationId,
    pub name: String,
    pub allows_user_install: bool,
    /// If so, Discord sends no interactions through the gateway.
    pub has_endpoint_url: bool,
    /// Signs what Discord sends to an endpoint.
    pub(super) public_key: Option<[u8; 32]>,
}

impl Application {
    /// This also proves the token.
    pub async fn fetch(rest: &Rest) -> Result<Self> {
        let record = rest.get(Route::Application).await?;
        Ok(Self {
            id: id_of(&record)?.cast_unsigned().into(),
            name: record["name"].as_str().unwrap_or_default().to_owned(),
            allows_user_install: record["integration_types_config"].get("1").is_some(),
            has_endpoint_url: record["interactions_endpoint_url"].is_string(),
            public_key: record["verify_key"]
                .as_str()
                .and_then(|key| hex::FromHex::from_hex(key).ok()),
        })
    }

    pub fn invite_link(&self) -> String {
        invite_link(self.id)
    }

    pub fn user_install_link(&self) -> Option<String> {
        self.allows_user_install
            .then(|| link(self.id, "integration_type=1&scope=applications.commands"))
    }
}

/// Play needs no permission.
pub fn invite_link(id: ApplicationId) -> String {
    link(id, "permissions=0&scope=bot+applications.commands")
}

fn link(id: ApplicationId, query: &str) -> String {
    format!("https://discord.com/oauth2/authorize?client_id={id}&{query}")
}
