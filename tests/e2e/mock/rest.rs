use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, State as Shared};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::Redirect;
use axum::routing::get;
use ed25519_dalek::SigningKey;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::imitation::{Answer, error};
use super::{APPLICATION, Discord, SIGNING_KEY, State, TOKEN};

#[derive(Clone, Copy)]
pub enum Fault {
    Status(u16),
    /// A status and one of Discord's error codes.
    Error(u16, u32),
    /// The request takes effect, but is answered with this status.
    StatusAfterwards(u16),
    GloballyLimited(f64),
    /// A 429 that asks for a wait of this many seconds.
    Limited(f64),
    Hang,
    /// The request takes effect, but its answer never comes.
    HangAfterwards,
    /// The request is answered as usual, but takes this long.
    Slow(Duration),
}

pub async fn serve(listener: TcpListener, discord: Discord) {
    axum::serve(
        listener,
        Router::new().route("/files/{name}", get(file)).fallback(handle).with_state(discord),
    )
    .await
    .unwrap();
}

async fn file(
    Shared(discord): Shared<Discord>,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Result<Vec<u8>, Redirect> {
    assert!(!headers.contains_key("authorization"));
    let mut state = discord.state();
    state.calls.push(format!("GET /files/{name}"));
    state.files.get(&name).cloned().ok_or(Redirect::temporary("/files/elsewhere"))
}

async fn handle(
    Shared(discord): Shared<Discord>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> (StatusCode, String) {
    let call = format!("{method} {}", uri.path().strip_prefix("/api/v10").unwrap());
    let is_authorized = headers["authorization"] == format!("Bot {TOKEN}");
    let mut delay = Duration::ZERO;
    let answer = {
        let mut state = discord.state();
        state.calls.push(call.clone());
        let fault = state.faults.iter().position(|(part, _)| call.contains(part));
        let fault = fault.map(|index| state.faults.remove(index).1);
        let mut act = || route(&mut state, &call, uri.query().unwrap_or_default(), json_of(&body));
        match fault {
            _ if !is_authorized => Some(error(401, 0)),
            Some(Fault::Status(status)) => Some(error(status, 0)),
            Some(Fault::Limited(seconds)) => Some((429, json!({ "retry_after": seconds }))),
            Some(Fault::Error(status, code)) => Some(error(status, code)),
            Some(Fault::StatusAfterwards(status)) => Some(act()).and(Some(error(status, 0))),
            Some(Fault::GloballyLimited(seconds)) => {
                Some((429, json!({ "retry_after": seconds, "global": true })))
            }
            Some(Fault::Hang) => None,
            Some(Fault::HangAfterwards) => Some(act()).filter(|_| false),
            Some(Fault::Slow(time)) => {
                delay = time;
                Some(act())
            }
            None => Some(act()),
        }
    };
    if answer.is_none() {
        tokio::time::sleep(Duration::from_mins(10)).await;
    }
    if !delay.is_zero() {
        tokio::time::sleep(delay).await;
    }
    let (status, body) = answer.unwrap();
    (
        StatusCode::from_u16(status).unwrap(),
        if status == 204 { String::new() } else { body.to_string() },
    )
}

/// Of a multipart body, the JSON part, with a note of whether a PNG came beside it.
fn json_of(body: &[u8]) -> Value {
    let text = String::from_utf8_lossy(body);
    let Some((files, part)) = text.split_once("name=\"payload_json\"\r\n\r\n") else {
        return serde_json::from_slice(body).unwrap_or_default();
    };
    let mut json: Value = serde_json::from_str(part.lines().next().unwrap()).unwrap();
    json["file"] = json!(files);
    json["has_png"] = json!(files.contains("name=\"files[0]\"") && files.contains("PNG\r\n"));
    json
}

fn route(state: &mut State, call: &str, query: &str, body: Value) -> Answer {
    match call.split('/').map(str::trim).collect::<Vec<_>>()[..] {
        ["GET", "gateway", ..] => {
            let remaining = 1000 - state.identifies;
            let limit = json!({ "total": 1000, "remaining": remaining, "reset_after": 3_600_000, "max_concurrency": state.max_concurrency });
            (
                200,
                json!({ "url": state.gateway_url, "shards": state.shard_count, "session_start_limit": limit }),
            )
        }
        ["GET", "oauth2", "applications", "@me"] => {
            let installs = if state.has_user_install {
                json!({ "0": {}, "1": {} })
            } else {
                json!({ "0": {} })
            };
            let key = hex::encode(SigningKey::from_bytes(&SIGNING_KEY).verifying_key());
            (
                200,
                json!({ "id": APPLICATION, "name": "Moo", "integration_types_config": installs, "verify_key": key }),
            )
        }
        ["PUT", "applications", APPLICATION, "commands"]
            if has_entry_point(&state.commands) && !has_entry_point(body.as_array().unwrap()) =>
        {
            error(400, 50240)
        }
        // Otherwise a board would turn from text to tiles in the middle of a test.
        [_, "applications", _, "emojis"] if !state.takes_emojis => error(404, 0),
        // Through its channel, the bot may lack Embed Links.
        ["POST" | "PATCH", "channels", ..] if state.drops_embeds => {
            let (status, mut answer) = state.answer(call, body);
            answer["embeds"] = json!([]);
            let id = answer["id"].as_str().unwrap().parse().unwrap();
            state.messages.get_mut(&id).unwrap().body["embeds"] = json!([]);
            (status, answer)
        }
        ["GET", "users", "@me", "guilds"] => {
            let number = |name: &str| {
                query.split('&').find_map(|pair| pair.strip_prefix(name)?.parse::<u64>().ok())
            };
            let parts = u64::from(state.max_concurrency);
            let Some(part) = number("shard=").or((parts == 1).then_some(0)) else {
                return error(400, 50035);
            };
            let listed = state
                .servers
                .iter()
                .filter(|&&id| Some(id) > number("after=") && id % parts == part);
            (200, listed.map(|id| json!({ "id": id.to_string() })).collect())
        }
        _ => match state.answer(call, body) {
            (400, _) if state.calls_repeats_unknown => error(404, 10062),
            answer => answer,
        },
    }
}

fn has_entry_point(commands: &[Value]) -> bool {
    commands.iter().any(|command| command["type"] == 4)
}
