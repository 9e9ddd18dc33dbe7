//! Just enough of Discord: its messages, its interactions, and the routes that change them. The
//! end-to-end tests include this file too, so it uses nothing of Moo's.

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde_json::{Value, json};

use super::limits;

pub const APPLICATION: &str = "42";
const EPHEMERAL: u64 = 1 << 6;

static LAST_ID: AtomicU64 = AtomicU64::new(1000);

pub fn next_id() -> u64 {
    LAST_ID.fetch_add(1, Relaxed)
}

pub fn skip_ids_to(id: u64) {
    LAST_ID.fetch_max(id, Relaxed);
}

#[derive(Default)]
pub struct Imitation {
    pub commands: Vec<Value>,
    pub emojis: Vec<Value>,
    pub messages: BTreeMap<u64, Message>,
    /// By token.
    pub exchanges: HashMap<String, Exchange>,
    /// Why it refused each call that broke a limit.
    pub refusals: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    /// The interaction that it answers, and who sent that. A post of the bot's own has none.
    pub origin: u64,
    pub asker: Value,
    pub is_private: bool,
    /// As the bot last sent it. It is null while the bot is thinking.
    pub body: Value,
}

#[derive(Default)]
pub struct Exchange {
    /// What each of its messages begins as.
    blank: Message,
    pressed: Option<u64>,
    original: Option<u64>,
    pub callback: Option<Value>,
    /// The message as this interaction last wrote it.
    pub shown: Option<Message>,
}

/// A person at a client.
pub struct Sender<'a> {
    pub user: &'a Value,
    pub permissions: u64,
    pub server: Option<u64>,
    pub channel: u64,
    pub by_user_install: bool,
    pub locale: &'a str,
}

/// A status and a body.
pub type Answer = (u16, Value);

pub fn error(status: u16, code: u32) -> Answer {
    (status, json!({ "code": code, "message": "refused" }))
}

impl Imitation {
    /// Opens an interaction, and returns what Discord would send to the bot.
    pub fn interact(
        &mut self,
        from: Sender<'_>,
        kind: u8,
        data: Value,
        on: Option<&Message>,
    ) -> Value {
        let Sender { user, channel, .. } = from;
        let id = next_id();
        let token = format!("interaction-token-{id}");
        let owners =
            if from.by_user_install { json!({ "1": user["id"] }) } else { json!({ "0": "1" }) };
        let mut payload = json!({
            "id": id.to_string(), "application_id": APPLICATION, "type": kind, "data": data,
            "channel_id": channel.to_string(), "token": token, "version": 1, "locale": from.locale,
            "entitlements": [], "authorizing_integration_owners": owners,
        });
        if let Some(server) = from.server {
            payload["guild_id"] = json!(server.to_string());
            payload["member"] =
                json!({ "user": user, "permissions": from.permissions.to_string() });
        } else {
            payload["user"] = user.clone();
        }
        if let Some(Message { id, origin, asker, is_private, .. }) = on {
            let origin = (*origin > 0).then(|| json!({ "id": origin.to_string(), "user": asker }));
            let flags = if *is_private { EPHEMERAL } else { 0 };
            payload["message"] =
                json!({ "id": id.to_string(), "flags": flags, "interaction_metadata": origin });
        }
        let blank = Message { channel, origin: id, asker: user.clone(), ..Message::default() };
        let pressed = on.map(|message| message.id);
        self.exchanges.insert(token, Exchange { blank, pressed, ..Exchange::default() });
        payload
    }

