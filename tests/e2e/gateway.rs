//! The gateway misbehaves.

use serde_json::json;

use crate::bot::{Bot, MOO, assert_outcome, outcome};
use crate::mock::{Fault, Order, eventually};

/// Returns the identifies and resumes that it took to play on.
async fn play_through(mishap: Order) -> (u64, u64) {
    let bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    bot.discord.order(mishap);
    let counts = |state: &crate::mock::State| {
        Some((state.identifies - 1, state.resumes)).filter(|&counts| counts != (0, 0))
    };
    let counts = bot.discord.until("a new connection", counts).await;
    ada.guess("1234").await.shows("1  1234");
    counts
}

#[tokio::test]
async fn a_dropped_connection_is_resumed() {
    for mishap in [
        Order::Close(Some(4000)),
        Order::Close(None),
        Order::Vanish,
        Order::Send(json!({ "op": 7, "d": null })),
    ] {
        assert_eq!(play_through(mishap).await, (0, 1));
    }
}

#[tokio::test]
async fn an_ended_session_is_replaced() {
    let mishaps = [
        Order::Send(json!({ "op": 9, "d": false })),
        Order::Close(Some(4007)),
        Order::Close(Some(4009)),
    ];
    for counts in futures_util::future::join_all(mishaps.map(play_through)).await {
        assert_eq!(counts, (1, 0));
    }
}

#[tokio::test]
async fn a_hopeless_close_ends_the_process_with_a_remedy() {
    for (code, status, remedy) in [
        (4004, 77, "get a new one"),
        (4010, 69, "number of shards"),
        (4011, 69, "number of shards"),
        (4012, 76, "Upgrade Moo"),
        (4013, 76, "Upgrade Moo"),
        (4014, 76, "Upgrade Moo"),
    ] {
        let mut bot = Bot::running().await;
        bot.discord.order(Order::Close(Some(code)));
        assert_outcome((bot.exit_status().await, bot.log()), status, remedy);
        assert_eq!(bot.discord.state().identifies, 1, "{code}");
    }
}

#[tokio::test]
async fn a_bad_token_ends_the_process_before_any_identify() {
    let bot = Bot::stopped().await;
    assert_outcome(
        outcome(bot.command(MOO).env("DISCORD_TOKEN", "a.wrong.one")).await,
        77,
        "get a new one",
    );
    assert_eq!(bot.discord.state().identifies, 0);
}

#[tokio::test]
async fn the_last_identifies_of_the_day_are_not_spent() {
    let mut bot = Bot::stopped().await;
    bot.discord.state().identifies = 990;
    bot.spawn(&mut bot.command(MOO));
    bot.until_logged("nearly spent").await;
    bot.stop().await;
    assert_eq!(bot.discord.state().identifies, 990);
}

#[tokio::test]
#[ignore = "takes about a minute, as identifies are six seconds apart"]
async fn a_gateway_that_ends_every_session_gets_a_pause() {
    let bot = Bot::running().await;
    for identifies in 1..=10 {
        bot.discord
            .until("an identify", |state| (state.identifies >= identifies).then_some(()))
            .await;
        bot.discord.order(Order::Send(json!({ "op": 9, "d": false })));
    }
    bot.until_logged("keeps ending the session").await;
    // Without the pause, the next would come within six seconds.
    tokio::time::sleep(std::time::Duration::from_secs(8)).await;
    assert_eq!(bot.discord.state().identifies, 10);
}

async fn spawn_with_skippable_clock(bot: &mut Bot) {
    bot.compile_hook("clock_hook").await;
    let mut command = bot.command(MOO);
    bot.spawn(
        command.env("MOO_METRICS_LISTEN", "127.0.0.1:0").env("LD_PRELOAD", bot.path("hook.so")),
    );
}

/// The request wakes the bot, which then finds that a silent socket has had its time. Where no library
/// can be preloaded, that time passes by itself.
async fn skip_the_stall(bot: &Bot) {
    std::fs::write(bot.path("skipped"), [0; 25]).unwrap();
    bot.monitor("/healthz").await;
}

#[tokio::test]
async fn a_handshake_that_hangs_is_given_up() {
    let mut bot = Bot::stopped().await;
    bot.discord.state().hanging_handshakes = 1;
    spawn_with_skippable_clock(&mut bot).await;
    eventually("a handshake", || (bot.discord.state().hanging_handshakes == 0).then_some(())).await;
    skip_the_stall(&bot).await;
    bot.until_logged("gateway connected").await;
    bot.discord.player("Ada").moo("start").await.shows("Ada’s game");
}

