use serde_json::json;

use crate::bot::Bot;
use crate::mock::{APPLICATION, Fault, Message, eventually};
use crate::player::Player;

async fn challenge(player: &Player, user: &serde_json::Value) -> Message {
    let id = user["id"].as_str().unwrap();
    player
        .command_with("moo", &format!("duel opponent:{id}"), json!({ "users": { id: user } }))
        .reply()
        .await
}

async fn race(bot: &Bot, ada: &Player, bo: &Player) -> Message {
    let lobby = ada.moo("race").await;
    bo.press(&lobby, "Join").reply().await;
    let public = ada.press(&lobby, "Start").reply().await;
    bot.sql().execute("UPDATE games SET secret = '8049'", []).unwrap();
    public
}

async fn until_shown(bot: &Bot, message: &Message, text: &str) {
    bot.discord
        .until(text, |state| state.messages[&message.id].text().contains(text).then_some(()))
        .await;
}

/// Makes the contest's token older, as if the bot had been running all the while.
async fn age_token(bot: &mut Bot, minutes: i64) {
    bot.stop().await;
    bot.sql()
        .execute(
            "UPDATE live_boards SET due_at = 0, drawn_at = 0, board_token_at = board_token_at - ?1 * 60000",
            [minutes],
        )
        .unwrap();
    bot.start().await;
}

#[tokio::test]
async fn a_challenge_pings_its_opponent_alone_and_the_duel_keeps_one_board() {
    let mut bot = Bot::running().await;
    let (ada, bo) = (bot.discord.player("Ada"), bot.discord.player("@everyone"));
    let board = challenge(&ada, &bo.user).await;
    assert_eq!(
        board.body["allowed_mentions"],
        json!({ "parse": [], "users": [bo.user["id"]], "roles": [] })
    );
    let choosing = bo.press(&board, "Accept").reply().await;
    ada.fill(&choosing, "Set a secret", "2759").await;
    bo.fill(&choosing, "Set a secret", "8049").await;
    let latest = bo.guess("1234").await;
    assert_eq!(latest.body["allowed_mentions"]["users"], json!([]));
    bot.discord.until_only(&[&latest]).await;

    bot.kill().await;
    bot.sql().execute("UPDATE contests SET deadline = 1, due_at = 1", []).unwrap();
    bot.start().await;
    until_shown(&bot, &latest, "Ada ran out of time").await;
    assert_eq!(bot.count("ratings"), 2);
}

#[tokio::test]
async fn moo_is_the_one_bot_that_can_be_challenged() {
    let bot = Bot::running().await;
    let ada = bot.discord.player("Ada");
    challenge(&ada, &json!({ "id": "99", "username": "other", "bot": true }))
        .await
        .refuses("Other bots");
    challenge(&ada, &json!({ "id": APPLICATION, "username": "Moo", "bot": true }))
        .await
        .shows("Moo (normal)");
}

#[tokio::test]
async fn a_hosts_secret_arrives_by_a_form_that_the_command_opens() {
    let bot = Bot::running().await;
    let ada = bot.discord.player("Ada");
    let form = ada.command("host game:words length:5").callback().await;
    ada.submit(&form["data"], None, "bath").reply().await.refuses("5 letters");
    ada.submit(&form["data"], None, "dread").reply().await.shows("hosted by Ada");
    bot.discord.player("Bo").guess("added").await.shows("🟩 1 bull 🟡 3 cows");
}

#[tokio::test]
async fn a_hosts_secret_is_in_no_log_even_when_its_request_fails() {
    let mut bot = Bot::running().await;
    let ada = bot.discord.player("Ada");
    let form = ada.command("host").callback().await;
    let sabotage = "CREATE TRIGGER fail BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'no'); END";
    bot.sql().execute(sabotage, []).unwrap();
    ada.submit(&form["data"], None, "dread").reply().await.refuses("Reference");
    bot.sql().execute("DROP TRIGGER fail", []).unwrap();
    bot.discord.fail_next("/callback", Fault::Status(400));
    ada.submit(&form["data"], None, "dread");
    bot.until_logged("not delivered").await;
    bot.discord.player("Bo").guess("dread").await.shows("Solved");
    bot.stop().await;
    let log = bot.log().to_lowercase();
    assert!(log.contains("a request failed") && log.contains("handled"), "{log}");
    assert!(!log.contains("dread"), "{log}");
}

