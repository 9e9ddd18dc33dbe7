//! `moo demo`: the real bot in a make-believe server, shown in a browser.
//!
//! The bot calls an imitation of Discord over loopback, exactly as it calls Discord. The page shows
//! the messages that arrive there, and knows nothing of the game.

mod imitation;
pub mod limits;
mod markdown;
mod simulation;
mod web;

use std::collections::HashMap;
use std::convert::Infallible;
use std::error::Error;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::body::Bytes;
use parking_lot::{Mutex, MutexGuard};
use tokio::net::TcpListener;

use crate::common::{ChannelId, Redacted, ServerId, Timestamp};
use crate::discord::{Application, Handler, Rest};
use crate::service::Service;
use crate::store::{Store, StoreError};
use imitation::Imitation;

const SERVER: ServerId = ServerId(1);
const CHANNEL: ChannelId = ChannelId(2);
const DISCORD_EPOCH: i64 = 1_420_070_400_000;
const BETWEEN_SWEEPS: Duration = Duration::from_millis(250);

pub struct Demo {
    port: u16,
    service: Arc<Service>,
    /// Set once the imitation is listening, since the bot begins by calling it.
    handler: OnceLock<Arc<Handler>>,
    /// How far the demo's clock is ahead of the real one, in milliseconds.
    ahead: Arc<AtomicI64>,
    discord: Mutex<Imitation>,
    /// The uploads of the visitor and of the bot, by id.
    files: Mutex<HashMap<u64, Bytes>>,
    /// Held while time passes, so that two presses make two whole days.
    passing_time: tokio::sync::Mutex<()>,
}

impl Demo {
    /// Plays the two weeks before today, and posts today's card.
    pub async fn start(
        store: Store,
        listener: TcpListener,
    ) -> Result<Arc<Self>, Box<dyn Error + Send + Sync>> {
        let ahead = Arc::new(AtomicI64::new(0));
        let offset = Arc::clone(&ahead);
        let clock = move || Timestamp(Timestamp::now().0 + offset.load(Relaxed));
        let demo = Arc::new(Self {
            port: listener.local_addr()?.port(),
            service: Arc::new(Service::new(store, Box::new(clock), rand::make_rng())),
            handler: OnceLock::new(),
            ahead,
            discord: Mutex::default(),
            files: Mutex::default(),
            passing_time: tokio::sync::Mutex::default(),
        });
        tokio::spawn(axum::serve(listener, web::routes(Arc::clone(&demo))).into_future());

        let token = Redacted::new("demo".to_owned());
        let rest = Rest::new(&token, Some(demo.origin()), Arc::default()).await?;
        let application = Application::fetch(&rest).await?;
        let handler = Handler::new(Arc::clone(&demo.service), rest, &application, Arc::default());
        handler.try_to_register(&application).await;
        let handler = Arc::new(handler);
        let uploader = Arc::clone(&handler);
        tokio::spawn(async move { uploader.upload_tiles_forever().await });
        demo.play_history().await?;
        demo.handler.get_or_init(|| handler).sweep_now().await?;
        Ok(demo)
    }

    pub fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// The bot's own sweeper would take a jump of the clock for an outage.
    pub async fn sweep_forever(&self) -> Infallible {
        loop {
            tokio::time::sleep(BETWEEN_SWEEPS).await;
            let _still = self.passing_time.lock().await;
            if let Err(error) = self.sweep().await {
                tracing::error!(%error, "timed jobs could not be run");
            }
        }
    }

    async fn sweep(&self) -> Result<(), StoreError> {
        let Some(handler) = self.handler.get() else { return Ok(()) };
        handler.sweep_now().await
    }

    fn set_clock(&self, time: Timestamp) {
        self.ahead.store(time.0 - Timestamp::now().0, Relaxed);
    }

    /// Its ids begin with the demo's time, as Discord's begin with the real one.
    fn discord(&self) -> MutexGuard<'_, Imitation> {
        imitation::skip_ids_to(((self.service.now().0 - DISCORD_EPOCH) << 22).cast_unsigned());
        self.discord.lock()
    }
}
