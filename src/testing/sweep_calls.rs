//! The calls that a sweep asked for, sorted by kind.

use super::Seen;
use crate::protocol::{BoardAddress, OutgoingCall, Screen};
use crate::service::Service;
use crate::service::jobs::{PendingCall, finish_call, sweep};
use crate::testing::assert_fits;

#[derive(Debug, Default)]
pub struct SweepCalls {
    /// The test finishes these itself, with the result that it wants.
    pub lookups: Vec<PendingCall>,
    pub posts: Vec<PendingCall>,
    pub reminders: Vec<PendingCall>,
    /// These have been taken as done.
    pub redraws: Vec<(BoardAddress, Screen)>,
    pub has_more: bool,
}

impl SweepCalls {
    /// The calls of a sweep, with none taken as done.
    pub async fn raw(service: &Service) -> Vec<PendingCall> {
        Self::prepared(service).await.0
    }

    async fn prepared(service: &Service) -> (Vec<PendingCall>, bool) {
        let swept = sweep(service).await.unwrap();
        let mut calls = Vec::new();
        for batch in swept.batches {
            batch.prepare(service, |call| calls.push(call)).await;
        }
        (calls, swept.has_more)
    }

    /// Every screen is held to Discord's limits.
    pub async fn by(service: &Service) -> Self {
        let (calls, has_more) = Self::prepared(service).await;
        let mut swept = Self { has_more, ..Self::default() };
        for pending in calls {
            if let OutgoingCall::Edit { screen, .. }
            | OutgoingCall::Post { screen, .. }
            | OutgoingCall::DirectMessage { screen, .. } = &pending.call
            {
                assert_fits(&Seen::swept(screen).reply);
            }
            match pending.call.clone() {
                OutgoingCall::DirectMessage { .. } => swept.reminders.push(pending),
                OutgoingCall::FindMessage(_) => swept.lookups.push(pending),
                OutgoingCall::Post { .. } | OutgoingCall::Delete(..) => swept.posts.push(pending),
                OutgoingCall::Edit { address, screen, .. } => {
                    swept.redraws.push((address, screen));
                    finish_call(service, pending, Ok(None)).await.unwrap();
                }
            }
        }
        swept
    }
}

impl Seen {
    pub fn posted(pending: &PendingCall) -> Self {
        let (OutgoingCall::Post { screen, .. } | OutgoingCall::DirectMessage { screen, .. }) =
            &pending.call
        else {
            panic!("{pending:?} is no post")
        };
        Self::swept(screen)
    }
}
