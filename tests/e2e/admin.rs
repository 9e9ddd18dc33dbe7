use serde_json::json;

use crate::bot::Bot;
use crate::mock::{Fault, Message, eventually};
use crate::player::Player;

async fn upload(player: &Player, name: &str, claimed_size: usize) -> Message {
    let url = format!("{}/files/{name}", player.discord.url);
    let file = json!({ "id": "77", "filename": "a.txt", "size": claimed_size, "url": url, "proxy_url": url });
    player
        .command_with(
            "moo-admin",
            "upload name:Pets file:77",
            json!({ "attachments": { "77": file } }),
        )
        .reply()
        .await
}

fn calls(bot: &Bot, part: &str) -> usize {
    bot.discord.state().calls.iter().filter(|call| call.contains(part)).count()
}

#[tokio::test]
async fn an_upload_is_fetched_within_its_limits_and_offered_by_autocomplete() {
    let bot = Bot::running().await;
    let (admin, ada) = (bot.discord.admin(), bot.discord.player("Ada"));
    bot.discord
        .state()
        .files
        .extend([("good".into(), "кот".into()), ("huge".into(), vec![b'a'; 1 << 20])]);
    upload(&ada, "good", 6).await.refuses("Manage Server");
    upload(&admin, "huge", 1 << 20).await.refuses("too large");
    assert_eq!(calls(&bot, "/files/"), 0);
    upload(&admin, "huge", 6).await.refuses("too large");
    upload(&admin, "moved", 6).await.refuses("couldn’t get");
    assert_eq!(calls(&bot, "/files/elsewhere"), 0);
    upload(&admin, "good", 6).await.shows("1 word**");

    let typing = json!([{ "name": "start", "type": 1, "options": [{ "name": "list", "type": 3, "value": "pe", "focused": true }] }]);
    let choices = ada
        .send(4, json!({ "id": "43", "name": "moo", "type": 1, "options": typing }), None)
        .callback()
        .await;
    assert_eq!(
        (&choices["type"], &choices["data"]["choices"][0]["value"]),
        (&json!(8), &json!("Pets"))
    );
    ada.moo("start list:Pets").await;
    ada.guess("Кот").await.shows("Solved");
}

#[tokio::test]
async fn the_daily_post_survives_a_lost_answer_and_stops_without_permission() {
    let mut bot = Bot::running().await;
    let admin = bot.discord.admin_with_zone().await;
    bot.discord.state().servers.push(1);
    bot.discord.fail_next("POST /channels/2/messages", Fault::HangAfterwards);
    admin.administer("daily enabled:true").await;
    eventually("the post", || {
        (bot.count("live_boards WHERE owes_post = 0 AND board_message_id > 0") == 1).then_some(())
    })
    .await;
    let posts: Vec<_> = bot
        .discord
        .state()
        .messages
        .values()
        .filter(|message| !message.is_private)
        .cloned()
        .collect();
    assert_eq!((posts.len(), calls(&bot, "POST /channels/")), (1, 2));
    assert!(admin.press(&posts[0], "Number").reply().await.shows("· Number").is_private);

    bot.stop().await;
    bot.sql().execute("UPDATE daily_posts SET due_at = 0", []).unwrap();
    bot.discord.fail_next("POST /channels/2/messages", Fault::Error(403, 50013));
    bot.start().await;
    eventually("it to stop", || (bot.count("daily_posts WHERE due_at IS NULL") == 1).then_some(()))
        .await;
    admin.administer("settings").await.shows("may not post in <#2>");
}

