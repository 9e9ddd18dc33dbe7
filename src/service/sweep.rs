//! Acts on deadlines that have passed. It is safe to run late, twice, and in many processes at once.

use std::time::Duration;

use super::{Announcement, Service, contests};
use crate::address::BoardAddress;
use crate::ids::{BoardId, ChannelId, ContestId, GameId};
use crate::reply::Drawing;
use crate::store::{Lock, StoreError, StoredGame};
use crate::view::{self, Screen};

/// Of each kind of work, in one sweep.
const BATCH: usize = 20;
/// Longer than a request's token lives.
const RECEIPT_LIFE: Duration = Duration::from_mins(20);
const RETRY_AFTER: Duration = Duration::from_hours(24);
const LONGEST_REST: Duration = Duration::from_secs(30);

/// What a sweep leaves to the platform.
#[derive(Debug, Default)]
pub struct Sweep {
    pub sightings: Vec<Sighting>,
    pub repaints: Vec<Repaint>,
    pub announcements: Vec<Announcement>,
    pub has_more: bool,
}

/// A public board whose token is about to expire, and whose message id is unknown.
#[derive(Debug)]
pub struct Sighting {
    pub board: (BoardId, ChannelId),
    pub address: BoardAddress,
}

/// A contest's public board that has fallen behind. It stays due until [`Service::repainted`].
#[derive(Debug)]
pub struct Repaint {
    pub drawing: Drawing,
    pub address: BoardAddress,
    pub bot_is_present: bool,
    pub screen: Screen,
}

impl Service {
    pub async fn sweep(&self) -> Result<Sweep, StoreError> {
        let mut tx = self.store.write(&[]).await?;
        let now = self.now();
        tx.forget_requests_before(now - RECEIPT_LIFE);
        let games = tx.due_games(now, BATCH).await?;
        let mut contests = tx.next_contests(BATCH).await?;
        contests.retain(|&(.., due_at)| due_at <= now);
        let posts = tx.due_daily_posts(now, BATCH).await?;
        tx.commit().await?;

        let has_more = [games.len(), contests.len(), posts.len()].contains(&BATCH);
        let mut sweep = Sweep { has_more, ..Sweep::default() };
        for (game, locks) in games {
            self.sweep_game(game, &locks, &mut sweep).await?;
        }
        for (contest, channel, _) in contests {
            self.sweep_contest(contest, channel, &mut sweep).await?;
        }
        for server in posts {
            // Those that are claimed must reach the caller, whatever becomes of the next.
            match self.claim_announcement(server).await {
                Ok(claimed) => sweep.announcements.extend(claimed),
                Err(error) => tracing::error!(%server, %error, "a daily post could not be claimed"),
            }
        }
        Ok(sweep)
    }

    /// Returns when a contest falls due or a request has left work, and otherwise after a while.
    pub async fn rest(&self) {
        let next =
            async { self.store.read().await?.next_contests(1).await }.await.unwrap_or_default();
        let rest = next.first().map_or(LONGEST_REST, |&(.., due_at)| due_at.since(self.now()));
        tokio::time::timeout(rest.min(LONGEST_REST), self.alarm.notified()).await.ok();
    }

    async fn sweep_game(
        &self,
        id: GameId,
        locks: &[Lock],
        sweep: &mut Sweep,
    ) -> Result<(), StoreError> {
        let mut tx = self.store.write(locks).await?;
        let now = self.now();
        match tx.game(id).await {
            Ok(Some(StoredGame { mut game, mut board, .. })) if game.is_running() => {
                if let Some(address) = &mut board
                    && let Some(token) = address.token.take_if(|token| token.retires_at() <= now)
                    && token.is_live(now)
                    && address.message.is_none()
                    && !game.setup.private
                {
                    let address = BoardAddress { token: Some(token), ..*address };
                    sweep.sightings.push(Sighting {
                        board: (BoardId::Game(id), game.setup.place.channel),
                        address,
                    });
                }
                if game.expire(now) {
                    tx.end_game(&game)
                } else {
                    tx.save_board(&game, board.as_ref())
                }
            }
            Ok(_) => {}
            // One bad row must not hold up every deadline behind it.
            Err(error @ StoreError::Invalid(_)) => {
                tracing::error!(game = %id, %error, "a running game cannot be read");
                tx.postpone_game(id, now + RETRY_AFTER);
            }
            Err(error) => return Err(error),
        }
        tx.commit().await
    }

    async fn sweep_contest(
        &self,
        id: ContestId,
        channel: ChannelId,
        sweep: &mut Sweep,
    ) -> Result<(), StoreError> {
        let mut tx = self.store.write(&[Lock::Channel(channel)]).await?;
        let now = self.now();
        let mut stored = match tx.contest(id).await {
            Ok(Some(stored)) => stored,
            Ok(None) => return Ok(()),
            Err(error @ StoreError::Invalid(_)) => {
                tracing::error!(contest = %id, %error, "a contest cannot be read");
                tx.postpone_contest(id, now + RETRY_AFTER);
                return tx.commit().await;
            }
            Err(error) => return Err(error),
        };
        let before = stored.contest.entrants.clone();
        if stored.contest.expire(now) {
            contests::record(&mut tx, &mut stored, &before, now).await?;
        }
        stored.board.address.token.take_if(|token| !token.is_live(now));
        let (drawing, board) = (contests::drawing(&stored), &mut stored.board);
        let (address, bot_is_present) = (board.address.clone(), board.bot_is_present);
        let is_retiring = address.token.as_ref().is_some_and(|token| token.retires_at() <= now);
        let sighting = (is_retiring
            && address.message.is_none()
            && bot_is_present
            && drawing.progress.is_running)
            .then(|| Sighting { board: (drawing.id, channel), address: address.clone() });
        let repaint = board.redraw_at(&stored.contest, now).filter(|&due| due <= now).map(|_| {
            board.drawn_at = now;
            Repaint {
                drawing,
                address,
                bot_is_present,
                screen: view::contest(board.wording, &stored.contest.view()),
            }
        });
        tx.save_contest_board(&stored, now);
        tx.commit().await?;
        sweep.sightings.extend(sighting);
        sweep.repaints.extend(repaint);
        Ok(())
    }

    /// Notes what the board now shows. If an older repaint lands last, the board is due again.
    pub async fn repainted(&self, repaint: &Repaint) -> Result<(), StoreError> {
        let Drawing { id: BoardId::Contest(id), channel, progress, .. } = repaint.drawing else {
            return Ok(());
        };
        let mut tx = self.store.write(&[Lock::Channel(channel)]).await?;
        let stored = tx.contest(id).await?;
        let Some(mut stored) =
            stored.filter(|stored| stored.board.address.origin == repaint.address.origin)
        else {
            return Ok(());
        };
        stored.board.drawn_revision = Some(progress.steps);
        tx.save_contest_board(&stored, self.now());
        tx.commit().await
    }
}
