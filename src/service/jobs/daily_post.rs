//! Sends the daily post once a day. Each attempt is recorded before it is made, and Discord drops a
//! repeat that comes within a few minutes.

use std::mem;
use std::time::Duration;

use super::{PendingCall, PostAttempt, Purpose};
use crate::common::{LiveBoardId, Place, RequestId, ServerId};
use crate::guild::DailyPost;
use crate::protocol::{BoardAddress, Call, CallError, CallResult, LiveBoard, Screen};
use crate::service::Service;
use crate::service::daily_results::draw_card;
use crate::store::{Lock, StoreError, Tx};

const RETRY_AFTER: Duration = Duration::from_secs(45);
const RETRY_AFTER_REFUSAL: Duration = Duration::from_hours(1);
/// Discord says "a few minutes".
const REPEATS_ARE_DROPPED_FOR: Duration = Duration::from_mins(2);

pub async fn run(
    service: &Service,
    mut tx: Tx,
    server: ServerId,
) -> Result<Vec<PendingCall>, StoreError> {
    let post = tx.daily_post(server).await?;
    let now = service.now();
    let Some(post) = post.filter(|post| post.next.is_ok_and(|due| due <= now)) else {
        return Ok(Vec::new());
    };
    let day = now.day();
    let channel = post.channel;
    let unconfirmed = post.claimed_at.filter(|at| at.day() == day);
    // An attempt may have gone out, and too long ago for a repeat to be safe.
    let is_doubtful = unconfirmed.is_some_and(|at| now > at + REPEATS_ARE_DROPPED_FOR);
    // After an outage, the post that was missed gives way to today's, at its usual hour.
    let is_early = post.next.is_ok_and(|due| due.day() < day) && now < day.at_hour(post.hour);
    if is_doubtful || is_early {
        let next = Ok(if is_doubtful { day.next() } else { day }.at_hour(post.hour));
        tx.save_daily_post(server, DailyPost { next, claimed_at: None, ..post });
        return tx.commit().await.map(|()| Vec::new());
    }
    let claimed_at = unconfirmed.or(Some(now));
    tx.save_daily_post(server, DailyPost { next: Ok(now + RETRY_AFTER), claimed_at, ..post });
    let wording = tx.server_settings(Some(server)).await?.language.unwrap_or(post.wording);
    // The card is stored before it is drawn, so that it counts every change from then on.
    let old = tx.live_board(LiveBoardId::Card(channel)).await?;
    let revision = old.as_ref().map_or(0, |card| card.revision);
    let address = BoardAddress { origin: RequestId(0), token: None, message: None };
    let card = LiveBoard {
        id: LiveBoardId::Card(channel),
        place: Place { server: Some(server), channel },
        day,
        revision,
        address,
        wording,
        bot_is_present: true,
        drawn_revision: None,
        drawn_at: now,
    };
    if old.is_none_or(|old| old.day != day) {
        tx.save_live_board(&card, now);
    }
    tx.commit().await?;
    let screen = Screen { role_ping: post.role, ..draw_card(service, &card).await? };
    Ok(vec![PendingCall {
        call: Call::Post { channel, screen, nonce: format!("{channel}{}", day.0) },
        purpose: Purpose::DailyPost(PostAttempt { server, channel, day, unconfirmed, revision }),
    }])
}

/// Returns the deletion of a card that the post has replaced.
pub async fn posted(
    service: &Service,
    attempt: PostAttempt,
    result: CallResult,
) -> Result<Option<PendingCall>, StoreError> {
    let mut tx = service
        .store
        .write(&[Lock::Channel(attempt.channel), Lock::Server(attempt.server)])
        .await?;
    let post = tx.daily_post(attempt.server).await?;
    let Some(post) = post.filter(|post| post.channel == attempt.channel) else { return Ok(None) };
    let (next, claimed_at) = match result {
        Ok(_) => (Ok(attempt.day.next().at_hour(post.hour)), None),
        Err(CallError::Rejected(fault)) => (Err(fault), None),
        Err(CallError::NotSent | CallError::MessageGone) => (post.next, attempt.unconfirmed),
        Err(CallError::Refused) => (Ok(service.now() + RETRY_AFTER_REFUSAL), attempt.unconfirmed),
        Err(CallError::NoAnswer) => return Ok(None),
    };
    tx.save_daily_post(attempt.server, DailyPost { next, claimed_at, ..post });
    let mut replaced = None;
    if let Ok(Some(message)) = result
        && let Some(mut card) = tx
            .live_board(LiveBoardId::Card(attempt.channel))
            .await?
            .filter(|card| card.day == attempt.day)
    {
        let now = service.now();
        let address =
            BoardAddress { origin: RequestId(message.0), token: None, message: Some(message) };
        replaced = Some(mem::replace(&mut card.address, address))
            .filter(|old| old.is_reachable(now, true) && old.message != Some(message));
        card.bot_is_present = true;
        // Discord answers a repeat with the first message, which may be older than this drawing.
        card.drawn_revision = attempt.unconfirmed.is_none().then_some(attempt.revision);
        tx.save_live_board(&card, now);
    }
    tx.commit().await?;
    Ok(replaced.map(|address| PendingCall {
        call: Call::Delete { address, channel: attempt.channel },
        purpose: Purpose::Nothing,
    }))
}
