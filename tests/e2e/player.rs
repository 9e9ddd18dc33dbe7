//! A person at a Discord client.

use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

use ed25519_dalek::{Signer, SigningKey};
use serde_json::{Value, json};

use crate::mock::{Discord, Message, Order, SIGNING_KEY, Sender, next_id};

pub const MANAGE_SERVER: u64 = 1 << 5;
const SEND_MESSAGES: u64 = 1 << 11;
pub const MANAGE_MESSAGES: u64 = 1 << 13;
const USE_EXTERNAL_APPS: u64 = 1 << 50;

#[derive(Clone)]
pub struct Player {
    pub discord: Discord,
    pub user: Value,
    pub permissions: u64,
    pub server: Option<usize>,
    pub channel: u64,
    pub by_user_install: bool,
    pub locale: &'static str,
    /// Whether interactions go through the gateway, or wait to be posted to an endpoint.
    pub by_gateway: bool,
}

/// An interaction on its way.
pub struct Sent {
    discord: Discord,
    pub payload: Value,
    pub token: String,
}

impl Discord {
    /// Everyone is in the same channel.
    pub fn player(&self, name: &str) -> Player {
        let user =
            json!({ "id": next_id().to_string(), "username": "someone", "global_name": name });
        let permissions = SEND_MESSAGES | USE_EXTERNAL_APPS;
        Player {
            discord: self.clone(),
            user,
            permissions,
            server: Some(1),
            channel: 2,
            by_user_install: false,
            locale: "en-US",
            by_gateway: true,
        }
    }

    /// An admin whose server has the time zone that a daily post needs.
    pub async fn admin_with_zone(&self) -> Player {
        let admin = self.admin();
        admin.administer("timezone zone:UTC").await;
        admin
    }

    pub fn admin(&self) -> Player {
        let player = self.player("Admin");
        Player { permissions: player.permissions | MANAGE_SERVER, ..player }
    }
}

impl Player {
    pub fn without_external_apps(self) -> Self {
        Self { permissions: SEND_MESSAGES, by_user_install: true, ..self }
    }

    /// Types a command such as `start game:words length:5`.
    pub fn command(&self, line: &str) -> Sent {
        self.command_with("moo", line, json!({}))
    }

    pub async fn administer(&self, line: &str) -> Message {
        self.command_with("moo-admin", line, json!({})).reply().await
    }

    /// An option's value may be the id of something in `resolved`.
    pub fn command_with(&self, command: &str, line: &str, resolved: Value) -> Sent {
        let mut words = line.split(' ');
        let subcommand = words.next().unwrap();
        let option = |word: &str| {
            let (name, value) = word.split_once(':').unwrap();
            let kinds = [("users", 6), ("channels", 7), ("attachments", 11)];
            if let Some((_, kind)) =
                kinds.iter().find(|(kind, _)| resolved[kind].get(value).is_some())
            {
                return json!({ "name": name, "type": kind, "value": value });
            }
            match (value.parse::<i64>(), value.parse::<bool>()) {
                (Ok(number), _) if name != "guess" => {
                    json!({ "name": name, "type": 4, "value": number })
                }
                (_, Ok(flag)) => json!({ "name": name, "type": 5, "value": flag }),
                _ => json!({ "name": name, "type": 3, "value": value }),
            }
        };
        let options = json!([{ "name": subcommand, "type": 1, "options": words.map(option).collect::<Vec<_>>() }]);
        self.send(2, json!({ "id": "43", "name": command, "type": 1, "options": options, "resolved": resolved }), None)
    }

    pub async fn moo(&self, line: &str) -> Message {
        self.command(line).reply().await
    }

    pub async fn guess(&self, text: &str) -> Message {
        self.moo(&format!("guess guess:{text}")).await
    }

    pub fn press(&self, message: &Message, label: &str) -> Sent {
        let rows = message.body["components"].as_array().unwrap();
        let mut buttons = rows.iter().flat_map(|row| row["components"].as_array().unwrap());
        let button = buttons.find(|button| button["label"] == label).expect(label);
        self.press_id(message, button["custom_id"].as_str().unwrap())
    }

