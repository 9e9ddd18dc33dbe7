//! What needs a real terminal.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

use crate::bot::{Bot, MOO};
use crate::mock::TOKEN;

fn in_terminal(command: Command) -> PtySession {
    spawn_command(command, Some(60_000)).unwrap()
}

async fn without_token(bot: &Bot, dialogue: impl FnOnce(PtySession) + Send + 'static) {
    let mut command = bot.command(MOO).into_std();
    // With no path, no browser is found.
    command.env("PATH", "").env_remove("DISCORD_TOKEN").stdin(std::process::Stdio::inherit());
    tokio::task::spawn_blocking(|| dialogue(in_terminal(command))).await.unwrap();
}

#[tokio::test]
async fn the_token_is_verified_and_saved_for_its_owner_alone() {
    let bot = Bot::stopped().await;
    without_token(&bot, |mut terminal| {
        terminal.exp_string("discord.com/developers").unwrap();
        for (pasted, answer) in [
            ("1200000000000000001", "application id"),
            ("a.wrong.one", "rejected"),
            (TOKEN, "authorize?client_id=42"),
        ] {
            terminal.exp_string("(not shown): ").unwrap();
            terminal.send_line(pasted).unwrap();
            assert!(!terminal.exp_string(answer).unwrap().contains(pasted));
        }
    })
    .await;
    assert_eq!(fs::read_to_string(bot.path(".env")).unwrap(), format!("DISCORD_TOKEN={TOKEN}\n"));
    for file in [".env", "moo.db"] {
        assert_eq!(fs::metadata(bot.path(file)).unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[tokio::test]
async fn someone_with_no_token_is_offered_the_demo() {
    let bot = Bot::stopped().await;
    without_token(&bot, |mut terminal| {
        terminal.exp_string("in your browser").unwrap();
        terminal.exp_string("(not shown): ").unwrap();
        terminal.send_line("").unwrap();
        assert!(terminal.exp_string("http://127.0.0.1:").unwrap().contains("moo play"));
        terminal.send_control('c').unwrap();
        terminal.exp_eof().unwrap();
    })
    .await;
    assert!(!bot.path(".env").exists() && !bot.path("moo.db").exists());
}

#[test]
fn a_friend_types_the_secret_unseen_and_no_color_is_honoured() {
    for no_color in ["", "1"] {
        let mut command = Command::new(MOO);
        command
            .args(["play", "--secret"])
            .env_clear()
            .env("TERM", "xterm")
            .env("NO_COLOR", no_color);
        let mut terminal = in_terminal(command);
        terminal.exp_string("(not shown): ").unwrap();
        terminal.send_line("bath").unwrap();
        assert!(!terminal.exp_string("Guess 1").unwrap().to_lowercase().contains("bath"));
        terminal.send_line("bath").unwrap();
        assert_eq!(
            terminal.exp_string("Play again").unwrap().contains("\x1b[32m"),
            no_color.is_empty()
        );
    }
}

#[test]
fn the_terminal_game_takes_plain_commands_and_the_up_arrow() {
    let mut command = Command::new(MOO);
    command.args(["play", "--secret", "8049"]).env_clear().env("TERM", "xterm");
    let mut terminal = in_terminal(command);
    for (prompt, typed, answer) in [
        ("Guess 1", "help", "find the secret"),
        ("Guess 1", "1234", "1 cow"),
        ("Guess 2", "\x1b[A", "already"),
        ("Guess 2", "quit", "8049"),
    ] {
        terminal.exp_string(prompt).unwrap();
        terminal.send_line(typed).unwrap();
        terminal.exp_string(answer).unwrap();
    }
}
