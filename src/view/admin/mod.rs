//! The screens of `/moo-admin`.

pub mod moderation;
pub mod settings;
pub mod word_lists;
