//! Redraws a card that has fallen behind, and forgets it when its day ends.

use super::pending::{PendingCall, Purpose};
use crate::common::{BoardId, ChannelId};
use crate::protocol::Call;
use crate::service::Service;
use crate::service::dailies::card::{draw_card, drawn_card};
use crate::store::{StoreError, Tx};

pub async fn run(
    service: &Service,
    mut tx: Tx,
    channel: ChannelId,
) -> Result<Vec<PendingCall>, StoreError> {
    let (now, mut calls) = (service.now(), Vec::new());
    let Some(mut card) = tx.card(channel).await? else { return Ok(calls) };
    let board = &mut card.board;
    board.address.token.take_if(|token| !token.is_live(now));
    if board.address.must_be_found(now) && board.bot_is_present {
        calls.push(PendingCall::find_board((BoardId::Card, channel), board.address.clone()));
    }
    let is_over = card.day < now.day();
    let needs_redraw = board.redraw_at(card.revision, now).is_some_and(|due| due <= now || is_over);
    if needs_redraw {
        board.drawn_at = now;
    }
    if is_over {
        tx.delete_card(channel)
    } else {
        tx.save_card(&card, now)
    }
    tx.commit().await?;
    if needs_redraw {
        let (address, screen) = (card.board.address.clone(), draw_card(service, &card).await?);
        calls.push(PendingCall {
            call: Call::Edit {
                address,
                channel: card.board.bot_is_present.then_some(channel),
                screen,
            },
            purpose: Purpose::Redraw { drawn: drawn_card(&card), is_result: false },
        });
    }
    Ok(calls)
}
