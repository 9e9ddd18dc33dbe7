//! The Discord adapter: the only module that knows serenity and twilight.

mod application;
mod attachment;
mod board_delivery;
mod card_picture;
mod commands;
mod connectivity;
pub mod custom_id;
mod delivery;
pub mod emojis;
mod endpoint;
mod flood;
mod gateway;
mod guild_sync;
mod handler;
mod inbound;
mod interaction;
mod messenger;
mod plain_text;
mod rate_limits;
mod registration;
pub mod render;
mod rest;
mod rest_error;
mod route;
mod sweeper;
mod tap_bursts;

pub use application::Application;
pub use endpoint::run_endpoint;
pub use gateway::{GatewayError, probe_gateway, run_gateway};
pub use handler::Handler;
pub use registration::{Registration, check_registration};
pub use rest::Rest;
pub use rest_error::RestError;
