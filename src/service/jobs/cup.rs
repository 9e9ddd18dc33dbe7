//! Opens and closes a cup on time, and posts its podium.

use std::time::Duration;

use super::deadlines::close_cup;
use super::live_board::draw;
use super::{PendingCall, Purpose};
use crate::common::{ChannelId, CupId};
use crate::modes::{CupInfo, CupPhase};
use crate::protocol::{Call, CallError, CallResult};
use crate::service::Service;
use crate::service::outages::wait_for_shard;
use crate::store::{JobKind, Lock, StoreError, StoredCup, Tx};

/// The card of a shorter cup is still in view, so its podium needs no message of its own.
const LONG_ENOUGH_TO_POST: Duration = Duration::from_mins(30);

/// Soon enough that Discord still drops a repeat by its nonce.
const RETRY_POST: Duration = Duration::from_mins(1);

pub async fn run(service: &Service, mut tx: Tx, id: CupId) -> Result<Vec<PendingCall>, StoreError> {
    let now = service.now();
    let Some(mut stored) = tx.cup(id).await? else { return Ok(Vec::new()) };
    let cup = &mut stored.cup;
    if cup.is_overdue(now) {
        if let Some(later) =
            wait_for_shard(&mut tx, Some(cup.info.server), cup.info.closes_at, now).await?
        {
            tx.postpone_job(JobKind::Cup, id.0, later);
            return tx.commit().await.map(|()| Vec::new());
        }
        // That leaves the podium due, for the next sweep.
        drop(tx);
        return close_cup(service, id).await.map(|()| Vec::new());
    }
    if cup.info.phase == CupPhase::Waiting && now >= cup.info.opens_at {
        cup.info.phase = CupPhase::Open;
        tx.update_cup(&mut stored, now);
    }

    let CupInfo { channel, opens_at, closes_at, .. } = stored.cup.info;
    stored.owes_post &=
        stored.board.bot_is_present && closes_at.since(opens_at) >= LONG_ENOUGH_TO_POST;
    tx.schedule_cup(&stored, now + RETRY_POST);
    tx.commit().await?;
    if !stored.owes_post {
        return Ok(Vec::new());
    }
    let post = |(screen, _)| PendingCall {
        call: Call::Post { channel, screen, nonce: format!("cup-{:x}", id.0) },
        purpose: Purpose::Podium(id, channel),
    };
    Ok(Vec::from_iter(draw(service, &stored.board).await?.map(post)))
}

/// Only a post that Discord did not take is tried again.
pub async fn posted(
    service: &Service,
    id: CupId,
    channel: ChannelId,
    result: CallResult,
) -> Result<(), StoreError> {
    let mut tx = service.store.write(&[Lock::Channel(channel)]).await?;
    if let Some(stored) = tx.cup(id).await?.filter(|_| result != Err(CallError::NotSent)) {
        tx.schedule_cup(&StoredCup { owes_post: false, ..stored }, service.now());
    }
    tx.commit().await
}