#[tokio::test]
async fn a_resume_that_goes_unanswered_is_unhealthy_until_a_new_session_takes_over() {
    let mut bot = Bot::stopped().await;
    spawn_with_skippable_clock(&mut bot).await;
    bot.until_logged("gateway connected").await;
    bot.discord.state().ignores_resumes = true;
    bot.discord.order(Order::Close(Some(4000)));
    bot.discord.until("a resume", |state| (state.resumes == 1).then_some(())).await;
    assert_eq!(bot.monitor("/healthz").await.status(), 503);
    skip_the_stall(&bot).await;
    eventually("a new session", || {
        (bot.log().matches("gateway connected").count() == 2).then_some(())
    })
    .await;
    assert_eq!(bot.monitor("/healthz").await.status(), 200);
}

#[tokio::test]
async fn a_socket_that_is_closed_at_once_shows_in_the_log_and_in_the_doctor() {
    let mut bot = Bot::stopped().await;
    let (_, report) =
        outcome(bot.command(MOO).arg("doctor").env("HTTPS_PROXY", "http://127.0.0.1:1")).await;
    assert!(report.contains("ok    gateway") && report.contains("note  HTTPS_PROXY"), "{report}");
    bot.discord.state().closes_sockets = Some(4002);
    assert_outcome(
        bot.run(&["doctor"]).await,
        1,
        "FAIL  gateway: the gateway closed the socket with code 4002",
    );
    bot.spawn(&mut bot.command(MOO));
    bot.until_logged("code 4002. Discord did not understand").await;
    assert_eq!(bot.discord.state().identifies, 0);
}

#[tokio::test]
async fn an_identify_after_a_dropped_socket_waits_for_its_turn() {
    let mut bot = Bot::stopped().await;
    bot.discord.state().drops_identifies = true;
    bot.start().await;
    bot.discord.until("a second identify", |state| (state.identifies >= 2).then_some(())).await;
    // The gate counts each one that passes it.
    assert_eq!(bot.count("gateway WHERE identifies_left = 998"), 1);
    assert!(bot.log().contains("op 9"));
}

#[tokio::test]
async fn a_limit_on_asking_for_the_gateway_stops_no_identify_and_they_are_still_counted() {
    let mut bot = Bot::stopped().await;
    for left in [999, 998] {
        bot.discord.fail_next("/gateway/bot", Fault::Limited(82_800.0));
        bot.start().await;
        bot.stop().await;
        assert_eq!(bot.count(&format!("gateway WHERE identifies_left = {left}")), 1);
    }
}

#[tokio::test]
async fn a_banned_address_is_named_and_left_alone() {
    let mut bot = Bot::stopped().await;
    bot.discord.fail_next("/applications/@me", Fault::Status(429));
    let (_, report) = bot.run(&["doctor"]).await;
    assert!(report.contains("banned") && !report.contains("Check the network"), "{report}");
    bot.discord.fail_next("/applications/@me", Fault::Status(429));
    bot.spawn(&mut bot.command(MOO));
    bot.until_logged("banned this machine's address").await;
    bot.stop().await;
    assert_eq!(bot.discord.state().calls.len(), 2);
}

#[tokio::test]
async fn a_bot_that_outgrows_its_shards_takes_more_unless_the_host_chose_them() {
    let bot = Bot::running().await;
    bot.discord.state().shard_count = 2;
    bot.discord.order(Order::Close(Some(4011)));
    bot.discord
        .until("more shards", |state| state.shards.iter().find(|(id, _)| id[1] == 2).map(drop))
        .await;
    bot.discord.player("Ada").moo("start").await.shows("Ada’s game");

    let mut bot = Bot::stopped().await;
    bot.start_with(bot.command(MOO).env("MOO_SHARDS", "0/1")).await;
    bot.discord.order(Order::Close(Some(4011)));
    assert_outcome((bot.exit_status().await, bot.log()), 76, "MOO_SHARDS");
}

#[tokio::test]
async fn a_stream_that_just_ends_is_unhealthy_while_the_next_socket_is_silent() {
    let mut bot = Bot::stopped().await;
    spawn_with_skippable_clock(&mut bot).await;
    bot.until_logged("gateway connected").await;
    bot.discord.state().silent_sockets = 1;
    bot.discord.order(Order::Vanish);
    bot.until_logged("gateway disconnected").await;
    assert_eq!(bot.monitor("/healthz").await.status(), 503);
    eventually("a silent socket", || (bot.discord.state().silent_sockets == 0).then_some(())).await;
    skip_the_stall(&bot).await;
    bot.discord.until("a new session", |state| (state.identifies == 2).then_some(())).await;
    bot.discord.player("Ada").moo("start").await.shows("Ada’s game");
}
