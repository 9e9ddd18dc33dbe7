//! Answers requests. Each is one transaction, committed before its reply is returned.

mod boards;
mod find;
mod play;
mod records;
mod start;
mod sweep;

#[cfg(test)]
mod tests;

use std::sync::Mutex;

use rand::rngs::StdRng;

use crate::reply::{Audience, Reply, Response};
use crate::request::{Action, Control, Request, Target};
use crate::rules::Options;
use crate::store::{Store, StoreError, Tx};
use crate::timestamp::Timestamp;
use crate::view::{self, Refusal, Screen, Wording};

pub type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;

pub struct Service {
    store: Store,
    clock: Clock,
    rng: Mutex<StdRng>,
}

/// One request on its way through its transaction.
struct Visit<'a> {
    request: &'a Request,
    tx: Tx,
    now: Timestamp,
    wording: Wording,
    rng: &'a Mutex<StdRng>,
}

/// A player's slip is not our fault. Either one rolls the transaction back.
enum Failure {
    Refused(Refusal),
    Store(StoreError),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Delivery {
    /// Fails if the request turns out to have been handled before.
    First,
    Repeat,
}

type Answer = Result<Reply, Failure>;

impl Service {
    pub fn new(store: Store, clock: Clock, rng: StdRng) -> Self {
        Self { store, clock, rng: Mutex::new(rng) }
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// On an error, nothing was stored.
    pub async fn handle(&self, request: &Request) -> Result<Reply, StoreError> {
        self.answer(request, Delivery::First).await
    }

    async fn answer(&self, request: &Request, delivery: Delivery) -> Result<Reply, StoreError> {
        let wording = Wording::english();
        match self.transact(request, delivery, wording).await {
            Ok(reply) => Ok(reply),
            Err(Failure::Refused(why)) => Ok(Response::Refuse(view::refusal(wording, &why)).into()),
            Err(Failure::Store(error)) => Err(error),
        }
    }

    async fn transact(&self, request: &Request, delivery: Delivery, wording: Wording) -> Answer {
        let writes = writes(&request.action);
        let tx = if writes { self.store.write().await? } else { self.store.read().await? };
        let mut visit = Visit { request, tx, now: self.now(), wording, rng: &self.rng };
        if writes && delivery == Delivery::First {
            visit.tx.claim(request.id, visit.now);
        }
        let reply = visit.dispatch().await?;
        if writes {
            visit.tx.commit().await?;
        }
        Ok(reply)
    }

    pub async fn count_running_games(&self) -> Result<i64, StoreError> {
        self.store.read().await?.count_running_games().await
    }

    pub async fn prepare_to_stop(&self) {
        if let Err(error) = self.store.prepare_to_stop().await {
            tracing::warn!(%error, "the write-ahead log stays beside the database");
        }
    }
}

/// What only reads never waits for the write lock. A modal must not, since it cannot be deferred.
fn writes(action: &Action) -> bool {
    match action {
        Action::Start { .. } | Action::Guess { .. } | Action::Board(_) | Action::GiveUp(_) => true,
        Action::Press(control) => {
            matches!(control, Control::Start(..) | Control::GiveUp(_) | Control::PlayAgain(_))
        }
        Action::Help | Action::Stats(_) | Action::Leaderboard(_) | Action::Unknown => false,
    }
}

impl Visit<'_> {
    async fn dispatch(&mut self) -> Answer {
        match self.request.action {
            Action::Start { options, mode, private } => self.start(options, mode, private).await,
            Action::Guess { target, ref text } => self.guess(target, text).await,
            Action::Board(target) => self.board(target).await,
            Action::GiveUp(target) => self.give_up(target).await,
            Action::Stats(ref player) => self.stats(player.as_ref()).await,
            Action::Leaderboard(query) => {
                Ok(Response::Post(self.leaderboard(query).await?, Audience::Everyone).into())
            }
            Action::Help | Action::Press(Control::Help) => {
                Ok(Response::Post(view::help(self.wording), Audience::Player).into())
            }
            Action::Press(Control::Start(kind, mode)) => {
                self.start(Options { kind, ..Options::default() }, mode, false).await
            }
            Action::Press(Control::Guess(game)) => self.open_form(game).await,
            Action::Press(Control::AskToGiveUp(game)) => self.ask_to_give_up(game).await,
            Action::Press(Control::GiveUp(game)) => self.give_up(Target::Game(game)).await,
            Action::Press(Control::KeepPlaying) => {
                Ok(Response::Edit(view::keep_playing(self.wording)).into())
            }
            Action::Press(Control::PlayAgain(game)) => self.play_again(game).await,
            Action::Press(Control::Page(game, page)) => self.page(game, page).await,
            Action::Press(Control::Leaderboard(query, owner)) => {
                let screen = self.leaderboard(query).await?;
                Ok(edit_or_copy(screen, owner == Some(self.request.player.id)))
            }
            Action::Unknown => Err(Refusal::Unknown.into()),
        }
    }

    fn source_is_private(&self) -> bool {
        self.request.source.is_some_and(|source| source.is_private)
    }
}

/// Browsing redraws a player's own message, and gives anyone else a private copy.
fn edit_or_copy(screen: Screen, is_own: bool) -> Reply {
    if is_own { Response::Edit(screen) } else { Response::Post(screen, Audience::Player) }.into()
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
