//! The built binary, played against a mock Discord on the loopback interface.

#![cfg(unix)]

mod bot;
mod mock;
mod monkey;
mod player;
mod scratchpad;

mod admin;
mod coach;
mod database;
mod demo;
mod endpoint;
mod first_run;
mod gateway;
mod hosting;
mod play;
mod postgres;
mod power_cut;
mod replies;
mod terminal;
mod tiles;
mod tls;
mod together;
