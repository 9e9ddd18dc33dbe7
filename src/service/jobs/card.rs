//! Redraws a card that has fallen behind, and forgets it when its day ends.

use super::PendingCall;
use super::redraws::{keep_address, redraw};
use crate::common::ChannelId;
use crate::service::Service;
use crate::service::daily_results::{draw_card, drawn_card};
use crate::store::{StoreError, Tx};

pub async fn run(
    service: &Service,
    mut tx: Tx,
    channel: ChannelId,
) -> Result<Vec<PendingCall>, StoreError> {
    let now = service.now();
    let mut calls = Vec::new();
    let Some(mut card) = tx.card(channel).await? else { return Ok(calls) };
    let drawn = drawn_card(&card);
    let board = &mut card.board;
    calls.extend(keep_address(board, drawn, now));
    let is_over = card.day < now.day();
    let needs_redraw = board.begin_redraw(card.revision, now)
        || is_over && board.redraw_at(card.revision, now).is_some();
    if is_over {
        tx.delete_card(channel)
    } else {
        tx.save_card(&card, now)
    }
    tx.commit().await?;
    if needs_redraw {
        calls.push(redraw(&card.board, drawn, draw_card(service, &card).await?, false));
    }
    Ok(calls)
}
