//! `moo demo` with no browser. `tests/browser` plays through its page.

use std::fs;

use reqwest::{Client, StatusCode};
use serde_json::{Value, json};

use crate::bot::{Bot, MOO};

#[tokio::test]
async fn the_demo_keeps_to_itself_and_refuses_what_discord_would() {
    let mut bot = Bot::stopped().await;
    fs::create_dir(bot.path("tmp")).unwrap();
    fs::write(bot.path(".env"), "this is no setting").unwrap();
    let mut command = bot.command(MOO);
    command
        .args(["demo", "--no-open"])
        .env("TMPDIR", bot.path("tmp"))
        .env("DATABASE_URL", "sqlite://real.db");
    bot.spawn(&mut command);
    bot.until_logged("Nothing is kept").await;
    let log = bot.log();
    let address =
        log.split_whitespace().find(|word| word.starts_with("http://127.0.0.1:")).unwrap();
    let client = Client::builder().no_proxy().build().unwrap();

    for (name, value) in
        [("host", "moo.example"), ("origin", "http://moo.example"), ("origin", "null")]
    {
        let answer = client.post(format!("{address}next-day")).header(name, value).send().await;
        assert_eq!(answer.unwrap().status(), StatusCode::FORBIDDEN);
    }
    let post = client.post(format!("{address}api/v10/channels/2/messages"));
    let long = json!({ "content": "x".repeat(2001) }).to_string();
    assert_eq!(
        post.header("content-type", "application/json").body(long).send().await.unwrap().status(),
        400
    );

    let view = client.get(format!("{address}view/101/en")).send().await.unwrap().text().await;
    let view: Value = serde_json::from_str(&view.unwrap()).unwrap();
    assert!(view["refusals"][0].as_str().unwrap().contains("2001"));
    let card = view["messages"][0]["body"]["embeds"][0]["description"].as_str().unwrap();
    // Daisy never misses a day. The rest of the card varies with the date and with chance.
    assert!(card.contains("Daisy \\(sim\\)\u{a0}**14**"), "{card}");

    bot.stop().await;
    assert_eq!(fs::read_dir(bot.path("tmp")).unwrap().count(), 0);
    assert!(!bot.path("real.db").exists() && bot.discord.state().calls.is_empty());
}