#[tokio::test]
async fn only_a_whole_guild_sync_finds_the_bot_removed() {
    let mut bot = Bot::running().await;
    bot.player_in_game("Ada").await;
    bot.discord.fail_next("GET /users/@me/guilds", Fault::Status(400));
    bot.sql().execute("UPDATE servers SET seen_at = 1", []).unwrap();
    // Under large-bot sharding, these are in different parts of the list.
    bot.discord.state().servers.extend([5, 6]);
    bot.discord.state().max_concurrency = 2;
    for (signal, left) in [("could not be checked", 0), ("", 1)] {
        bot.stop().await;
        bot.sql().execute("REPLACE INTO clocks VALUES ('next_guild_sync', 0)", []).unwrap();
        bot.start().await;
        bot.until_logged(signal).await;
        eventually("the guild sync", || {
            (bot.count("servers WHERE left_at > 0") == left).then_some(())
        })
        .await;
    }
    assert_eq!((bot.count("games"), bot.count("servers WHERE left_at IS NULL")), (1, 2));
}

#[tokio::test]
async fn exports_arrive_as_private_files_and_replies_in_the_players_language() {
    let bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("=1+1").await;
    ada.guess("8049").await;
    let sheet = bot.discord.admin().command_with("moo-admin", "export", json!({}));
    let data = ada.press(&ada.moo("privacy").await, "Export");
    for (sent, content) in [(sheet, "1,'=1+1,<@"), (data, "\"secret\": \"8049\"")] {
        assert!(
            sent.reply().await.is_private
                && sent.callback().await["file"].as_str().unwrap().contains(content)
        );
    }
    Player { locale: "ru", ..ada }.moo("help").await.shows("Бык");
}

/// Restarts the bot with this many daily posts due, after the first has met a fault.
async fn post_through(fault: Fault, posts: i64) -> Bot {
    let mut bot = Bot::running().await;
    bot.stop().await;
    for id in 1..=posts {
        let sql = "INSERT INTO daily_posts (server_id, channel_id, language, due_at) VALUES (?1, ?1, 'en', 0)";
        bot.sql().execute(sql, [id]).unwrap();
    }
    (0..20.min(posts)).for_each(|_| bot.discord.fail_next("POST /channels", fault));
    bot.start().await;
    eventually("every post to be tried", || {
        (calls(&bot, "POST /channels") > 0
            && bot.count("daily_posts WHERE due_at = 0") == 0
            && bot.count("live_boards WHERE claimed_at > 0") == 0)
            .then_some(())
    })
    .await;
    bot
}

#[tokio::test]
async fn a_global_limit_holds_back_every_post_and_no_reply() {
    let bot = post_through(Fault::GloballyLimited(600.0), 100).await;
    assert!(calls(&bot, "POST /channels") <= 20, "only the first batch was on its way");
    let (ada, _) = bot.player_in_game("Ada").await;
    bot.discord.until_only(&[&ada.guess("1234").await]).await;
}

#[tokio::test]
async fn a_routes_limit_holds_back_that_route_alone() {
    let mut bot = Bot::running().await;
    let admin = bot.discord.admin_with_zone().await;
    bot.discord.state().servers.push(1);
    bot.discord.fail_next("POST /channels/2", Fault::Limited(600.0));
    for channel in ["2", "2", "3"] {
        admin.administer("daily enabled:false").await;
        let resolved = json!({ "channels": { channel: {} } });
        admin
            .command_with("moo-admin", &format!("daily enabled:true channel:{channel}"), resolved)
            .reply()
            .await;
        let tried = format!("live_boards WHERE id = {channel} AND claimed_at IS NULL");
        let was_sent = || calls(&bot, &format!("POST /channels/{channel}")) > 0;
        eventually("the attempt", || (was_sent() && bot.count(&tried) == 1).then_some(())).await;
    }
    bot.stop().await;
    assert_eq!([calls(&bot, "POST /channels/2"), calls(&bot, "POST /channels/3")], [1, 1]);
}

#[tokio::test]
async fn only_a_missing_permission_or_channel_stops_the_daily_post() {
    for (status, code, stops) in
        [(403, 40333, 0), (403, 0, 0), (400, 200_000, 0), (403, 50001, 1), (404, 10003, 1)]
    {
        let bot = post_through(Fault::Error(status, code), 1).await;
        assert_eq!(bot.count("daily_posts WHERE due_at IS NULL"), stops, "{code}");
    }
}

