//! What the gateway's thread tells its supervisor.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use serde_json::Value;
use serenity::all::ShardMessenger;
use tokio::sync::mpsc;
use tokio::time::Instant;

use crate::discord::inbound::Inbound;

pub enum Signal {
    Interaction(Box<Inbound>, Instant),
    Unreadable(Value, Instant),
    /// The thread is alive. Tells whether every shard is connected.
    Status(bool),
    /// A shard has opened a socket to identify on.
    Identifying,
    Warning(String),
    Fatal(GatewayError),
    Dead,
}

/// Sends signals from the gateway's thread to its supervisor.
#[derive(Clone)]
pub struct SignalSender {
    pub signals: mpsc::UnboundedSender<Signal>,
    pub shards: Arc<Mutex<HashMap<u32, ShardMessenger>>>,
}

impl SignalSender {
    pub fn report(&self, signal: Signal) {
        self.signals.send(signal).ok();
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum GatewayError {
    #[error("Discord rejected the token")]
    Token,
    #[error(
        "Discord rejected the number of shards. Raise the total in MOO_SHARDS, or unset it and Moo will ask for the right number; behind a proxy, check what that answers to /gateway/bot"
    )]
    Shards,
    #[error("Discord rejected the gateway's version or intents. Upgrade Moo")]
    Protocol,
}
