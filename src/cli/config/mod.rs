//! Config, from the environment or else from `.env`. No error repeats a value.

mod env_file;
mod token;

use std::collections::{BTreeSet, HashMap};
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use tracing::level_filters::LevelFilter;

pub use token::read_token;

use crate::common::{Redacted, Shards};
use crate::store::{Database, UrlError};

pub const ENV_FILE: &str = ".env";
pub const METRICS_LISTEN: &str = "MOO_METRICS_LISTEN";
pub const HTTP_LISTEN: &str = "MOO_HTTP_LISTEN";
const SHARDS: &str = "MOO_SHARDS";
const TOKEN: &str = "DISCORD_TOKEN";
const DATABASE: &str = "DATABASE_URL";
const API: &str = "DISCORD_API_URL";
const LOG: &str = "MOO_LOG";
const KNOWN: [&str; 7] = [TOKEN, DATABASE, HTTP_LISTEN, SHARDS, METRICS_LISTEN, LOG, API];

/// How interactions arrive.
#[derive(Clone, Copy, Debug)]
pub enum InteractionSource {
    Gateway(Option<Shards>),
    Endpoint(SocketAddr),
}

impl InteractionSource {
    /// What to change, if Discord sends interactions the other way.
    pub fn mismatch(self, has_endpoint_url: bool) -> Option<&'static str> {
        match (self, has_endpoint_url) {
            (Self::Gateway(_), true) => Some(
                "Discord sends commands to an Interactions Endpoint URL. Clear it in the \
                 Developer Portal, or set MOO_HTTP_LISTEN",
            ),
            (Self::Endpoint(_), false) => Some(
                "Discord sends commands to the gateway. Set the Interactions Endpoint URL in the \
                 Developer Portal while Moo runs",
            ),
            _ => None,
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConfigError {
    #[error("{ENV_FILE} cannot be used: {0}")]
    File(String),
    #[error("line {0} of {ENV_FILE} {1}. Write each setting as NAME=value")]
    Line(usize, &'static str),
    #[error("--env-file names {}, and there is no such file", .0.display())]
    NoFile(PathBuf),
    #[error("{found} is not one of Moo's settings. If you meant {meant}, correct it")]
    Misspelled { found: String, meant: &'static str },
    #[error("{DATABASE} {0}")]
    Database(#[from] UrlError),
    #[error("{0} {1}")]
    Value(&'static str, &'static str),
    #[error(
        "{TOKEN} {0}. The token is on the Bot page of your application at \
         https://discord.com/developers/applications, under Reset Token"
    )]
    Token(&'static str),
    #[error(
        "{TOKEN} is not set{0}. Put it in {ENV_FILE} or the environment, or run `moo` in a \
         terminal to be guided. To play with no token, run `moo play`"
    )]
    NoToken(&'static str),
}

/// Each setting is checked when it is asked for, so a command fails only on those that it needs.
pub struct Config {
    path: PathBuf,
    file: HashMap<String, String>,
}

impl Config {
    /// `.env` may be missing, but a file that was named may not.
    pub fn load(named: Option<&Path>) -> Result<Self, ConfigError> {
        if let Some(path) = named.filter(|path| !path.is_file()) {
            return Err(ConfigError::NoFile(path.to_owned()));
        }
        let path = named.unwrap_or(Path::new(ENV_FILE)).to_owned();
        Ok(Self { file: env_file::read(&path)?, path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Finds the names, in the file or the environment, that look like a typo for a setting that is
    /// not set.
    pub fn misspellings(&self) -> Vec<ConfigError> {
        let environment = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        let names: BTreeSet<_> = environment.chain(self.file.keys().cloned()).collect();
        let misspelling = |found: String| {
            let is_close = |known: &&str| {
                strsim::osa_distance(&found.to_uppercase(), known) <= 1 + known.len() / 12
            };
            let meant =
                KNOWN.into_iter().filter(|known| self.get(known).is_none()).find(is_close)?;
            (found != meant).then_some(ConfigError::Misspelled { found, meant })
        };
        names.into_iter().filter_map(misspelling).collect()
    }

    /// Warns of each misspelled setting. Refuses one that would start a new, empty database.
    pub fn check_spelling(&self) -> Result<(), ConfigError> {
        for error in self.misspellings() {
            let is_new = matches!(self.database()?, Database::File(file) if !file.path().exists());
            if is_new && matches!(error, ConfigError::Misspelled { meant: DATABASE, .. }) {
                return Err(error);
            }
            anstream::eprintln!("moo: warning: {error}.");
        }
        Ok(())
    }

    /// Whether every user of this machine can read a token or a password in the file.
    pub fn exposes_secret(&self) -> bool {
        let value = |name| self.file.get(name).map_or("", String::as_str);
        let has_secret = !value(TOKEN).is_empty() || value(DATABASE).starts_with("postgres");
        has_secret && env_file::is_public(&self.path)
    }

    /// A copy of `.env.example` is as public as the example.
    pub fn protect_secrets(&self) {
        let file = self.path.display();
        match self.exposes_secret().then(|| env_file::make_private(&self.path)) {
            Some(Ok(())) => tracing::info!(%file, "only its owner can read the settings now"),
            Some(Err(error)) => {
                tracing::warn!(%file, %error, "anyone here can read the secrets in the settings")
            }
            None => {}
        }
    }

    /// An empty value counts as none.
    fn get(&self, name: &str) -> Option<String> {
        let from_environment =
            std::env::var_os(name).map(|value| value.to_string_lossy().into_owned());
        let values = from_environment.iter().chain(self.file.get(name));
        values.map(|value| value.trim()).find(|value| !value.is_empty()).map(str::to_owned)
    }

    pub fn token(&self) -> Result<Redacted<String>, ConfigError> {
        let is_misnamed = Path::new(".env.txt").exists();
        let hint = if is_misnamed { " (there is a .env.txt: rename it to .env)" } else { "" };
        read_token(&self.get(TOKEN).ok_or(ConfigError::NoToken(hint))?)
    }

    /// Keeps whatever else `.env` holds.
    pub fn save_token(&self, token: &Redacted<String>) -> Result<(), ConfigError> {
        env_file::set(&self.path, TOKEN, token.expose())
    }

    pub fn database(&self) -> Result<Database, ConfigError> {
        let url = self.get(DATABASE).unwrap_or_else(|| "sqlite://moo.db".to_owned());
        Ok(Database::from_url(&url)?)
    }

    pub fn api_url(&self) -> Result<Option<String>, ConfigError> {
        self.parse(API, "must be an address such as http://127.0.0.1:3000", |text| {
            let url = reqwest::Url::parse(text)
                .ok()
                .filter(|url| matches!(url.scheme(), "http" | "https"))?;
            // Requests add this part themselves.
            Some(url.as_str().trim_end_matches('/').trim_end_matches("/api/v10").to_owned())
        })
    }

    pub fn metrics_address(&self) -> Result<Option<SocketAddr>, ConfigError> {
        self.address(METRICS_LISTEN)
    }

    pub fn interaction_source(&self) -> Result<InteractionSource, ConfigError> {
        let expected = "must be shards out of a total, such as 0-3/16";
        let shards = self.parse(SHARDS, expected, |text| text.parse().ok())?;
        match (self.address(HTTP_LISTEN)?, shards) {
            (Some(_), Some(_)) => Err(ConfigError::Value(
                SHARDS,
                "is for the gateway, which MOO_HTTP_LISTEN replaces. Unset one of the two",
            )),
            (Some(address), None) => Ok(InteractionSource::Endpoint(address)),
            (None, shards) => Ok(InteractionSource::Gateway(shards)),
        }
    }

    fn address(&self, name: &'static str) -> Result<Option<SocketAddr>, ConfigError> {
        self.parse(name, "must be an address and port, such as 127.0.0.1:9100", |text| {
            text.to_socket_addrs().ok()?.next()
        })
    }

    pub fn log_level(&self) -> Result<LevelFilter, ConfigError> {
        let level =
            self.parse(LOG, "must be error, warn, info or debug", |text| text.parse().ok())?;
        Ok(level.unwrap_or(LevelFilter::INFO))
    }

    fn parse<T>(
        &self,
        name: &'static str,
        expected: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, ConfigError> {
        self.get(name)
            .map(|text| parse(&text).ok_or(ConfigError::Value(name, expected)))
            .transpose()
    }
}