#[tokio::test]
async fn a_server_with_no_bot_user_is_told_so_and_given_the_invite_link() {
    let bot = Bot::running().await;
    let admin = bot.discord.admin_with_zone().await;
    let refusal = admin.administer("daily enabled:true").await;
    let link = &refusal.shows("not me").body["components"][0]["components"][0]["url"];
    assert!(link.as_str().unwrap().contains("client_id=42&permissions=0&scope=bot"));
    assert_eq!(bot.count("daily_posts"), 0);
    bot.discord.state().servers.push(1);
    admin.administer("daily enabled:true").await.shows("Saved");
}

#[tokio::test]
async fn an_admin_is_told_what_is_in_the_way_of_the_daily_post() {
    let bot = Bot::running().await;
    let admin = bot.discord.admin_with_zone().await;
    bot.discord.state().servers.push(1);
    bot.discord.state().drops_embeds = true;
    let only_view = (1 << 10).to_string();
    let thread = json!({ "app_permissions": only_view, "thread_metadata": { "locked": true } });
    let resolved =
        json!({ "channels": { "3": thread }, "roles": { "7": { "mentionable": false } } });
    let saved =
        admin.command_with("moo-admin", "daily enabled:true channel:3", resolved).reply().await;
    for cause in
        ["**Send Messages in Threads** in <#3>", "**Embed Links**", "is locked", "ping no one"]
    {
        saved.shows(cause);
    }
    assert!(!saved.text().contains("View Channel"));
    eventually("it to stop", || (bot.count("daily_posts WHERE due_at IS NULL") == 1).then_some(()))
        .await;
    admin.administer("settings").await.shows("**Embed Links** in <#3>. The post has stopped");

    bot.discord.fail_next("POST /channels/2", Fault::Error(403, 160_005));
    admin.administer("daily enabled:true").await;
    eventually("it to stop", || {
        (bot.count("daily_posts WHERE fault = 'locked'") == 1).then_some(())
    })
    .await;
    admin.administer("settings").await.shows("<#2> is locked");
}

#[tokio::test]
async fn a_post_that_is_answered_with_502_stays_in_doubt_and_is_not_doubled() {
    let mut bot = Bot::running().await;
    let admin = bot.discord.admin_with_zone().await;
    bot.discord.state().servers.push(1);
    (0..5).for_each(|_| bot.discord.fail_next("POST /channels", Fault::StatusAfterwards(502)));
    admin.administer("daily enabled:true").await;
    bot.until_logged("call failed").await;
    bot.stop().await;
    // Three minutes pass, after which Discord would take a repeat for a new post.
    let later = "UPDATE live_boards SET due_at = due_at - 180000, claimed_at = claimed_at - 180000";
    bot.sql().execute(later, []).unwrap();
    bot.start().await;
    eventually("the skip", || (bot.count("daily_posts WHERE fault > ''") == 1).then_some(())).await;
    admin.administer("settings").await.shows("may be missing");
    assert_eq!(calls(&bot, "POST /channels"), 5);
}

#[tokio::test]
async fn a_card_that_loses_its_embed_at_an_edit_shows_as_text_and_in_the_settings() {
    let bot = Bot::running().await;
    let admin = bot.discord.admin_with_zone().await;
    bot.discord.state().servers.push(1);
    admin.administer("daily enabled:true").await;
    eventually("the post", || {
        (bot.count("live_boards WHERE board_message_id > 0") == 1).then_some(())
    })
    .await;
    bot.discord.state().drops_embeds = true;
    bot.discord.player("Ada").moo("daily").await;
    eventually("a warning", || (bot.count("daily_posts WHERE fault > ''") == 1).then_some(()))
        .await;
    let card = bot.discord.state().messages.values().find(|message| !message.is_private).cloned();
    assert!(card.unwrap().body["content"].as_str().unwrap().contains("Ada"));
    admin.administer("settings").await.shows("**Embed Links** in <#2>");
}
