//! Why the process ends, with a remedy and an exit status.

use std::path::PathBuf;

use super::config::ConfigError;

use crate::discord::{GatewayError, RestError};
use crate::store::{ImportError, StoreError};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}.")]
    Config(#[from] ConfigError),
    #[error(
        "Discord rejected the token. It may have been reset: get a new one on the Bot page of \
         your application at https://discord.com/developers/applications, and set DISCORD_TOKEN \
         to it."
    )]
    Token,
    #[error("{0}.{remedy}", remedy = network_remedy(.0))]
    Discord(RestError),
    #[error("{0}.")]
    Gateway(GatewayError),
    #[error("{0}: {1}.{remedy}", remedy = remedy(.1))]
    Database(String, StoreError),
    #[error("nothing was imported: {0}.")]
    Import(ImportError),
    #[error("{path} cannot be restored, and nothing was changed: {1}.", path = .0.display())]
    Backup(PathBuf, StoreError),
    #[error("{0} cannot be listened on: {1}. Choose another address.")]
    Listen(&'static str, std::io::Error),
    #[error("{0}")]
    Usage(String),
    #[error("{0} of the checks failed.")]
    Doctor(usize),
    #[error("{0}")]
    Io(#[from] std::io::Error),
}

impl Failure {
    /// The statuses follow sysexits.h. `docs/hosting.md` and `deploy/moo.service` list them.
    pub fn exit_status(&self) -> u8 {
        use StoreError::*;
        match self {
            Self::Doctor(_) | Self::Io(_) => 1,
            Self::Usage(_) => 2,
            Self::Database(_, Unwritable(_)) => 74,
            Self::Database(_, Busy | Unreachable(_) | Uncertain(_)) => 75,
            Self::Database(_, Denied(_) | Unsuitable(_)) => 78,
            Self::Database(..) | Self::Backup(..) | Self::Import(_) => 65,
            Self::Discord(RestError::PlainText) => 78,
            Self::Discord(_) | Self::Gateway(GatewayError::RecommendedShards) => 69,
            Self::Gateway(_) => 76,
            Self::Token => 77,
            Self::Config(_) | Self::Listen(..) => 78,
        }
    }

    pub fn database(name: impl ToString) -> impl FnOnce(StoreError) -> Self {
        move |error| Self::Database(name.to_string(), error)
    }
}

fn network_remedy(error: &RestError) -> &'static str {
    match error {
        RestError::PlainText => " Use https in DISCORD_API_URL.",
        _ if error.status() == Some(429) => "",
        _ => " Check the network, and DISCORD_API_URL if it is set.",
    }
}

fn remedy(error: &StoreError) -> &'static str {
    use StoreError::*;
    match error {
        Unwritable(_) => " Check the free space, and the permissions of the file and its folder.",
        Damaged(_) => " Put a backup in its place with `moo restore FILE`.",
        Newer(_) => " Upgrade Moo, or restore the snapshot that was taken before the upgrade.",
        Foreign(_) | Missing | Denied(_) | Unsuitable(_) => " Check DATABASE_URL.",
        Unreachable(_) | Uncertain(_) => " Check that the server is running, and DATABASE_URL.",
        Busy => " Close that program, and try again.",
        Duplicate | Deadlock | Invalid(_) | Other(_) => "",
    }
}

impl From<RestError> for Failure {
    fn from(error: RestError) -> Self {
        if error.is_bad_token() { Self::Token } else { Self::Discord(error) }
    }
}

impl From<GatewayError> for Failure {
    fn from(error: GatewayError) -> Self {
        if matches!(error, GatewayError::Token) { Self::Token } else { Self::Gateway(error) }
    }
}
