//! What became of a reply that showed a board: it landed late, it was lost, or it went to a message
//! that is gone.

use super::contests::{load_contest, show_contest};
use super::jobs::live_board::{redrawn, update};
use super::play::reopen_board;
use super::{Answer, Context, Service, attempt_until_answered};
use crate::common::BoardId;
use crate::protocol::{BoardAddress, LiveBoard, Refusal, Reply, Request, Target};
use crate::store::{Result, Tx};

/// Answers a request anew with a fresh board, when the one that it redrew had been deleted.
pub async fn repost(service: &Service, request: &Request, board: BoardId) -> Result<Reply> {
    let anew = Request { source: None, ..request.clone() };
    let mut reply = attempt_until_answered(service, &anew, Some(board)).await?;
    // The deleted board's address holds this very token, which will now lead to the new one.
    if let Some(change) = &mut reply.board {
        change.previous.take_if(|board| {
            board.token.as_ref().is_some_and(|token| token.value == request.token)
        });
    }
    Ok(reply)
}

pub(super) async fn show_anew(ctx: &mut Context<'_>, board: BoardId) -> Answer {
    match board {
        BoardId::Card(_) | BoardId::Cup(_) | BoardId::Podium(_) => Err(Refusal::Gone.into()),
        BoardId::Game(id) => reopen_board(ctx, Target::Game(id)).await,
        BoardId::Contest(id) => {
            let stored = load_contest(ctx, id).await?;
            show_contest(ctx, stored, Vec::new())
        }
    }
}

/// Edits of one board can land out of order. If this one is no longer the latest, the sweeper
/// draws the board again.
pub async fn confirm_edit(service: &Service, drawn: &LiveBoard) -> Result<()> {
    let stored = service.store.read().await?.live_board(drawn.id).await?;
    let is_latest = stored.is_some_and(|board| board.revision == drawn.revision);
    if is_latest { Ok(()) } else { redrawn(service, drawn, Ok(None)).await }
}

/// The board that a reply drew is really at this address: it went out as a follow-up, or it never
/// appeared and the previous one holds. Returns `false` if a later board has taken over meanwhile.
pub async fn correct_board(
    service: &Service,
    drawn: &LiveBoard,
    address: BoardAddress,
) -> Result<bool> {
    let change = async |_: &mut Tx, board: &mut LiveBoard| {
        let is_current = board.address.origin == drawn.address.origin;
        if is_current {
            (board.address, board.drawn_revision) = (address, None);
        }
        Ok(is_current)
    };
    update(service, drawn, change).await
}
