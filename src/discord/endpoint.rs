//! Receives interactions at `POST /interactions`, in place of the gateway.
//!
//! The request is only acknowledged. The answer goes through the callback route, as it does from
//! the gateway, since only that takes files and says whether it arrived.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Router, routing};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::Value;
use serenity::all::Verifier;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::interaction::PING;
use super::rest_error::Result;
use super::{Application, Handler, RestError};
use crate::common::Shards;

/// An interaction holds at most one message, of some 10 KiB.
const MAX_BYTES: usize = 256 << 10;
/// How long the head of a request may take, including the wait on an idle connection.
const HEAD_TIME: Duration = Duration::from_secs(10);
const BODY_TIME: Duration = Duration::from_secs(3);
/// Shorter than a receipt lives, so that no move can be played twice by replaying it.
const MAX_SKEW_SECONDS: u64 = 5 * 60;
const MAX_CONNECTIONS: usize = 512;

#[derive(Clone)]
struct Endpoint {
    handler: Arc<Handler>,
    verifier: Verifier,
    tasks: TaskTracker,
}

/// Returns once `stop` is cancelled. The requests in flight are in `tasks`.
pub async fn run_endpoint(
    listener: TcpListener,
    application: &Application,
    handler: &Arc<Handler>,
    tasks: &TaskTracker,
    stop: &CancellationToken,
) -> Result<()> {
    let key = application.public_key.ok_or(RestError::Unreadable)?;
    let verifier = Verifier::try_new(key).or(Err(RestError::Unreadable))?;
    let endpoint = Endpoint { handler: Arc::clone(handler), verifier, tasks: tasks.clone() };
    let routes = Router::new().route("/interactions", routing::post(receive)).with_state(endpoint);
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    handler.connectivity.set(Shards::WHOLE, 0, true);
    // `axum::serve` has no limit on the time that a head may take.
    let accept = async || (Arc::clone(&places).acquire_owned().await, listener.accept().await);
    while let Some((place, accepted)) = stop.run_until_cancelled(accept()).await {
        let Ok((stream, _)) = accepted else {
            // Out of file descriptors, most likely.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let service = TowerToHyperService::new(routes.clone());
        let stop = stop.clone();
        tokio::spawn(async move {
            let mut server = http1::Builder::new();
            server.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME);
            stop.run_until_cancelled(server.serve_connection(TokioIo::new(stream), service)).await;
            drop(place);
        });
    }
    handler.connectivity.set(Shards::WHOLE, 0, false);
    Ok(())
}

async fn receive(
    State(endpoint): State<Endpoint>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, StatusCode> {
    let Endpoint { handler, verifier, tasks } = endpoint;
    let received = Instant::now();
    let text = |name| {
        headers.get(name).and_then(|value| value.to_str().ok()).ok_or(StatusCode::UNAUTHORIZED)
    };
    let signature = text("x-signature-ed25519")?;
    let stamp = text("x-signature-timestamp")?;
    let body = timeout(BODY_TIME, to_bytes(body, MAX_BYTES))
        .await
        .map_err(|_| StatusCode::REQUEST_TIMEOUT)?;
    let body = body.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
    verifier.verify(signature, stamp, &body).map_err(|()| StatusCode::UNAUTHORIZED)?;
    let now = handler.service.now().seconds();
    if !stamp.parse().is_ok_and(|sent: i64| sent.abs_diff(now) <= MAX_SKEW_SECONDS) {
        tracing::warn!("a signed interaction was refused as stale; check this machine's clock");
        return Err(StatusCode::UNAUTHORIZED);
    }

    let payload: Value = serde_json::from_slice(&body).map_err(|_| StatusCode::BAD_REQUEST)?;
    if payload["type"] == PING {
        return Ok(([(header::CONTENT_TYPE, "application/json")], r#"{"type":1}"#).into_response());
    }
    tasks.spawn(async move { handler.receive(payload, received).await });
    Ok(StatusCode::ACCEPTED.into_response())
}
