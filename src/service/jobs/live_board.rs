//! Keeps a live board current: redraws it when it has fallen behind, and keeps its address.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::daily_post::warn_of_lost_embed;
use super::{PendingCall, Purpose, is_too_late_to_repeat};
use crate::common::{
    BoardId, ChannelId, ContestId, CupId, Day, LiveBoardId, RequestId, ServerId, Timestamp,
};
use crate::guild::PostFault;
use crate::modes::{CardView, Phase};
use crate::protocol::{BoardAddress, Call, CallError, CallResult, DrawnBoard, LiveBoard, Screen};
use crate::service::Service;
use crate::service::board_corrections::correct_board;
use crate::service::cups::draw_cup_card;
use crate::service::daily_results::draw_card;
use crate::store::{Lock, Result, StoreError, Tx};
use crate::view;

pub async fn run(tx: &mut Tx, id: LiveBoardId, now: Timestamp) -> Result<Vec<PendingCall>> {
    let mut calls = Vec::new();
    let Some(mut board) = load(tx, id).await? else { return Ok(calls) };
    let drawn = board.drawn();
    let channel = drawn.channel;
    // The token is kept to the last, since with only a user install nothing else reaches the board.
    board.address.token.take_if(|token| !token.is_live(now));
    if board.address.must_be_found(now)
        && board.bot_is_present
        && tx.contest_phase(id).await?.is_none_or(Phase::is_live)
    {
        calls.push(PendingCall::find_board((drawn.id, channel), board.address.clone()));
    }
    if is_too_late_to_repeat(board.claimed_at, now) {
        tracing::warn!(?id, "a result was not posted again, since it may have gone out");
        settle_post(&mut board);
    }
    let mut board = repost_lost_result(tx, board, now).await?;
    let is_over = board.ends_at().is_some_and(|end| end <= now);
    let needs_redraw = board.begin_redraw(now) || is_over && board.redraw_at(now).is_some();
    if is_over {
        tx.delete_live_board(id)
    } else {
        tx.save_live_board(&board, now)
    }
    if needs_redraw {
        let screen = Screen::default();
        let (call, purpose) = match id {
            LiveBoardId::Contest(ContestId(number)) | LiveBoardId::Podium(CupId(number))
                if board.owes_post =>
            {
                (
                    Call::Post { channel, screen, nonce: format!("end-{number:x}") },
                    Purpose::Post(drawn, board.claimed_at),
                )
            }
            _ => {
                let channel = board.bot_is_present.then_some(channel);
                (
                    Call::Edit { address: board.address.clone(), channel, screen },
                    Purpose::Redraw(drawn),
                )
            }
        };
        calls.push(PendingCall { call, purpose, undrawn: Some(board) });
    }
    Ok(calls)
}

/// A change of the server's language or zone rewrites a card from another channel, under this lock.
async fn load(tx: &mut Tx, id: LiveBoardId) -> Result<Option<LiveBoard>> {
    let board = tx.live_board(id).await?;
    let (LiveBoardId::Card(_), Some(server)) =
        (id, board.as_ref().and_then(|card| card.place.server))
    else {
        return Ok(board);
    };
    tx.lock(Lock::Dailies(server));
    tx.live_board(id).await
}

/// Who won is worth a new message, if the board that should tell it cannot be reached.
async fn repost_lost_result(tx: &mut Tx, board: LiveBoard, now: Timestamp) -> Result<LiveBoard> {
    let is_lost =
        board.bot_is_present && board.is_stale() && !board.owes_post && board.is_lost(now);
    let is_result = is_lost && tx.contest_phase(board.id).await? == Some(Phase::Decided);
    Ok(if is_result { board.awaiting_post(now) } else { board })
}

/// Draws the boards of one sweep, and ranks each server's day only once for them.
#[derive(Default)]
pub struct Drawings(HashMap<(ServerId, Day), CardView>);

