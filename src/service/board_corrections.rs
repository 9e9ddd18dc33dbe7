//! Puts a board right when its reply was lost, came late, or went to a message that is gone.

use super::contests::{load_contest, show_contest};
use super::context::{Context, transact};
use super::games::{add_solution, unexplained};
use super::play::reopen_board;
use super::{Answer, Call, Service, attempt_until_answered};
use crate::common::{BoardId, ChannelId, LiveBoardId, RequestId};
use crate::modes::GameView;
use crate::protocol::{
    BoardAddress, DrawnBoard, LiveBoard, Refusal, Reply, Request, Screen, Target,
};
use crate::store::{Lock, Result, StoredContest};
use crate::view;

/// Answers a request anew with a fresh board, when the one that it redrew had been deleted.
pub async fn repost(service: &Service, request: &Request, board: BoardId) -> Result<Reply> {
    let call = Call { service, request: &Request { source: None, ..request.clone() } };
    let mut reply =
        attempt_until_answered(
            call,
            || async move { transact!(call, WriteAgain, show_anew(board)) },
        )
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
    request: &Request,
    shown: DrawnBoard,
) -> Result<Option<(Screen, DrawnBoard)>> {
    let mut tx = service.store.read().await?;
    let is_news = |version| version != shown.version;
    let current = match shown.id {
        // Only the sweeper edits a card.
        BoardId::Live(LiveBoardId::Card(_) | LiveBoardId::Cup(_) | LiveBoardId::Podium(_)) => None,
        BoardId::Game(id) => {
            let game =
                tx.game(id).await?.map(|stored| stored.game).filter(|game| is_news(game.version()));
            let Some(game) = game else { return Ok(None) };
            let zone = match request.place.server {
                None => tx.home_calendar(request.player.id).await?.zone,
                server => tx.calendar(server).await?.zone,
            };
            let mut screen =
                view::games::board(shown.wording, &GameView { zone, ..game.view() }, 0);
            if let Some(id) = game.setup.mode.contest()
                && let Some(stored) = tx.contest(id).await?
            {
                view::contests::add_progress(&mut screen, shown.wording, &stored.contest.view());
            }
            screen.unexplained = unexplained(&game, shown.wording, zone);
            Some((screen, game.version()))
        }
        BoardId::Live(LiveBoardId::Contest(id)) => {
            let stored =
                tx.contest(id).await?.filter(|stored| is_news(stored.board.drawn().version));
            stored.map(|StoredContest { contest, board, .. }| {
                (view::contests::board(shown.wording, &contest.view()), board.drawn().version)
            })
        }
    };
    drop(tx);
    let Some((mut screen, version)) = current else { return Ok(None) };
    add_solution(Call { service, request }, &mut screen).await;
    service.store.synced().await?;
    Ok(Some((screen, DrawnBoard { version, ..shown })))
}

/// The board that `origin` posted is really at this address: its message has been found, or it
/// never appeared and the previous one holds. Does nothing, and returns `false`, if a later
/// board has taken over meanwhile.
pub async fn correct_board(
    service: &Service,
    (board, channel): (BoardId, ChannelId),
    origin: RequestId,
    address: BoardAddress,
) -> Result<bool> {
    let mut tx = service.store.write(&[Lock::Channel(channel)]).await?;
    let is_it = |known: &BoardAddress| known.origin == origin;
    match board {
        BoardId::Game(id)
            if let Some(stored) = tx.game(id).await?
                && stored.board.as_ref().is_some_and(is_it) =>
        {
            tx.save_board(&stored.game, Some(&address));
        }
        BoardId::Live(id)
            if let Some(board) = tx.live_board(id).await?
                && is_it(&board.address) =>
        {
            tx.save_live_board(
                &LiveBoard { address, drawn_revision: None, ..board },
                service.now(),
            );
        }
        _ => return Ok(false),
    }
    tx.commit().await.map(|()| true)
}

async fn show_anew(ctx: &mut Context<'_>, board: BoardId) -> Answer {
    match board {
        BoardId::Live(LiveBoardId::Card(_) | LiveBoardId::Cup(_) | LiveBoardId::Podium(_)) => {
            Err(Refusal::Gone.into())
        }
        BoardId::Game(id) => reopen_board(ctx, Target::Game(id)).await,
        BoardId::Live(LiveBoardId::Contest(id)) => {
            let stored = load_contest(ctx, id).await?;
            show_contest(ctx, stored, Vec::new())
        }
    }
}
