//! The daily post. It goes out once a day: each attempt is claimed first, and Discord drops a
//! repeat that comes within a few minutes.

use std::time::Duration;

use strum::VariantArray;

use crate::common::{ChannelId, Day, ServerId, Timestamp};
use crate::modes::{Daily, DailyKind};
use crate::protocol::Screen;
use crate::server::{DailyPost, PostFault};
use crate::service::Service;
use crate::store::{Lock, Page, StoreError};
use crate::view;

const RETRY_AFTER: Duration = Duration::from_secs(45);
/// Discord says "a few minutes".
const REPEATS_ARE_DROPPED_FOR: Duration = Duration::from_mins(2);

#[derive(Debug)]
pub struct Announcement {
    pub server: ServerId,
    pub channel: ChannelId,
    pub day: Day,
    pub screen: Screen,
    /// The time of an earlier attempt that may have gone out.
    doubt: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug)]
pub enum PostOutcome {
    Sent,
    /// Discord said so, and may take it later.
    NotSent,
    /// No answer came.
    Unknown,
    Stopped(PostFault),
}

pub async fn claim_announcement(
    service: &Service,
    server: ServerId,
) -> Result<Option<Announcement>, StoreError> {
    let mut tx = service.store.write(&[Lock::Server(server)]).await?;
    let (now, post) = (service.now(), tx.daily_post(server).await?);
    let Some(post) = post.filter(|post| post.next.is_ok_and(|due| due <= now)) else {
        return Ok(None);
    };
    let day = now.day();
    let doubt = post.claimed_at.filter(|at| at.day() == day);
    // An attempt may have gone out, and too long ago for a repeat to be safe.
    if doubt.is_some_and(|at| now > at + REPEATS_ARE_DROPPED_FOR) {
        tx.save_daily_post(
            server,
            DailyPost { next: Ok(day.next().start()), claimed_at: None, ..post },
        );
        return tx.commit().await.map(|()| None);
    }
    tx.save_daily_post(
        server,
        DailyPost { next: Ok(now + RETRY_AFTER), claimed_at: doubt.or(Some(now)), ..post },
    );
    let wording = tx.server_settings(Some(server)).await?.0.language.unwrap_or(post.wording);
    let mut yesterday = Vec::new();
    for &kind in DailyKind::VARIANTS {
        let page = Page { server, number: 0, asker: None };
        yesterday
            .push((kind, tx.daily_standings(page, Daily { day: day.previous(), kind }).await?));
    }
    tx.commit().await?;
    let screen = view::dailies::announcement(wording, day, &yesterday);
    Ok(Some(Announcement { server, channel: post.channel, day, screen, doubt }))
}

pub async fn announced(
    service: &Service,
    sent: &Announcement,
    outcome: PostOutcome,
) -> Result<(), StoreError> {
    let mut tx = service.store.write(&[Lock::Server(sent.server)]).await?;
    let post = tx.daily_post(sent.server).await?;
    let Some(post) = post.filter(|post| post.channel == sent.channel) else { return Ok(()) };
    let (next, claimed_at) = match outcome {
        PostOutcome::Sent => (Ok(sent.day.next().start()), None),
        PostOutcome::NotSent => (post.next, sent.doubt),
        PostOutcome::Unknown => return Ok(()),
        PostOutcome::Stopped(fault) => (Err(fault), None),
    };
    tx.save_daily_post(sent.server, DailyPost { next, claimed_at, ..post });
    tx.commit().await
}
