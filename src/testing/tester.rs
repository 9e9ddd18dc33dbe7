//! One person in one channel.

use super::{Seen, World};
use crate::common::{ChannelId, GameId, Place, Player, Redacted, RequestId, ServerId, Wording};
use crate::guild::word_lists::Upload;
use crate::modes::{DailyKind, Ownership};
use crate::protocol::{
    Action, AdminAction, NewGame, Opponent, PostChange, Request, Response, Role, Setting, Source,
    Target,
};
use crate::ranking::{LeaderboardQuery, Measure, Period};
use crate::rules::{Kind, Options, SecretShape};

#[derive(Clone)]
pub struct Tester<'a> {
    pub world: &'a World,
    pub player: Player,
    pub place: Place,
    pub parent_channel: Option<ChannelId>,
    pub role: Role,
    pub can_reply_publicly: bool,
    pub bot_is_present: bool,
    pub wording: Wording,
    pub server_wording: Wording,
}

impl Tester<'_> {
    pub fn at(&self, server: Option<i64>, channel: i64) -> Self {
        let place = Place { server: server.map(ServerId), channel: ChannelId(channel) };
        Self { place, ..self.clone() }
    }

    /// In a group DM, where Moo is only on someone's account.
    pub fn in_group(&self) -> Self {
        Self { bot_is_present: false, ..self.at(Some(-1), 901) }
    }

    pub fn request(&self, action: Action) -> Request {
        let id = RequestId(self.world.next_id());
        Request {
            avatar: Some(format!("face{}", self.player.id)),
            username: Some(format!("user{}", self.player.id.0 % 1000)),
            id,
            player: self.player.clone(),
            role: self.role,
            parent_channel: self.parent_channel,
            bot_is_present: self.bot_is_present,
            wording: self.wording,
            server_wording: self
                .place
                .server
                .filter(|server| !server.is_dm())
                .and(Some(self.server_wording)),
            place: self.place,
            can_reply_publicly: self.can_reply_publicly,
            token: Redacted::new(format!("token-{id}")),
            source: None,
            post_obstacles: Vec::new(),
            action,
        }
    }

    pub async fn send_from(&self, source: Option<Source>, action: Action) -> Seen {
        let request = Request { source, ..self.request(action) };
        Seen::new(&request, self.world.handle(&request).await.unwrap())
    }

    pub async fn send(&self, action: Action) -> Seen {
        self.send_from(None, action).await
    }

    /// Starts a game and plants `secret` in it, which also gives the kind and the length.
    pub async fn start_with(
        &self,
        secret: &str,
        options: Options,
        ownership: Ownership,
        private: bool,
    ) -> Seen {
        let kind = if secret.parse::<u32>().is_ok() { Kind::Numbers } else { Kind::Words };
        let options =
            Options { kind: Some(kind), length: Some(secret.chars().count() as i64), ..options };
        let seen =
            self.send(Action::Start(NewGame { options, ownership, private, list: None })).await;
        self.world
            .sql(&format!(
                "UPDATE games SET secret = '{secret}' WHERE id = {}",
                seen.source.origin.unwrap()
            ))
            .await;
        seen
    }

    pub async fn start_solo(&self, secret: &str) -> Seen {
        self.start_with(secret, Options::default(), Ownership::Solo, false).await
    }

    /// A classic solo game whose secret is 8049.
    pub async fn start(&self) -> Seen {
        self.start_solo("8049").await
    }

    /// A classic channel game whose secret is 2759.
    pub async fn start_shared(&self) -> Seen {
        self.start_with("2759", Options::default(), Ownership::Channel, false).await
    }

    pub async fn guess(&self, text: &str) -> Seen {
        self.send(Action::Guess { target: Target::Current, text: text.to_owned() }).await
    }

    /// Plays each of the guesses in `texts`, and returns the last reply.
    pub async fn play(&self, texts: &str) -> Seen {
        let mut last = None;
        for text in texts.split(' ') {
            let seen = self.guess(text).await;
            assert!(!seen.is_refusal(), "{text}: {seen}");
            last = Some(seen);
        }
        last.unwrap()
    }

    /// Wins a classic solo game.
    pub async fn win_in(&self, guesses: usize) -> Seen {
        self.start().await;
        let misses = ["1234", "1239", "1249", "1049", "5049", "6049", "7049", "8041", "8042"];
        self.play(&[&misses[..guesses - 1], &["8049"]].concat().join(" ")).await
    }

    pub async fn lose(&self) {
        self.start().await;
        self.give_up().await;
    }

    pub async fn board(&self) -> Seen {
        self.send(Action::Board(Target::Current)).await
    }

    pub async fn give_up(&self) -> Seen {
        self.send(Action::GiveUp(Target::Current)).await
    }

    pub async fn stats(&self) -> Seen {
        self.send(Action::Stats(None)).await
    }

    pub async fn stats_page(&self, label: &str) -> Seen {
        self.press(&self.stats().await, label).await
    }

    /// From a daily's result or a card.
    pub async fn todays_standings(&self) -> Seen {
        let week = LeaderboardQuery {
            measure: Measure::Daily,
            period: Period::Week,
            ..Default::default()
        };
        self.press(&self.leaderboard(week).await, "Today’s standings").await
    }

    pub async fn leaderboard(&self, query: LeaderboardQuery) -> Seen {
        self.send(Action::Leaderboard(query, None)).await
    }

    pub async fn press(&self, on: &Seen, label: &str) -> Seen {
        self.send_from(Some(on.source), on.button(label)).await
    }

    /// Taps each of the keys, by the start of its label, on the screen as it was before the first.
    pub async fn tap(&self, on: &Seen, keys: &str) -> Seen {
        let mut last = None;
        for key in keys.split(' ') {
            let mut labels = on.screen().buttons.iter().flatten().map(|button| &button.label);
            let label = labels.find(|label| label.starts_with(key)).map_or(key, String::as_str);
            last = Some(self.press(on, label).await);
        }
        last.unwrap()
    }

    /// Presses Guess and submits the form.
    pub async fn submit(&self, on: &Seen, text: &str) -> Seen {
        let target = Target::Game(on.game());
        self.send_from(Some(on.source), Action::Guess { target, text: text.to_owned() }).await
    }

    /// Presses a button that opens a form, and submits that.
    pub async fn fill(&self, on: &Seen, label: &str, text: &str) -> Seen {
        let opened = self.press(on, label).await;
        let Response::Form(form) = &opened.reply.response else { return opened };
        self.send_from(Some(on.source), form.action.clone().submitted(text.to_owned()).unwrap())
            .await
    }

    /// Opens today's puzzle. If it is the first to, `secret` is the puzzle's.
    pub async fn daily(&self, kind: DailyKind, secret: &str) -> Seen {
        let day = self.world.utc_day().0;
        self.world.sql(&format!("INSERT INTO dailies VALUES ('{kind}', {day}, '{secret}', '') ON CONFLICT DO NOTHING")).await;
        self.open_daily(kind).await
    }

    /// Says yes, if it asks before it begins.
    pub async fn open_daily(&self, kind: DailyKind) -> Seen {
        let seen = self.send(Action::Daily(kind)).await;
        let asks = seen
            .screen()
            .buttons
            .iter()
            .flatten()
            .any(|button| button.action == Action::BeginLogic);
        if asks { self.send(Action::BeginLogic).await } else { seen }
    }

    pub async fn solve_daily(&self) -> Seen {
        self.daily(DailyKind::Numbers, "8049").await;
        self.play("8049").await
    }

    pub async fn challenge(&self, other: &Self) -> Seen {
        let opponent = Some(Opponent::Person(other.player.clone()));
        self.send(Action::Duel {
            list: None,
            is_slow: false,
            shape: SecretShape::default(),
            opponent,
            strength: None,
        })
        .await
    }

    /// A duel in which `other` begins and must find 2759, and this player must find 8049.
    pub async fn duel(&self, other: &Self) -> Seen {
        let accepted = other.press(&self.challenge(other).await, "Accept").await;
        self.fill(&accepted, "Set a secret", "2759").await;
        other.fill(&accepted, "Set a secret", "8049").await
    }

    pub async fn beat(&self, other: &Self) -> Seen {
        self.duel(other).await;
        other.play("1234").await;
        self.play("8049").await
    }

    /// A race for 8049, which has started.
    pub async fn race(&self, others: &[&Self]) -> Seen {
        let lobby = self.send(Action::Race(SecretShape::default(), None)).await;
        for other in others {
            other.press(&lobby, "Join").await;
        }
        let started = self.press(&lobby, "Start").await;
        self.world.sql("UPDATE games SET secret = '8049' WHERE mode = 'race'").await;
        started
    }

    pub async fn host(&self, secret: &str) -> Seen {
        self.send(Action::HostSecret(
            SecretShape::default(),
            None,
            Redacted::new(secret.to_owned()),
        ))
        .await
    }

    pub async fn administer(&self, action: AdminAction) -> Seen {
        self.send(Action::Admin(action)).await
    }

    /// If that asks for a zone, the server stays on UTC.
    pub async fn start_post(&self, channel: i64, hour: Option<u8>) -> Seen {
        let change =
            PostChange { channel: Some(ChannelId(channel)), hour, ..PostChange::default() };
        let seen = self.administer(AdminAction::Post(change)).await;
        if seen.to_string().contains("What time is it") {
            self.set(Setting::Zone("UTC".to_owned())).await
        } else {
            seen
        }
    }

    pub async fn set(&self, setting: Setting) -> Seen {
        self.administer(AdminAction::Set(setting)).await
    }

    /// Presses Save, if a new list is shown first.
    pub async fn upload(&self, name: &str, text: &str) -> Seen {
        let seen = self.send_file(name, text).await;
        if seen.to_string().contains("[Save]") { self.press(&seen, "Save").await } else { seen }
    }

    pub async fn send_file(&self, name: &str, text: &str) -> Seen {
        let list_name = name.to_owned();
        self.administer(AdminAction::Upload(Upload {
            list_name,
            header: None,
            column: None,
            language: None,
            content: Ok(text.into()),
        }))
        .await
    }

    pub async fn start_list(&self, name: &str) -> Seen {
        self.send(Action::Start(NewGame { list: Some(name.to_owned()), ..NewGame::default() }))
            .await
    }

    pub async fn delete_self(&self) -> Seen {
        self.send_from(Some(self.send(Action::Privacy).await.source), Action::Delete).await
    }

    pub async fn board_of(&self, game: GameId) -> Seen {
        self.send(Action::Board(Target::Game(game))).await
    }
}
