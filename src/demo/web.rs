//! The demo's routes: the page, what the page asks for, and the API that the bot calls.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Path, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::imitation::{APPLICATION, Message, Sender, next_id};
use super::markdown::to_html;
use super::simulation::{PEOPLE, Person};
use super::{CHANNEL, Demo, SERVER};
use crate::common::{Wording, say};
use crate::protocol::{AdminAction, Role, Setting};

const MAX_UPLOAD_BYTES: usize = 10 << 20;
const ADMINISTRATOR: u64 = 1 << 3;
const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; form-action 'none'";

type Shared = State<Arc<Demo>>;
type Answer<T = Json<Value>> = Result<T, StatusCode>;

pub fn routes(demo: Arc<Demo>) -> Router {
    let asset = |kind, text| get(async move || ([(header::CONTENT_TYPE, kind)], text));
    Router::new()
        .route("/", get(Html(include_str!("page/index.html"))))
        .route("/page.css", asset("text/css", include_str!("page/page.css")))
        .route("/page.js", asset("text/javascript", include_str!("page/page.js")))
        .route("/view/{person}/{locale}", get(view))
        .route("/interactions", post(interact))
        .route("/next-day", post(next_day))
        .route("/language/{locale}", post(set_language))
        .route("/emojis/{id}", get(emoji))
        .route("/files", post(upload))
        .route("/files/{id}", get(download))
        .route("/api/v10/{*route}", any(api))
        .layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES))
        .layer(from_fn_with_state(Arc::clone(&demo), guard))
        .with_state(demo)
}

/// Keeps other sites out, even one whose name has been pointed at this machine.
async fn guard(State(demo): Shared, request: Request, next: Next) -> Answer<Response> {
    let is_own = |value: &HeaderValue, scheme: &str| {
        ["127.0.0.1", "localhost"]
            .iter()
            .any(|host| *value == format!("{scheme}{host}:{}", demo.port))
    };
    let headers = request.headers();
    if !headers.get(header::HOST).is_some_and(|host| is_own(host, ""))
        || !headers.get(header::ORIGIN).is_none_or(|origin| is_own(origin, "http://"))
    {
        return Err(StatusCode::FORBIDDEN);
    }
    let policy =
        [(header::CONTENT_SECURITY_POLICY, POLICY), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];
    Ok((policy, next.run(request).await).into_response())
}

fn find(person: i64) -> Answer<&'static Person> {
    PEOPLE.iter().find(|known| known.id.0 == person).ok_or(StatusCode::NOT_FOUND)
}

fn user(person: &Person) -> Value {
    json!({ "id": person.id.to_string(), "username": person.name })
}

fn is_seen_by(message: &Message, person: &Person) -> bool {
    [CHANNEL.0, person.id.0].contains(&message.channel.cast_signed())
        && (!message.is_private || message.asker == user(person))
}

/// All that one person can see.
async fn view(State(demo): Shared, Path((person, locale)): Path<(i64, String)>) -> Answer {
    let (person, wording) = (find(person)?, Wording::for_locale(&locale));
    let html = |text: &Value| to_html(text.as_str().unwrap_or_default());
    let message = |Message { id, channel, asker, is_private, body, .. }: &Message| {
        let embeds = body["embeds"].as_array().into_iter().flatten();
        json!({
            "id": id.to_string(), "channel": channel.to_string(), "asker": asker, "isPrivate": is_private,
            "body": body, "content": html(&body["content"]),
            "descriptions": Vec::from_iter(embeds.map(|embed| html(&embed["description"]))),
        })
    };
    let labels = Wording::keys().filter(|key| key.starts_with("demo-") || *key == "button-cancel");
    let discord = demo.discord();
    let messages = discord.messages.values().filter(|message| is_seen_by(message, person));
    Ok(Json(json!({
        "now": demo.service.now().0,
        "channel": CHANNEL.to_string(),
        "bot": { "id": APPLICATION, "username": "Moo", "bot": true },
        "people": PEOPLE.each_ref().map(user),
        "isAdmin": person.role == Role::Admin,
        "languages": Vec::from_iter(Wording::all().map(|one| [one.tag().to_owned(), say!(one, "language-name")])),
        "labels": Value::from_iter(labels.map(|key| (key, say!(wording, key)))),
        "commands": discord.commands,
        "messages": Vec::from_iter(messages.map(message)),
        "refusals": discord.refusals,
    })))
}

/// The part of an interaction that a client makes.
#[derive(Deserialize)]
struct Use {
    person: i64,
    is_direct: bool,
    locale: String,
    kind: u8,
    data: Value,
    message: Option<String>,
}

