//! The binary as a child process, in a folder of its own.

use std::fs::{self, OpenOptions};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use rusqlite::Connection;
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::mock::{Discord, Message, TEST_TIMEOUT, TOKEN, eventually};
use crate::player::Player;

pub const MOO: &str = env!("CARGO_BIN_EXE_moo");

pub struct Bot {
    pub discord: Discord,
    folder: TempDir,
    process: Option<Child>,
}

impl Bot {
    /// Builds a library of this folder as `hook.so`, to preload into the bot.
    pub async fn compile_hook(&self, name: &str) {
        let source = format!("{}/tests/e2e/{name}.rs", env!("CARGO_MANIFEST_DIR"));
        let mut compile = Command::new("rustc");
        compile
            .args(["--edition=2024", "--crate-type=cdylib", &source, "-o"])
            .arg(self.path("hook.so"));
        assert_outcome(outcome(&mut compile).await, 0, "");
    }

    pub async fn stopped() -> Self {
        Self {
            discord: Discord::start().await,
            folder: tempfile::tempdir().unwrap(),
            process: None,
        }
    }

    /// Another process, with a folder of its own and the same Discord.
    pub fn twin(&self) -> Self {
        Self { discord: self.discord.clone(), folder: tempfile::tempdir().unwrap(), process: None }
    }

    /// Returns the endpoint's address.
    pub async fn start_endpoint(&mut self, database: &str) -> String {
        self.start_endpoint_with(
            self.command(MOO).env("MOO_HTTP_LISTEN", "127.0.0.1:0").env("DATABASE_URL", database),
        )
        .await
    }

    pub async fn start_endpoint_with(&mut self, command: &mut Command) -> String {
        self.spawn(command);
        let address = |log: String| {
            Some(log.split_once("/interactions address=")?.1.split_once('\n')?.0.to_owned())
        };
        eventually("the endpoint", || {
            assert!(self.process.as_mut().unwrap().try_wait().unwrap().is_none(), "{}", self.log());
            address(self.log())
        })
        .await
    }

    pub async fn running() -> Self {
        let mut bot = Self::stopped().await;
        bot.start().await;
        bot
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Nothing of the developer's environment gets in, so nothing can reach the real Discord.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .env_clear()
            .env("DISCORD_API_URL", &self.discord.url)
            .env("DISCORD_TOKEN", TOKEN)
            .env("MOO_LOG", "debug");
        command.current_dir(self.folder.path()).stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    pub async fn start(&mut self) {
        self.start_with(&mut self.command(MOO)).await;
    }

    pub async fn start_with(&mut self, command: &mut Command) {
        let before = self.discord.state().identifies;
        self.spawn(command);
        eventually("the bot to identify", || {
            assert!(self.process.as_mut().unwrap().try_wait().unwrap().is_none(), "{}", self.log());
            (self.discord.state().identifies > before).then_some(())
        })
        .await;
    }

    pub fn spawn(&mut self, command: &mut Command) {
        let log = || OpenOptions::new().create(true).append(true).open(self.path("log")).unwrap();
        self.process = Some(command.stdout(log()).stderr(log()).spawn().unwrap());
    }

    /// Runs `moo` with these arguments, and returns its exit status and output.
    pub async fn run(&self, arguments: &[&str]) -> (i32, String) {
        outcome(self.command(MOO).args(arguments)).await
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().unwrap().id().unwrap()
    }

    pub async fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.pid());
        assert!(Command::new("/bin/sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    pub async fn kill(&mut self) {
        self.process.take().unwrap().kill().await.unwrap();
    }

    pub async fn stop(&mut self) {
        self.signal("TERM").await;
        assert_eq!(self.exit_status().await, 0);
    }

    pub async fn exit_status(&mut self) -> i32 {
        let mut process = self.process.take().unwrap();
        eventually("the bot to exit", || process.try_wait().unwrap()).await.code().unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    pub async fn until_logged(&self, text: &str) {
        eventually(text, || self.log().contains(text).then_some(())).await;
    }

    /// Asks the server that `MOO_METRICS_LISTEN` opened.
    pub async fn monitor(&self, path: &str) -> reqwest::Response {
        let log = self.log();
        let address = log.split("address=").nth(1).unwrap().lines().next().unwrap();
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        client.get(format!("http://{address}{path}")).send().await.unwrap()
    }

    pub fn sql(&self) -> Connection {
        Connection::open(self.path("moo.db")).unwrap()
    }

    pub fn count(&self, from: &str) -> i64 {
        self.sql().query_one(&format!("SELECT COUNT(*) FROM {from}"), [], |row| row.get(0)).unwrap()
    }

    /// Starts a game, and plants its secret.
    pub async fn game(&self, player: &Player, command: &str, secret: &str) -> Message {
        let board = player.moo(command).await;
        let planted = self
            .sql()
            .execute("UPDATE games SET secret = ?1 WHERE id = ?2", (secret, board.origin as i64));
        assert_eq!(planted.unwrap(), 1);
        board
    }

    /// A new player in a classic game whose secret is 8049.
    pub async fn player_in_game(&self, name: &str) -> (Player, Message) {
        let player = self.discord.player(name);
        let board = self.game(&player, "start", "8049").await;
        (player, board)
    }
}

pub async fn outcome(command: &mut Command) -> (i32, String) {
    let output = tokio::time::timeout(TEST_TIMEOUT, command.output())
        .await
        .expect("it should exit")
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[track_caller]
pub fn assert_outcome((status, output): (i32, String), expected: i32, text: &str) {
    assert!(
        status == expected && output.contains(text),
        "expected {expected} and {text:?}, got {status}:\n{output}"
    );
    assert!(!output.contains(TOKEN), "{output}");
}
