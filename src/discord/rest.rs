//! Calls to Discord's REST API, each with a deadline and a few retries.
//!
//! serenity builds the requests but does not send them. Its client has no timeout, hides how long
//! a 429 lasts or else sleeps through it without bound, and with its limiter on ignores the proxy.

use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{FuturesUnordered, StreamExt};
use serde::Serialize;
use serde_json::Value;
use serenity::all::{BotGateway, CreateAttachment};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::{Instant, sleep_until};

use crate::common::Redacted;
use crate::common::metrics::Metrics;

const MAX_ATTEMPTS: u32 = 5;
const FIRST_BACKOFF: Duration = Duration::from_millis(100);

pub(super) const UNKNOWN_CHANNEL: i64 = 10003;
pub(super) const UNKNOWN_GUILD: i64 = 10004;
pub(super) const UNKNOWN_MESSAGE: i64 = 10008;
pub(super) const UNKNOWN_WEBHOOK: i64 = 10015;
pub(super) const ALREADY_ACKNOWLEDGED: i64 = 40060;

/// Holds no URL, since the URL of a reply holds its token.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status} (code {code}): {message}")]
    Refused { status: u16, code: i64, message: String, retry_after: Option<Duration> },
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
    #[error("Discord's answer was not understood")]
    Unreadable,
}

impl RestError {
    pub fn is_bad_token(&self) -> bool {
        self.status() == Some(401)
    }

    /// Whether the same call would be refused again.
    pub(super) fn is_final(&self) -> bool {
        self.status().is_some() && self.pause_before_retry(Duration::ZERO).is_none()
    }

    pub(super) fn status(&self) -> Option<u16> {
        if let Self::Refused { status, .. } = self { Some(*status) } else { None }
    }

