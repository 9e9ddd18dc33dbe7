//! Every command and main button of the real binary, through the end-to-end tests' mock Discord: by
//! gateway and by HTTP, in a new server and in one with 20,000 players and a year of dailies.
//!
//! `cargo bench --features unstable --bench commands -- URL...`, on Linux, with a URL for each database.
//! `MOO_BINARY` names another build to time.

#![allow(dead_code, reason = "the tests use more of their helpers than this does")]

#[path = "../../tests/e2e/bot.rs"]
mod bot;
#[path = "../service/large_server.rs"]
mod large_server;
#[path = "../../tests/e2e/mock/mod.rs"]
mod mock;
#[path = "../../tests/e2e/player.rs"]
mod player;

use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, Instant};

use bot::{Bot, MOO};
use mock::{Message, TEST_TIMEOUT, next_id};
use moo::unstable::Timestamp;
use player::{Player, Sent};
use serde_json::{Value, json};

const SCRIPT: &str = include_str!("script.txt");
const ROUNDS: usize = 5;
const LARGE_SERVER: usize = 1;

/// The time until the reply, and the bot's CPU, of each round.
type Costs = Vec<[Duration; 2]>;

struct Run<'a> {
    bot: Bot,
    database: &'a str,
    endpoint: Option<String>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    mock::imitation::skip_ids_to((Timestamp::now().0 as u64) << 20);
    let (mut header, mut table) =
        ("median ms, and Moo's CPU".to_owned(), BTreeMap::<_, Vec<_>>::new());
    for url in std::env::args().skip(1).filter(|word| word != "--bench") {
        large_server::fill(&url).await;
        for way in ["gateway", "HTTP"] {
            let mut run = Run::start(&url, way).await;
            for (size, server) in [("new", next_id() as usize), ("large", LARGE_SERVER)] {
                header += &format!(" | {} {way} {size}", url.split(':').next().unwrap());
                for (name, costs) in run.play(server).await {
                    table
                        .entry(name)
                        .or_default()
                        .push([0, 1].map(|part| median(costs.iter().map(|cost| cost[part]))));
                }
            }
            run.bot.stop().await;
            let log = run.bot.log();
            let failure =
                log.lines().find(|line| line.contains("outcome=") && !line.contains("outcome=Ok"));
            assert_eq!(failure, None, "a refusal is no measure of a command");
        }
    }
    let mut table = Vec::from_iter(table);
    table.sort_by_key(|(_, cells)| std::cmp::Reverse(cells.iter().max().copied()));
    println!("{header}");
    for (name, cells) in table {
        let cell = |cell: &[Duration; 2]| {
            format!(" | {:.0} ({:.1})", cell[0].as_secs_f64() * 1e3, cell[1].as_secs_f64() * 1e3)
        };
        println!("{name}{}", String::from_iter(cells.iter().map(cell)));
    }
}

/// The id of the button, or of the menu's choice, that has this label.
fn control<'a>(part: &'a Value, label: &str) -> Option<&'a str> {
    let mut inner =
        ["components", "options"].into_iter().filter_map(|key| part[key].as_array()).flatten();
    let own =
        part["custom_id"].as_str().or(part["value"].as_str()).filter(|_| part["label"] == label);
    own.or_else(|| inner.find_map(|part| control(part, label)))
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times = Vec::from_iter(times);
    times.sort();
    times[times.len() / 2]
}

impl<'a> Run<'a> {
    async fn start(database: &'a str, way: &str) -> Self {
        let mut bot = Bot::stopped().await;
        bot.discord.state().takes_emojis = true;
        bot.discord.state().files.insert("farm.txt".to_owned(), b"cow\npig\nhen".into());
        let mut command = bot.command(std::env::var("MOO_BINARY").unwrap_or(MOO.to_owned()));
        command
            .env("DATABASE_URL", database)
            .envs((way == "HTTP").then_some(("MOO_HTTP_LISTEN", "127.0.0.1:0")));
        let endpoint = match way {
            "HTTP" => Some(bot.start_endpoint_with(&mut command).await),
            _ => {
                bot.start_with(&mut command).await;
                None
            }
        };
        let commands = bot
            .discord
            .until("the commands", |state| {
                Some(state.commands.clone()).filter(|all| !all.is_empty())
            })
            .await;
        for command in commands {
            for subcommand in command["options"].as_array().unwrap() {
                let [command, subcommand] =
                    [&command, subcommand].map(|one| one["name"].as_str().unwrap());
                assert!(
                    SCRIPT.contains(&format!("/{command} {subcommand}")),
                    "the script lacks {subcommand}"
                );
            }
        }
        Self { bot, database, endpoint }
    }

