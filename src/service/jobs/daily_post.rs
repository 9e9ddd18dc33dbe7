//! Sends the daily post once a day. Each attempt is recorded before it is made, and Discord drops a
//! repeat that comes within a few minutes.

use std::time::Duration;

use strum::VariantArray;

use super::pending::{PendingCall, PostAttempt, Purpose};
use crate::common::{ServerId, Timestamp};
use crate::modes::{Daily, DailyKind};
use crate::protocol::{Call, CallError, CallResult};
use crate::server::DailyPost;
use crate::service::Service;
use crate::store::{Lock, Page, StoreError, Tx};
use crate::view;

const RETRY_AFTER: Duration = Duration::from_secs(45);
const RETRY_AFTER_REFUSAL: Duration = Duration::from_hours(1);
/// Discord says "a few minutes".
const REPEATS_ARE_DROPPED_FOR: Duration = Duration::from_mins(2);

pub async fn run(
    tx: &mut Tx,
    server: ServerId,
    now: Timestamp,
) -> Result<Vec<PendingCall>, StoreError> {
    let post = tx.daily_post(server).await?;
    let Some(post) = post.filter(|post| post.next.is_ok_and(|due| due <= now)) else {
        return Ok(Vec::new());
    };
    let (day, channel) = (now.day(), post.channel);
    let unconfirmed = post.claimed_at.filter(|at| at.day() == day);
    // An attempt may have gone out, and too long ago for a repeat to be safe.
    if unconfirmed.is_some_and(|at| now > at + REPEATS_ARE_DROPPED_FOR) {
        tx.save_daily_post(
            server,
            DailyPost { next: Ok(day.next().start()), claimed_at: None, ..post },
        );
        return Ok(Vec::new());
    }
    let claimed_at = unconfirmed.or(Some(now));
    tx.save_daily_post(server, DailyPost { next: Ok(now + RETRY_AFTER), claimed_at, ..post });
    let wording = tx.server_settings(Some(server)).await?.language.unwrap_or(post.wording);
    let mut yesterday = Vec::new();
    for &kind in DailyKind::VARIANTS {
        let page = Page { server, number: 0, asker: None };
        yesterday
            .push((kind, tx.daily_standings(page, Daily { day: day.previous(), kind }).await?));
    }
    let screen = view::dailies::announcement(wording, day, &yesterday);
    Ok(vec![PendingCall {
        call: Call::Post { channel, screen, nonce: format!("{channel}{}", day.0) },
        purpose: Purpose::DailyPost(PostAttempt { server, channel, day, unconfirmed }),
    }])
}

pub(super) async fn posted(
    service: &Service,
    attempt: PostAttempt,
    result: CallResult,
) -> Result<(), StoreError> {
    let mut tx = service.store.write(&[Lock::Server(attempt.server)]).await?;
    let post = tx.daily_post(attempt.server).await?;
    let Some(post) = post.filter(|post| post.channel == attempt.channel) else { return Ok(()) };
    let (next, claimed_at) = match result {
        Ok(_) => (Ok(attempt.day.next().start()), None),
        Err(CallError::Rejected(fault)) => (Err(fault), None),
        Err(CallError::NotSent | CallError::MessageGone) => (post.next, attempt.unconfirmed),
        Err(CallError::Refused) => (Ok(service.now() + RETRY_AFTER_REFUSAL), attempt.unconfirmed),
        Err(CallError::NoAnswer) => return Ok(()),
    };
    tx.save_daily_post(attempt.server, DailyPost { next, claimed_at, ..post });
    tx.commit().await
}
