//! The daily post. It goes out once a day: each attempt is claimed first, and Discord drops a
//! repeat that comes within a few minutes.

use std::time::Duration;

use strum::VariantArray;

use super::Service;
use crate::house::{DailyPost, PostFault};
use crate::ids::{ChannelId, ServerId};
use crate::modes::{Daily, DailyKind};
use crate::store::{Lock, Page, StoreError};
use crate::timestamp::Day;
use crate::view::{self, Screen};

const RETRY_AFTER: Duration = Duration::from_secs(45);
/// Discord says "a few minutes".
const REPEATS_ARE_DROPPED_FOR: Duration = Duration::from_mins(2);

#[derive(Debug)]
pub struct Announcement {
    pub server: ServerId,
    pub channel: ChannelId,
    pub day: Day,
    pub screen: Screen,
}

impl Service {
    pub(super) async fn claim_announcement(
        &self,
        server: ServerId,
    ) -> Result<Option<Announcement>, StoreError> {
        let mut tx = self.store.write(&[Lock::Server(server)]).await?;
        let (now, post) = (self.now(), tx.daily_post(server).await?);
        let Some(post) = post.filter(|post| post.next.is_ok_and(|due| due <= now)) else {
            return Ok(None);
        };
        let day = now.day();
        // A process died while posting, too long ago for a repeat to be safe.
        if post.claimed_at.is_some_and(|at| at.day() == day && now > at + REPEATS_ARE_DROPPED_FOR) {
            tx.save_daily_post(
                server,
                DailyPost { next: Ok(day.next().start()), claimed_at: None, ..post },
            );
            return tx.commit().await.map(|()| None);
        }
        tx.save_daily_post(
            server,
            DailyPost { next: Ok(now + RETRY_AFTER), claimed_at: Some(now), ..post },
        );
        let wording = tx.house(Some(server)).await?.0.language.unwrap_or(post.wording);
        let mut yesterday = Vec::new();
        for &kind in DailyKind::VARIANTS {
            let page = Page { server, number: 0, asker: None };
            yesterday
                .push((kind, tx.daily_standings(page, Daily { day: day.previous(), kind }).await?));
        }
        tx.commit().await?;
        let screen = view::daily::announcement(wording, day, &yesterday);
        Ok(Some(Announcement { server, channel: post.channel, day, screen }))
    }

    /// An error with no fault is one that may pass, and the post is tried again.
    pub async fn announced(
        &self,
        sent: &Announcement,
        result: Result<(), Option<PostFault>>,
    ) -> Result<(), StoreError> {
        let mut tx = self.store.write(&[Lock::Server(sent.server)]).await?;
        let post = tx.daily_post(sent.server).await?;
        let Some(post) = post.filter(|post| post.channel == sent.channel) else { return Ok(()) };
        let next = match result {
            Ok(()) => Ok(sent.day.next().start()),
            Err(Some(fault)) => Err(fault),
            Err(None) => post.next,
        };
        tx.save_daily_post(sent.server, DailyPost { next, claimed_at: None, ..post });
        tx.commit().await
    }
}
