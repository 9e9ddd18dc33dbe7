//! The upkeep of the public boards that the sweeper redraws: those of contests and cups, and cards.

use super::{PendingCall, Purpose};
use crate::common::{RequestId, Timestamp};
use crate::protocol::{BoardAddress, Call, CallError, CallResult, DrawnBoard, PublicBoard, Screen};
use crate::service::Service;
use crate::service::board_corrections::{amend_public_board, correct_board};
use crate::store::{Lock, StoreError};

/// Forgets a token once it has expired, and just before that asks it for the message's id. The
/// token is kept to the last, since with only a user install nothing else reaches the board.
pub(super) fn keep_address(
    board: &mut PublicBoard,
    drawn: DrawnBoard,
    now: Timestamp,
) -> Option<PendingCall> {
    board.address.token.take_if(|token| !token.is_live(now));
    (board.address.must_be_found(now) && board.bot_is_present && drawn.version.is_running)
        .then(|| PendingCall::find_board((drawn.id, drawn.channel), board.address.clone()))
}

pub(super) fn redraw(
    board: &PublicBoard,
    drawn: DrawnBoard,
    screen: Screen,
    is_result: bool,
) -> PendingCall {
    let address = board.address.clone();
    let channel = board.bot_is_present.then_some(drawn.channel);
    PendingCall {
        call: Call::Edit { address, channel, screen },
        purpose: Purpose::Redraw { drawn, is_result },
    }
}

/// A board stays due until an edit is known to have landed.
pub async fn redrawn(
    service: &Service,
    edit: Call,
    drawn: DrawnBoard,
    is_result: bool,
    result: CallResult,
) -> Result<Option<PendingCall>, StoreError> {
    let Call::Edit { address: BoardAddress { origin, token, message }, channel, screen } = edit
    else {
        return Ok(None);
    };
    let is_gone = match result {
        Ok(_) => return note_revision(service, drawn, origin).await.map(|()| None),
        Err(CallError::NotSent | CallError::NoAnswer) => return Ok(None),
        Err(error) => error == CallError::MessageGone,
    };
    // If it was the token that failed, the channel is still worth a try.
    let message = message.filter(|_| token.is_some() && !is_gone);
    correct_board(
        service,
        (drawn.id, drawn.channel),
        origin,
        BoardAddress { origin, token: None, message },
    )
    .await?;
    Ok(channel.filter(|_| is_gone && is_result).map(|channel| PendingCall {
        call: Call::Post { channel, screen, nonce: origin.to_string() },
        purpose: Purpose::Nothing,
    }))
}

/// If an older redraw lands last, this makes the board due again.
async fn note_revision(
    service: &Service,
    drawn: DrawnBoard,
    origin: RequestId,
) -> Result<(), StoreError> {
    let mut tx = service.store.write(&[Lock::Channel(drawn.channel)]).await?;
    let note = |board: &mut PublicBoard| board.drawn_revision = Some(drawn.version.steps);
    amend_public_board(&mut tx, (drawn.id, drawn.channel), origin, service.now(), note).await?;
    tx.commit().await
}