    pub(super) fn has_code(&self, wanted: i64) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    fn pause_before_retry(&self, backoff: Duration) -> Option<Duration> {
        match self {
            Self::Refused { status: 429, retry_after, .. } => Some(retry_after.unwrap_or(backoff)),
            Self::Refused { status: 500.., .. } | Self::Unreachable(_) => Some(backoff),
            Self::Refused { .. } | Self::Unreadable => None,
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |e| e.source());
        Self::Unreachable(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

#[derive(Clone, Copy)]
pub(super) struct RetryPolicy {
    /// No attempt starts after this.
    pub deadline: Instant,
    /// After this long with no answer, another attempt starts. The silent one may only be slow,
    /// so it goes on beside it.
    pub retry_silence_after: Duration,
}

impl RetryPolicy {
    const ORDINARY: Duration = Duration::from_secs(6);

    /// For calls that Discord sets no deadline for.
    pub fn ordinary() -> Self {
        Self { deadline: Instant::now() + Self::ORDINARY, retry_silence_after: Self::ORDINARY / 3 }
    }

    /// For a call that would take effect twice if it arrived twice.
    pub fn one_at_a_time() -> Self {
        Self { retry_silence_after: Self::ORDINARY, ..Self::ordinary() }
    }
}

#[derive(Clone)]
pub struct Rest {
    pub(super) client: reqwest::Client,
    authorization: Redacted<String>,
    pub(super) api_url: Option<String>,
    metrics: Arc<Metrics>,
}

impl Rest {
    pub fn new(token: &Redacted<String>, api_url: Option<String>, metrics: Arc<Metrics>) -> Self {
        let authorization = Redacted::new(format!("Bot {}", token.expose()));
        Self { client: client(api_url.is_some()), authorization, api_url, metrics }
    }

    pub(super) async fn get(&self, route: Route<'_>) -> Result<Value, RestError> {
        self.send(LightMethod::Get, route, None, RetryPolicy::ordinary()).await
    }

    pub(super) fn authorization(&self) -> &str {
        self.authorization.expose()
    }

    pub(super) async fn gateway(&self) -> Result<BotGateway, RestError> {
        serde_json::from_value(self.get(Route::GatewayBot).await?)
            .map_err(|_| RestError::Unreadable)
    }

    pub(super) async fn query(
        &self,
        route: Route<'_>,
        parameters: Vec<(&'static str, String)>,
    ) -> Result<Value, RestError> {
        self.send_with_retries(
            Request::new(route, LightMethod::Get).params(Some(parameters)),
            RetryPolicy::ordinary(),
        )
        .await
    }

    /// An answer with no body comes back as JSON's null.
    pub(super) async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<Payload>,
        policy: RetryPolicy,
    ) -> Result<Value, RestError> {
        let request = match body {
            Some(Payload { json, file: Some(file) }) => {
                let upload = MultipartUpload::Attachments(vec![file]);
                Request::new(route, method).multipart(Some(Multipart {
                    upload,
                    fields: Vec::new(),
                    payload_json: Some(json),
                }))
            }
            body => Request::new(route, method).body(body.map(|body| body.json.into_bytes())),
        };
        self.send_with_retries(request, policy).await
    }

    async fn send_with_retries(
        &self,
        request: Request<'_>,
        policy: RetryPolicy,
    ) -> Result<Value, RestError> {
        let (mut in_flight, mut attempts) = (FuturesUnordered::new(), 0);
        loop {
            attempts += 1;
            let left = policy.deadline.saturating_duration_since(Instant::now());
            in_flight.push(self.attempt(request.clone(), left.max(policy.retry_silence_after)));
            let mut next_at = Instant::now() + policy.retry_silence_after;
            loop {
                let may_retry = |at| attempts < MAX_ATTEMPTS && at < policy.deadline;
                let error = tokio::select! {
                    Some(result) = in_flight.next() => match result {
                        Ok(answer) => return Ok(answer),
                        Err(error) => error,
                    },
                    () = sleep_until(next_at), if may_retry(next_at) => break,
                };
                self.metrics.discord_error(error.status());
                let Some(pause) = error.pause_before_retry(FIRST_BACKOFF * 2u32.pow(attempts - 1))
                else {
                    return Err(error);
                };
                next_at = Instant::now() + pause;
                if in_flight.is_empty() && !may_retry(next_at) {
                    return Err(error);
                }
            }
        }
    }

    async fn attempt(&self, request: Request<'_>, timeout: Duration) -> Result<Value, RestError> {
        let request = request
            .build(&self.client, self.authorization.expose(), self.api_url.as_deref())
            .map_err(|_| RestError::Unreachable("the request could not be built".to_owned()))?;
        let response = request.timeout(timeout).send().await?;
        let status = response.status();
        let header = response.headers().get("retry-after").and_then(|value| value.to_str().ok());
        let header_seconds = header.and_then(|seconds| seconds.parse().ok());
        let bytes = response.bytes().await?;
        let body =
            if bytes.is_empty() { Some(Value::Null) } else { serde_json::from_slice(&bytes).ok() };
        if status.is_success() {
            return body.ok_or(RestError::Unreadable);
        }
        let body = body.unwrap_or_default();
        let mut message = body["message"].as_str().unwrap_or("no message").to_owned();
        if let Some(fields) = body.get("errors") {
            message += &format!(" {fields}");
        }
        // The body's figure is the finer one.
        let seconds = body["retry_after"].as_f64().or(header_seconds);
        Err(RestError::Refused {
            status: status.as_u16(),
            code: body["code"].as_i64().unwrap_or(0),
            message,
            retry_after: seconds.and_then(|s| Duration::try_from_secs_f64(s.min(3600.0)).ok()),
        })
    }
}

fn client(has_own_address: bool) -> reqwest::Client {
    let client = reqwest::Client::builder()
        .timeout(Duration::from_secs(10))
        .redirect(reqwest::redirect::Policy::none())
        .pool_max_idle_per_host(32);
    let client = if has_own_address { client.no_proxy() } else { client };
    client.build().expect("rustls needs nothing from the system")
}

pub(super) struct Payload {
    json: String,
    file: Option<CreateAttachment>,
}

impl Payload {
    /// The JSON of a message names its file, but does not hold it.
    pub fn new(body: &impl Serialize, file: Option<CreateAttachment>) -> Option<Self> {
        Some(Self {
            json: serde_json::to_string(body).expect("serenity's builders are JSON"),
            file,
        })
    }
}

/// Reads a snowflake, which travels as a string.
pub(super) fn id_of(object: &Value) -> Result<std::num::NonZeroU64, RestError> {
    object["id"].as_str().and_then(|id| id.parse().ok()).ok_or(RestError::Unreadable)
}
