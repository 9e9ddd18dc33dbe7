//! Asks Discord once a day which servers the bot is in.
//!
//! The gateway's events would miss a removal during downtime, need an intent, and never reach an
//! HTTP endpoint.

use std::convert::Infallible;
use std::error::Error;
use std::time::Duration;

use tokio::time::sleep;

use super::rest::id_of;
use super::rest_error::Result;
use super::route::Route;
use super::{Handler, RestError};
use crate::common::ServerId;
use crate::service::jobs::guild_sync::{
    claim_guild_sync, finish_guild_sync, mark_present, note_bot_user,
};

const PAGE: usize = 200;
const BETWEEN_PAGES: Duration = Duration::from_secs(1);
const BETWEEN_LOOKS: Duration = Duration::from_mins(10);

type AnyError = Box<dyn Error + Send + Sync>;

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
    async fn sync_guilds_if_due(&self) -> Result<(), AnyError> {
        let Some(began) = claim_guild_sync(&self.service).await? else { return Ok(()) };
        for part in self.parts_of_list().await {
            let mut after = Some(ServerId(0));
            while let Some(last) = after {
                let servers = self.list_servers(part, last, PAGE).await?;
                mark_present(&self.service, &servers).await?;
                after = servers.iter().max().copied().filter(|_| servers.len() >= PAGE);
                sleep(BETWEEN_PAGES).await;
            }
        }
        Ok(finish_guild_sync(&self.service, began).await?)
    }

    /// An interaction looks the same whether or not its server has the bot user.
    pub(super) async fn check_for_bot_user(&self, server: ServerId) -> Result<(), AnyError> {
        let mut has_bot = false;
        for part in self.parts_of_list().await {
            has_bot = has_bot
                || self.list_servers(part, ServerId(server.0 - 1), 1).await?.contains(&server);
        }
        Ok(note_bot_user(&self.service, server, has_bot).await?)
    }

    /// Under large-bot sharding the list comes in `max_concurrency` parts, named by `shard`.
    async fn parts_of_list(&self) -> Vec<Option<u64>> {
        // That route can be limited for hours. If one part is wrong, Discord refuses the list.
        let gateway = self.messenger.rest.gateway().await;
        let parts = gateway.map_or(1, |gateway| gateway.session_start_limit.max_concurrency);
        if parts > 1 { (0..parts).map(Some).collect() } else { vec![None] }
    }

    async fn list_servers(
        &self,
        part: Option<u64>,
        after: ServerId,
        most: usize,
    ) -> Result<Vec<ServerId>> {
        let page = self.messenger.rest.get(Route::Guilds { after, most, part }).await?;
        let ids = page.as_array().ok_or(RestError::Unreadable)?.iter().map(id_of);
        ids.map(|id| id.map(ServerId)).collect()
    }
}
