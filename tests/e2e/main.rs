//! The built binary, played against a mock Discord on the loopback interface.

#![cfg(unix)]

mod bot;
mod mock;
mod player;

mod coach;
mod database;
mod first_run;
mod gateway;
mod hosting;
mod play;
mod replies;
mod terminal;