impl Drawings {
    pub async fn draw(&mut self, service: &Service, board: &LiveBoard) -> Result<Screen> {
        let gone = || StoreError::Invalid("live board");
        let mut tx = match board.id {
            LiveBoardId::Contest(_) => service.store.read().await?,
            _ => service.store.read_for_job().await?,
        };
        match board.id {
            LiveBoardId::Contest(id) => {
                let contest = tx.contest(id).await?.ok_or_else(gone)?.contest;
                Ok(view::contests::board(board.wording, &contest.view()))
            }
            LiveBoardId::Cup(id) | LiveBoardId::Podium(id) => {
                let stored = tx.cup(id).await?.ok_or_else(gone)?;
                draw_cup_card(&mut tx, &stored).await
            }
            LiveBoardId::Card(_) => {
                let server = board.place.server.ok_or_else(gone)?;
                let day = match self.0.entry((server, board.day)) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(tx.card_view(server, board.day).await?),
                };
                Ok(draw_card(board, day))
            }
        }
    }
}

/// Changes a board, under its channel's lock.
async fn update(
    service: &Service,
    drawn: DrawnBoard,
    change: impl FnOnce(&mut LiveBoard),
) -> Result<()> {
    let BoardId::Live(id) = drawn.id else { return Ok(()) };
    let mut tx = service.store.write(&[Lock::Channel(drawn.channel)]).await?;
    let now = service.now();
    if let Some(mut board) = load(&mut tx, id).await? {
        change(&mut board);
        let board = repost_lost_result(&mut tx, board, now).await?;
        tx.save_live_board(&board, now);
    }
    tx.commit().await
}

pub async fn claim_post(service: &Service, drawn: DrawnBoard) -> Result<()> {
    update(service, drawn, |board| _ = board.claimed_at.get_or_insert(service.now())).await
}

/// `earlier` is an attempt before this one that may have gone out.
pub async fn posted(
    service: &Service,
    drawn: DrawnBoard,
    earlier: Option<Timestamp>,
    result: CallResult,
) -> Result<()> {
    let change = |board: &mut LiveBoard| match result {
        Err(CallError::NotSent) => board.claimed_at = earlier,
        Err(CallError::NoAnswer) => {}
        Ok(Some(message)) => {
            settle_post(board);
            board.address = BoardAddress::of_post(message);
            // Discord answers a repeat with the first message, which may be older than this drawing.
            board.drawn_revision = earlier.is_none().then_some(drawn.version.steps);
        }
        _ => settle_post(board),
    };
    update(service, drawn, change).await
}

fn settle_post(board: &mut LiveBoard) {
    board.owes_post = false;
    board.claimed_at = None;
    board.drawn_revision = Some(board.revision);
}

/// A board stays due until an edit is known to have landed.
pub async fn redrawn(
    service: &Service,
    edit: Call,
    drawn: DrawnBoard,
    result: CallResult,
) -> Result<()> {
    let Call::Edit { address: BoardAddress { origin, token, message }, .. } = edit else {
        return Ok(());
    };
    let has_lost_embed = result == Err(CallError::Rejected(PostFault::NoEmbeds));
    if let (true, BoardId::Live(id)) = (has_lost_embed, drawn.id) {
        warn_of_lost_embed(service, id).await?;
    }
    // It then shows as plain text.
    let result = if has_lost_embed { Ok(None) } else { result };
    let change = |board: &mut LiveBoard| match result {
        _ if board.address.origin != origin => {}
        // If an older redraw lands last, this makes the board due again.
        Ok(_) => board.drawn_revision = Some(drawn.version.steps),
        Err(CallError::NotSent | CallError::NoAnswer) => {}
        Err(error) => {
            // If it was the token that failed, the channel is still worth a try.
            let message = message.filter(|_| token.is_some() && error != CallError::MessageGone);
            board.address = BoardAddress { origin, token: None, message };
            board.drawn_revision = None;
        }
    };
    update(service, drawn, change).await
}

/// Records the id of a board's message, whether a game's or a live one.
pub async fn found(
    service: &Service,
    board: (BoardId, ChannelId),
    origin: RequestId,
    result: CallResult,
) -> Result<()> {
    let Ok(message @ Some(_)) = result else { return Ok(()) };
    correct_board(service, board, origin, BoardAddress { origin, token: None, message })
        .await
        .map(drop)
}
