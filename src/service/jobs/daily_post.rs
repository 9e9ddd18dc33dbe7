//! Sends the daily post once a day. Each attempt is recorded before it is made, and Discord drops a
//! repeat that comes within a few minutes. After that, a post in doubt is skipped and not doubled.

use std::mem;
use std::time::Duration;

use super::{PendingCall, PostAttempt, Purpose, is_too_late_to_repeat};
use crate::common::{Day, LiveBoardId, Place, ServerId, Timestamp, Zone};
use crate::guild::{DailyPost, PostWarning};
use crate::protocol::{BoardAddress, Call, CallError, CallResult, LiveBoard, Screen};
use crate::service::Service;
use crate::store::{Lock, Result, Tx};

const RETRY_AFTER_REFUSAL: Duration = Duration::from_hours(1);

/// No attempt is made after the post's day has ended.
fn retry_time(zone: Zone, day: Day, at: Timestamp) -> Timestamp {
    at.min(zone.end(day) - Duration::from_millis(1))
}

pub async fn run(tx: &mut Tx, server: ServerId, now: Timestamp) -> Result<Vec<PendingCall>> {
    let post = tx.daily_post(server).await?;
    let Some(mut post) = post.filter(|post| post.next.is_ok_and(|due| due <= now)) else {
        return Ok(Vec::new());
    };
    let settings = tx.server_settings(Some(server)).await?;
    let zone = settings.calendar.zone;
    let day = zone.day(now);
    let channel = post.channel;
    let unconfirmed = post.claimed_at.filter(|&at| zone.day(at) == day);
    let is_doubtful = is_too_late_to_repeat(unconfirmed, now);
    let has_missed_a_day = post.next.is_ok_and(|due| zone.day(due) < day);
    if is_doubtful || has_missed_a_day {
        tracing::warn!(%server, is_doubtful, "a daily post was skipped");
        post.warning = Some(PostWarning::Skipped);
    }
    // The post that was missed gives way to today's, at its usual hour.
    if is_doubtful || has_missed_a_day && now < zone.at_hour(day, post.hour) {
        let next = Ok(zone.at_hour(if is_doubtful { day.next() } else { day }, post.hour));
        tx.save_daily_post(server, DailyPost { next, claimed_at: None, ..post });
        return Ok(Vec::new());
    }
    let next = Ok(retry_time(zone, day, now + LiveBoard::POST_PAUSE));
    tx.save_daily_post(server, DailyPost { next, claimed_at: unconfirmed, ..post });
    let wording = settings.language.unwrap_or(post.wording);
    // The card is stored before it is drawn, so that it counts every change from then on.
    let old = tx.live_board(LiveBoardId::Card(channel)).await?;
    let revision = old.as_ref().map_or(0, |card| card.revision);

    let card = LiveBoard {
        id: LiveBoardId::Card(channel),
        place: Place { server: Some(server), channel },
        day,
        zone,
        revision,
        address: BoardAddress::NOWHERE,
        wording,
        bot_is_present: true,
        drawn_revision: None,
        drawn_at: now,
        owes_post: false,
        claimed_at: None,
    };
    if old.is_none_or(|old| old.day != day) {
        tx.save_live_board(&card, now);
    }
    let pings = match post.mentions_players {
        true => tx.players_to_mention(server, day.previous()).await?,
        false => Vec::new(),
    };
    let screen = Screen { pings, role_ping: post.role, ..Screen::default() };
    Ok(vec![PendingCall {
        call: Call::Post { channel, screen, nonce: format!("{channel}{}", day.0) },
        purpose: Purpose::DailyPost(PostAttempt { server, channel, day, unconfirmed, revision }),
        undrawn: Some(card),
    }])
}

pub async fn claim(service: &Service, attempt: &PostAttempt) -> Result<()> {
    let mut tx = service.store.write(&[Lock::Server(attempt.server)]).await?;
    if let Some(post) = tx.daily_post(attempt.server).await? {
        let claimed_at = attempt.unconfirmed.or(Some(service.now()));
        tx.save_daily_post(attempt.server, DailyPost { claimed_at, ..post });
    }
    tx.commit().await
}

/// Returns the deletion of a card that the post has replaced.
pub async fn posted(
    service: &Service,
    attempt: PostAttempt,
    result: CallResult,
) -> Result<Option<PendingCall>> {
    let mut tx = service
        .store
        .write(&[Lock::Channel(attempt.channel), Lock::Server(attempt.server)])
        .await?;
    let post = tx.daily_post(attempt.server).await?;
    let Some(post) = post.filter(|post| post.channel == attempt.channel) else { return Ok(None) };
    let zone = tx.calendar(Some(attempt.server)).await?.zone;
    let (next, claimed_at) = match result {
        Ok(_) => (Ok(zone.at_hour(attempt.day.next(), post.hour)), None),
        Err(CallError::Rejected(fault)) => (Err(fault), None),
        Err(CallError::NotSent | CallError::MessageGone) => (post.next, attempt.unconfirmed),
        Err(CallError::Refused | CallError::TooManyDirectMessages) => (
            Ok(retry_time(zone, attempt.day, service.now() + RETRY_AFTER_REFUSAL)),
            attempt.unconfirmed,
        ),
        Err(CallError::NoAnswer) => return Ok(None),
    };
    let posted_at = result.map_or(post.posted_at, |_| Some(service.now()));
    let warning = post.warning.filter(|_| result.is_err());
    tx.save_daily_post(attempt.server, DailyPost { next, claimed_at, posted_at, warning, ..post });
    let mut replaced = None;
    if let Ok(Some(message)) = result
        && let Some(mut card) = tx
            .live_board(LiveBoardId::Card(attempt.channel))
            .await?
            .filter(|card| card.day == attempt.day)
    {
        let now = service.now();

        replaced = Some(mem::replace(&mut card.address, BoardAddress::of_post(message)))
            .filter(|old| old.is_reachable(now, true) && old.message != Some(message));
        card.bot_is_present = true;
        // Discord answers a repeat with the first message, which may be older than this drawing.
        card.drawn_revision = attempt.unconfirmed.is_none().then_some(attempt.revision);
        tx.save_live_board(&card, now);
    }
    tx.commit().await?;
    service.store.synced().await?;
    Ok(replaced.map(|address| PendingCall {
        call: Call::Delete { address, channel: attempt.channel },
        purpose: Purpose::Nothing,
        undrawn: None,
    }))
}

/// Tells the admins, if the card that lost its embed is in the post's channel.
pub async fn warn_of_lost_embed(service: &Service, id: LiveBoardId) -> Result<()> {
    let LiveBoardId::Card(channel) = id else { return Ok(()) };
    let mut tx = service.store.write(&[Lock::Channel(channel)]).await?;
    let Some(server) = tx.live_board(id).await?.and_then(|card| card.place.server) else {
        return Ok(());
    };
    tx.lock(Lock::Server(server));
    if let Some(post) = tx.daily_post(server).await?.filter(|post| post.channel == channel) {
        tx.save_daily_post(server, DailyPost { warning: Some(PostWarning::NoEmbeds), ..post });
    }
    tx.commit().await
}
