//! Keeps every board current: redraws one that has fallen behind, posts one that is owed, and keeps
//! its address.
//!
//! An attempt at a post is recorded before it is made, and Discord drops a repeat that comes within
//! a few minutes. After that, a post in doubt is skipped and not doubled.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::mem;
use std::time::Duration;

use super::{PendingCall, Purpose, daily_post};
use crate::common::{BoardId, Day, MessageId, PlayerId, ServerId, Timestamp};
use crate::guild::PostFault;
use crate::modes::{CardView, Phase};
use crate::protocol::{
    BoardAddress, CallError, CallResult, LiveBoard, OutgoingCall, Screen, drawing,
};
use crate::service::Service;
use crate::service::cards::draw_card;
use crate::service::cups::draw_cup_card;
use crate::service::game_boards::draw_in;
use crate::store::{Lock, ReadPool, Reader, Result, StoreError, Tx};
use crate::view;
use crate::view::games::BoardExtras;

const SAFE_TO_REPEAT: Duration = Duration::from_mins(2);

pub async fn run(tx: &mut Tx, id: BoardId, now: Timestamp) -> Result<Vec<PendingCall>> {
    let mut calls = Vec::new();
    let Some(mut board) = load(tx, id).await? else { return Ok(calls) };
    // The token is kept to the last, since with only a user install nothing else reaches the board.
    board.address.token.take_if(|token| !token.is_live(now));
    // Most boards are replaced while their token lives, so only the others are asked for their id.
    if board.address.must_be_found(now)
        && board.bot_is_present
        && tx.contest_phase(id).await?.is_none_or(Phase::is_live)
    {
        let call = OutgoingCall::FindMessage(board.address.clone());
        calls.push(PendingCall { call, purpose: Purpose::FindBoard(board.clone()) });
    }
    let is_over = board.ends_at.is_some_and(|end| end <= now);
    if board.owes_post && (is_over || board.claimed_at.is_some_and(|at| now > at + SAFE_TO_REPEAT))
    {
        tracing::warn!(?id, is_over, "a post was skipped, as it is too late or may have gone out");
        daily_post::warn(tx, &board, PostFault::Skipped).await?;
        settle_post(&mut board);
    }
    if matches!(id, BoardId::Card(_))
        && board.owes_post
        && daily_post::post_of(tx, &board).await?.is_none()
    {
        settle_post(&mut board);
    }
    repost_lost_result(tx, &mut board, now).await?;
    let needs_drawing = board.begin_redraw(now) || is_over && board.redraw_at(now).is_some();
    if is_over {
        tx.delete_live_board(id)
    } else {
        save(tx, &board, now).await?
    }
    let (channel, screen) = (board.place.channel, Screen::default());
    if needs_drawing && board.owes_post {
        let nonce = match id {
            BoardId::Card(_) => format!("{channel}{}", board.day.0),
            _ => format!("end-{:x}", id.number()),
        };
        let call = OutgoingCall::Post { channel, screen, nonce };
        calls.push(PendingCall { call, purpose: Purpose::Post(board) });
    } else if needs_drawing {
        let (address, channel) = (board.address.clone(), board.bot_is_present.then_some(channel));
        let call = OutgoingCall::Edit { address, channel, screen };
        calls.push(PendingCall { call, purpose: Purpose::Redraw(board) });
    }
    Ok(calls)
}

/// A change of the server's language or zone rewrites a card from another channel, under this lock.
async fn load(tx: &mut Tx, id: BoardId) -> Result<Option<LiveBoard>> {
    let board = tx.live_board(id).await?;
    let (BoardId::Card(_), Some(server)) = (id, board.as_ref().and_then(|card| card.place.server))
    else {
        return Ok(board);
    };
    tx.lock(Lock::Server(server));
    tx.lock(Lock::Dailies(server));
    tx.live_board(id).await
}

/// A game's board is forgotten once it shows the end, or cannot be made to.
async fn save(tx: &mut Tx, board: &LiveBoard, now: Timestamp) -> Result<()> {
    let game = if let BoardId::Game(id) = board.id { Some(tx.game(id).await?) } else { None };
    match game.map(|stored| stored.map(|stored| stored.game.is_running())) {
        Some(None) => tx.delete_live_board(board.id),
        Some(Some(false)) if board.redraw_at(now).is_none() => tx.delete_live_board(board.id),
        _ => tx.save_live_board(board, now),
    }
    Ok(())
}

