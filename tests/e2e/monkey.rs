//! Many players press anything, old buttons included, while the bot is killed now and then.

use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::bot::{Bot, MOO};
use crate::mock::Message;
use crate::player::{Player, Sent};
use crate::postgres;

const PLAYERS: usize = 12;
const WAVES_PER_LIFE: usize = 25;
const COMMANDS: [&str; 24] = [
    "start",
    "start mode:channel",
    "start private:true",
    "start game:words language:ko",
    "start adversary:true length:3",
    "board",
    "giveup",
    "hint",
    "review",
    "daily",
    "daily game:words",
    "daily game:logic",
    "today",
    "puzzle",
    "duel",
    "duel strength:easy",
    "host",
    "race",
    "cup",
    "stats",
    "leaderboard",
    "privacy",
    "settings",
    "help",
];

/// The secrets that no one may be shown yet, apart from any that a finished game has had too.
const HIDDEN: &str = "
    SELECT secret FROM games g WHERE outcome IS NULL
        OR EXISTS (SELECT 1 FROM contests WHERE id = g.contest_id AND is_live = 1)
        OR EXISTS (SELECT 1 FROM cups WHERE id = g.cup_id AND is_live = 1)";
const RELEASED: &str = "
    SELECT secret FROM games g WHERE outcome IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM contests WHERE id = g.contest_id AND is_live = 1)
        AND NOT EXISTS (SELECT 1 FROM cups WHERE id = g.cup_id AND is_live = 1)";
/// Each selects the rows that are wrong.
const DISAGREEMENTS: [&str; 3] = [
    "SELECT 'points of ' || player_id FROM (
         SELECT player_id, points, wins FROM standings WHERE period = 0 AND board = 'games'
         UNION ALL SELECT player_id, -points, -won FROM results WHERE server_id = 1) AS both_sides
     GROUP BY player_id HAVING SUM(points) <> 0 OR SUM(wins) <> 0",
    "SELECT 'cup of ' || player_id FROM cup_entries e JOIN cups c ON c.id = e.cup_id
     WHERE player_id > 0 AND cost <> 2 * (c.attempts + 2) - (
         SELECT COALESCE(SUM(c.attempts + 2 - (SELECT COUNT(*) FROM moves WHERE game_id = g.id)), 0)
         FROM games g WHERE cup_id = c.id AND owner_id = e.player_id AND outcome = 'won')",
    "SELECT 'game ' || id FROM games
     WHERE (outcome IS NULL) <> (id IN (SELECT game_id FROM running_games))",
];

struct Monkey {
    bot: Bot,
    postgres: Option<String>,
    rng: StdRng,
    /// The first is an admin.
    players: Vec<Player>,
    /// Every message that was ever shown, with the player who asked for it.
    seen: Vec<(usize, Message)>,
    /// Each player's open form, with the message that it was opened from.
    forms: Vec<Option<(Value, Option<Message>)>>,
    /// The secrets that a player has typed, or that an ending has released.
    known: BTreeSet<String>,
}

