//! Listens to serenity's log, the only place where it tells of a rejected shard or a new identify.
//!
//! It is also all that reaches our own log from serenity, whose spans and other events can hold
//! tokens.

use std::fmt;

use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use super::GatewayError;
use super::signal::{Signal, SignalSender};

const TARGETS: [&str; 3] = [
    "serenity::gateway::shard",
    "serenity::gateway::bridge::shard_queuer",
    "serenity::gateway::bridge::shard_runner",
];

/// The names of serenity's errors. The end-to-end tests send each close code, so an upgrade that
/// renames one fails them.
const FATAL: [(&str, GatewayError); 6] = [
    ("InvalidAuthentication", GatewayError::Token),
    ("InvalidShardData", GatewayError::Shards),
    ("OverloadedShard", GatewayError::Shards),
    ("InvalidGatewayIntents", GatewayError::Protocol),
    ("DisallowedGatewayIntents", GatewayError::Protocol),
    ("unclean close 4012", GatewayError::Protocol),
];

pub fn subscriber(sender: SignalSender) -> impl Subscriber {
    tracing_subscriber::registry().with(Tap(sender)).with(LevelFilter::INFO)
}

struct Tap(SignalSender);

impl<S: Subscriber> Layer<S> for Tap {
    fn enabled(&self, metadata: &Metadata<'_>, _: Context<'_, S>) -> bool {
        metadata.is_event()
            && *metadata.level() <= Level::INFO
            && TARGETS.contains(&metadata.target())
    }

    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut message = String::new();
        event.record(&mut |field: &Field, value: &dyn fmt::Debug| {
            if field.name() == "message" {
                message = format!("{value:?}");
            }
        });
        if let Some(&(_, error)) = FATAL.iter().find(|(name, _)| message.contains(name)) {
            self.0.report(Signal::Fatal(error));
        } else if message.ends_with("] Running") {
            self.0.report(Signal::Identifying);
        } else if *event.metadata().level() <= Level::WARN {
            self.0.report(Signal::Warning(message));
        }
    }
}