/// Who won is worth a new message, if the board that should tell it cannot be reached.
async fn repost_lost_result(tx: &mut Tx, board: &mut LiveBoard, now: Timestamp) -> Result<()> {
    let is_lost =
        board.bot_is_present && board.is_stale() && !board.owes_post && board.is_lost(now);
    if is_lost && tx.contest_phase(board.id).await? == Some(Phase::Decided) {
        *board = board.clone().awaiting_post(now);
    }
    Ok(())
}

/// Draws the boards of one sweep, and ranks each server's day only once for them.
#[derive(Default)]
pub struct Drawings(HashMap<(ServerId, Day), CardView>);

impl Drawings {
    pub async fn draw(&mut self, service: &Service, board: &LiveBoard) -> Result<Screen> {
        let gone = || StoreError::Invalid("live board");
        let LiveBoard { place, day, wording, .. } = *board;

        let pool = if board.is_slow_to_draw() { ReadPool::TimedWork } else { ReadPool::Play };
        let mut tx = service.store.snapshot(pool).await?;
        Ok(match board.id {
            BoardId::Game(id) => {
                let game = tx.game(id).await?.ok_or_else(gone)?.game;
                let calendar = tx.calendar_for(place.server, game.setup.starter.id).await?;
                let mut extras = BoardExtras::default();
                if let Some(id) = game.setup.mode.contest() {
                    let race = tx.contest(id).await?.ok_or_else(gone)?.contest;
                    extras.below = view::contests::progress(wording, &race.view());
                }
                let screen = draw_in((place, &calendar, service.now()), wording, &game, extras);
                let movers = game.view().turns.iter().map(|turn| turn.player.id);
                let mover = movers.rev().find(|id| id.is_person()).unwrap_or(game.setup.starter.id);
                spell_for(&mut tx, vec![mover], screen).await?
            }
            BoardId::Contest(id) => {
                let contest = tx.contest(id).await?.ok_or_else(gone)?.contest;
                let screen = view::contests::board(wording, &contest.view());
                let entrants = contest.view().entrants.iter().map(|one| one.player.id).collect();
                spell_for(&mut tx, entrants, screen).await?
            }
            BoardId::Cup(id) | BoardId::Podium(id) => {
                let stored = tx.cup(id).await?.ok_or_else(gone)?;
                draw_cup_card(&mut tx, &stored).await?
            }
            BoardId::Card(_) => {
                let server = place.server.ok_or_else(gone)?;
                let card = match self.0.entry((server, day)) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(tx.card_view(server, day).await?),
                };
                let post = daily_post::post_of(&mut tx, board).await?.filter(|_| board.owes_post);
                let pings = match post.filter(|(_, post)| post.mentions_players) {
                    Some(_) => tx.players_to_mention(server, day.previous()).await?,
                    None => Vec::new(),
                };
                let role_ping = post.and_then(|(_, post)| post.role);
                Screen { pings, role_ping, ..draw_card(board, card) }
            }
        })
    }
}

/// Makes a board text if one of these players wants that.
async fn spell_for(tx: &mut Reader, players: Vec<PlayerId>, mut screen: Screen) -> Result<Screen> {
    for player in players {
        if let Some(embed) = screen.embed.as_mut().filter(|embed| drawing::is_in(&embed.body))
            && tx.player_settings(player).await?.wants_plain_text
        {
            embed.body = drawing::as_text(&embed.body);
        }
    }
    Ok(screen)
}

