//! The one task that acts on deadlines.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{join_all, join3};
use tokio::time::sleep;

use super::rest::{UNKNOWN_CHANNEL, UNKNOWN_GUILD, UNKNOWN_MESSAGE, id_of};
use super::{Handler, RestError};
use crate::common::{MessageId, Shards};
use crate::protocol::BoardAddress;
use crate::server::PostFault;
use crate::service::corrections::correct_board;
use crate::service::jobs::daily_post::announced;
use crate::service::jobs::outages::record_uptime;
use crate::service::jobs::sweep::{redrawn, rest, sweep};
use crate::service::{Announcement, MessageLookup, PostOutcome, Redraw};
use crate::store::StoreError;

/// Between sweeps, however much is due. It keeps a sweep's posts under Discord's 50 calls a second.
const PAUSE_BETWEEN_SWEEPS: Duration = Duration::from_millis(500);
const AFTER_FAILURE: Duration = Duration::from_secs(5);

impl Handler {
    /// No deadline is enforced while players cannot reach the bot.
    pub async fn sweep_forever(&self, shards: Shards) -> Infallible {
        loop {
            self.flood.retain_recent();
            self.flood.shrink_to_fit();
            if self.metrics.is_connected() {
                let swept = AssertUnwindSafe(self.sweep_and_rest(shards)).catch_unwind().await;
                if let Err(error) = swept.map_or(Err("a panic".to_owned()), |swept| {
                    swept.map_err(|error| error.to_string())
                }) {
                    tracing::error!(%error, "deadlines could not be swept");
                    sleep(AFTER_FAILURE).await;
                }
            }
            sleep(PAUSE_BETWEEN_SWEEPS).await;
        }
    }

    async fn sweep_and_rest(&self, shards: Shards) -> Result<(), StoreError> {
        record_uptime(&self.service, shards).await?;
        let sweep = sweep(&self.service).await?;
        let (found, painted, posted) = join3(
            join_all(sweep.lookups.into_iter().map(|lookup| self.find_board(lookup))),
            join_all(sweep.redraws.iter().map(|redraw| self.redraw(redraw))),
            join_all(sweep.announcements.iter().map(|announcement| self.announce(announcement))),
        )
        .await;
        found.into_iter().chain(painted).chain(posted).collect::<Result<(), _>>()?;
        if !sweep.has_more {
            rest(&self.service).await;
        }
        Ok(())
    }

    /// Most boards are replaced while their token lives, so only the rest are asked for their id.
    async fn find_board(
        &self,
        MessageLookup { board, address }: MessageLookup,
    ) -> Result<(), StoreError> {
        let Some(route) = self.messenger.board(&address, None, self.service.now()) else {
            return Ok(());
        };
        let Ok(id) = self.messenger.rest.get(route).await.and_then(|message| id_of(&message))
        else {
            return Ok(());
        };
        let found = BoardAddress {
            origin: address.origin,
            token: None,
            message: Some(MessageId(id.get().cast_signed())),
        };
        correct_board(&self.service, board, address.origin, found).await.map(drop)
    }

    async fn redraw(&self, redraw: &Redraw) -> Result<(), StoreError> {
        let Redraw { drawn, address, bot_is_present, screen, is_result } = redraw;
        let channel = bot_is_present.then_some(drawn.channel);
        let Some(route) = self.messenger.board(address, channel, self.service.now()) else {
            return Ok(());
        };
        match self.messenger.edit(route, screen).await {
            Ok(()) => redrawn(&self.service, redraw).await,
            Err(error) if error.is_final() => {
                tracing::debug!(board = ?drawn.id, %error, "a public board is out of reach");
                if *is_result && *bot_is_present && error.has_code(UNKNOWN_MESSAGE) {
                    self.messenger
                        .post(drawn.channel, screen, address.origin.to_string())
                        .await
                        .ok();
                }
                // If the token failed, the channel is still worth a try.
                let message = address
                    .message
                    .filter(|_| address.token.is_some() && !error.has_code(UNKNOWN_MESSAGE));
                let rest = BoardAddress { origin: address.origin, token: None, message };
                correct_board(&self.service, (drawn.id, drawn.channel), address.origin, rest)
                    .await
                    .map(drop)
            }
            Err(_) => Ok(()),
        }
    }

    async fn announce(&self, announcement: &Announcement) -> Result<(), StoreError> {
        let Announcement { server, channel, day, screen, .. } = announcement;
        let result = self.messenger.post(*channel, screen, format!("{channel}{}", day.0)).await;
        if let Err(error) = &result {
            tracing::info!(%server, %error, "a daily post did not go out");
        }
        announced(
            &self.service,
            announcement,
            result.map_or_else(|error| outcome(&error), |()| PostOutcome::Sent),
        )
        .await
    }
}

fn outcome(error: &RestError) -> PostOutcome {
    match error.status() {
        _ if error.has_code(UNKNOWN_CHANNEL) || error.has_code(UNKNOWN_GUILD) => {
            PostOutcome::Stopped(PostFault::Gone)
        }
        Some(403) => PostOutcome::Stopped(PostFault::Forbidden),
        Some(_) if error.is_final() && !error.is_bad_token() => {
            PostOutcome::Stopped(PostFault::Refused)
        }
        Some(_) => PostOutcome::NotSent,
        None => PostOutcome::Unknown,
    }
}
