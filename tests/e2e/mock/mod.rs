//! The demo's imitation of Discord, with a gateway and with faults on demand.

mod gateway;
#[path = "../../../src/demo/imitation.rs"]
#[allow(dead_code, reason = "no test skips ids")]
pub mod imitation;
#[path = "../../../src/demo/limits.rs"]
mod limits;
mod rest;

use std::collections::HashMap;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::mpsc::UnboundedSender;

pub use gateway::Order;
pub use imitation::{APPLICATION, Message, Sender, next_id};
pub use rest::Fault;

pub const TOKEN: &str = "mock.bot.token";
pub const SIGNING_KEY: [u8; 32] = [7; 32];
/// Only keeps a broken test from hanging.
pub const TEST_TIMEOUT: Duration = Duration::from_secs(45);

#[derive(Default)]
pub struct State {
    imitation: imitation::Imitation,
    /// Each is spent on the next request whose method and path contain its text.
    pub faults: Vec<(String, Fault)>,
    pub calls: Vec<String>,
    pub identifies: u64,
    /// When each shard identified.
    pub shards: Vec<(Value, std::time::Instant)>,
    /// The servers that the bot is in.
    pub servers: Vec<u64>,
    pub files: HashMap<String, Vec<u8>>,
    /// Whether a repeated callback gets 10062, as it often does.
    pub calls_repeats_unknown: bool,
    pub resumes: u64,
    pub ignores_resumes: bool,
    /// How many of the next sockets get no answer to their handshake.
    pub hanging_handshakes: u32,
    /// How many of the next sockets open, and then send no Hello.
    pub silent_sockets: u32,
    pub shard_count: u32,
    pub max_concurrency: u32,
    pub has_user_install: bool,
    pub gateway_url: String,
    /// The close code that every new socket gets at once.
    pub closes_sockets: Option<u16>,
    /// Whether an identify gets op 9, and then a dropped socket.
    pub drops_identifies: bool,
    pub drops_embeds: bool,
    pub takes_emojis: bool,
    socket: Option<UnboundedSender<Order>>,
}

impl Deref for State {
    type Target = imitation::Imitation;

    fn deref(&self) -> &Self::Target {
        &self.imitation
    }
}

impl DerefMut for State {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.imitation
    }
}

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Discord {
    pub async fn start() -> Self {
        let api = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let sockets = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let gateway_url = format!("ws://{}/", sockets.local_addr().unwrap());
        let state = State {
            gateway_url,
            has_user_install: true,
            shard_count: 1,
            max_concurrency: 1,
            ..State::default()
        };
        let url = format!("http://{}", api.local_addr().unwrap());
        let discord = Self { url, state: Arc::new(Mutex::new(state)) };
        tokio::spawn(rest::serve(api, discord.clone()));
        tokio::spawn(gateway::serve(sockets, discord.clone()));
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn order(&self, order: Order) {
        self.state().socket.as_ref().unwrap().send(order).ok();
    }

    pub fn fail_next(&self, call: &str, fault: Fault) {
        self.state().faults.push((call.to_owned(), fault));
    }

    pub async fn until<T>(&self, what: &str, check: impl Fn(&State) -> Option<T>) -> T {
        eventually(what, || check(&self.state())).await
    }

    /// Waits until these are all the messages that everyone can see.
    pub async fn until_only(&self, expected: &[&Message]) {
        let public = |state: &State| {
            state.messages.values().filter(|m| !m.is_private).map(|m| m.id).collect::<Vec<_>>()
        };
        let expected: Vec<_> = expected.iter().map(|message| message.id).collect();
        self.until("the old boards to go", |state| (public(state) == expected).then_some(())).await;
    }
}

pub async fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let began = std::time::Instant::now();
    while began.elapsed() < TEST_TIMEOUT {
        if let Some(value) = check() {
            return value;
        }
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    panic!("gave up waiting for {what}");
}

impl Message {
    pub fn text(&self) -> String {
        let embed = &self.body["embeds"][0];
        let parts = [&self.body["content"], &embed["title"], &embed["description"]];
        parts.map(|part| part.as_str().unwrap_or_default()).join("\n")
    }

    #[track_caller]
    pub fn shows(&self, text: &str) -> &Self {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn refuses(&self, cause: &str) {
        assert!(self.shows(cause).is_private, "everyone can see:\n{}", self.text());
    }
}
