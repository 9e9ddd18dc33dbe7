use serde_json::{Value, json};

use crate::bot::Bot;
use crate::mock::TOKEN;
use crate::player::{MANAGE_MESSAGES, Player, Sent};

#[tokio::test]
async fn a_game_is_won_ranked_and_leaves_one_board_and_a_clean_log() {
    let mut bot = Bot::running().await;
    let ada = bot.discord.player("Ada");
    bot.game(&ada, "start game:words length:5", "DREAD").await;
    ada.guess("xqzvk").await.refuses("word list");
    let board = ada.guess("Added").await;
    board.shows("1  ADDED` 🟩 1 bull 🟡 3 cows");

    let form = ada.open_form(&board).await;
    let redrawn = ada.submit(&form, Some(&board), " speed ").reply().await;
    assert_eq!(redrawn.shows("2  SPEED").id, board.id);

    let won = ada.guess("dread").await;
    bot.discord.until_only(&[won.shows("The secret was **DREAD**")]).await;
    let next = ada.press(&won, "Play again").reply().await;
    assert_eq!(
        ada.submit(&ada.open_form(&next).await, Some(&next), "added").reply().await.id,
        next.id
    );
    ada.moo("leaderboard board:wins period:week game:words")
        .await
        .shows("You are **#1** with 1 win");
    ada.press(&ada.moo("help").await, "Commands").reply().await.shows("`/moo start`");

    bot.stop().await;
    assert!(bot.log().contains("authorize?client_id=42"));
    for secret in [TOKEN, "interaction-token", "DREAD"] {
        assert!(!bot.log().contains(secret), "{}", bot.log());
    }
}

/// What counts toward a command's 8,000 characters. Checks each description on the way.
fn weight(part: &Value) -> usize {
    let length = |text: &Value| text.as_str().map_or(0, |text| text.chars().count());
    let translations =
        part["description_localizations"].as_object().into_iter().flat_map(|all| all.values());
    let descriptions: Vec<_> = translations.chain(part.get("description")).map(length).collect();
    assert!(part.get("value").is_some() || descriptions.len() >= 7, "{part}");
    assert!(descriptions.iter().all(|length| (1..=100).contains(length)), "{part}");
    let children =
        ["options", "choices"].into_iter().filter_map(|key| part[key].as_array()).flatten();
    length(&part["name"])
        + length(&part["value"])
        + descriptions.iter().max().unwrap_or(&0)
        + children.map(weight).sum::<usize>()
}

#[tokio::test]
async fn the_registered_commands_are_a_public_interface() {
    let bot = Bot::running().await;
    let [moo, admin] = [0, 1].map(|index| bot.discord.state().commands[index].clone());
    assert_eq!(
        (&admin["name"], &admin["default_member_permissions"]),
        (&json!("moo-admin"), &json!("32"))
    );
    assert!([&moo, &admin].into_iter().all(|command| weight(command) <= 8000));
    assert_eq!((&moo["integration_types"], &moo["contexts"]), (&json!([0, 1]), &json!([0, 1, 2])));
    let mut usage = String::new();
    for subcommand in
        [&moo, &admin].into_iter().flat_map(|command| command["options"].as_array().unwrap())
    {
        usage += subcommand["name"].as_str().unwrap();
        for option in subcommand["options"].as_array().unwrap() {
            let choices =
                option["choices"].as_array().unwrap().iter().map(|c| c["value"].as_str().unwrap());
            usage += &format!(
                " {}:{}",
                option["name"].as_str().unwrap(),
                choices.collect::<Vec<_>>().join("|")
            );
        }
        usage += "\n";
    }
    let expected = "\
        start game:numbers|words length: language:en|es|ru|ko|ja mode:solo|channel attempts: repeats: leading_zero: hard: adversary: private: list:\n\
        guess guess: to:mine|channel\nboard to:mine|channel\ngiveup to:mine|channel\nhint to:mine|channel\nreview\n\
        crack length: leading_zero:\ndaily game:numbers|words|logic\ntoday\npuzzle level:easy|medium|hard\n\
        duel opponent: game:numbers|words length: language:en|es|ru|ko|ja strength:easy|normal|hard pace:live|slow list:\n\
        host game:numbers|words length: language:en|es|ru|ko|ja list:\nrace game:numbers|words length: language:en|es|ru|ko|ja list:\ncup\nhelp\nstats player:\n\
        leaderboard board:points|average|wins|streak|rating|daily|puzzles period:week|month|all game:numbers|words season:\n\
        privacy\nsettings\nsettings\nrules game:numbers|words length: language:en|es|ru|ko|ja attempts: repeats: leading_zero: hard:\n\
        hints enabled:\npause seconds:\nchannel channel: allowed:\ndaily enabled: channel: hour: role:\n\
        language language:automatic|en|es|ja|ko|ru|zh-TW\ntimezone zone:\nword word: rule:block|allow|reset\n\
        cup name: rounds: hours: starts_in: game:numbers|words length: language:en|es|ru|ko|ja list: attempts: repeats: leading_zero: hard:\n\
        upload name: file: header: column: language:en|es|ru|ko|ja\ndelete-list name:\nend player:\nremove player:\nban player:\nunban player:\nseason\nexport season:\n";
    assert_eq!(usage, expected);
}

