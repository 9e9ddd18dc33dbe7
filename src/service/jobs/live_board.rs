//! Keeps a live board current: redraws it when it has fallen behind, and keeps its address.

use super::{PendingCall, Purpose};
use crate::common::{BoardId, ChannelId, LiveBoardId, RequestId};
use crate::modes::Phase;
use crate::protocol::{BoardAddress, Call, CallError, CallResult, DrawnBoard, LiveBoard, Screen};
use crate::service::Service;
use crate::service::board_corrections::correct_board;
use crate::service::cups::draw_cup_card;
use crate::service::daily_results::draw_card;
use crate::store::{Lock, StoreError, Tx};
use crate::view;

pub async fn run(
    service: &Service,
    mut tx: Tx,
    id: LiveBoardId,
) -> Result<Vec<PendingCall>, StoreError> {
    let now = service.now();
    let mut calls = Vec::new();
    let Some(mut board) = tx.live_board(id).await? else { return Ok(calls) };
    let drawn = board.drawn();
    // The token is kept to the last, since with only a user install nothing else reaches the board.
    board.address.token.take_if(|token| !token.is_live(now));
    if board.address.must_be_found(now) && board.bot_is_present && tx.is_under_way(id).await? {
        calls.push(PendingCall::find_board((drawn.id, drawn.channel), board.address.clone()));
    }
    let is_over = board.ends_at().is_some_and(|end| end <= now);
    let needs_redraw = board.begin_redraw(now) || is_over && board.redraw_at(now).is_some();
    if is_over {
        tx.delete_live_board(id)
    } else {
        tx.save_live_board(&board, now)
    }
    tx.commit().await?;
    if needs_redraw && let Some((screen, is_result)) = draw(service, &board).await? {
        let channel = board.bot_is_present.then_some(drawn.channel);
        calls.push(PendingCall {
            call: Call::Edit { address: board.address, channel, screen },
            purpose: Purpose::Redraw { drawn, is_result },
        });
    }
    Ok(calls)
}

/// Also returns whether the screen tells who won a contest. Ranking thousands is a heavy read, so
/// this comes after the commit.
pub async fn draw(
    service: &Service,
    board: &LiveBoard,
) -> Result<Option<(Screen, bool)>, StoreError> {
    Ok(match board.id {
        LiveBoardId::Contest(id) => service.store.read().await?.contest(id).await?.map(|stored| {
            let screen = view::contests::board(board.wording, &stored.contest.view());
            (screen, stored.contest.phase == Phase::Decided)
        }),
        LiveBoardId::Cup(id) => {
            let mut tx = service.store.report().await?;
            let Some(stored) = tx.cup(id).await? else { return Ok(None) };
            Some((draw_cup_card(&mut tx, &stored).await?, false))
        }
        LiveBoardId::Card(_) => Some((draw_card(service, board).await?, false)),
    })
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
    let BoardId::Live(id) = drawn.id else { return Ok(()) };
    let mut tx = service.store.write(&[Lock::Channel(drawn.channel)]).await?;
    if let Some(mut board) = tx.live_board(id).await?.filter(|board| board.address.origin == origin)
    {
        board.drawn_revision = Some(drawn.version.steps);
        tx.save_live_board(&board, service.now());
    }
    tx.commit().await
}

/// Records the id of a board's message, whether a game's or a live one.
pub async fn found(
    service: &Service,
    board: (BoardId, ChannelId),
    origin: RequestId,
    result: CallResult,
) -> Result<(), StoreError> {
    let Ok(message @ Some(_)) = result else { return Ok(()) };
    correct_board(service, board, origin, BoardAddress { origin, token: None, message })
        .await
        .map(drop)
}
