//! Calls to Discord's REST API, each with a deadline and a few retries.
//!
//! serenity's own client is not used. It has no timeout, hides how long a 429 lasts or else sleeps
//! through it without bound, and brings a websocket library with it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{FuturesUnordered, StreamExt};
use reqwest::Method;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE};
use reqwest::multipart::{Form, Part};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::{BotGateway, CreateAttachment};
use tokio::time::{Instant, sleep_until};

use super::RestError;
use super::interaction::Id;
use super::plain_text::require_safe_for_token;
use super::rate_limits::{Bucket, RateLimits};
use super::rest_error::{ALREADY_ACKNOWLEDGED, CLOUDFLARE_BLOCK, Result};
use super::route::Route;
use crate::common::metrics::Metrics;
use crate::common::{Redacted, bail_if};

const API_URL: &str = "https://discord.com";
const MAX_ATTEMPTS: u32 = 5;
const CLOUDFLARE_PAUSE: Duration = Duration::from_secs(30);
const FIRST_BACKOFF: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub(super) struct RetryPolicy {
    /// No attempt starts after this.
    pub deadline: Instant,
    /// After this long with no answer, another attempt starts. The silent one may only be slow,
    /// so it goes on beside it.
    pub retry_silence_after: Duration,
    /// Whether an attempt that may have taken effect can be made again.
    pub is_repeatable: bool,
}

impl RetryPolicy {
    const ORDINARY: Duration = Duration::from_secs(6);

    /// For calls that Discord sets no deadline for.
    pub fn ordinary() -> Self {
        let deadline = Instant::now() + Self::ORDINARY;
        Self { deadline, retry_silence_after: Self::ORDINARY / 3, is_repeatable: true }
    }
}

#[derive(Clone)]
pub struct Rest {
    pub(super) client: reqwest::Client,
    authorization: Redacted<String>,
    pub(super) api_url: Option<String>,
    metrics: Arc<Metrics>,
    limits: Arc<RateLimits>,
}

impl Rest {
    pub async fn new(
        token: &Redacted<String>,
        api_url: Option<String>,
        metrics: Arc<Metrics>,
    ) -> Result<Self> {
        require_safe_for_token(api_url.as_deref().unwrap_or(API_URL)).await?;
        let authorization = Redacted::new(format!("Bot {}", token.expose()));
        let client = client(api_url.is_some());
        Ok(Self { client, authorization, api_url, metrics, limits: Arc::default() })
    }

    pub(super) async fn get(&self, route: Route<'_>) -> Result<Value> {
        self.send(Method::GET, route, None, RetryPolicy::ordinary()).await
    }

    /// For a call that would take effect twice if it arrived twice.
    pub(super) async fn post_once(&self, route: Route<'_>, body: Option<Payload>) -> Result<Value> {
        let (usual, retry_silence_after) = (RetryPolicy::ordinary(), RetryPolicy::ORDINARY);
        let policy = RetryPolicy { retry_silence_after, is_repeatable: false, ..usual };
        self.send(Method::POST, route, body, policy).await
    }

    pub(super) fn authorization(&self) -> &str {
        self.authorization.expose()
    }

    pub(super) async fn gateway(&self) -> Result<BotGateway> {
        serde_json::from_value(self.get(Route::GatewayBot).await?)
            .map_err(|_| RestError::Unreadable)
    }

    /// An answer with no body comes back as JSON's null.
    pub(super) async fn send(
        &self,
        method: Method,
        route: Route<'_>,
        body: Option<Payload>,
        policy: RetryPolicy,
    ) -> Result<Value> {
        let request = Request { method, route, body };
        let mut in_flight = FuturesUnordered::new();
        let mut attempts = 0;
        let mut is_unconfirmed = false;
        let mut next_at = Some(Instant::now());
        loop {
            let may_start =
                |at: &Instant| attempts == 0 || attempts < MAX_ATTEMPTS && *at < policy.deadline;
            if next_at.filter(may_start).is_some_and(|at| at <= Instant::now()) {
                let left = policy.deadline.saturating_duration_since(Instant::now());
                in_flight.push(self.attempt(&request, left.max(policy.retry_silence_after)));
                attempts += 1;
                next_at = policy.is_repeatable.then(|| Instant::now() + policy.retry_silence_after);
            }
            let may_retry = |at: &Instant| attempts < MAX_ATTEMPTS && *at < policy.deadline;
            let retry_at = next_at.filter(may_retry);
            let retry = sleep_until(retry_at.unwrap_or(policy.deadline));
            let error = tokio::select! {
                Some(result) = in_flight.next() => match result {
                    Ok(answer) => return Ok(answer),
                    Err(error) => error,
                },
                () = retry, if retry_at.is_some() => continue,
            };
            is_unconfirmed |= error.may_have_taken_effect();
            let pause = error.pause_before_retry(FIRST_BACKOFF * 2u32.pow(attempts - 1));
            next_at = pause
                .filter(|_| policy.is_repeatable || !is_unconfirmed)
                .map(|pause| Instant::now() + pause);
            // A repeat is often refused because the first attempt worked, so that one is waited
            // for.
            let is_over = in_flight.is_empty() && next_at.filter(may_retry).is_none();
            if is_over || error.has_code(ALREADY_ACKNOWLEDGED) {
                bail_if!(is_unconfirmed, RestError::Unconfirmed(Box::new(error)));
                return Err(error);
            }
        }
    }