#[tokio::test]
async fn user_install_is_registered_only_where_the_application_has_it() {
    let mut bot = Bot::stopped().await;
    bot.discord.state().has_user_install = false;
    bot.start().await;
    assert_eq!(bot.discord.state().commands[0]["integration_types"], json!([0]));
    assert!(bot.log().contains("tick User Install"));
}

#[tokio::test]
async fn every_option_of_start_arrives() {
    let bot = Bot::running().await;
    let ada = Player { server: None, ..bot.discord.player("Ada") };
    let board = ada
        .moo("start length:5 attempts:3 repeats:true leading_zero:true hard:true private:true")
        .await;
    board
        .shows("5 digits · repeats allowed · may start with 0 · hard mode")
        .shows("3 attempts left");
    assert!(board.is_private);
}

#[tokio::test]
async fn permissions_decide_who_can_share_and_who_can_end_a_channel_game() {
    let bot = Bot::running().await;
    bot.discord
        .player("Muted")
        .without_external_apps()
        .moo("start mode:channel")
        .await
        .refuses("to you alone");
    let board = bot.discord.player("Ada").moo("start mode:channel").await;
    let mut bo = bot.discord.player("Bo");
    bo.moo("giveup to:channel").await.refuses("Only Ada");

    bo.permissions |= MANAGE_MESSAGES;
    let question = bo.press(&board, "Give up…").reply().await;
    let end = bo.press(&question, "Yes, give up").public_reply().await;
    bot.discord.until_only(&[end.shows("The secret was")]).await;
    bot.discord.state().messages[&question.id].refuses("You gave up");
}

#[tokio::test]
async fn a_form_outlives_its_board() {
    let bot = Bot::running().await;
    let (ada, first) = bot.player_in_game("Ada").await;
    let form = ada.open_form(&first).await;
    ada.guess("1234").await;
    ada.submit(&form, Some(&first), "1235").reply().await.shows("2  1235");
    let current = ada.submit(&form, None, "1236").reply().await;
    bot.discord.until_only(&[current.shows("3  1236")]).await;

    bot.discord.state().messages.remove(&current.id);
    let reposted = ada.submit(&form, Some(&current), "1237").reply().await;
    assert_eq!(
        ada.submit(&form, Some(&reposted), "1238").reply().await.shows("5  1238").id,
        reposted.id
    );
}

#[tokio::test]
async fn a_board_is_deleted_even_after_its_token_has_expired() {
    let mut bot = Bot::running().await;
    let (ada, old) = bot.player_in_game("Ada").await;
    bot.stop().await;
    bot.sql()
        .execute(
            "UPDATE live_boards SET due_at = 0, board_token_at = board_token_at - 13 * 60000",
            [],
        )
        .unwrap();
    bot.start().await;
    crate::mock::eventually("the sweep", || {
        (bot.count("live_boards WHERE board_message_id > 0") == 1).then_some(())
    })
    .await;

    bot.discord.until_only(&[&ada.guess("1234").await]).await;
    assert!(bot.discord.state().calls.contains(&format!("DELETE /channels/2/messages/{}", old.id)));
}

#[tokio::test]
async fn what_is_not_understood_still_gets_an_answer() {
    let bot = Bot::running().await;
    let (ada, board) = bot.player_in_game("Ada").await;
    ada.press_id(&board, "from:another:release").reply().await.refuses("another version");
    ada.moo("dance").await.refuses("another version");
    ada.moo("leaderboard board:luck").await.refuses("another version");
    ada.send(2, json!({ "options": "none" }), None).reply().await.refuses("Reference");
}

