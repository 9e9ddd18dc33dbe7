//! What the bot counts about itself. Every label comes from a fixed set, so none of this grows.

use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Registry, Unit};
use smart_default::SmartDefault;
use strum::IntoStaticStr;

const LATENCY_BUCKETS: [f64; 11] =
    [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Ok,
    Refused,
    Flood,
    Duplicate,
    /// The database was locked or could not be written.
    Unavailable,
    Fault,
    Undelivered,
}

#[derive(SmartDefault)]
pub struct Metrics {
    interactions: Family<[(&'static str, &'static str); 2], Counter>,
    #[default(Histogram::new(LATENCY_BUCKETS))]
    latency: Histogram,
    discord_errors: Family<[(&'static str, String); 1], Counter>,
    pub running_games: Gauge,
    connected: Gauge,
}

impl Metrics {
    pub fn interaction(&self, command: &'static str, outcome: Outcome, took: Duration) {
        self.interactions.get_or_create(&[("command", command), ("outcome", outcome.into())]).inc();
        self.latency.observe(took.as_secs_f64());
    }

    /// A call with no status got no usable answer at all.
    pub fn discord_error(&self, status: Option<u16>) {
        let status = status.map_or_else(|| "none".to_owned(), |status| status.to_string());
        self.discord_errors.get_or_create(&[("status", status)]).inc();
    }

    pub fn set_connected(&self, connected: bool) {
        self.connected.set(connected.into());
    }

    pub fn is_connected(&self) -> bool {
        self.connected.get() == 1
    }

    pub fn to_text(&self) -> String {
        let mut registry = Registry::with_prefix("moo");
        let help = "Interactions, by command and outcome";
        registry.register("interactions", help, self.interactions.clone());
        let help = "From receipt until Discord took the reply";
        registry.register_with_unit("reply", help, Unit::Seconds, self.latency.clone());
        let help = "Failed calls to Discord, by HTTP status";
        registry.register("discord_errors", help, self.discord_errors.clone());
        registry.register("running_games", "Games that have not ended", self.running_games.clone());
        let help = "Whether every shard is connected, or the endpoint is listening";
        registry.register("gateway_connected", help, self.connected.clone());

        let mut text = String::new();
        encode(&mut text, &registry).expect("a string takes any text");
        text
    }
}
