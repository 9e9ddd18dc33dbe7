//! Reminds a player who has not played today. A reminder is recorded before it is sent, so it never
//! comes twice.

use std::time::Duration;

use super::{PendingCall, Purpose};
use crate::common::{ChannelId, PlayerId, Timestamp};
use crate::guild::{Calendar, PostFault};
use crate::protocol::{CallError, CallResult, OutgoingCall, Reminder};
use crate::service::Service;
use crate::store::{Lock, Result, SharedClock, Tx};
use crate::view;

/// A reminder that the bot was down for this long could wake its player, and is skipped.
const TOO_LATE: Duration = Duration::from_hours(2);
const RETRY_AFTER: Duration = Duration::from_mins(1);
/// Discord blocks a bot that opens direct messages quickly, and does not say how quickly.
const BETWEEN_NEW_CHANNELS: Duration = Duration::from_secs(10);
const PAUSE_AFTER_REFUSAL: Duration = Duration::from_hours(1);

pub async fn run(tx: &mut Tx, player: PlayerId, now: Timestamp) -> Result<Vec<PendingCall>> {
    let Some(mut reminder) = tx.reminder(player).await? else { return Ok(Vec::new()) };
    let Some(due) = reminder.due_at.filter(|&due| due <= now) else { return Ok(Vec::new()) };
    let own_zone = Calendar { zone: reminder.zone, ..Calendar::default() };
    let calendar = tx.home_calendar(player).await?.unwrap_or(own_zone);
    let day = calendar.day(now);
    let time = reminder.zone.at_hour(reminder.zone.day(now), reminder.hour);
    // However often the hour changes, a date has one reminder at most.
    let is_needed = (time..due.max(time) + TOO_LATE).contains(&now)
        && reminder.sent_on < Some(day)
        && tx.dailies_of(player, day..=day).await?.iter().all(|stored| stored.game.is_running());
    if is_needed && let Some(later) = wait_for_turn(tx, reminder.channel.is_none(), now).await? {
        // Those who wait are spread out, or all would try again at each turn.
        let spread = now.since(time).min(PAUSE_AFTER_REFUSAL) * (player.0 % 61) as u32 / 244;
        tx.save_reminder(player, Reminder { due_at: Some(later + spread), ..reminder });
        return Ok(Vec::new());
    }
    if is_needed {
        reminder.sent_on = Some(day);
    }
    tx.save_reminder(player, Reminder { due_at: Some(reminder.next_after(now)), ..reminder });
    if !is_needed {
        return Ok(Vec::new());
    }
    let streak = tx.streak(player.into(), &calendar, day).await?;
    let screen = view::dailies::reminder(reminder.wording, calendar.end(day), streak);
    let nonce = format!("{player}{}", day.0);
    let call = OutgoingCall::DirectMessage { player, channel: reminder.channel, screen, nonce };
    Ok(vec![PendingCall { call, purpose: Purpose::Reminder }])
}

/// Takes a turn to send, or else returns when there is one. A first message opens its channel.
async fn wait_for_turn(tx: &mut Tx, is_first: bool, now: Timestamp) -> Result<Option<Timestamp>> {
    tx.lock(Lock::Clocks);
    let mut turn = tx.clock(SharedClock::DirectMessagesResume).await?;
    if is_first {
        turn = turn.max(tx.clock(SharedClock::NextDirectChannel).await?);
    }
    let later = turn.filter(|&turn| turn > now);
    if is_first && later.is_none() {
        tx.set_clock(SharedClock::NextDirectChannel, now + BETWEEN_NEW_CHANNELS);
    }
    Ok(later)
}

/// Returns the message itself, if this call has opened its channel.
pub async fn sent(
    service: &Service,
    call: OutgoingCall,
    result: CallResult,
) -> Result<Option<PendingCall>> {
    let OutgoingCall::DirectMessage { player, channel, screen, nonce } = call else {
        return Ok(None);
    };
    let mut tx = service.store.write(&[Lock::Player(player), Lock::Clocks]).await?;
    let now = service.now();
    let Some(mut reminder) =
        tx.reminder(player).await?.filter(|reminder| reminder.due_at.is_some())
    else {
        return Ok(None);
    };
    let unsent = Reminder { due_at: Some(now + RETRY_AFTER), sent_on: None, ..reminder };
    let mut next = None;
    match (result, channel) {
        (Ok(Some(id)), None) => {
            let channel = Some(ChannelId(id.0));
            reminder.channel = channel;
            next = Some(OutgoingCall::DirectMessage { player, channel, screen, nonce });
        }
        (Err(CallError::TooManyDirectMessages), _) => {
            tracing::warn!(pause = ?PAUSE_AFTER_REFUSAL, "Discord refuses direct messages; pausing reminders");
            tx.set_clock(SharedClock::DirectMessagesResume, now + PAUSE_AFTER_REFUSAL);
            reminder = unsent;
        }
        (Err(CallError::NotSent), _) | (Err(CallError::NoAnswer), None) => reminder = unsent,
        (Err(CallError::Rejected(PostFault::Gone)), Some(_)) => {
            reminder = Reminder { channel: None, ..unsent }
        }
        (Err(CallError::Rejected(_)), _) => {
            reminder = Reminder { due_at: None, is_dm_closed: true, ..unsent }
        }
        _ => return Ok(None),
    }
    tx.save_reminder(player, reminder);
    tx.commit().await?;
    Ok(next.map(|call| PendingCall { call, purpose: Purpose::Reminder }))
}