#[tokio::test]
async fn a_monkey_breaks_nothing_on_sqlite() {
    run(None).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set MOO_TEST_POSTGRES"]
async fn a_monkey_breaks_nothing_on_postgres() {
    run(Some(postgres::database("monkey").await)).await;
}

/// `MOO_TEST_MONKEY_LIVES` makes it longer, and each length has dice of its own.
async fn run(postgres: Option<String>) {
    let lives = std::env::var("MOO_TEST_MONKEY_LIVES").map_or(3, |lives| lives.parse().unwrap());
    let bot = Bot::stopped().await;
    let others = (1..PLAYERS).map(|number| bot.discord.player(&format!("P{number}")));
    let players = [bot.discord.admin()].into_iter().chain(others).collect();
    let (rng, forms) = (StdRng::seed_from_u64(lives), vec![None; PLAYERS]);
    let mut monkey =
        Monkey { bot, postgres, rng, players, seen: Vec::new(), forms, known: BTreeSet::new() };
    for life in 0..lives {
        monkey.start().await;
        monkey.players[0].administer("rules length:6").await;
        monkey
            .seen
            .push((0, monkey.players[0].administer(&format!("cup name:C{life} rounds:2")).await));
        for _ in 0..WAVES_PER_LIFE {
            monkey.wave().await;
        }
        // Only what is on its way at a kill may go unanswered.
        monkey.act().await;
        tokio::time::sleep(Duration::from_millis(monkey.rng.random_range(0..30))).await;
        monkey.bot.kill().await;
    }
    monkey.start().await;
    for sql in DISAGREEMENTS {
        assert_eq!(monkey.query(sql).await, [""; 0]);
    }
    for table in ["results WHERE won = 1", "cup_entries", "contests"] {
        assert!(
            !monkey.query(&format!("SELECT 'row' FROM {table}")).await.is_empty(),
            "no {table}"
        );
    }
    let log = monkey.bot.log();
    assert_eq!(Vec::from_iter(log.lines().filter(|line| line.contains("ERROR"))), [""; 0]);
}

impl Monkey {
    async fn start(&mut self) {
        let mut command = self.bot.command(MOO);
        command.envs(self.postgres.iter().map(|url| ("DATABASE_URL", url)));
        self.bot.start_with(&mut command).await;
    }

    async fn query(&self, sql: &str) -> Vec<String> {
        if let Some(url) = &self.postgres {
            return postgres::query(url, sql).await;
        }
        let connection = self.bot.sql();
        let mut statement = connection.prepare(sql).unwrap();
        statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    }

    async fn wave(&mut self) {
        let sent = self.act().await;
        let callbacks = join_all(sent.iter().map(|(sent, _)| sent.callback())).await;

        let mut replies = Vec::new();
        for (index, ((sent, pressed), callback)) in sent.into_iter().zip(callbacks).enumerate() {
            match callback["type"].as_u64() {
                Some(9) => self.forms[index] = Some((callback["data"].clone(), pressed)),
                _ => replies.push((index, sent.reply().await)),
            }
        }

        let hidden = self.query(HIDDEN).await;
        self.known.extend(self.query(RELEASED).await);
        self.known.extend(self.query("SELECT guess FROM moves").await);
        let public: Vec<_> =
            self.bot.discord.state().messages.values().filter(|m| !m.is_private).cloned().collect();
        for text in replies.iter().map(|(_, message)| message).chain(&public).map(Message::text) {
            // The coach names codes that fit, and a duellist may see the secret that they set.
            let may_name_codes = ["💡", "🎓", "Your opponent is looking for"]
                .iter()
                .any(|mark| text.trim_start().starts_with(mark));
            for secret in hidden.iter().filter(|secret| !self.known.contains(*secret)) {
                // A shorter code could turn up by chance, as a rating or a count.
                let is_named = secret.len() >= 6
                    && text.split(|c: char| !c.is_alphanumeric()).any(|word| word == secret);
                let is_revealed = text.contains(&format!("secret was **{secret}**"));
                assert!(
                    !is_revealed && (may_name_codes || !is_named),
                    "{secret} shows early in:\n{text}"
                );
            }
        }
        self.seen.extend(replies);
    }

    /// Has every player do something at once.
    async fn act(&mut self) -> Vec<(Sent, Option<Message>)> {
        let mut texts = Vec::new();
        for player in &self.players {
            let id = player.user["id"].as_str().unwrap();
            let own = self
                .query(&format!(
                    "SELECT secret FROM games WHERE outcome IS NULL AND owner_id IN (0, {id})"
                ))
                .await;
            let miss = ["123456", "987650", "246813", "1234", "crane", "나무", "?"]
                .choose(&mut self.rng)
                .unwrap()
                .to_string();
            texts.push(
                own.choose(&mut self.rng)
                    .cloned()
                    .filter(|_| self.rng.random_bool(0.4))
                    .unwrap_or(miss),
            );
        }
        texts.into_iter().enumerate().map(|(index, text)| self.act_as(index, text)).collect()
    }

    fn act_as(&mut self, index: usize, text: String) -> (Sent, Option<Message>) {
        let (player, dice) = (self.players[index].clone(), self.rng.random_range(0..100));
        if let Some((form, message)) = self.forms[index].take() {
            self.known.insert(text.clone());
            return (player.submit(&form, message.as_ref(), &text), None);
        }
        if dice < 55
            && let Some((message, id)) = self.button_for(index)
        {
            return (player.press_id(&message, &id), Some(message));
        }
        let sent = match dice {
            ..75 => {
                self.known.insert(text.clone());
                player.command(&format!("guess guess:{text}"))
            }
            _ if index == 0 => {
                let other = &self.players[self.rng.random_range(1..4)].user;
                let (id, command) = (
                    other["id"].as_str().unwrap(),
                    ["ban", "unban", "unban", "end"].choose(&mut self.rng).unwrap(),
                );
                player.command_with(
                    "moo-admin",
                    &format!("{command} player:{id}"),
                    json!({ "users": { id: other } }),
                )
            }
            _ => player.command(COMMANDS.choose(&mut self.rng).unwrap()),
        };
        (sent, None)
    }

    /// Mostly on a recent message, and now and then on any, deleted or not.
    fn button_for(&mut self, index: usize) -> Option<(Message, String)> {
        let visible = self
            .seen
            .iter()
            .rev()
            .filter(|(owner, message)| !message.is_private || *owner == index);
        let with_buttons = visible.filter(|(_, message)| message.body["components"][0].is_object());
        let choices: Vec<_> =
            with_buttons.take(if self.rng.random_bool(0.8) { 8 } else { usize::MAX }).collect();
        let (_, message) = choices.choose(&mut self.rng)?;
        let row = message.body["components"].as_array()?.choose(&mut self.rng)?;
        let button = row["components"].as_array()?.choose(&mut self.rng)?;
        let id = button["options"][0]["value"].as_str().or(button["custom_id"].as_str())?;
        Some((message.clone(), id.to_owned()))
    }
}
