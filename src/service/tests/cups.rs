use crate::protocol::{Action, AdminAction, CallError, NewCup};
use crate::rules::{Language, Options};
use crate::service::jobs::finish_call;
use crate::testing::{DAY, HOUR, MINUTE, SECOND, Seen, Tester, World};

pub fn named(name: &str) -> NewCup {
    NewCup { name: name.to_owned(), rounds: Some(2), ..NewCup::default() }
}

/// A cup of two rounds, whose secrets are 8049 and 2759.
pub async fn hold(world: &World, cup: NewCup) -> Seen {
    let card = world.admin().administer(AdminAction::Cup(cup)).await;
    world.sql("UPDATE cups SET secrets = '4 8049 \n4 2759 '").await;
    card
}

pub async fn play_through(player: &Tester<'_>, rounds: [&str; 2]) -> Seen {
    let mut board = player.send(Action::Cup(None)).await;
    for guesses in rounds {
        let ended =
            if guesses.is_empty() { player.give_up().await } else { player.play(guesses).await };
        let next = ended.screen().buttons[0][0].label.clone();
        board = player.press(&ended, &next).await;
    }
    board
}

async fn redrawn(world: &World) -> Seen {
    world.wait(5 * SECOND);
    Seen::swept(&world.sweep().await.redraws.pop().unwrap().1)
}

#[tokio::test]
async fn a_cup_runs_from_its_card_to_its_podium() {
    let world = World::in_every_language().await;
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| world.player(name));
    ada.send(Action::Cup(None)).await.refuses("no cup");
    let card = hold(&world, named("Weekend")).await;
    let mut screens = vec![card.to_string()];
    ada.press(&card, "Standings").await.refuses("played every round");
    screens.push(ada.press(&card, "Play").await.to_string());
    screens.push(ada.play("1234 8049").await.to_string());
    ada.at(Some(1), 2).send(Action::Cup(None)).await;
    world.wait(MINUTE);
    ada.at(Some(1), 2).play("2759").await;
    play_through(&bo, ["8049", "1234 2759"]).await;
    screens.push(play_through(&cy, ["8049", ""]).await.to_string());
    di.send(Action::Cup(None)).await;
    screens.push(redrawn(&world).await.to_string());

    world.wait(2 * DAY);
    di.guess("8049").await.refuses("8049");
    for result in [Err(CallError::NotSent), Ok(None)] {
        let post = world.sweep().await.posts.pop().unwrap();
        screens.extend(result.is_ok().then(|| Seen::posted(&post).to_string()));
        finish_call(&world.service(), post, result).await.unwrap();
        world.wait(MINUTE);
    }
    assert!(world.sweep().await.posts.is_empty());
    let standings = ada.send(Action::Cup(None)).await;
    assert_eq!(standings.standings(), ["#1 3 Bo", "#2 3 Ada", "#3 13 Cy", "#4 24 Di"]);
    ada.press(&standings, "Round 1 of 2").await.shows("Review of 8049");
    bo.stats().await.shows("won 1 of 1");
    screens.push(standings.to_string());
    screens.push(
        world
            .admin()
            .press(&world.admin().press(&card, "Standings").await, "Download")
            .await
            .to_string(),
    );
    assert_eq!(world.count("results").await + world.count("running_games").await, 0);
    insta::assert_snapshot!(screens.join("\n"));
}

#[tokio::test]
async fn a_cup_opens_later_and_an_outage_moves_its_close() {
    let world = World::always_restarting().await;
    let ada = world.player("Ada");
    let card = hold(&world, NewCup { starts_in: Some(1), hours: Some(1), ..named("Later") }).await;
    ada.press(card.shows("Opens"), "Play").await.refuses("Opens");
    world.sql("UPDATE live_boards SET board_message_id = 5").await;
    world.wait(HOUR);
    redrawn(&world).await.hides("Opens");
    ada.press(&card, "Play").await;
    world.go_down(3 * HOUR).await;
    ada.play("8049").await;
    world.sql("DELETE FROM shard_uptimes").await;
    world.wait(HOUR);
    ada.send(Action::Cup(None)).await.shows("The secrets were");
}

#[tokio::test]
async fn an_admin_sees_who_has_played_and_ends_a_cup_or_calls_it_off() {
    let world = World::new().await;
    let (admin, ada, bo) = (world.admin(), world.player("Ada"), world.player("Bo"));
    for (question, yes, card, wins) in [
        ("Call off…", "Yes, call it off", "Called off", 0),
        ("Close now…", "Yes, close it", "🥇 **Ada**", 1),
    ] {
        hold(&world, named("Class")).await;
        play_through(&ada, ["8049", "2759"]).await;
        let running = bo.send(Action::Cup(None)).await;
        let twin = admin.administer(AdminAction::Cup(named("CLASS"))).await;
        let so_far = admin.press(&twin, "Standings").await;
        assert_eq!(so_far.standings(), ["#1 2 Ada", "#2 24 Bo"]);
        let question = admin.press(&so_far, question).await;
        ada.press(&question, yes).await.refuses("Manage Server");
        admin.press(&question, yes).await;
        redrawn(&world).await.shows(card).shows("Ended by Admin");
        assert!(bo.submit(&running, "8049").await.is_refusal());
        assert_eq!(ada.stats().await.to_string().matches("won 1 of 1").count(), wins);
    }
}

