//! One request, with its transaction and its server's settings.

use super::fair_queue::Turn;
use super::{Answer, Call, Failure, Service};
use crate::common::{Day, PlayerId, ServerId, Timestamp, Wording, Zone};
use crate::guild::ServerSettings;
use crate::modes::{Game, MoveError};
use crate::protocol::{Action, ActionClass, Change, LoggedChange, Refusal, Reply, Request, Target};
use crate::store::{Lock, Result, StoreError, StoredGame, Tx, WantedGames};

pub struct Context<'a> {
    pub service: &'a Service,
    pub request: &'a Request,
    /// Who asks, and in what language.
    pub player: PlayerId,
    pub wording: Wording,
    pub tx: Tx,
    pub access: Access,
    pub now: Timestamp,
    pub settings: ServerSettings,
    /// The games of a guess or a tap, which were read together with the settings.
    preloaded: Option<(WantedGames, Vec<StoredGame>)>,
    _turn: Turn,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Reads without waiting for a lock. Opening a form needs this, since a form cannot be
    /// deferred.
    Read,
    /// Like `Read`, for stats, leaderboards and exports, which may be slow.
    Report,
    /// Writes the player's and the channel's rows. It fails if the request has been handled before.
    Write,
    /// Like `Write`, and may also change the server's settings and lists.
    Administer,
    /// Like `Write`, but shuts out every other writer, so it may change any row.
    WriteExclusive,
    /// Like `Write`, for a request that has already committed once.
    WriteAgain,
}

impl Access {
    fn writes(self) -> bool {
        !matches!(self, Self::Read | Self::Report)
    }
}

impl<'a> Context<'a> {
    pub async fn begin(call: Call<'a>, access: Access) -> Result<Self, Failure> {
        let Call { service, request } = call;
        let server = request.place.server;
        let mut locks = vec![Lock::Player(request.player.id), Lock::Channel(request.place.channel)];
        locks.extend(server.filter(|_| access == Access::Administer).map(Lock::Server));
        let queue = match access {
            Access::Read => &service.reads,
            Access::Report => &service.reports,
            _ => &service.writes,
        };
        let _turn = queue.wait(request).await.ok_or(StoreError::Busy)?;
        let mut tx = match access {
            Access::Read => service.store.read().await?,
            Access::Report => service.store.report().await?,
            Access::WriteExclusive => service.store.write(&[Lock::Everything]).await?,
            Access::Write | Access::Administer | Access::WriteAgain => {
                service.store.write(&locks).await?
            }
        };
        let now = service.now();
        if access.writes() && access != Access::WriteAgain {
            tx.insert_receipt(request.id, now);
        }
        let wanted = match request.action {
            Action::Guess { target: Target::Game(id), .. }
            | Action::Keypad(id, _)
            | Action::Notes(id, _) => Some(WantedGames::One(id)),
            Action::Guess { .. } => {
                Some(WantedGames::Running(request.place.channel, request.player.id))
            }
            _ => None,
        };
        let (mut settings, preloaded) = match wanted {
            Some(wanted) => tx
                .settings_and_games(server, wanted)
                .await
                .map(|(settings, games)| (settings, Some((wanted, games))))?,
            None => (tx.server_settings(server).await?, None),
        };
        if server.is_none() {
            settings.calendar = tx.home_calendar(request.player.id).await?;
        }
        if let Some(server) =
            server.filter(|_| request.bot_is_present && !settings.is_installed && access.writes())
        {
            tx.lock(Lock::Server(server));
            tx.mark_installed(server);
        }
        let (player, wording) = (request.player.id, request.wording);
        let mut ctx =
            Self { service, request, player, wording, tx, access, now, settings, preloaded, _turn };
        if matches!(request.action.class(), ActionClass::Play | ActionClass::Tap)
            && ctx.is_banned(request.player.id).await?
        {
            return Err(Refusal::Banned.into());
        }
        Ok(ctx)
    }

    pub fn zone(&self) -> Zone {
        self.settings.calendar.zone
    }

    /// The date where the request was made.
    pub fn today(&self) -> Day {
        self.zone().day(self.now)
    }

    pub async fn is_banned(&mut self, player: PlayerId) -> Result<bool> {
        match self.request.place.server.filter(|_| self.settings.has_bans) {
            Some(server) => self.tx.is_banned(server, player, self.now).await,
            None => Ok(false),
        }
    }

    /// Whether stats or a leaderboard may be posted for all to see. A yes counts toward the
    /// player's limit.
    pub fn may_post_report(&self) -> bool {
        let public_replies = &self.service.public_replies;
        let player = self.player;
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

    pub async fn games(&mut self, wanted: WantedGames) -> Result<Vec<StoredGame>> {
        Ok(match (self.preloaded.take_if(|(known, _)| *known == wanted), wanted) {
            (Some((_, games)), _) => games,
            (None, WantedGames::One(id)) => Vec::from_iter(self.tx.game(id).await?),
            (None, WantedGames::Running(channel, player)) => {
                self.tx.running_games(channel, player).await?
            }
        })
    }

    /// Adds a change that this request has made to the server's log.
    pub fn log(&mut self, change: Change) -> Result<(), Refusal> {
        let logged = LoggedChange { change, admin: self.request.player.clone(), at: self.now };
        self.tx.log_change(self.server()?, self.request.id, &logged);
        Ok(())
    }

    pub async fn finish(self, reply: Reply) -> Answer {
        self.commit().await?;
        Ok(reply)
    }

    pub async fn commit(self) -> Result<()> {
        if self.access.writes() { self.tx.commit().await } else { Ok(()) }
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
        if self.settings.allows_play(self.request.place.channel, self.request.parent_channel) {
            Ok(())
        } else {
            Err(Refusal::WrongChannel(self.settings.channels.clone()))
        }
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
            let access = $crate::service::context::Access::$access;
            let mut ctx = $crate::service::context::Context::begin($call, access).await?;
            let reply = $($function)::+(&mut ctx, $($argument),*).await?;
            ctx.finish(reply).await
        })
        .await
    };
}

pub(super) use transact;