    pub fn press_id(&self, message: &Message, custom_id: &str) -> Sent {
        self.send(3, json!({ "custom_id": custom_id, "component_type": 2 }), Some(message))
    }

    pub async fn fill(&self, message: &Message, label: &str, text: &str) -> Message {
        let form = self.press(message, label).callback().await;
        self.submit(&form["data"], Some(message), text).reply().await
    }

    pub async fn open_form(&self, message: &Message) -> Value {
        let callback = self.press(message, "Guess").callback().await;
        assert_eq!(callback["type"], 9);
        callback["data"].clone()
    }

    pub fn submit(&self, form: &Value, message: Option<&Message>, text: &str) -> Sent {
        let filled =
            |input: &Value| json!({ "type": 4, "custom_id": input["custom_id"], "value": text });
        let submitted = |part: &Value| match part["type"].as_u64() {
            Some(1) => json!({ "type": 1, "components": [filled(&part["components"][0])] }),
            Some(18) => json!({ "type": 18, "component": filled(&part["component"]) }),
            _ => json!({ "type": part["type"], "id": 1 }),
        };
        let parts: Vec<_> = form["components"].as_array().unwrap().iter().map(submitted).collect();
        self.send(5, json!({ "custom_id": form["custom_id"], "components": parts }), message)
    }

    pub fn send(&self, kind: u8, data: Value, message: Option<&Message>) -> Sent {
        let from = Sender {
            user: &self.user,
            permissions: self.permissions,
            server: self.server.map(|id| id as u64),
            channel: self.channel,
            by_user_install: self.by_user_install,
            locale: self.locale,
        };
        let payload = self.discord.state().interact(from, kind, data, message);
        let token = payload["token"].as_str().unwrap().to_owned();
        let sent = Sent { discord: self.discord.clone(), payload, token };
        if self.by_gateway {
            sent.deliver();
        }
        sent
    }
}

/// A request with the signature of `body`, made `age` seconds ago.
pub fn signed(endpoint: &str, body: &str, age: i64) -> reqwest::RequestBuilder {
    static CLIENT: LazyLock<reqwest::Client> = LazyLock::new(|| {
        reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap()
    });
    let stamp = (UNIX_EPOCH.elapsed().unwrap().as_secs() as i64 - age).to_string();
    let signature = SigningKey::from_bytes(&SIGNING_KEY).sign(format!("{stamp}{body}").as_bytes());
    let request = CLIENT.post(format!("http://{endpoint}/interactions"));
    request
        .header("x-signature-ed25519", hex::encode(signature.to_bytes()))
        .header("x-signature-timestamp", stamp)
}

impl Sent {
    pub fn deliver(&self) {
        self.discord.order(Order::Dispatch("INTERACTION_CREATE", self.payload.clone()));
    }

    /// Signs it as Discord does, and returns the endpoint's status.
    pub async fn post_to(&self, endpoint: &str) -> Option<u16> {
        let body = self.payload.to_string();
        Some(signed(endpoint, &body, 0).body(body).send().await.ok()?.status().as_u16())
    }

    pub async fn callback(&self) -> Value {
        self.discord
            .until("a first response", |state| state.exchanges[&self.token].callback.clone())
            .await
    }

    pub fn shown(&self) -> Option<Message> {
        self.discord.state().exchanges[&self.token].shown.clone()
    }

    pub async fn reply(&self) -> Message {
        crate::mock::eventually("a reply", || self.shown()).await
    }

    pub async fn public_reply(&self) -> Message {
        crate::mock::eventually("a public reply", || {
            self.shown().filter(|message| !message.is_private)
        })
        .await
    }

    pub fn attempts(&self) -> usize {
        self.discord
            .state()
            .calls
            .iter()
            .filter(|call| call.contains(&format!("{}/callback", self.token)))
            .count()
    }
}
