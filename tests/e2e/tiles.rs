//! The tiles and the card's picture, which Moo draws and uploads.

use crate::bot::Bot;
use crate::mock::{Fault, Message, eventually};

fn uploads(bot: &Bot) -> usize {
    let is_upload = |call: &&String| call.starts_with("POST") && call.ends_with("/emojis");
    bot.discord.state().calls.iter().filter(is_upload).count()
}

async fn until_uploaded(bot: &Bot, name: &str) {
    let is_there = || bot.discord.state().emojis.iter().any(|emoji| emoji["name"] == name);
    eventually(name, || is_there().then_some(())).await;
}

#[tokio::test]
async fn boards_are_text_through_a_429_and_tiles_once_a_restart_has_uploaded_what_is_missing() {
    let mut bot = Bot::stopped().await;
    bot.discord.state().takes_emojis = true;
    bot.discord.fail_next("POST /applications/42/emojis", Fault::Limited(3600.0));
    bot.start().await;
    bot.until_logged("some boards are text").await;
    let ada = bot.discord.player("Ada");
    bot.game(&ada, "start", "8049").await;
    ada.guess("1234").await.shows("`1  1234` ▫️ 0 bulls 🟡 1 cow");
    assert_eq!(uploads(&bot), 1);

    bot.stop().await;
    bot.start().await;
    until_uploaded(&bot, "9_").await;
    bot.stop().await;
    // The host deletes one.
    bot.discord.state().emojis.retain(|emoji| emoji["name"] != "1_cow");
    bot.start().await;
    until_uploaded(&bot, "A_").await;
    let board = ada.guess("1235").await;
    board.shows("`1` <:1_out:").shows("<:1_cow:");
    assert!(!board.text().contains('🟡'));
    assert!(bot.discord.state().refusals.is_empty());
}

async fn card(bot: &Bot, is_ready: impl Fn(&Message) -> bool) -> Message {
    let is_card = |message: &&Message| !message.is_private && is_ready(message);
    eventually("the card", || bot.discord.state().messages.values().find(is_card).cloned()).await
}

#[tokio::test]
async fn the_picture_is_uploaded_once_leaves_with_its_player_and_is_left_out_where_refused() {
    for may_attach in [true, false] {
        let bot = Bot::running().await;
        let (ada, bo) = (bot.discord.player("Ada"), bot.discord.player("Bo"));
        bot.discord.state().servers.push(1);
        bot.game(&ada, "daily", "8049").await;
        ada.guess("8049").await;
        let a_day_passes =
            "UPDATE daily_entries SET day = day - 1; UPDATE games SET daily_day = daily_day - 1";
        bot.sql().execute_batch(a_day_passes).unwrap();
        if !may_attach {
            bot.discord.fail_next("POST /channels", Fault::Error(403, 50013));
        }
        bot.discord.admin_with_zone().await.administer("daily enabled:true").await;
        let posted = card(&bot, |card| card.text().contains("Yesterday’s number: Ada")).await;
        assert_eq!(posted.body["has_png"] == true, may_attach);

        bo.moo("daily").await;
        let edited = card(&bot, |card| card.text().contains("Bo\u{a0}**⏳**")).await;
        assert!(edited.body["has_png"].is_null());
        assert_eq!(edited.body["attachments"], posted.body["attachments"]);
        assert_eq!(edited.body["embeds"][0]["image"].is_object(), may_attach);

        ada.press(&ada.moo("privacy").await, "Hide me from leaderboards").reply().await;
        let bare = card(&bot, |card| !card.text().contains("Ada")).await;
        assert_eq!(bare.body["attachments"], serde_json::json!([]));
    }
}
