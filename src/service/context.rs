//! One request, with its transaction and its server's settings.

use std::ops::DerefMut;

use rand::rngs::StdRng;

use super::fair_queue::{FairQueue, QueuePlace};
use super::{Answer, Call, Failure, Result, Service, Solved, groups};
use crate::common::{Day, PlayerId, ServerId, Timestamp, Wording, Zone};
use crate::guild::ServerSettings;
use crate::modes::{Game, MoveError};
use crate::protocol::{
    Action, ActionClass, Change, LoggedChange, PlayerSettings, Refusal, Reply, Request, Target,
};
use crate::ranking::Streak;
use crate::store::{Lock, ReadPool, Reader, StoreError, StoredGame, Tx, WantedGames};

/// A request that may write. It can be passed wherever a [`ReadContext`] is wanted.
pub struct Context<'a, T: ?Sized = Tx> {
    pub service: &'a Service,
    pub request: &'a Request,
    solved: &'a [Box<Solved>],
    /// Who asks, and in what language.
    pub player: PlayerId,
    pub wording: Wording,
    pub now: Timestamp,
    pub settings: ServerSettings,
    /// The games of a guess or a tap, which were read together with the settings.
    preloaded: Option<(WantedGames, Vec<StoredGame>)>,
    /// Known if the games were preloaded, which saves a guess a trip to the database.
    is_plain: Option<bool>,
    _place: QueuePlace,
    pub tx: T,
}

/// A request that can only read, whichever kind of transaction it is in.
pub type ReadContext<'a> = Context<'a, dyn DerefMut<Target = Reader> + Send + Sync>;

impl<'a> Call<'a> {
    async fn wait_in(self, queue: &FairQueue) -> Result<QueuePlace, StoreError> {
        queue.wait(self.request).await.ok_or(StoreError::Busy)
    }

    /// Waits for no lock. Opening a form needs this, since a form cannot be deferred.
    pub async fn read(self) -> Result<Context<'a, Box<Reader>>> {
        let place = self.wait_in(&self.service.reads).await?;
        Context::new(self, place, Box::new(self.service.store.read().await?)).await
    }

    /// Like `read`, for stats, leaderboards and exports, which may be slow.
    pub async fn report(self) -> Result<Context<'a, Box<Reader>>> {
        let place = self.wait_in(&self.service.reports).await?;
        Context::new(self, place, Box::new(self.service.store.snapshot(ReadPool::Report).await?))
            .await
    }

    /// Writes the player's and the channel's rows. It fails if the request has been handled before.
    pub async fn write(self) -> Result<Context<'a>> {
        self.begin_writing(None, true).await
    }

    /// Like `write`, and may also change the server's settings and lists.
    pub async fn administer(self) -> Result<Context<'a>> {
        self.begin_writing(self.request.place.server.map(Lock::Server), true).await
    }

    /// Like `write`, but shuts out every other writer, so it may change any row.
    pub async fn write_alone(self) -> Result<Context<'a>> {
        self.begin_writing(Some(Lock::Everything), true).await
    }

    /// Like `write`, for a request that has already committed once.
    pub async fn write_again(self) -> Result<Context<'a>> {
        self.begin_writing(None, false).await
    }

    async fn begin_writing(self, lock: Option<Lock>, is_first: bool) -> Result<Context<'a>> {
        let Call { service, request, .. } = self;
        let mut locks = vec![Lock::Player(request.player.id), Lock::Channel(request.place.channel)];
        locks.retain(|_| lock != Some(Lock::Everything));
        locks.extend(lock);
        let place = self.wait_in(&service.writes).await?;
        let mut tx = service.store.write(&locks).await?;
        if is_first {
            tx.insert_receipt(request.id, service.now());
        }
        let mut ctx = Context::new(self, place, tx).await?;
        if groups::is_news(&ctx) {
            Box::pin(groups::note_use(&mut ctx)).await?;
        }
        Ok(ctx)
    }
}

impl<'a, T: DerefMut<Target = Reader>> Context<'a, T> {
    async fn new(call: Call<'a>, _place: QueuePlace, mut tx: T) -> Result<Self> {
        let Call { service, request, solved } = call;
        let (player, wording, server) = (request.player.id, request.wording, request.place.server);
        let now = service.now();
        let wanted = match request.action {
            Action::Guess { target: Target::Game(id), .. }
            | Action::Keypad(id, _)
            | Action::Notes(id, _) => Some(WantedGames::One(id)),
            Action::Guess { .. } => Some(WantedGames::Running(request.place.channel, player)),
            _ => None,
        };
        let (mut settings, own, games) = match wanted {
            Some(wanted) => tx.settings_and_games(server, player, wanted).await?,
            None => (tx.server_settings(server).await?, PlayerSettings::default(), Vec::new()),
        };
        let is_plain = wanted.map(|_| own.wants_plain_text);
        if server.is_none() {
            settings.calendar = tx.calendar_for(None, player).await?;
        }
        let preloaded = wanted.map(|wanted| (wanted, games));
        let mut ctx = Self {
            service,
            request,
            solved,
            player,
            wording,
            now,
            settings,
            preloaded,
            is_plain,
            _place,
            tx,
        };
        let is_play = matches!(request.action.class(), ActionClass::Play | ActionClass::Tap);
        if is_play && ctx.is_banned(player).await? { Err(Refusal::Banned.into()) } else { Ok(ctx) }
    }
}

impl Context<'_, Box<Reader>> {
    pub async fn finish(self, reply: Reply) -> Answer {
        Ok(Reply { is_plain: self.is_plain, ..reply })
    }
}