/// Returns the bot's first response, from which the page takes a form or suggestions.
async fn interact(State(demo): Shared, Json(used): Json<Use>) -> Answer {
    let person = find(used.person)?;
    let handler = Arc::clone(demo.handler.get().ok_or(StatusCode::SERVICE_UNAVAILABLE)?);
    let payload = {
        let mut discord = demo.discord();
        let pressed = used.message.and_then(|id| discord.messages.get(&id.parse().ok()?).cloned());
        let sender = Sender {
            user: &user(person),
            permissions: if person.role == Role::Admin { ADMINISTRATOR } else { 0 },
            server: (!used.is_direct).then_some(SERVER.0.cast_unsigned()),
            channel: if used.is_direct { person.id.0 } else { CHANNEL.0 }.cast_unsigned(),
            by_user_install: false,
            locale: &used.locale,
        };
        if pressed.as_ref().is_some_and(|message| !is_seen_by(message, person)) {
            return Err(StatusCode::FORBIDDEN);
        }
        discord.interact(sender, used.kind, used.data, pressed.as_ref())
    };
    let token = payload["token"].as_str().unwrap_or_default().to_owned();
    // The bot goes on if the page is closed meanwhile.
    tokio::spawn(async move { handler.receive(payload, Instant::now()).await }).await.ok();
    let mut callback = demo.discord().exchanges[&token].callback.clone().unwrap_or_default();
    let parts = callback.pointer_mut("/data/components").and_then(Value::as_array_mut);
    for part in parts.into_iter().flatten() {
        part["html"] = part["content"].as_str().map(to_html).into();
    }
    Ok(Json(callback))
}

async fn next_day(State(demo): Shared) -> Answer {
    let passed = tokio::spawn(async move { demo.pass_day(true).await }).await;
    matches!(passed, Ok(Ok(())))
        .then_some(Json(Value::Null))
        .ok_or(StatusCode::INTERNAL_SERVER_ERROR)
}

/// The server follows the visitor, so that its card does too.
async fn set_language(State(demo): Shared, Path(locale): Path<String>) -> Answer {
    let change = AdminAction::Set(Setting::Language(Wording::find(&locale)));
    demo.administer(change).await.or(Err(StatusCode::INTERNAL_SERVER_ERROR))?;
    Ok(Json(Value::Null))
}

/// Its picture, as a data URI.
async fn emoji(State(demo): Shared, Path(id): Path<String>) -> Answer {
    let found = demo.discord().emojis.iter().find(|emoji| emoji["id"] == id).cloned();
    found.map(Json).ok_or(StatusCode::NOT_FOUND)
}

async fn upload(State(demo): Shared, bytes: Bytes) -> Json<Value> {
    let id = next_id();
    demo.files.lock().insert(id, bytes);
    Json(json!({ "id": id.to_string(), "url": format!("{}/files/{id}", demo.origin()) }))
}

/// Nothing that was uploaded is ever opened as a page.
async fn download(State(demo): Shared, Path(id): Path<u64>) -> Answer<impl IntoResponse> {
    let bytes = demo.files.lock().get(&id).cloned().ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(header::CONTENT_DISPOSITION, "attachment")], bytes))
}

async fn api(
    State(demo): Shared,
    Path(route): Path<String>,
    request: Request,
) -> Answer<impl IntoResponse> {
    let call = format!("{} /{route}", request.method());
    let body = read_body(&demo, request).await.ok_or(StatusCode::BAD_REQUEST)?;
    let (status, answer) = demo.discord().answer(&call, body);
    Ok((StatusCode::from_u16(status).unwrap_or_default(), Json(answer)))
}

/// A file that comes beside the JSON is kept, and its attachment gains an address, as on Discord.
async fn read_body(demo: &Demo, request: Request) -> Option<Value> {
    if request.headers().get(header::CONTENT_TYPE).is_none_or(|kind| kind == "application/json") {
        let json = Bytes::from_request(request, &()).await.ok()?;
        return Some(serde_json::from_slice(&json).unwrap_or_default());
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    let (mut body, id) = (Value::Null, next_id());
    while let Some(part) = parts.next_field().await.ok()? {
        match (part.name() == Some("payload_json"), part.bytes().await.ok()?) {
            (true, json) => body = serde_json::from_slice(&json).ok()?,
            (false, file) => _ = demo.files.lock().insert(id, file),
        }
    }
    let message = if body["data"].is_object() { &mut body["data"] } else { &mut body };
    message.pointer_mut("/attachments/0")?["url"] = json!(format!("/files/{id}"));
    Some(body)
}
