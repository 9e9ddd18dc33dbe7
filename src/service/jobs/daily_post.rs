//! Once a day, a server's card is owed to the channel of its post. From there on it is a live board
//! like any other, and what becomes of it is reported here for the admins.

use std::time::Duration;

use crate::common::{BoardId, Place, ServerId, Timestamp};
use crate::guild::{DailyPost, PostFault};
use crate::protocol::{CallError, CallResult, LiveBoard};
use crate::store::{Lock, Reader, Result, Tx};

const RETRY_AFTER_REFUSAL: Duration = Duration::from_hours(1);

/// Returns the card, if it is now owed.
pub async fn run(tx: &mut Tx, server: ServerId, now: Timestamp) -> Result<Option<BoardId>> {
    let Some(mut post) = tx.daily_post(server).await? else { return Ok(None) };
    let Some(due) = post.due_at.filter(|&due| due <= now) else { return Ok(None) };
    let settings = tx.server_settings(Some(server)).await?;
    let calendar = &settings.calendar;
    let day = calendar.day(now);
    let has_missed_a_day = calendar.day(due) < day;
    if has_missed_a_day {
        tracing::warn!(%server, "a daily post was skipped");
        post.fault = Some(PostFault::Skipped);
    }
    // The post that was missed gives way to today's, at its usual hour.
    let is_early = has_missed_a_day && now < calendar.at_hour(day, post.hour);
    let due_at = Some(calendar.at_hour(if is_early { day } else { day.next() }, post.hour));
    tx.save_daily_post(server, DailyPost { due_at, ..post });
    if is_early {
        return Ok(None);
    }
    let id = BoardId::Card(post.channel);
    let place = Place { server: Some(server), channel: post.channel };
    let wording = settings.language.unwrap_or(post.wording);
    tx.lock(Lock::Dailies(server));
    let card = match tx.live_board(id).await? {
        Some(old) if old.day == day => LiveBoard { wording, bot_is_present: true, ..old },
        old => LiveBoard {
            revision: old.map_or(0, |old| old.revision),
            ends_at: Some(calendar.end(day)),
            ..LiveBoard::new(id, place, day, wording, now)
        },
    };
    tx.save_live_board(&card.awaiting_post(now), now);
    Ok(Some(id))
}

/// The post whose card this is, if it is one.
pub async fn post_of(tx: &mut Reader, card: &LiveBoard) -> Result<Option<(ServerId, DailyPost)>> {
    let (BoardId::Card(channel), Some(server)) = (card.id, card.place.server) else {
        return Ok(None);
    };
    let post = tx.daily_post(server).await?.filter(|post| post.channel == channel);
    Ok(post.map(|post| (server, post)))
}

pub async fn warn(tx: &mut Tx, card: &LiveBoard, fault: PostFault) -> Result<()> {
    if let Some((server, post)) = post_of(tx, card).await? {
        tx.save_daily_post(server, DailyPost { fault: Some(fault), ..post });
    }
    Ok(())
}

/// Records Discord's last word on a card's post. A refusal may pass, so that is tried again within
/// its day, unless an earlier attempt may have gone out.
pub async fn report(tx: &mut Tx, card: &LiveBoard, sent: CallResult, now: Timestamp) -> Result<()> {
    let Some((server, mut post)) = post_of(tx, card).await? else { return Ok(()) };
    let retry = now + RETRY_AFTER_REFUSAL;
    match sent {
        Ok(_) => post.fault = None,
        Err(CallError::Rejected(fault)) => (post.due_at, post.fault) = (None, Some(fault)),
        Err(_) if card.claimed_at.is_none() && Some(retry) < card.ends_at => {
            post.due_at = Some(retry)
        }
        Err(_) => post.fault = Some(PostFault::Skipped),
    }
    tx.save_daily_post(server, post);
    Ok(())
}
