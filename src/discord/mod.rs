//! The Discord adapter: the only module that knows serenity.

mod application;
mod boards;
mod commands;
pub mod custom_id;
mod delivery;
mod gateway;
mod handler;
mod inbound;
mod render;
mod rest;
mod sweeper;

pub use application::{Application, Registration};
pub use gateway::{GatewayError, run_gateway};
pub use handler::Handler;
#[cfg(test)]
pub use render::assert_fits;
pub use rest::{Rest, RestError};
