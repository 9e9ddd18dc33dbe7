//! The screens of `/moo-admin`.

pub mod moderation;
pub mod settings;
pub mod upload;
pub mod word_lists;
