//! `/moo-admin`. The dispatcher has checked that an admin is asking, in a server.

pub mod bans;
pub mod dispatch;
pub mod moderation;
pub mod settings;
pub mod word_lists;
