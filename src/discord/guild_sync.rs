//! Asks Discord once a day which servers the bot is in.
//!
//! The gateway's events would miss a removal during downtime, need an intent, and never reach an
//! HTTP endpoint.

use std::convert::Infallible;
use std::error::Error;
use std::time::Duration;

use serenity::http::Route;
use tokio::time::sleep;

use super::rest::id_of;
use super::{Handler, RestError};
use crate::common::ServerId;
use crate::service::jobs::guild_sync::{claim_guild_sync, finish_guild_sync, mark_present};

const PAGE: usize = 200;
const BETWEEN_PAGES: Duration = Duration::from_secs(1);
const BETWEEN_LOOKS: Duration = Duration::from_mins(10);

impl Handler {
    pub async fn sync_guilds_forever(&self) -> Infallible {
        loop {
            if let Err(error) = self.sync_guilds_if_due().await {
                tracing::warn!(%error, "the list of servers could not be checked");
            }
            sleep(BETWEEN_LOOKS).await;
        }
    }

    /// A list that breaks off marks no server as left.
    async fn sync_guilds_if_due(&self) -> Result<(), Box<dyn Error + Send + Sync>> {
        let Some(began) = claim_guild_sync(&self.service).await? else { return Ok(()) };
        let mut after = ServerId(0);
        loop {
            let parameters = vec![("limit", PAGE.to_string()), ("after", after.to_string())];
            let page = self.messenger.rest.query(Route::UserMeGuilds, parameters).await?;
            let ids = page.as_array().ok_or(RestError::Unreadable)?.iter().map(id_of);
            let servers = ids
                .map(|id| id.map(|id| ServerId(id.get().cast_signed())))
                .collect::<Result<Vec<_>, _>>()?;
            mark_present(&self.service, &servers).await?;
            match servers.iter().max() {
                Some(&last) if servers.len() >= PAGE => after = last,
                _ => return Ok(finish_guild_sync(&self.service, began).await?),
            }
            sleep(BETWEEN_PAGES).await;
        }
    }
}