#[tokio::test]
async fn deleting_gives_no_second_try_and_takes_no_win_from_or_to_anyone() {
    let world = World::always_restarting().await;
    let [ada, bo, cy, troll] = ["Ada", "Bo", "Cy", "Troll"].map(|name| world.player(name));
    hold(&world, named("Fair")).await;
    for (player, first) in
        [(&cy, "8049"), (&troll, "8049"), (&ada, "1234 8049"), (&bo, "1234 1235 8049")]
    {
        play_through(player, [first, "2759"]).await;
    }
    cy.delete_self().await;
    cy.send(Action::Cup(None)).await.refuses("no second try");
    world.admin().administer(AdminAction::Ban(troll.player.clone())).await;
    world.wait(2 * DAY);
    assert_eq!(bo.send(Action::Cup(None)).await.standings(), ["#1 3 Ada", "#2 4 Bo"]);
    ada.delete_self().await;
    world.admin().administer(AdminAction::Unban(troll.player.clone())).await;
    assert_eq!(bo.send(Action::Cup(None)).await.standings(), ["#1 3 Someone", "#2 4 Bo"]);
}

#[tokio::test]
async fn a_cup_takes_any_words_and_refuses_what_cannot_be() {
    let world = World::in_every_language().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    let hold = async |cup| admin.administer(AdminAction::Cup(cup)).await;
    let long = "*".repeat(80);
    admin
        .upload(
            "Farm",
            &String::from_iter(
                ('a'..='j').map(|letter| format!("ferrocarril{letter}\tx{letter}{long}\n")),
            ),
        )
        .await;
    admin.upload("Tiny", "ox, cow").await;
    let on = |list: &str, rounds| NewCup { list: Some(list.to_owned()), rounds, ..named(list) };
    hold(on("Tiny", Some(3))).await.refuses("has 2 that fit");
    hold(named(" ")).await.refuses("1 to 32");
    hold(on("Tiny", None)).await.shows("2 rounds").shows("counts as 32");
    let farm = hold(on("Farm", Some(10))).await;
    let options = Options { language: Some(Language::Korean), ..Options::default() };
    hold(NewCup { options, ..named("한글") }).await.shows("Korean words");
    for name in ["B", "C"] {
        hold(named(name)).await;
    }
    hold(named("D")).await.refuses("limit is 5");
    ada.press(&ada.send(Action::Cup(None)).await, "🏆 Farm").await.shows("12 letters");

    for number in 0..12 {
        world.player(&format!("{number:*>32}")).press(&farm, "Play").await;
    }
    world.wait(2 * DAY);
    let standings = ada.press(&farm, "Standings").await;
    assert!(
        ('A'..='J').all(|letter| standings.to_string().contains(&format!("FERROCARRIL{letter}")))
    );
    assert!(ada.press(&standings, "Next").await.standings().len() >= 3);
}

#[tokio::test]
async fn an_admin_enters_only_by_pressing_play_and_the_file_counts_real_guesses() {
    let world = World::in_every_language().await;
    let admin = world.admin();
    let cup = crate::protocol::NewCup { name: "Spring".to_owned(), ..Default::default() };
    admin.administer(AdminAction::Cup(cup)).await;
    world.sql("UPDATE cups SET secrets = '4 8049\n4 2759'").await;
    let standings = admin.send(Action::Cup(None)).await;
    assert_eq!(world.count("cup_entries").await, 0);
    admin.press(&standings, "Play").await;
    admin.play("1234 8049").await;
    admin.send(Action::Cup(None)).await.shows("Round 2 of 2");
    admin.play("1234").await;
    admin.give_up().await;
    admin.press(&standings, "Download").await.shows("score,guesses,solved").shows(">,14,3,1,");
    redrawn(&world).await.shows("2 guesses + 12 penalty");
}

#[tokio::test]
async fn two_players_of_one_name_are_told_apart_until_one_is_deleted() {
    let world = World::new().await;
    let (admin, one, mut other) = (world.admin(), world.player("Ada"), world.player("Bo"));
    other.player.name = "Ada".to_owned();
    let new =
        crate::protocol::NewCup { name: "Quiz".to_owned(), rounds: Some(1), ..Default::default() };
    admin.administer(AdminAction::Cup(new)).await;
    for player in [&one, &other] {
        player.send(Action::Cup(None)).await;
        player.play("1234").await;
        player.give_up().await;
    }
    let standings = admin.send(Action::Cup(None)).await;
    standings.shows(" · user369").shows(" · user854");
    one.send(Action::Export(0)).await.shows("user369");
    admin.press(&admin.press(&standings, "Close now…").await, "Yes, close it").await;
    one.delete_self().await;
    admin.send(Action::Cup(None)).await.hides("user369").shows("user854");
}
