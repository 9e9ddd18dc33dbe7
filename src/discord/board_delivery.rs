//! After a reply that showed a board: tells the service where that is, and deletes the message that
//! it replaced.

use std::time::Duration;

use tokio::time::sleep;

use super::Handler;
use super::delivery::{Delivered, Sent};
use super::rest_error::{UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK};
use crate::common::BoardId;
use crate::protocol::{BoardAddress, BoardChange, BoardToken, Request};
use crate::service::board_delivery::{confirm_edit, correct_board};

/// The previous board may itself still be on its way, for up to three seconds.
const WAITS_FOR_PREVIOUS: [Duration; 3] =
    [Duration::from_millis(200), Duration::from_millis(600), Duration::from_millis(2400)];
/// Deferred requests finish together, so the previous board may need this long to appear.
const WAIT_AFTER_DEFERRAL: Duration = Duration::from_secs(1);

impl Handler {
    pub(super) async fn settle_board(
        &self,
        request: &Request,
        change: BoardChange,
        sent: Sent,
        was_deferred: bool,
    ) {
        let (is_in_place, origin) = (change.is_in_place(), request.id);
        let BoardChange { drawn, mut previous, is_final } = change;
        let address = match sent {
            // A final board that was lost is left to the sweeper, where the game stood.
            Err(_) => previous.clone(),
            Ok(_) if is_final => None,
            Ok(_) if is_in_place => return drop(confirm_edit(&self.service, &drawn).await),
            Ok(Delivered::AsResponse) => None,
            // It takes over all the same, and the first press on it gives it an address again.
            Ok(Delivered::Unconfirmed) => Some(BoardAddress { origin, ..BoardAddress::NOWHERE }),
            Ok(Delivered::AsFollowUp(message)) => {
                let token = BoardToken { value: request.token.clone(), issued_at: drawn.drawn_at };
                Some(BoardAddress { origin, token: Some(token), message: Some(message) })
            }
        };
        if let Some(address) = address {
            let correction = correct_board(&self.service, &drawn, address.clone()).await;
            match (matches!(correction, Ok(false)), &sent) {
                // A press may have taken over the previous card, which is about to go.
                (true, Ok(_)) if matches!(drawn.id, BoardId::Card(_)) && !drawn.bot_is_present => {}
                // A later request could not have known this id, so the deletion falls to us.
                (true, Ok(_)) => self.delete_board(request, &address).await,
                // The previous board stays, unless a later one has taken over by now.
                (false, Err(_)) => previous = None,
                _ => {}
            }
        }
        if let Some(previous) = previous.filter(|_| !is_in_place) {
            if was_deferred {
                sleep(WAIT_AFTER_DEFERRAL).await;
            }
            self.delete_board(request, &previous).await;
        }
    }

    async fn delete_board(&self, request: &Request, board: &BoardAddress) {
        let channel = request.bot_is_present.then_some(request.place.channel);
        let Some(route) = self.messenger.board(board, channel, self.service.now()) else { return };
        let mut waits = WAITS_FOR_PREVIOUS.into_iter();
        while let Err(error) = self.messenger.delete(route).await {
            match waits.next().filter(|_| error.has_code(UNKNOWN_WEBHOOK)) {
                Some(wait) => sleep(wait).await,
                None if error.has_code(UNKNOWN_MESSAGE) => return,
                None => return tracing::debug!(%error, "an old board could not be deleted"),
            }
        }
    }
}