    /// Answers a call such as `POST /channels/2/messages`.
    pub fn answer(&mut self, call: &str, body: Value) -> Answer {
        let route = Vec::from_iter(call.split('/').map(str::trim));
        let fits = match route[..] {
            ["POST", "interactions", ..] => limits::check_callback(&body),
            ["POST" | "PATCH", "webhooks" | "channels", ..] => limits::check_message(&body),
            _ => Ok(()),
        };
        if let Err(why) = fits {
            self.refusals.push(why);
            return error(400, 50035);
        }
        match route[..] {
            ["GET", "oauth2", "applications", "@me"] => {
                (200, json!({ "id": APPLICATION, "name": "Moo" }))
            }
            ["GET", "users", "@me", "guilds"] => (200, json!([{ "id": "1" }])),
            // A person's direct messages have their id.
            ["POST", "users", "@me", "channels"] => (200, json!({ "id": body["recipient_id"] })),
            [method, "applications", APPLICATION, "commands"] => {
                if let ("PUT", Value::Array(commands)) = (method, body) {
                    self.commands = commands;
                    for (command, id) in self.commands.iter_mut().zip(43..) {
                        command["id"] = json!(format!("{id}"));
                    }
                }
                (200, json!(self.commands))
            }
            ["GET", "applications", APPLICATION, "emojis"] => {
                (200, json!({ "items": self.emojis }))
            }
            ["POST", "applications", APPLICATION, "emojis"] => {
                if self.emojis.iter().any(|emoji| emoji["name"] == body["name"]) {
                    return error(400, 50035);
                }
                let emoji = json!({ "id": next_id().to_string(), "name": body["name"], "image": body["image"] });
                self.emojis.push(emoji.clone());
                (201, emoji)
            }
            ["POST", "interactions", _, token, "callback"] => self.call_back(token, body),
            [method, "webhooks", APPLICATION, token, ref rest @ ..] => {
                let exchange = self.exchanges.get(token).filter(|known| known.callback.is_some());
                let Some(&Exchange { original, .. }) = exchange else { return error(404, 10015) };
                let is_thinking =
                    |id: &u64| self.messages.get(id).is_some_and(|one| one.body.is_null());
                let id = match (rest, original.filter(is_thinking)) {
                    (["messages", id], _) => id.parse().ok().or(original),
                    // The first follow-up fills a placeholder, whatever audience it asks for.
                    (_, placeholder) => placeholder.or_else(|| Some(self.create(token, &body))),
                };
                self.touch(method, token, id, body)
            }
            [method, "channels", _, "messages", id] => {
                self.touch(method, "", id.parse().ok(), body)
            }
            ["POST", "channels", channel, "messages"] => {
                let is_repeat = |old: &&Message| {
                    body["enforce_nonce"] == true && old.body["nonce"] == body["nonce"]
                };
                let id = self.messages.values().find(is_repeat).map_or_else(next_id, |old| old.id);
                let channel = channel.parse().unwrap_or_default();
                let message = Message { id, channel, body, ..Message::default() };
                self.messages.entry(id).or_insert(message);
                self.touch("GET", "", Some(id), Value::Null)
            }
            _ => error(404, 0),
        }
    }

    fn call_back(&mut self, token: &str, body: Value) -> Answer {
        let pressed = match self.exchanges.get(token) {
            Some(Exchange { callback: None, pressed, .. }) => *pressed,
            Some(_) => return error(400, 40060),
            None => return error(404, 10062),
        };
        let kind = body["type"].as_u64().unwrap_or_default();
        let original = match kind {
            4 | 5 => Some(self.create(token, &body["data"])),
            6 | 7 => pressed,
            _ => None,
        };
        if let 4 | 7 = kind
            && let refusal @ (400.., _) = self.touch("PATCH", token, original, body["data"].clone())
        {
            return refusal;
        }
        self.exchanges.entry(token.to_owned()).and_modify(|exchange| {
            (exchange.callback, exchange.original) = (Some(body), original);
        });
        (204, Value::Null)
    }

    fn create(&mut self, token: &str, body: &Value) -> u64 {
        let (id, is_private) = (next_id(), body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0);
        self.messages.insert(id, Message { id, is_private, ..self.exchanges[token].blank.clone() });
        id
    }

    /// A call through a channel has an empty token.
    fn touch(&mut self, method: &str, token: &str, id: Option<u64>, mut body: Value) -> Answer {
        let Some(message) = id.and_then(|id| self.messages.get_mut(&id)) else {
            return error(404, 10008);
        };
        match method {
            "GET" => {}
            "DELETE" => {
                self.messages.retain(|&other, _| Some(other) != id);
                return (204, Value::Null);
            }
            _ => {
                if body["attachments"].is_null() && body.is_object() {
                    body["attachments"] = message.body["attachments"].take();
                }
                message.body = body;
                if let Some(exchange) = self.exchanges.get_mut(token) {
                    exchange.shown = Some(message.clone());
                }
            }
        }
        (200, json!({ "id": message.id.to_string(), "embeds": message.body["embeds"] }))
    }
}
