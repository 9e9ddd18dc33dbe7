use super::*;

#[tokio::test]
async fn a_list_in_any_alphabet_is_played_by_its_letters_and_earns_nothing() {
    let world = World::always_restarting().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    for (secret, miss, score, typed) in [
        ("ёжик", "ЕЖИК", "3 bulls  0 cows", "Е\u{308}ЖиК"),
        ("숫자야구", "야구숫자", "0 bulls  4 cows", "숫자 야구"),
        ("किताब", "बताकि", "1 bull   2 cows", "किताब"),
        ("Dumbledore", "mmmmmmmmmm", "1 bull   0 cows", "dumbledore"),
        ("Straße", "strase", "5 bulls  0 cows", "STRAẞE"),
    ] {
        admin.upload(&format!("{secret} list"), secret).await.shows("1 word taken");
        let board = ada.start_list(&format!("{}  LIST", secret.to_lowercase())).await;
        ada.guess("x").await.refuses("that has 1");
        ada.send(Action::Hint(Target::Current)).await.refuses("no hints");
        ada.submit(&board, miss).await.shows(score);
        ada.guess(typed).await.shows("Solved in 2").hides("points");
    }
    ada.send(Action::Review).await.refuses("can’t review");
    assert_eq!(world.count("results").await, 0);
}

#[tokio::test]
async fn replacing_asks_first_and_no_change_breaks_a_running_game() {
    let world = World::always_restarting().await;
    let (admin, ada, bo) = (world.admin(), world.player("Ada"), world.player("Bo"));
    admin.upload("Pets", "cat").await;
    ada.start_list("pets").await;
    admin.upload("Pets", "42\nsea lion").await.refuses("no word to take");
    admin.upload("Pets", "%PDF").await.refuses("plain text");
    let (stale, question) =
        (admin.upload("PETS", "dog").await, admin.upload("PETS", "otter").await);
    bo.start_list("Pets").await.shows("3 letters");
    admin.press(&stale, "Yes, replace").await.refuses("has changed");
    admin.press(&question, "Yes, replace").await;
    let won = ada.play("cat").await;
    ada.press(&won, "Play again").await.shows("5 letters");

    let question = admin.administer(AdminAction::AskToDeleteList("pets".to_owned())).await;
    admin.at(Some(2), 2).press(&question, "Yes, delete").await.refuses("has changed");
    admin.press(&question, "Yes, delete").await;
    ada.press(&ada.play("otter").await, "Play again").await.refuses("no word lists");
}

#[tokio::test]
async fn autocomplete_offers_this_servers_lists_up_to_their_limit() {
    let world = World::in_every_language().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    for number in 0..25 {
        admin.upload(&format!("{number:*>32}"), "cat").await;
    }
    admin.upload("One more", "cat").await.refuses("limit is 25");
    admin.administer(AdminAction::Settings).await;
    ada.start_list("nothing").await.refuses("no list by that name");
    let choices = async |player: &Tester<'_>, typed: &str| {
        let Response::Choices(names) =
            player.send(Action::Autocomplete(typed.to_owned())).await.reply.response
        else {
            panic!()
        };
        names.len()
    };
    assert_eq!(
        [choices(&ada, "").await, choices(&ada, "4").await, choices(&ada.at(Some(2), 2), "").await],
        [25, 3, 0]
    );
}

#[tokio::test]
async fn length_and_repeats_choose_among_the_words() {
    let world = World::new().await;
    let ada = world.player("Ada");
    world.admin().upload("Pets", "cat, otter, horse").await;
    let start = |length, repeats| {
        let overrides = RuleOverrides { length: Some(length), repeats, ..RuleOverrides::default() };
        Action::Start(NewGame { overrides, list: Some("Pets".to_owned()), ..NewGame::default() })
    };
    ada.send(start(4, None)).await.refuses("No word in that list");
    ada.send(start(5, Some(false))).await;
    ada.guess("otter").await.refuses("more than once");
    ada.play("horse").await.shows("Solved");
}

#[tokio::test]
async fn the_widest_board_fits() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    world.admin().upload("Long", "abcdefghijkl").await;
    ada.start_list("Long").await;
    let letter = |code: u32| {
        format!("{}\u{301}\u{302}\u{303}\u{304}", char::from_u32(0x4e00 + code).unwrap())
    };
    for round in 0..20 {
        ada.play(&(0..12).map(|place| letter(round * 12 + place)).collect::<String>()).await;
    }
}
