//! Opens and closes a cup on time, redraws its card, and posts its podium.

use std::time::Duration;

use super::deadlines::close_cup;
use super::redraws::{keep_address, redraw};
use super::{PendingCall, Purpose};
use crate::common::{ChannelId, CupId};
use crate::modes::CupPhase;
use crate::protocol::{Call, CallError, CallResult};
use crate::service::Service;
use crate::service::cups::{draw_cup_card, drawn_cup_card};
use crate::service::outages::wait_for_shard;
use crate::store::{JobKind, Lock, StoreError, StoredCup, Tx};

/// The card of a shorter cup is still in view, so its podium needs no message of its own.
const LONG_ENOUGH_TO_POST: Duration = Duration::from_mins(30);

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
        // That leaves the card due, for the next sweep.
        drop(tx);
        return close_cup(service, id).await.map(|()| Vec::new());
    }
    if cup.info.phase == CupPhase::Waiting && now >= cup.info.opens_at {
        cup.info.phase = CupPhase::Open;
        tx.update_cup(&mut stored, now);
    }

    let drawn = drawn_cup_card(&stored);
    let info = &stored.cup.info;
    let mut calls = Vec::from_iter(keep_address(&mut stored.board, drawn, now));
    let needs_redraw = stored.board.begin_redraw(stored.revision, now);
    stored.owes_post &=
        stored.board.bot_is_present && info.closes_at.since(info.opens_at) >= LONG_ENOUGH_TO_POST;
    let needs_post = stored.owes_post;
    if needs_post {
        stored.board.drawn_at = now;
    }
    tx.save_cup_card(&stored, now);
    tx.commit().await?;
    if needs_redraw || needs_post {
        // Ranking thousands is a heavy read, which must not hold up play.
        let screen = draw_cup_card(&mut service.store.report().await?, &stored).await?;
        calls.extend(needs_redraw.then(|| redraw(&stored.board, drawn, screen.clone(), false)));
        let call = Call::Post { channel: drawn.channel, screen, nonce: format!("cup-{:x}", id.0) };
        calls.extend(
            needs_post.then_some(PendingCall { call, purpose: Purpose::Podium(id, drawn.channel) }),
        );
    }
    Ok(calls)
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
        tx.save_cup_card(&StoredCup { owes_post: false, ..stored }, service.now());
    }
    tx.commit().await
}
