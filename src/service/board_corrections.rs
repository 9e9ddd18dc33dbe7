//! For when delivery did not go as planned.

use super::contests::{load_contest, show_contest};
use super::context::{RequestContext, transact};
use super::play::reopen_board;
use super::{Answer, Service, retry_past_deadlines};
use crate::common::{BoardId, ChannelId, RequestId, Timestamp};
use crate::protocol::{
    BoardAddress, DrawnBoard, PublicBoard, Refusal, Reply, Request, Screen, Target,
};
use crate::store::{Lock, StoreError, StoredGame, Tx};
use crate::view;

/// Answers a request anew with a fresh board, when the one that it redrew had been deleted.
pub async fn repost(
    service: &Service,
    request: &Request,
    board: BoardId,
) -> Result<Reply, StoreError> {
    let again = &Request { source: None, ..request.clone() };
    let mut reply = retry_past_deadlines(service, request, || async move {
        transact!(service, again, WriteAgain, show_anew(board))
    })
    .await?;
    // The deleted board's address holds this very token, which will now lead to the new one.
    if let Some(change) = &mut reply.board {
        change.previous.take_if(|board| {
            board.token.as_ref().is_some_and(|token| token.value == request.token)
        });
    }
    Ok(reply)
}

/// The board as it is now, if it has moved on from `shown`.
pub async fn board_if_changed(
    service: &Service,
    shown: DrawnBoard,
) -> Result<Option<(Screen, DrawnBoard)>, StoreError> {
    let mut tx = service.store.read().await?;
    let is_news = |version| version != shown.version;
    let current = match shown.id {
        // Only the sweeper edits a card.
        BoardId::Card | BoardId::Cup(_) => None,
        BoardId::Game(id) => {
            let game =
                tx.game(id).await?.map(|stored| stored.game).filter(|game| is_news(game.version()));
            let Some(game) = game else { return Ok(None) };
            let mut screen = view::games::board(shown.wording, &game.view(), 0);
            if let Some(id) = game.setup.mode.contest()
                && let Some(stored) = tx.contest(id).await?
            {
                view::contests::add_progress(&mut screen, shown.wording, &stored.contest.view());
            }
            Some((screen, game.version()))
        }
        BoardId::Contest(id) => {
            let contest = tx
                .contest(id)
                .await?
                .map(|stored| stored.contest)
                .filter(|contest| is_news(contest.version()));
            contest.map(|contest| {
                (view::contests::board(shown.wording, &contest.view()), contest.version())
            })
        }
    };
    Ok(current.map(|(screen, version)| (screen, DrawnBoard { version, ..shown })))
}

/// The board that `origin` posted is really at this address: its message has been found, or it
/// never appeared and the previous one holds. Does nothing, and returns `false`, if a later
/// board has taken over meanwhile.
pub async fn correct_board(
    service: &Service,
    (board, channel): (BoardId, ChannelId),
    origin: RequestId,
    address: BoardAddress,
) -> Result<bool, StoreError> {
    let mut tx = service.store.write(&[Lock::Channel(channel)]).await?;
    if let BoardId::Game(id) = board {
        let Some(StoredGame { game, board: Some(board), .. }) = tx.game(id).await? else {
            return Ok(false);
        };
        if board.origin != origin {
            return Ok(false);
        }
        tx.save_board(&game, Some(&address));
        return tx.commit().await.map(|()| true);
    }
    let correct = |board: &mut PublicBoard| (board.address, board.drawn_revision) = (address, None);
    let is_corrected =
        amend_public_board(&mut tx, (board, channel), origin, service.now(), correct).await?;
    tx.commit().await?;
    service.jobs_wakeup.notify_one();
    Ok(is_corrected)
}

/// Changes what is known of a public board, if it is still the one that `origin` posted.
pub async fn amend_public_board(
    tx: &mut Tx,
    (board, channel): (BoardId, ChannelId),
    origin: RequestId,
    now: Timestamp,
    amend: impl FnOnce(&mut PublicBoard),
) -> Result<bool, StoreError> {
    let is_it = |board: &PublicBoard| board.address.origin == origin;
    match board {
        BoardId::Card
            if let Some(mut card) = tx.card(channel).await?
                && is_it(&card.board) =>
        {
            amend(&mut card.board);
            tx.save_card(&card, now);
        }
        BoardId::Contest(id)
            if let Some(mut stored) = tx.contest(id).await?
                && is_it(&stored.board) =>
        {
            amend(&mut stored.board);
            tx.save_contest_board(&stored, now);
        }
        BoardId::Cup(id)
            if let Some(mut stored) = tx.cup(id).await?
                && is_it(&stored.board) =>
        {
            amend(&mut stored.board);
            tx.save_cup_card(&stored, now);
        }
        _ => return Ok(false),
    }
    Ok(true)
}

async fn show_anew(ctx: &mut RequestContext<'_>, board: BoardId) -> Answer {
    match board {
        BoardId::Card | BoardId::Cup(_) => Err(Refusal::Gone.into()),
        BoardId::Game(id) => reopen_board(ctx, Target::Game(id)).await,
        BoardId::Contest(id) => {
            let stored = load_contest(ctx, id).await?;
            show_contest(ctx, stored, None)
        }
    }
}
