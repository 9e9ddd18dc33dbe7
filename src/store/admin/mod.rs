//! A server's settings and word lists, and whether the bot is still in it.

mod bans;
mod log;
mod membership;
pub mod settings;
mod word_lists;
