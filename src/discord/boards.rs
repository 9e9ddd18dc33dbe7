//! After a reply: sees that a game has one board in its channel, and that it is the latest.

use std::time::Duration;

use tokio::time::sleep;

use super::delivery::{Delivered, Delivery, Sent};
use super::rest_error::{UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK};
use super::route::Route;
use super::{Handler, RestError};
use crate::protocol::{BoardAddress, BoardChange, BoardToken, DrawnBoard, Placement, Request};
use crate::service::board_corrections::{board_if_changed, correct_board};

/// The previous board may itself still be on its way, for up to three seconds.
const WAITS_FOR_PREVIOUS: [Duration; 3] =
    [Duration::from_millis(200), Duration::from_millis(600), Duration::from_millis(2400)];
/// Deferred requests finish together, so the previous board may need this long to appear.
const WAIT_AFTER_DEFERRAL: Duration = Duration::from_secs(1);

const MAX_REDRAWS: usize = 3;

impl Handler {
    pub(super) async fn update_board(
        &self,
        request: &Request,
        delivery: &Delivery<'_>,
        change: BoardChange,
        sent: Sent,
    ) {
        let BoardChange { drawn, previous, placement } = change;
        match (placement, previous) {
            (Placement::New, previous) => {
                self.replace_previous_board(request, drawn, previous, sent, delivery.is_deferred())
                    .await
            }
            (Placement::InPlace, Some(previous)) if sent.is_err() => {
                correct_board(&self.service, (drawn.id, drawn.channel), previous.origin, previous)
                    .await
                    .ok();
            }
            // Edits of one board can land out of order, so whoever made one checks that it is true.
            (Placement::InPlace, _) => {
                self.redraw_if_stale(request, drawn, delivery.original()).await
            }
            (Placement::Elsewhere, previous) => {
                if let Some(route) =
                    previous.as_ref().and_then(|board| self.route_to(request, board))
                {
                    self.redraw_if_stale(request, drawn, route).await;
                }
            }
        }
    }

    async fn redraw_if_stale(&self, request: &Request, mut shown: DrawnBoard, board: Route<'_>) {
        for _ in 0..MAX_REDRAWS {
            let Ok(Some((screen, drawn))) = board_if_changed(&self.service, request, shown).await
            else {
                return;
            };
            if self.messenger.edit(board, &screen).await.is_err() {
                return;
            }
            shown = drawn;
        }
    }

    async fn replace_previous_board(
        &self,
        request: &Request,
        drawn: DrawnBoard,
        previous: Option<BoardAddress>,
        sent: Sent,
        was_deferred: bool,
    ) {
        let correct =
            |address| correct_board(&self.service, (drawn.id, drawn.channel), request.id, address);
        match (sent, &previous) {
            // It takes over all the same, and the first press on it gives it an address again.
            (Ok(Delivered::Unconfirmed), _) if drawn.is_tracked() => {
                correct(BoardAddress { origin: request.id, token: None, message: None }).await.ok();
            }
            (Ok(Delivered::AsFollowUp(message)), _) if drawn.is_tracked() => {
                let token = Some(BoardToken {
                    value: request.token.clone(),
                    issued_at: self.service.now(),
                });
                // A later request could not have known this id, so the deletion falls to us.
                if let Ok(false) =
                    correct(BoardAddress { origin: request.id, token, message: Some(message) })
                        .await
                {
                    self.messenger
                        .delete(self.messenger.message(request.token.expose(), Some(message)))
                        .await
                        .ok();
                }
            }
            (Ok(_), _) => {}
            (Err(_), Some(previous)) if drawn.is_tracked() => {
                // The previous board stays, unless a later one has taken over by now.
                if !matches!(correct(previous.clone()).await, Ok(false)) {
                    return;
                }
            }
            (Err(_), _) => return,
        }
        let Some(previous) = previous else { return };
        if was_deferred {
            sleep(WAIT_AFTER_DEFERRAL).await;
        }
        match self.delete_board(request, &previous).await {
            Err(error) if !error.has_code(UNKNOWN_MESSAGE) => {
                tracing::debug!(board = ?drawn.id, %error, "an old board could not be deleted");
            }
            _ => {}
        }
    }

    async fn delete_board(&self, request: &Request, board: &BoardAddress) -> Result<(), RestError> {
        let Some(route) = self.route_to(request, board) else { return Ok(()) };
        let mut waits = WAITS_FOR_PREVIOUS.into_iter();
        loop {
            match (self.messenger.delete(route).await, waits.next()) {
                (Err(error), Some(wait)) if error.has_code(UNKNOWN_WEBHOOK) => sleep(wait).await,
                (result, _) => return result,
            }
        }
    }

    fn route_to<'a>(&self, request: &Request, board: &'a BoardAddress) -> Option<Route<'a>> {
        let channel = request.bot_is_present.then_some(request.place.channel);
        self.messenger.board(board, channel, self.service.now())
    }
}