    async fn attempt(&self, request: &Request<'_>, timeout: Duration) -> Result<Value> {
        if let Some(until) = self.limits.blocked_until(request) {
            return Err(RestError::RateLimited(until - Instant::now()));
        }

        let result = self.exchange(request, timeout).await;
        result.inspect_err(|error| self.metrics.discord_error(error.status()))
    }

    /// Sends a request, and notes any limit that the answer tells of.
    async fn exchange(&self, target: &Request<'_>, timeout: Duration) -> Result<Value> {
        let base = self.api_url.as_deref().unwrap_or(API_URL).trim_end_matches('/');
        let url = format!("{base}/api/v10/{}", target.route.path());
        let request = self.client.request(target.method.clone(), url);
        let request = match &target.body {
            None => request,
            Some(Payload { json, file: None }) => {
                request.header(CONTENT_TYPE, "application/json").body(json.clone())
            }
            Some(Payload { json, file: Some(file) }) => {
                let is_picture = file.filename.ends_with(".png");
                let kind = if is_picture { "image/png" } else { "application/octet-stream" };
                let part = Part::bytes(file.data.clone())
                    .file_name(file.filename.clone())
                    .mime_str(kind)?;
                request.multipart(
                    Form::new().part("files[0]", part).text("payload_json", json.clone()),
                )
            }
        };
        let response =
            request.header(AUTHORIZATION, self.authorization()).timeout(timeout).send().await?;
        let status = response.status();
        let header = |name| response.headers().get(name)?.to_str().ok()?.parse::<f64>().ok();
        let header_wait = header("retry-after");
        let is_spent = header("x-ratelimit-remaining") == Some(0.0);
        if let Some(reset) =
            header("x-ratelimit-reset-after").and_then(seconds).filter(|_| is_spent)
        {
            self.limits.block(Bucket::of_route(target), reset);
        }
        let bytes = response.bytes().await?;
        let body =
            if bytes.is_empty() { Some(Value::Null) } else { serde_json::from_slice(&bytes).ok() };
        if status.is_success() {
            self.limits.note_success();
            return body.ok_or(RestError::Unreadable);
        }

        let body = body.unwrap_or_default();
        let code = body["code"].as_i64().unwrap_or(0);
        // The body's figure is the finer one.
        let retry_after = body["retry_after"].as_f64().or(header_wait).and_then(seconds);
        if let Some(wait) = retry_after.filter(|_| status == 429) {
            // A 429 with no such body is Cloudflare's, and covers the whole address.
            if body["global"] == true || body["retry_after"].is_null() {
                self.limits.block(Bucket::Global, wait);
            }
            self.limits.block(Bucket::of_route(target), wait);
        } else if status == 429 {
            return Err(RestError::Banned(self.limits.note_ban()));
        } else if code == CLOUDFLARE_BLOCK {
            self.limits.block(Bucket::Global, CLOUDFLARE_PAUSE);
        }
        let mut message = body["message"].as_str().unwrap_or("no message").to_owned();
        if let Some(fields) = body.get("errors") {
            message += &format!(" {fields}");
        }
        Err(RestError::Refused { status: status.as_u16(), code, message, retry_after })
    }
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.min(3600.0)).ok()
}

fn client(has_own_address: bool) -> reqwest::Client {
    let client = reqwest::Client::builder()
        .user_agent(serenity::constants::USER_AGENT)
        .timeout(Duration::from_secs(10))
        .redirect(reqwest::redirect::Policy::none())
        .pool_max_idle_per_host(32);
    let client = if has_own_address { client.no_proxy() } else { client };
    client.build().expect("rustls needs nothing from the system")
}

pub(super) struct Request<'a> {
    pub method: Method,
    pub route: Route<'a>,

    body: Option<Payload>,
}

pub(super) struct Payload {
    json: String,
    file: Option<CreateAttachment>,
}

impl Payload {
    /// The JSON of a message names its file, but does not hold it.
    pub fn new(body: &impl Serialize, file: Option<CreateAttachment>) -> Option<Self> {
        let json = serde_json::to_string(body).expect("serenity's builders are JSON");
        Some(Self { json, file })
    }
}

/// Reads a snowflake, which travels as a string.
pub(super) fn id_of(object: &Value) -> Result<i64> {
    Id::deserialize(&object["id"]).map(|id| id.0).or(Err(RestError::Unreadable))
}