/// Changes the stored board of which `drawn` is a drawing, and returns what the change does. A
/// game's may have been forgotten since, and then `drawn` is known to be out of date.
pub async fn update<T: Default>(
    service: &Service,
    drawn: &LiveBoard,
    change: impl AsyncFnOnce(&mut Tx, &mut LiveBoard) -> Result<T>,
) -> Result<T> {
    let mut tx = service.store.write(&[Lock::Channel(drawn.place.channel)]).await?;
    let now = service.now();
    let mut board = match (load(&mut tx, drawn.id).await?, drawn.id) {
        (Some(board), BoardId::Card(_)) if board.day != drawn.day => return Ok(T::default()),
        (Some(board), _) => board,
        (None, BoardId::Game(_)) => LiveBoard { revision: drawn.revision + 1, ..drawn.clone() },
        (None, _) => return Ok(T::default()),
    };
    let outcome = change(&mut tx, &mut board).await?;
    repost_lost_result(&mut tx, &mut board, now).await?;
    save(&mut tx, &board, now).await?;
    tx.commit().await.map(|()| outcome)
}

pub async fn claim_post(service: &Service, drawn: &LiveBoard) -> Result<()> {
    let now = service.now();
    update(service, drawn, async |_, board| Ok(*board.claimed_at.get_or_insert(now)))
        .await
        .map(drop)
}

/// `drawn.claimed_at` is an attempt before this one that may have gone out. Returns the deletion of a
/// message that the post has replaced.
pub async fn posted(
    service: &Service,
    drawn: LiveBoard,
    result: CallResult,
) -> Result<Option<PendingCall>> {
    let now = service.now();
    let change = async |tx: &mut Tx, board: &mut LiveBoard| {
        match result {
            Err(CallError::NoAnswer) => return Ok(None),
            Err(CallError::NotSent) => board.claimed_at = drawn.claimed_at,
            _ => {
                daily_post::report(tx, &drawn, result, now).await?;
                settle_post(board);
            }
        }
        let Ok(Some(message)) = result else { return Ok(None) };
        board.bot_is_present = true;
        // Discord answers a repeat with the first message, which may be older than this drawing.
        board.drawn_revision = drawn.claimed_at.is_none().then_some(drawn.revision);
        let old = mem::replace(&mut board.address, BoardAddress::of_post(message));
        Ok((old.is_reachable(now, true) && old.message != Some(message)).then_some(old))
    };
    let replaced = update(service, &drawn, change).await?;
    service.store.synced().await?;
    let delete = |address| OutgoingCall::Delete(address, drawn.place.channel);
    Ok(replaced.map(|address| PendingCall { call: delete(address), purpose: Purpose::Nothing }))
}

/// A contest's board then counts as drawn, or its result would be posted again.
fn settle_post(board: &mut LiveBoard) {
    (board.owes_post, board.claimed_at) = (false, None);
    if matches!(board.id, BoardId::Contest(_)) {
        board.drawn_revision = Some(board.revision);
    }
}

/// A board stays due until an edit is known to have landed.
pub async fn redrawn(service: &Service, drawn: &LiveBoard, result: CallResult) -> Result<()> {
    let BoardAddress { origin, ref token, message } = drawn.address;
    let change = async |tx: &mut Tx, board: &mut LiveBoard| {
        match result {
            _ if board.address.origin != origin => {}
            // If an older drawing lands last, this makes the board due again.
            Ok(_) => board.drawn_revision = Some(drawn.revision),
            // It then shows as plain text.
            Err(CallError::Rejected(PostFault::NoEmbeds)) => {
                board.drawn_revision = Some(drawn.revision);
                daily_post::warn(tx, board, PostFault::NoEmbeds).await?;
            }
            Err(CallError::NotSent | CallError::NoAnswer) => {}
            Err(error) => {
                // If it was the token that failed, the channel is still worth a try.
                let message =
                    message.filter(|_| token.is_some() && error != CallError::MessageGone);
                board.address = BoardAddress { origin, token: None, message };
                board.drawn_revision = None;
            }
        }
        Ok(())
    };
    update(service, drawn, change).await
}

/// Records the id of a board's message.
pub async fn found(service: &Service, drawn: &LiveBoard, message: MessageId) -> Result<()> {
    let origin = drawn.address.origin;
    let change = async |_: &mut Tx, board: &mut LiveBoard| {
        if board.address.origin == origin {
            board.address = BoardAddress { origin, token: None, message: Some(message) };
        }
        Ok(())
    };
    update(service, drawn, change).await
}
