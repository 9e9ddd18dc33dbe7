//! What became of an edit to a contest's board or to a card.

use super::pending::{PendingCall, Purpose};
use crate::common::{BoardId, RequestId};
use crate::protocol::{BoardAddress, Call, CallError, CallResult, DrawnBoard};
use crate::service::Service;
use crate::service::board_corrections::correct_board;
use crate::store::{Lock, StoreError};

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
    let (shown, now) = (Some(drawn.version.steps), service.now());
    if let BoardId::Contest(id) = drawn.id {
        if let Some(mut stored) =
            tx.contest(id).await?.filter(|stored| stored.board.address.origin == origin)
        {
            stored.board.drawn_revision = shown;
            tx.save_contest_board(&stored, now);
        }
    } else if let Some(mut card) =
        tx.card(drawn.channel).await?.filter(|card| card.board.address.origin == origin)
    {
        card.board.drawn_revision = shown;
        tx.save_card(&card, now);
    }
    tx.commit().await
}
