//! Answers requests. Each is one transaction, committed before its reply is returned.

mod boards;
mod coach;
mod crack;
mod find;
mod play;
mod records;
mod start;
mod sweep;

#[cfg(test)]
mod tests;

use std::sync::Mutex;

use rand::rngs::StdRng;

use crate::modes;
use crate::reply::{Audience, Reply, Response};
use crate::request::{Action, Control, Request, Target};
use crate::rules::{Clues, Options};
use crate::store::{Store, StoreError, Tx};
use crate::timestamp::Timestamp;
use crate::view::{self, Refusal, Screen, Wording};

pub type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;

pub struct Service {
    store: Store,
    clock: Clock,
    rng: Mutex<StdRng>,
    thinkers: coach::Thinkers,
}

/// One request on its way through its transaction.
struct Visit<'a> {
    request: &'a Request,
    tx: Tx,
    access: Access,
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
enum Access {
    /// Never waits for the write lock. A modal must not, since it cannot be deferred.
    Read,
    /// Fails if the request turns out to have been handled before.
    Write,
    /// For a request that has been handled, and needs a second answer.
    Rewrite,
}

type Answer = Result<Reply, Failure>;

impl Service {
    pub fn new(store: Store, clock: Clock, rng: StdRng) -> Self {
        Self { store, clock, rng: Mutex::new(rng), thinkers: coach::Thinkers::new() }
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// On an error, nothing was stored.
    pub async fn handle(&self, request: &Request) -> Result<Reply, StoreError> {
        to_reply(self.dispatch(request).await)
    }

    async fn dispatch(&self, request: &Request) -> Answer {
        let wording = Wording::english();
        // One call on a visit, in a transaction of its own.
        macro_rules! within {
            ($access:ident, $($call:tt)*) => {{
                let mut visit = self.visit(request, Access::$access).await?;
                let reply = visit.$($call)*.await?;
                visit.finish(reply).await
            }};
        }
        match request.action {
            Action::Start { options, mode, private } => {
                within!(Write, start(options, mode, private))
            }
            Action::Guess { target, ref text } => within!(Write, guess(target, text)),
            Action::Board(target) => within!(Write, board(target)),
            Action::GiveUp(target) => within!(Write, give_up(target)),
            Action::Stats(ref player) => within!(Read, stats(player.as_ref())),
            Action::Leaderboard(query) => within!(Read, leaderboard(query)),
            Action::Hint(target) => self.hint(request, target, None).await,
            Action::Review => self.review(request, None, None).await,
            Action::Crack { length, leading_zero } => {
                let rules = modes::crack::rules(length, leading_zero).map_err(Refusal::Rules)?;
                self.crack(request, Clues::new(rules), true).await
            }
            Action::Reveal { ref clues, ref text } => crack::reveal(request, clues, text),
            Action::Help | Action::Press(Control::Help) => {
                Ok(Response::Post(view::help(wording), Audience::Player).into())
            }
            Action::Press(Control::Start(kind, mode)) => {
                within!(Write, start(Options { kind, ..Options::default() }, mode, false))
            }
            Action::Press(Control::Guess(game)) => within!(Read, open_form(game)),
            Action::Press(Control::AskToGiveUp(game)) => within!(Read, ask_to_give_up(game)),
            Action::Press(Control::GiveUp(game)) => within!(Write, give_up(Target::Game(game))),
            Action::Press(Control::KeepPlaying) => {
                Ok(Response::Edit(view::keep_playing(wording)).into())
            }
            Action::Press(Control::PlayAgain(game)) => within!(Write, play_again(game)),
            Action::Press(Control::Page(game, page)) => within!(Read, page(game, page)),
            Action::Press(Control::Leaderboard(query, owner)) => {
                within!(Read, browse_leaderboard(query, owner))
            }
            Action::Press(Control::Hint(game)) => {
                self.hint(request, Target::Game(game), None).await
            }
            Action::Press(Control::Suggest(game, round)) => {
                self.hint(request, Target::Game(game), Some(round)).await
            }
            Action::Press(Control::Review(game, page)) => {
                self.review(request, Some(game), page).await
            }
            Action::Press(Control::Crack(ref clues)) => {
                self.crack(request, clues.clone(), false).await
            }
            Action::Press(Control::CrackReveal(ref clues)) => crack::ask_for_number(request, clues),
            Action::Press(Control::CrackAgain(rules)) => {
                self.crack(request, Clues::new(rules), true).await
            }
            Action::Unknown => Err(Refusal::Unknown.into()),
        }
    }

    async fn visit<'a>(
        &'a self,
        request: &'a Request,
        access: Access,
    ) -> Result<Visit<'a>, StoreError> {
        let mut tx = if access == Access::Read {
            self.store.read().await?
        } else {
            self.store.write().await?
        };
        let now = self.now();
        if access == Access::Write {
            tx.claim(request.id, now);
        }
        Ok(Visit { request, tx, access, now, wording: Wording::english(), rng: &self.rng })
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

fn to_reply(answer: Answer) -> Result<Reply, StoreError> {
    match answer {
        Ok(reply) => Ok(reply),
        Err(Failure::Refused(why)) => {
            Ok(Response::Refuse(view::refusal(Wording::english(), &why)).into())
        }
        Err(Failure::Store(error)) => Err(error),
    }
}

impl Visit<'_> {
    async fn finish(self, reply: Reply) -> Answer {
        if self.access != Access::Read {
            self.tx.commit().await?;
        }
        Ok(reply)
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
