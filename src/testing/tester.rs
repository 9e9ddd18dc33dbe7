//! One person in one channel.

use super::{Seen, World};
use crate::hidden::Hidden;
use crate::ids::{ChannelId, GameId, Place, Player, RequestId, ServerId};
use crate::modes::Mode;
use crate::ranking::LeaderboardQuery;
use crate::request::{Action, Request, Source, Target};
use crate::rules::{Kind, Options};

#[derive(Clone)]
pub struct Tester<'a> {
    pub world: &'a World,
    pub player: Player,
    pub place: Place,
    pub is_moderator: bool,
    pub can_reply_publicly: bool,
}

impl Tester<'_> {
    pub fn at(&self, server: Option<i64>, channel: i64) -> Self {
        let place = Place { server: server.map(ServerId), channel: ChannelId(channel) };
        Self { place, ..self.clone() }
    }

    pub fn request(&self, action: Action) -> Request {
        let id = RequestId(self.world.next_id());
        Request {
            id,
            player: self.player.clone(),
            is_moderator: self.is_moderator,
            place: self.place,
            can_reply_publicly: self.can_reply_publicly,
            token: Hidden::new(format!("token-{id}")),
            source: None,
            action,
        }
    }

    async fn send_from(&self, source: Option<Source>, action: Action) -> Seen {
        let request = Request { source, ..self.request(action) };
        Seen::new(&request, self.world.service.handle(&request).await.unwrap())
    }

    pub async fn send(&self, action: Action) -> Seen {
        self.send_from(None, action).await
    }

    /// Starts a game and plants `secret` in it, which also gives the kind and the length.
    pub async fn start_with(
        &self,
        secret: &str,
        options: Options,
        mode: Mode,
        private: bool,
    ) -> Seen {
        let kind = if secret.parse::<u32>().is_ok() { Kind::Numbers } else { Kind::Words };
        let options = Options { kind, length: Some(secret.len() as i64), ..options };
        let seen = self.send(Action::Start { options, mode, private }).await;
        let plant = "UPDATE games SET secret = ?1 WHERE id = ?2";
        self.world.sql().execute(plant, (secret, seen.source.origin.unwrap().0)).unwrap();
        seen
    }

    pub async fn start_solo(&self, secret: &str) -> Seen {
        self.start_with(secret, Options::default(), Mode::Solo, false).await
    }

    /// A classic solo game whose secret is 8049.
    pub async fn start(&self) -> Seen {
        self.start_solo("8049").await
    }

    /// A classic channel game whose secret is 2759.
    pub async fn start_shared(&self) -> Seen {
        self.start_with("2759", Options::default(), Mode::Channel, false).await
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

    pub async fn leaderboard(&self, query: LeaderboardQuery) -> Seen {
        self.send(Action::Leaderboard(query)).await
    }

    pub async fn press(&self, on: &Seen, label: &str) -> Seen {
        self.send_from(Some(on.source), Action::Press(on.button(label))).await
    }

    /// Presses Guess and submits the form.
    pub async fn submit(&self, on: &Seen, text: &str) -> Seen {
        let target = Target::Game(on.game());
        self.send_from(Some(on.source), Action::Guess { target, text: text.to_owned() }).await
    }

    pub async fn board_of(&self, game: GameId) -> Seen {
        self.send(Action::Board(Target::Game(game))).await
    }
}
