//! After a reply: sees that a game has one board in its channel, and that it is the latest.

use std::time::Duration;

use serenity::all as discord;
use serenity::http::Route;
use tokio::time::sleep;

use super::delivery::Delivery;
use super::inbound::Inbound;
use super::rest::{UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK};
use super::{Handler, RestError};
use crate::ids::{GameId, MessageId};
use crate::modes::Progress;
use crate::reply::{BoardAddress, BoardChange};

/// The previous board may itself still be on its way, for up to three seconds.
const WAITS_FOR_PREVIOUS: [Duration; 3] =
    [Duration::from_millis(200), Duration::from_millis(600), Duration::from_millis(2400)];
/// Requests that were deferred together finish together, each in several calls.
const WAIT_AFTER_DEFERRAL: Duration = Duration::from_secs(1);

const MAX_CATCH_UPS: usize = 3;

impl Handler {
    /// Edits of one board can land out of order, so whoever made one checks that it is still true.
    pub(super) async fn after_redraw(
        &self,
        delivery: &Delivery<'_>,
        change: BoardChange,
        was_sent: bool,
    ) {
        let BoardChange { game, previous, progress, .. } = change;
        if let (false, Some(previous)) = (was_sent, previous) {
            self.service.board_lost(game, previous.origin, previous).await.ok();
            return;
        }
        self.catch_up(game, progress, delivery.original()).await;
    }

    pub(super) async fn redraw_elsewhere(&self, inbound: &Inbound, change: BoardChange) {
        if let Some(route) =
            change.previous.as_ref().and_then(|board| self.route_to(inbound, board))
        {
            self.catch_up(change.game, change.progress, route).await;
        }
    }

    async fn catch_up(&self, game: GameId, mut progress: Progress, board: Route<'_>) {
        for _ in 0..MAX_CATCH_UPS {
            let Ok(Some((screen, now))) = self.service.board_if_changed(game, progress).await
            else {
                return;
            };
            if self.voice.edit(board, &screen).await.is_err() {
                return;
            }
            progress = now;
        }
    }

    /// `sent` holds the new board's id, if that is a follow-up.
    pub(super) async fn hand_over(
        &self,
        inbound: &Inbound,
        BoardChange { game, previous, progress, .. }: BoardChange,
        sent: Result<Option<MessageId>, RestError>,
        was_deferred: bool,
    ) {
        let request = &inbound.request;
        match (sent, &previous) {
            (Ok(Some(message)), _) if progress.is_running => {
                // A later request could not have known this id, so the deletion falls to us.
                if let Ok(false) = self.service.board_found(game, request.id, message).await {
                    self.voice
                        .delete(self.voice.message(request.token.expose(), Some(message)))
                        .await
                        .ok();
                }
            }
            (Ok(_), _) => {}
            (Err(_), Some(previous)) if progress.is_running => {
                // The previous board stays, unless a later one has taken over by now.
                if !matches!(
                    self.service.board_lost(game, request.id, previous.clone()).await,
                    Ok(false)
                ) {
                    return;
                }
            }
            (Err(_), _) => return,
        }
        let Some(previous) = previous else { return };
        if was_deferred {
            sleep(WAIT_AFTER_DEFERRAL).await;
        }
        match self.delete_board(inbound, &previous).await {
            Err(error) if !error.has_code(UNKNOWN_MESSAGE) => {
                tracing::debug!(%game, %error, "an old board could not be deleted");
            }
            _ => {}
        }
    }

    async fn delete_board(&self, inbound: &Inbound, board: &BoardAddress) -> Result<(), RestError> {
        let Some(route) = self.route_to(inbound, board) else { return Ok(()) };
        let mut waits = WAITS_FOR_PREVIOUS.into_iter();
        loop {
            match (self.voice.delete(route).await, waits.next()) {
                (Err(error), Some(wait)) if error.has_code(UNKNOWN_WEBHOOK) => sleep(wait).await,
                (result, _) => return result,
            }
        }
    }

    /// By its token while that lives, and then through the channel, if the bot is in it.
    fn route_to<'a>(&self, inbound: &Inbound, board: &'a BoardAddress) -> Option<Route<'a>> {
        if let Some(token) = board.token.as_ref().filter(|token| token.is_live(self.service.now()))
        {
            return Some(self.voice.message(token.value.expose(), board.message));
        }
        let message = board.message.filter(|_| inbound.bot_is_present)?;
        let channel_id = discord::ChannelId::new(inbound.request.place.channel.0.cast_unsigned());
        let message_id = discord::MessageId::new(message.0.cast_unsigned());
        Some(Route::ChannelMessage { channel_id, message_id })
    }
}
