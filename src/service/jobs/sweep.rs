//! Acts on deadlines that have passed. It is safe to run late, twice, and in many processes at once.

use std::time::Duration;

use super::daily_post::claim_announcement;
use super::outages::is_excused_by_outage;
use crate::common::{BoardId, ChannelId, ContestId, GameId};
use crate::modes::Phase;
use crate::protocol::{BoardAddress, DrawnBoard, Screen};
use crate::service::contests::board::drawn_contest;
use crate::service::contests::load::record_change;
use crate::service::{Announcement, Service};
use crate::store::{Lock, StoreError, StoredGame};
use crate::view;

/// Of each kind of work, in one sweep.
const BATCH: usize = 20;
/// Longer than a request's token lives.
const RECEIPT_LIFE: Duration = Duration::from_mins(20);
const RETRY_BAD_ROW: Duration = Duration::from_hours(1);
const MAX_IDLE_WAIT: Duration = Duration::from_secs(30);

/// What a sweep leaves to the platform.
#[derive(Debug, Default)]
pub struct Sweep {
    pub lookups: Vec<MessageLookup>,
    pub redraws: Vec<Redraw>,
    pub announcements: Vec<Announcement>,
    pub has_more: bool,
}

/// A public board whose token is about to expire, and whose message id is unknown.
#[derive(Debug)]
pub struct MessageLookup {
    pub board: (BoardId, ChannelId),
    pub address: BoardAddress,
}

/// A contest's public board that has fallen behind. It stays due until [`Service::redrawn`].
#[derive(Debug)]
pub struct Redraw {
    pub drawn: DrawnBoard,
    pub address: BoardAddress,
    pub bot_is_present: bool,
    pub screen: Screen,
    /// Whether it tells who won, which is worth a new message if the board has been deleted.
    pub is_result: bool,
}

pub async fn sweep(service: &Service) -> Result<Sweep, StoreError> {
    let mut tx = service.store.write(&[]).await?;
    let now = service.now();
    tx.delete_receipts_before(now - RECEIPT_LIFE);
    let games = tx.due_games(now, BATCH).await?;
    let mut contests = tx.next_contests(BATCH).await?;
    contests.retain(|&(.., due_at)| due_at <= now);
    let posts = tx.due_daily_posts(now, BATCH).await?;
    tx.commit().await?;

    let has_more = [games.len(), contests.len(), posts.len()].contains(&BATCH);
    let mut sweep = Sweep { has_more, ..Sweep::default() };
    // What has been claimed must reach the caller, whatever becomes of the next row.
    for (game, locks) in games {
        if let Err(error) = sweep_game(service, game, &locks, &mut sweep).await {
            put_off(service, BoardId::Game(game), error).await;
        }
    }
    for (contest, channel, _) in contests {
        if let Err(error) = sweep_contest(service, contest, channel, &mut sweep).await {
            put_off(service, BoardId::Contest(contest), error).await;
        }
    }
    for server in posts {
        match claim_announcement(service, server).await {
            Ok(claimed) => sweep.announcements.extend(claimed),
            Err(error) => tracing::error!(%server, %error, "a daily post could not be claimed"),
        }
    }
    Ok(sweep)
}

/// One bad row must not hold up every deadline behind it.
async fn put_off(service: &Service, board: BoardId, error: StoreError) {
    tracing::error!(?board, %error, "a deadline could not be acted on");
    let is_the_rows_fault = matches!(error, StoreError::Invalid(_) | StoreError::Other(_));
    let until = service.now() + if is_the_rows_fault { RETRY_BAD_ROW } else { MAX_IDLE_WAIT };
    let Ok(mut tx) = service.store.write(&[]).await else { return };
    match board {
        BoardId::Game(id) => tx.postpone_game(id, until),
        BoardId::Contest(id) => tx.postpone_contest(id, until),
    }
    tx.commit().await.ok();
}

/// Returns when a contest falls due or a request has left work, and otherwise after a while.
pub async fn rest(service: &Service) {
    let next =
        async { service.store.read().await?.next_contests(1).await }.await.unwrap_or_default();
    let rest = next.first().map_or(MAX_IDLE_WAIT, |&(.., due_at)| due_at.since(service.now()));
    tokio::time::timeout(rest.min(MAX_IDLE_WAIT), service.jobs_wakeup.notified()).await.ok();
}

async fn sweep_game(
    service: &Service,
    id: GameId,
    locks: &[Lock],
    sweep: &mut Sweep,
) -> Result<(), StoreError> {
    let mut tx = service.store.write(locks).await?;
    let now = service.now();
    let stored = tx.game(id).await?.filter(|stored| stored.game.is_running());
    let Some(StoredGame { mut game, mut board, .. }) = stored else { return Ok(()) };
    let lookup =
        board.as_ref().filter(|board| board.must_be_found(now) && !game.setup.private).cloned();
    board.iter_mut().for_each(|board| _ = board.token.take_if(|token| token.retires_at() <= now));
    if game.expire(now) {
        tx.end_game(&game)
    } else {
        tx.save_board(&game, board.as_ref())
    }
    tx.commit().await?;
    let board = (BoardId::Game(id), game.setup.place.channel);
    sweep.lookups.extend(lookup.map(|address| MessageLookup { board, address }));
    Ok(())
}

async fn sweep_contest(
    service: &Service,
    id: ContestId,
    channel: ChannelId,
    sweep: &mut Sweep,
) -> Result<(), StoreError> {
    let mut tx = service.store.write(&[Lock::Channel(channel)]).await?;
    let now = service.now();
    let Some(mut stored) = tx.contest(id).await? else { return Ok(()) };
    if is_excused_by_outage(&mut tx, &stored.contest, now).await? {
        tx.postpone_contest(id, now + MAX_IDLE_WAIT);
        return tx.commit().await;
    }
    if stored.contest.expire(now) {
        record_change(&mut tx, &mut stored, now).await?;
    }
    // Unlike a game's, the token is kept to the last: with only a user install there is no other way.
    stored.board.address.token.take_if(|token| !token.is_live(now));
    let (drawn, board) = (drawn_contest(&stored), &mut stored.board);
    let (address, bot_is_present) = (board.address.clone(), board.bot_is_present);
    let lookup = (address.must_be_found(now) && bot_is_present && drawn.version.is_running)
        .then(|| MessageLookup { board: (drawn.id, channel), address: address.clone() });
    let redraw = board.redraw_at(&stored.contest, now).filter(|&due| due <= now).map(|_| {
        board.drawn_at = now;
        Redraw {
            drawn,
            address,
            bot_is_present,
            is_result: stored.contest.phase == Phase::Decided,
            screen: view::contests::board(board.wording, &stored.contest.view()),
        }
    });
    tx.save_contest_board(&stored, now);
    tx.commit().await?;
    sweep.lookups.extend(lookup);
    sweep.redraws.extend(redraw);
    Ok(())
}

/// Notes what the board now shows. If an older redraw lands last, the board is due again.
pub async fn redrawn(service: &Service, redraw: &Redraw) -> Result<(), StoreError> {
    let DrawnBoard { id: BoardId::Contest(id), channel, version, .. } = redraw.drawn else {
        return Ok(());
    };
    let mut tx = service.store.write(&[Lock::Channel(channel)]).await?;
    let stored = tx.contest(id).await?;
    let Some(mut stored) =
        stored.filter(|stored| stored.board.address.origin == redraw.address.origin)
    else {
        return Ok(());
    };
    stored.board.drawn_revision = Some(version.steps);
    tx.save_contest_board(&stored, service.now());
    tx.commit().await
}