    async fn play(&self, server: usize) -> BTreeMap<&'static str, Costs> {
        let mut costs = BTreeMap::<_, Costs>::new();
        for scene in (0..ROUNDS).flat_map(|_| SCRIPT.split("\n\n").skip(1)) {
            let (discord, channel) = (&self.bot.discord, next_id());
            let [ada, bo, admin] =
                [discord.player("Ada"), discord.player("Bo"), discord.admin()].map(|player| {
                    Player { server: Some(server), channel, by_gateway: false, ..player }
                });
            let mut shown = Vec::<Message>::new();
            for line in scene.lines() {
                let Some((who, step)) = line.split_once(' ') else {
                    let sql = format!(
                        "UPDATE games SET secret = '8049' WHERE id = {}",
                        shown.last().unwrap().origin
                    );
                    large_server::run(self.database, sql).await;
                    continue;
                };
                let player = match who {
                    "Ada" => &ada,
                    "Bo" => &bo,
                    _ => &admin,
                };
                let (step, name) = step.split_once(" # ").unwrap_or((step, step));
                let sent = self.prepare(player, step, &bo, &shown).await;
                costs.entry(name).or_default().push(self.time(&sent).await);
                shown.extend(sent.shown());
            }
        }
        costs
    }

    async fn prepare(&self, player: &Player, step: &str, bo: &Player, shown: &[Message]) -> Sent {
        if let Some((label, text)) = step.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            let (message, id) = shown
                .iter()
                .rev()
                .find_map(|message| Some((message, control(&message.body, label)?)))
                .expect(step);
            let press = player.press_id(message, id);
            if text.is_empty() {
                return press;
            }
            self.time(&press).await;
            return player.submit(&press.callback().await["data"], Some(message), text.trim());
        }
        let (id, channel) = (bo.user["id"].as_str().unwrap(), player.channel.to_string());
        let file = json!({ "filename": "farm.txt", "size": 11, "url": format!("{}/files/farm.txt", self.bot.discord.url) });
        let resolved: Value = match step {
            _ if step.contains("$FILE") => json!({ "attachments": { "7": file } }),
            _ => json!({ "users": { id: bo.user }, "channels": { &channel: {} } }),
        };
        let step = step.replace("$BO", id).replace("$CHANNEL", &channel).replace("$FILE", "7");
        let (command, line) = step[1..].split_once(' ').unwrap();
        player.command_with(command, line, resolved)
    }

    async fn time(&self, sent: &Sent) -> [Duration; 2] {
        let (began, cpu) = (Instant::now(), self.cpu());
        match &self.endpoint {
            Some(endpoint) => assert_eq!(sent.post_to(endpoint).await, Some(202)),
            None => sent.deliver(),
        }
        let is_form = || {
            self.bot.discord.state().exchanges[&sent.token]
                .callback
                .as_ref()
                .is_some_and(|first| first["type"] == 9)
        };
        while sent.shown().is_none() && !is_form() {
            assert!(began.elapsed() < TEST_TIMEOUT, "no reply to {}", sent.payload);
            tokio::time::sleep(Duration::ZERO).await;
        }
        [began.elapsed(), self.cpu().saturating_sub(cpu)]
    }

    fn cpu(&self) -> Duration {
        let of_thread = |thread: fs::DirEntry| {
            fs::read_to_string(thread.path().join("schedstat"))
                .ok()?
                .split(' ')
                .next()?
                .parse::<u64>()
                .ok()
        };
        Duration::from_nanos(
            fs::read_dir(format!("/proc/{}/task", self.bot.pid()))
                .unwrap()
                .flatten()
                .filter_map(of_thread)
                .sum(),
        )
    }
}
