//! serenity's client, on a thread of its own.
//!
//! After some kinds of close, its shard polls the dead socket in a loop that never yields. On a
//! shared runtime that would stop every reply, and the handling of signals too.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serenity::all::{
    ActivityData, ClientBuilder, ConnectionStage, Context, Event, GatewayIntents, Http,
    RawEventHandler, ShardManager, ShardMessenger, async_trait,
};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, Sleep, sleep, timeout};

use super::log_tap;
use super::signal::{Signal, SignalSender};
use crate::common::Shards;
use crate::discord::inbound;

const STATUS_INTERVAL: Duration = Duration::from_millis(500);
/// With no status for this long, the thread is stuck.
const SILENCE: Duration = Duration::from_secs(4);
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Connection {
    signals: mpsc::UnboundedReceiver<Signal>,
    shards: Arc<Mutex<HashMap<u32, ShardMessenger>>>,
    /// Sending asks for a clean close. Dropping ends the thread without one.
    shutdown: Option<oneshot::Sender<oneshot::Sender<()>>>,
    silence: std::pin::Pin<Box<Sleep>>,
}

impl Connection {
    pub fn open(http: Http, url: String, own: Shards) -> Self {
        let (channel, signals) = mpsc::unbounded_channel();
        let (shutdown, shutdown_requested) = oneshot::channel();
        let sender = SignalSender { signals: channel, shards: Arc::default() };
        let shards = Arc::clone(&sender.shards);
        // A thread that fails to start, or panics, drops its sender and so counts as dead.
        let thread = std::thread::Builder::new().name("gateway".to_owned()).spawn(move || {
            let _tap = tracing::subscriber::set_default(log_tap::subscriber(sender.clone()));
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(run(http, url, own, sender, shutdown_requested));
            std::io::Result::Ok(())
        });
        drop(thread);
        Self { signals, shards, shutdown: Some(shutdown), silence: Box::pin(sleep(SILENCE)) }
    }

    pub async fn next(&mut self) -> Signal {
        let signal = tokio::select! {
            biased;
            signal = self.signals.recv() => signal.unwrap_or(Signal::Dead),
            () = &mut self.silence => Signal::Dead,
        };
        if let Signal::Status(_) = signal {
            self.silence.as_mut().reset(Instant::now() + SILENCE);
        }
        signal
    }

    /// Ends the sessions, so that the bot shows as offline at once.
    pub async fn shut_down(&mut self) {
        let (done, finished) = oneshot::channel();
        if self.shutdown.take().is_some_and(|shutdown| shutdown.send(done).is_ok()) {
            timeout(SHUTDOWN_TIMEOUT, finished).await.ok();
        }
    }

    /// Lets the thread end, and returns the signals that had not been read.
    pub fn close(mut self) -> impl Iterator<Item = Signal> {
        // A spinning shard still reads its orders, and gives up on one that it cannot send.
        for shard in self.shards.lock().unwrap_or_else(PoisonError::into_inner).values() {
            shard.set_activity(Some(activity()));
        }
        self.shutdown = None;
        std::iter::from_fn(move || self.signals.try_recv().ok())
    }
}

fn activity() -> ActivityData {
    ActivityData::playing("/moo start")
}

async fn run(
    http: Http,
    url: String,
    own: Shards,
    sender: SignalSender,
    shutdown_requested: oneshot::Receiver<oneshot::Sender<()>>,
) {
    let client = ClientBuilder::new_with_http(http, GatewayIntents::empty())
        .activity(activity())
        .raw_event_handler(sender.clone());
    let Ok(Ok(mut client)) = timeout(SILENCE, client).await else { return };
    // The builder asks for the address itself, and on any error falls back to the real Discord.
    *client.ws_url.lock().await = url;
    let manager = Arc::clone(&client.shard_manager);
    tokio::select! {
        // The range includes its end, despite its type.
        // It fails only for reasons that the log tap has reported by then.
        _ = client.start_shard_range(own.first..own.last, own.total) => {}
        () = report_status(&sender, &manager, own) => {}
        shutdown = shutdown_requested => if let Ok(done) = shutdown {
            manager.shutdown_all().await;
            done.send(()).ok();
        },
    }
}

async fn report_status(sender: &SignalSender, manager: &ShardManager, own: Shards) {
    loop {
        let runners = manager.runners.lock().await;
        let connected =
            runners.values().filter(|runner| runner.stage == ConnectionStage::Connected);
        sender.report(Signal::Status(connected.count() == own.count() as usize));
        drop(runners);
        sleep(STATUS_INTERVAL).await;
    }
}

/// Only a raw handler hears of an interaction that serenity failed to parse.
#[async_trait]
impl RawEventHandler for SignalSender {
    async fn raw_event(&self, context: Context, event: Event) {
        let received = Instant::now();
        match event {
            Event::Ready(_) => {
                let mut shards = self.shards.lock().unwrap_or_else(PoisonError::into_inner);
                shards.insert(context.shard_id.0, context.shard);
            }
            Event::InteractionCreate(event) => {
                if let Some(inbound) = inbound::read(&event.interaction) {
                    self.report(Signal::Interaction(Box::new(inbound), received));
                }
            }
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                self.report(Signal::Unreadable(event.value, received));
            }
            Event::Unknown(event) if event.kind == "READY" => {
                self.report(Signal::Warning("READY could not be read".to_owned()));
            }
            _ => {}
        }
    }
}
