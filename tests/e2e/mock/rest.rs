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

use super::{APPLICATION, Discord, Message, SIGNING_KEY, State, TOKEN, next_id};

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

type Answer = (u16, Value);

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

fn error(status: u16, code: u32) -> Answer {
    (status, json!({ "code": code, "message": "refused" }))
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
        [method, "applications", APPLICATION, "commands"] => {
            if method == "PUT" {
                let has_entry_point = |all: &Value| {
                    all.as_array().into_iter().flatten().any(|command| command["type"] == 4)
                };
                if has_entry_point(&state.commands) && !has_entry_point(&body) {
                    return error(400, 50240);
                }
                state.commands = body;
                state.commands[0]["id"] = json!("43");
            }
            (200, state.commands.clone())
        }
        ["POST", "interactions", _, token, "callback"] => callback(state, token, body),
        [_, "webhooks", APPLICATION, token, ..]
            if state.exchanges.get(token).is_none_or(|e| e.callback.is_none()) =>
        {
            error(404, 10015)
        }
        ["POST", "webhooks", APPLICATION, token] => {
            let original = state.exchanges[token].original.and_then(|id| state.messages.get(&id));
            // The first follow-up fills a placeholder, whatever audience it asks for.
            let placeholder = original
                .filter(|message| message.body["content"].is_null())
                .map(|message| message.id);
            let id = placeholder.unwrap_or_else(|| create(state, token, &body));
            touch(state, "PATCH", Some(token), id, body)
        }
        [method, "webhooks", APPLICATION, token, "messages", id] => {
            let id = id.parse().ok().or(state.exchanges[token].original).unwrap_or(0);
            touch(state, method, Some(token), id, body)
        }
        [method, "channels", _, "messages", id] => {
            match touch(state, method, None, id.parse().unwrap(), body) {
                (200, _) => (200, as_posted(state, id.parse().unwrap())),
                other => other,
            }
        }
        ["POST", "channels", _, "messages"] => {
            let is_repeat = |old: &&Message| {
                body["enforce_nonce"] == true && old.body["nonce"] == body["nonce"]
            };
            let id = state.messages.values().find(is_repeat).map_or_else(next_id, |old| old.id);
            let new = Message { id, origin: id, origin_kind: 2, is_private: false, body };
            state.messages.entry(id).or_insert(new);
            (200, as_posted(state, id))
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
        _ => panic!("the mock has no route for {call}"),
    }
}

/// A message that the bot wrote through its channel, where it may lack Embed Links.
fn as_posted(state: &mut State, id: u64) -> Value {
    let body = &mut state.messages.get_mut(&id).unwrap().body;
    if state.drops_embeds {
        body["embeds"] = json!([]);
    }
    json!({ "id": id.to_string(), "embeds": body["embeds"] })
}

fn callback(state: &mut State, token: &str, body: Value) -> Answer {
    if state.exchanges[token].callback.is_some() {
        return if state.calls_repeats_unknown { error(404, 10062) } else { error(400, 40060) };
    }
    let original = match body["type"].as_u64().unwrap() {
        4 | 5 => Some(create(state, token, &body["data"])),
        6 | 7 => state.exchanges[token].pressed,
        _ => None,
    };
    if body["type"] == 4 || body["type"] == 7 {
        let answer = touch(state, "PATCH", Some(token), original.unwrap(), body["data"].clone());
        if answer.0 != 200 {
            return answer;
        }
    }
    let exchange = state.exchanges.get_mut(token).unwrap();
    (exchange.callback, exchange.original) = (Some(body), original);
    (204, Value::Null)
}

fn create(state: &mut State, token: &str, body: &Value) -> u64 {
    let (id, origin, origin_kind) =
        (next_id(), state.exchanges[token].id, state.exchanges[token].kind);
    let is_private = body["flags"].as_u64().unwrap_or(0) & 64 != 0;
    state.messages.insert(id, Message { id, origin, origin_kind, is_private, body: Value::Null });
    id
}

fn touch(state: &mut State, method: &str, token: Option<&str>, id: u64, body: Value) -> Answer {
    let Some(message) = state.messages.get_mut(&id) else { return error(404, 10008) };
    match method {
        "DELETE" => {
            state.messages.remove(&id);
            return (204, Value::Null);
        }
        "PATCH" => {
            message.body = body;
            if let Some(token) = token {
                state.exchanges.get_mut(token).unwrap().shown = Some(message.clone());
            }
        }
        _ => {}
    }
    (200, json!({ "id": id.to_string() }))
}
