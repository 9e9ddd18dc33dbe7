use std::time::Duration;

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::bot::{Bot, MOO, assert_outcome, outcome};
use crate::player::{Player, signed};

#[tokio::test]
async fn interactions_arrive_by_http_with_no_gateway() {
    let mut bot = Bot::stopped().await;
    let endpoint = bot.start_endpoint("sqlite://moo.db").await;
    let ping = r#"{"type":1}"#;
    assert_eq!(
        signed(&endpoint, ping, 0).body(ping).send().await.unwrap().text().await.unwrap(),
        ping
    );

    let ada = Player { by_gateway: false, ..bot.discord.player("Ada") };
    let start = ada.command("start");
    assert_eq!([start.post_to(&endpoint).await, start.post_to(&endpoint).await], [Some(202); 2]);
    start.reply().await.shows("Ada’s game");
    bot.stop().await;
    assert_eq!((start.attempts(), bot.discord.state().identifies), (1, 0));
}

#[tokio::test]
async fn what_discord_did_not_sign_just_now_is_refused() {
    let mut bot = Bot::stopped().await;
    let endpoint = bot.start_endpoint("sqlite://moo.db").await;
    let ada = Player { by_gateway: false, ..bot.discord.player("Ada") };
    let (body, large) = (ada.command("start").payload.to_string(), " ".repeat((256 << 10) + 1));
    let unsigned = reqwest::Client::builder()
        .no_proxy()
        .build()
        .unwrap()
        .post(format!("http://{endpoint}/interactions"));
    for (request, status) in [
        (unsigned.body(body.clone()), 401),
        (signed(&endpoint, &body, 0).body(format!("{body} ")), 401),
        (signed(&endpoint, "other", 0).body("not even JSON"), 401),
        (signed(&endpoint, &body, 400).body(body.clone()), 401),
        (signed(&endpoint, &body, -400).body(body.clone()), 401),
        (signed(&endpoint, "not JSON", 0).body("not JSON"), 400),
        (signed(&endpoint, &large, 0).body(large), 413),
    ] {
        assert_eq!(request.send().await.unwrap().status(), status);
    }
    assert_eq!(bot.count("games"), 0);
}

#[tokio::test]
async fn a_request_that_never_finishes_is_cut_off() {
    let mut bot = Bot::stopped().await;
    let endpoint = bot.start_endpoint("sqlite://moo.db").await;
    let stall = async |text: &str| {
        let (mut stream, mut answer) =
            (TcpStream::connect(&endpoint).await.unwrap(), String::new());
        stream.write_all(text.as_bytes()).await.unwrap();
        tokio::time::timeout(crate::mock::TEST_TIMEOUT, stream.read_to_string(&mut answer))
            .await
            .unwrap()
            .ok();
        answer
    };
    let head =
        "POST /interactions HTTP/1.1\r\nx-signature-ed25519: 0\r\nx-signature-timestamp: 0\r\n";
    let half_a_body = format!("{head}content-length: 9\r\n\r\n{{");
    let (_, answer) = tokio::join!(stall(head), stall(&half_a_body));
    assert!(answer.starts_with("HTTP/1.1 408"), "{answer}");
}

#[tokio::test]
async fn processes_split_the_shards_and_take_turns_to_identify() {
    let mut bots = [Bot::running().await, Bot::stopped().await];
    bots[0].stop().await;
    bots[1] = bots[0].twin();
    bots[0].discord.state().shards.clear();
    let database = format!("sqlite://{}", bots[0].path("moo.db").display());
    for (bot, shards) in bots.iter_mut().zip(["0-1/3", "2/3"]) {
        bot.spawn(bot.command(MOO).env("MOO_SHARDS", shards).env("DATABASE_URL", &database));
    }
    let seen = bots[0]
        .discord
        .until("three shards", |state| (state.shards.len() == 3).then(|| state.shards.clone()))
        .await;
    assert!((0..3).all(|id| seen.iter().any(|(shard, _)| *shard == json!([id, 3]))), "{seen:?}");
    assert!(seen.windows(2).all(|pair| pair[1].1 - pair[0].1 > Duration::from_secs(4)), "{seen:?}");

    let wrong = outcome(bots[0].command(MOO).env("MOO_SHARDS", "0-3/3")).await;
    assert_outcome(wrong, 78, "such as 0-3/16");
}
