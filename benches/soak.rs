//! The bot's memory over a million interactions, through the end-to-end tests' mock Discord.
//! Every batch is a new server with new players, so anything kept for each of them would show.
//!
//! `cargo bench --bench soak`, on Linux.

#![allow(dead_code, reason = "the tests use more of their helpers than this does")]

#[path = "../tests/e2e/bot.rs"]
mod bot;
#[path = "../tests/e2e/mock/mod.rs"]
mod mock;
#[path = "../tests/e2e/player.rs"]
mod player;

use std::time::Instant;

use bot::{Bot, MOO};
use player::Player;

const INTERACTIONS: usize = 1_000_000;
const PLAYERS_PER_BATCH: usize = 100;
const VISIT: [&str; 10] = [
    "help",
    "guess guess:1234",
    "start",
    "guess guess:1234",
    "guess guess:nonsense",
    "guess guess:1567",
    "board",
    "giveup",
    "stats",
    "leaderboard period:week game:words",
];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut bot = Bot::stopped().await;
    bot.start_with(bot.command(MOO).env("MOO_LOG", "warn")).await;
    let began = Instant::now();
    let mut sent = 0;
    println!("interactions | seconds | resident");
    while sent < INTERACTIONS {
        let player = |_| Player { server: Some(sent + 1), ..bot.discord.player("Player") };
        let players: Vec<_> = (0..PLAYERS_PER_BATCH).map(player).collect();
        for command in VISIT {
            for interaction in
                players.iter().map(|player| player.command(command)).collect::<Vec<_>>()
            {
                interaction.reply().await;
            }
            sent += players.len();
        }
        let mut state = bot.discord.state();
        state.messages.clear();
        state.exchanges.clear();
        state.calls.clear();
        if sent % (INTERACTIONS / 10) == 0 {
            let status = std::fs::read_to_string(format!("/proc/{}/status", bot.pid())).unwrap();
            let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
            println!("{sent} | {} | {}", began.elapsed().as_secs(), resident.trim());
        }
    }
    bot.stop().await;
}