#[tokio::test]
async fn an_interaction_delivered_twice_plays_once() {
    let bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    let give_up = ada.command("giveup");
    give_up.reply().await;
    ada.moo("start").await;
    give_up.deliver();
    ada.moo("board").await.shows("10 attempts left");
    assert_eq!(give_up.attempts(), 1);
}

#[tokio::test]
async fn a_flood_is_refused_privately_and_others_play_on() {
    let bot = Bot::running().await;
    let flooder = bot.discord.player("Flooder");
    let flood: Vec<_> = (0..200).map(|_| flooder.command("stats")).collect();
    bot.discord.player("Ada").moo("start").await.shows("Ada’s game");
    let mut refused = 0;
    for (index, sent) in flood.iter().enumerate() {
        let reply = sent.reply().await;
        if reply.text().contains("too fast") {
            assert!(reply.is_private && index >= 30);
            refused += 1;
        }
    }
    assert!(refused > 100, "{refused}");
}

#[tokio::test]
async fn a_player_whose_replies_are_forced_private_never_takes_the_channels_board() {
    let bot = Bot::running().await;
    let board = bot.discord.player("Ada").moo("start mode:channel").await;
    let muted = bot.discord.player("Muted").without_external_apps();
    let form = muted.open_form(&board).await;
    muted.submit(&form, None, "1234").reply().await.refuses("to you alone");
    assert_eq!(muted.submit(&form, Some(&board), "1234").reply().await.id, board.id);
}

#[tokio::test]
async fn giving_up_is_announced_even_if_its_question_has_gone() {
    let bot = Bot::running().await;
    let (ada, board) = bot.player_in_game("Ada").await;
    let question = ada.press(&board, "Give up…").reply().await;
    bot.discord.state().messages.remove(&question.id);
    let end = ada.press(&question, "Yes, give up").public_reply().await;
    bot.discord.until_only(&[end.shows("The secret was")]).await;
}

#[tokio::test]
async fn no_field_that_moo_does_not_use_costs_an_interaction() {
    let mut bots = [Bot::running().await, Bot::stopped().await];
    let endpoint = bots[1].start_endpoint("sqlite://moo.db").await;
    for (bot, endpoint) in bots.iter().zip([None, Some(endpoint)]) {
        let mut ada = Player { by_gateway: false, ..bot.discord.player("Ada") };
        ada.user["avatar_decoration_data"] = json!({ "asset": "a", "sku_id": null });
        ada.user["avatar"] = json!("not a hash");
        let send = async |mut sent: Sent| {
            sent.payload["member"]["roles"] = Value::Null;
            sent.payload["entitlements"] = json!([{ "new": "shape" }]);
            sent.payload.as_object_mut().unwrap().remove("attachment_size_limit");
            if let Some(message) = sent.payload.get_mut("message") {
                message["interaction_metadata"].as_object_mut().unwrap().remove("user");
                message["components"] = json!([{ "type": 1, "components": [{ "type": 99 }] }]);
            }
            match &endpoint {
                Some(endpoint) => _ = sent.post_to(endpoint).await,
                None => sent.deliver(),
            }
            sent
        };
        let board = send(ada.command("start length:6")).await.reply().await;
        let form = send(ada.press(&board, "Guess")).await.callback().await;
        let redrawn = send(ada.submit(&form["data"], Some(&board), "123456")).await.reply().await;
        assert_eq!(redrawn.shows("1  123456").id, board.id);
    }
}

#[tokio::test]
async fn each_opening_of_a_form_has_its_own_id_and_released_ids_still_work() {
    let bot = Bot::running().await;
    let (ada, board) = bot.player_in_game("Ada").await;
    let (mut first, second) = (ada.open_form(&board).await, ada.open_form(&board).await);
    assert_ne!(first["custom_id"], second["custom_id"]);
    first["custom_id"] = json!(format!(r#"{{"GuessForm":{}}}"#, board.origin));
    ada.submit(&first, Some(&board), "1234").reply().await.shows("1  1234");
    ada.submit(&second, Some(&board), "1235").reply().await.shows("2  1235");
}
