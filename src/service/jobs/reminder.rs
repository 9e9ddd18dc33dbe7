//! Reminds a player who has not played today. A reminder is recorded before it is sent, so it never
//! comes twice.

use std::time::Duration;

use strum::VariantArray;

use super::{PendingCall, Purpose};
use crate::common::{PlayerId, Timestamp};
use crate::modes::{Daily, DailyKind};
use crate::protocol::{Call, CallError, CallResult, Reminder};
use crate::service::Service;
use crate::store::{Lock, StoreError, Tx};
use crate::view;

/// A reminder that is later than this could wake its player, and is skipped.
const TOO_LATE: Duration = Duration::from_hours(2);
const RETRY_AFTER: Duration = Duration::from_mins(1);

pub async fn run(
    tx: &mut Tx,
    player: PlayerId,
    now: Timestamp,
) -> Result<Vec<PendingCall>, StoreError> {
    let reminder =
        tx.reminder(player).await?.filter(|reminder| reminder.due_at.is_some_and(|due| due <= now));
    let Some(mut reminder) = reminder else { return Ok(Vec::new()) };
    let day = now.day();
    let time = now.day().at_hour(reminder.hour);
    let mut is_needed = (time..time + TOO_LATE).contains(&now);
    for &kind in DailyKind::VARIANTS {
        is_needed = is_needed && !tx.has_finished(player, Daily { day, kind }).await?;
    }
    if is_needed {
        reminder.sent_on = Some(day);
    }
    tx.save_reminder(player, Reminder { due_at: Some(reminder.next_after(now)), ..reminder });
    if !is_needed {
        return Ok(Vec::new());
    }
    let screen = view::dailies::reminder(reminder.wording, day, tx.streak(player, day).await?);
    let call = Call::DirectMessage { player, screen, nonce: format!("{player}{}", day.0) };
    Ok(vec![PendingCall { call, purpose: Purpose::Reminder(player), undrawn: None }])
}

pub async fn sent(
    service: &Service,
    player: PlayerId,
    result: CallResult,
) -> Result<(), StoreError> {
    let Err(error @ (CallError::Rejected(_) | CallError::NotSent)) = result else { return Ok(()) };
    let mut tx = service.store.write(&[Lock::Player(player)]).await?;
    let Some(reminder) = tx.reminder(player).await?.filter(|reminder| reminder.due_at.is_some())
    else {
        return Ok(());
    };
    let is_dm_closed = error != CallError::NotSent;
    let due_at = (!is_dm_closed).then(|| service.now() + RETRY_AFTER);
    tx.save_reminder(player, Reminder { due_at, sent_on: None, is_dm_closed, ..reminder });
    tx.commit().await
}