#[tokio::test]
async fn a_races_board_follows_the_racers_and_outlives_its_token() {
    let mut bot = Bot::running().await;
    let (ada, bo) = (bot.discord.player("Ada"), bot.discord.player("Bo"));
    let public = race(&bot, &ada, &bo).await;
    for guess in ["1234", "1235", "1236"] {
        assert!(ada.guess(guess).await.is_private);
    }
    until_shown(&bot, &public, "Ada · 3 guesses").await;

    age_token(&mut bot, 13).await;
    eventually("the board's id", || {
        (bot.count("live_boards WHERE board_message_id > 0") == 1).then_some(())
    })
    .await;
    ada.guess("8049").await;
    bo.moo("giveup").await;
    until_shown(&bot, &public, "Ada wins").await;
    assert!(
        bot.discord.state().calls.contains(&format!("PATCH /channels/2/messages/{}", public.id))
    );
}

#[tokio::test]
async fn with_only_a_user_install_a_races_board_is_posted_anew() {
    let mut bot = Bot::running().await;
    let [ada, bo] =
        ["Ada", "Bo"].map(|name| Player { by_user_install: true, ..bot.discord.player(name) });
    race(&bot, &ada, &bo).await;
    age_token(&mut bot, 16).await;
    let public = ada.command("guess guess:1234").public_reply().await;
    eventually("its address", || {
        (bot.count("live_boards WHERE board_token IS NOT NULL AND board_message_id > 0") == 1)
            .then_some(())
    })
    .await;
    bo.guess("8049").await;
    until_shown(&bot, &public, "**Bo** · 1 guess").await;
    assert!(!bot.discord.state().calls.iter().any(|call| call.contains("/channels/")));
}

#[tokio::test]
async fn a_result_is_posted_even_if_its_board_was_deleted() {
    let bot = Bot::running().await;
    let (ada, bo) = (bot.discord.player("Ada"), bot.discord.player("Bo"));
    let public = race(&bot, &ada, &bo).await;
    ada.guess("8049").await;
    until_shown(&bot, &public, "**Ada** · 1 guess").await;
    bot.discord.state().messages.remove(&public.id);
    bo.moo("giveup").await;
    let is_podium = |message: &Message| !message.is_private && message.text().contains("Ada wins");
    bot.discord
        .until("the podium", |state| state.messages.values().any(is_podium).then_some(()))
        .await;
}

#[tokio::test]
async fn one_shard_that_is_down_stops_no_job_on_another() {
    let mut bot = Bot::stopped().await;
    bot.discord.state().shard_count = 2;
    bot.start().await;
    bot.discord.state().hanging_handshakes = 100;
    let (ada, bo) = (bot.discord.player("Ada"), bot.discord.player("Bo"));
    let public = race(&bot, &ada, &bo).await;
    ada.guess("1234").await;
    until_shown(&bot, &public, "Ada · 1 guess").await;
    assert_eq!(bot.discord.state().identifies, 1);
}

#[tokio::test]
async fn a_cup_is_held_and_its_card_keeps_itself_current() {
    let bot = Bot::running().await;
    let card = bot
        .discord
        .admin()
        .administer("cup name:Friday rounds:1 hours:2 length:3 attempts:7")
        .await;
    assert!(!card.shows("3 digits").shows("counts as 9").is_private);
    let ada = bot.discord.player("Ada");
    ada.press(&card, "Play").reply().await.shows("Round 1 of 1");
    let secret: String =
        bot.sql().query_one("SELECT secret FROM games", [], |row| row.get(0)).unwrap();
    ada.guess(&secret).await.shows("Solved");
    bot.discord
        .until("the card to name Ada", |state| {
            state.messages[&card.id].text().contains("🥇 **Ada**").then_some(())
        })
        .await;
}
