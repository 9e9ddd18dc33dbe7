//! Why a call to Discord failed.

use std::time::Duration;

pub const UNKNOWN_CHANNEL: i64 = 10003;
pub const UNKNOWN_GUILD: i64 = 10004;
pub const UNKNOWN_MESSAGE: i64 = 10008;
pub const UNKNOWN_WEBHOOK: i64 = 10015;
pub const ALREADY_ACKNOWLEDGED: i64 = 40060;
/// Cloudflare is turning this address away for a while.
pub const CLOUDFLARE_BLOCK: i64 = 40333;
pub const MISSING_ACCESS: i64 = 50001;
/// The user takes no direct messages from the bot, or shares no server with it.
pub const CANNOT_MESSAGE_USER: [i64; 2] = [50007, 50278];
pub const MISSING_PERMISSIONS: i64 = 50013;
pub const THREAD_IS_LOCKED: i64 = 160005;
/// The bot opens them too fast, or has been quarantined for that.
pub const TOO_MANY_DIRECT_MESSAGES: [i64; 2] = [40003, 20026];

/// Holds no URL, since the URL of a reply holds its token.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status} (code {code}): {message}")]
    Refused { status: u16, code: i64, message: String, retry_after: Option<Duration> },
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
    /// Nothing was sent.
    #[error("Discord could not be reached: {0}")]
    NotConnected(String),
    #[error("Discord's answer was not understood")]
    Unreadable,
    #[error(
        "the token was not sent, since that address has no TLS and is not on a private network"
    )]
    PlainText,
    #[error("the call was not made, since Discord has asked for a pause of {0:.0?}")]
    RateLimited(Duration),
    /// A 429 that states no wait. It holds how long Moo chose to wait.
    #[error(
        "Discord has banned this machine's address for a while, after too many refused calls from \
     it. Another program at the same address may be the cause. Wait, or move to another address"
    )]
    Banned(Duration),
    /// One of the attempts got no clear answer, so the call may have taken effect.
    #[error("{0}")]
    Unconfirmed(Box<Self>),
}

impl RestError {
    pub fn is_bad_token(&self) -> bool {
        self.status() == Some(401)
    }

    /// Whether the same call would be refused again.
    pub fn is_final(&self) -> bool {
        self.status().is_some()
            && self.pause_before_retry(Duration::ZERO).is_none()
            && !self.has_code(CLOUDFLARE_BLOCK)
    }

    pub fn status(&self) -> Option<u16> {
        match self {
            Self::Refused { status, .. } => Some(*status),
            Self::RateLimited(_) | Self::Banned(_) => Some(429),
            Self::Unconfirmed(last) => last.status(),
            _ => None,
        }
    }

    pub fn may_have_taken_effect(&self) -> bool {
        match self {
            Self::Unconfirmed(_) => true,
            Self::NotConnected(_) | Self::PlainText => false,
            _ => self.status().is_none_or(|status| status >= 500),
        }
    }

    pub fn has_code(&self, wanted: i64) -> bool {
        match self {
            Self::Refused { code, .. } => *code == wanted,
            Self::Unconfirmed(last) => last.has_code(wanted),
            _ => false,
        }
    }

    pub fn pause_before_retry(&self, backoff: Duration) -> Option<Duration> {
        match self {
            Self::Refused { status: 429, retry_after, .. } => Some(retry_after.unwrap_or(backoff)),
            Self::Refused { status: 500.., .. } | Self::Unreachable(_) | Self::NotConnected(_) => {
                Some(backoff)
            }
            Self::RateLimited(pause) | Self::Banned(pause) => Some(*pause),
            Self::Unconfirmed(last) => last.pause_before_retry(backoff),
            Self::Refused { .. } | Self::Unreadable | Self::PlainText => None,
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let cause = root_cause(&error);
        if error.is_connect() { Self::NotConnected(cause) } else { Self::Unreachable(cause) }
    }
}

/// The innermost cause of a failure to connect, with a remedy if that is a certificate.
pub fn root_cause(error: &dyn std::error::Error) -> String {
    let causes = std::iter::successors(Some(error), |error| error.source());
    let mut cause = causes.last().map(ToString::to_string).unwrap_or_default();
    if cause.contains("certificate") {
        cause += " (check this machine's clock, and that no proxy or firewall intercepts TLS)";
    }
    cause
}

pub type Result<T, E = RestError> = std::result::Result<T, E>;