impl Context<'_> {
    /// Adds a change that this request has made to the server's log.
    pub fn log(&mut self, change: Change) -> Result<(), Refusal> {
        let logged = LoggedChange { change, admin: self.request.player.clone(), at: self.now };
        self.tx.log_change(self.server()?, self.request.id, &logged);
        Ok(())
    }

    pub async fn commit(self) -> Result<(), StoreError> {
        self.tx.commit().await
    }

    pub async fn finish(self, reply: Reply) -> Answer {
        self.tx.commit().await?;
        Ok(Reply { is_plain: self.is_plain, ..reply })
    }
}

impl<T: DerefMut<Target = Reader> + ?Sized> Context<'_, T> {
    /// The result of slow work. An attempt that first asks for it is rolled back, and the next one gets
    /// it, unless its `question` is no longer the same.
    pub fn solve<Q, A>(
        &self,
        question: Q,
        work: impl FnOnce(&Q, &mut StdRng) -> A + Send + 'static,
    ) -> Result<A>
    where
        Q: PartialEq + Send + Sync + 'static,
        A: Clone + Send + Sync + 'static,
    {
        let mut answers = self.solved.iter().filter_map(|solved| solved.downcast_ref::<(A, Q)>());
        let known = answers.find(|(_, asked)| *asked == question).map(|(answer, _)| answer.clone());
        known.ok_or(Failure::Unsolved(Box::new(|rng| Box::new((work(&question, rng), question)))))
    }

    pub fn zone(&self) -> Zone {
        self.settings.calendar.zone
    }

    /// The date where the request was made.
    pub fn today(&self) -> Day {
        self.settings.calendar.day(self.now)
    }

    pub fn end_of_today(&self) -> Timestamp {
        self.settings.calendar.end(self.today())
    }

    pub async fn streak(&mut self, player: PlayerId) -> Result<Streak, StoreError> {
        let today = self.today();
        self.tx.streak(player.into(), &self.settings.calendar, today).await
    }

    pub async fn is_banned(&mut self, player: PlayerId) -> Result<bool, StoreError> {
        match self.request.place.server.filter(|_| self.settings.has_bans) {
            Some(server) => self.tx.is_banned(server, player, self.now).await,
            None => Ok(false),
        }
    }

    /// Whether stats or a leaderboard may be posted for all to see. A yes counts toward the
    /// player's limit.
    pub fn may_post_report(&self) -> bool {
        let (public_replies, player) = (&self.service.public_replies, self.player);
        let is_allowed =
            self.require_allowed_channel().is_ok() && public_replies.allows(player, self.now);
        if is_allowed {
            public_replies.count(player, self.now);
        }
        is_allowed || self.request.place.server.is_none()
    }

    /// Each game that is given up leaves a board, so a player who keeps doing that may post no more
    /// for a while.
    pub fn may_post_game(&self) -> bool {
        self.request.place.server.is_none() || self.service.give_ups.allows(self.player, self.now)
    }

    pub async fn games(&mut self, wanted: WantedGames) -> Result<Vec<StoredGame>, StoreError> {
        match self.preloaded.take_if(|(known, _)| *known == wanted) {
            Some((_, games)) => Ok(games),
            None => self.tx.games(wanted).await,
        }
    }

    pub fn refuse_move(&self, error: MoveError, game: &Game) -> Refusal {
        Refusal::of_move(self.request, game, error)
    }

    /// Whether the bot can post and edit here without an interaction's token.
    pub fn can_use_channel(&self) -> bool {
        self.request.bot_is_present && self.settings.has_bot != Some(false)
    }

    pub fn server(&self) -> Result<ServerId, Refusal> {
        self.request.place.server.ok_or(Refusal::OnlyInServers)
    }

    /// The language of what everyone in the channel sees.
    pub fn public_wording(&self) -> Wording {
        self.settings.language.or(self.request.server_wording).unwrap_or(self.wording)
    }

    pub fn wording(&self, is_private: bool) -> Wording {
        let is_private = is_private || !self.request.can_reply_publicly;
        if is_private { self.wording } else { self.public_wording() }
    }

    /// Only starting a game is restricted, so that a change of settings strands no running game.
    pub fn require_allowed_channel(&self) -> Result<(), Refusal> {
        let Self { settings, request, .. } = self;
        let is_allowed = settings.allows_play(request.place.channel, request.parent_channel);
        if is_allowed { Ok(()) } else { Err(Refusal::WrongChannel(settings.channels.clone())) }
    }

    pub fn require_public_replies(&self) -> Result<(), Refusal> {
        if self.request.can_reply_publicly { Ok(()) } else { Err(Refusal::CannotShare) }
    }

    /// For a game that takes several people.
    pub fn require_other_players(&self) -> Result<(), Refusal> {
        self.require_allowed_channel()?;
        self.require_public_replies()?;
        if self.request.is_alone_with_bot() { Err(Refusal::NoCompany) } else { Ok(()) }
    }
}

/// Calls a function in a transaction of its own, and commits that.
macro_rules! transact {
    ($call:ident, $access:ident, $($function:ident)::+($($argument:expr),*)) => {
        // Boxed, or each request's future would be as large as that of the largest action.
        Box::pin(async {
            let mut ctx = $call.$access().await?;
let reply = $($function)::+(&mut ctx, $($argument),*).await?;
            ctx.finish(reply).await
        })
        .await
    };
}

pub(super) use transact;
