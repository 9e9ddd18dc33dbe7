use super::*;
use crate::guild::WordRule;

fn word(text: &str, rule: WordRule) -> Setting {
    Setting::Word(text.to_owned(), rule)
}

#[tokio::test]
async fn the_permission_is_checked_at_every_command_and_press() {
    let world = World::new().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    ada.win_in(5).await;
    let demoted = Tester { role: Role::Moderator, ..admin.clone() };
    demoted.set(Setting::Hints(false)).await.refuses("Manage Server");
    demoted.upload("Pets", "cat").await.refuses("Manage Server");
    admin.at(None, 2).administer(AdminAction::Settings).await.refuses("Manage Server");
    let question = admin.administer(AdminAction::AskToRemove(ada.player.clone())).await;
    demoted.press(&question, "Yes, remove").await.refuses("Manage Server");
    admin.press(&question, "Cancel").await.shows("Nothing was changed");
    assert_eq!(ada.leaderboard(by(Measure::Wins)).await.standings().len(), 1);
}

#[tokio::test]
async fn default_rules_fill_in_what_a_player_leaves_out() {
    let world = World::always_restarting().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    admin
        .set(Setting::Rules(Options { length: Some(7), ..Options::default() }))
        .await
        .refuses("3 to 6 digits");
    let usual = Options { kind: Some(Kind::Words), ..Options::default() };
    admin.set(Setting::Rules(usual)).await;
    admin
        .set(Setting::Rules(Options { length: Some(7), hard: Some(true), ..Options::default() }))
        .await;
    for (options, rules) in [
        (Options::default(), "7 letters · repeats allowed · hard mode\n"),
        (
            Options { length: Some(3), hard: Some(false), ..Options::default() },
            "3 letters · repeats allowed\n",
        ),
        (
            Options { kind: Some(Kind::Numbers), ..Options::default() },
            "4 digits · no repeats · no leading 0 · hard mode\n",
        ),
    ] {
        ada.send(Action::Start(NewGame { options, ..NewGame::default() })).await.shows(rules);
        ada.give_up().await;
    }
    ada.send(Action::Daily(DailyKind::Numbers)).await.hides("hard mode");
    ada.at(Some(2), 2).send(Action::Start(NewGame::default())).await.shows("4 digits");
    admin.set(Setting::Rules(Options::default())).await.shows("4 digits").hides("hard mode");
}

#[tokio::test]
async fn hints_go_off_at_once() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.start().await;
    let board = ada.play("1234").await;
    world.admin().set(Setting::Hints(false)).await;
    ada.press(&board, HINT).await.refuses("no hints");
    ada.board().await.hides("Hint");
    world.player("Bo").start().await;
    world.player("Bo").play("1234").await.hides("Hint");
}

#[tokio::test]
async fn the_pause_binds_each_player_in_shared_games_only() {
    let world = World::always_restarting().await;
    let (admin, ada, bo) = (world.admin(), world.player("Ada"), world.player("Bo"));
    admin.set(Setting::PauseSeconds(30)).await;
    let board = ada.start_shared().await;
    ada.play("1234").await;
    bo.play("1235").await;
    world.wait(29 * SECOND);
    ada.guess("1236").await.refuses("guess again");
    ada.press(&board, "Guess").await.refuses("guess again");
    world.wait(SECOND);
    assert_eq!(ada.play("1236").await.numbers(), [1, 2, 3]);
    ada.win_in(3).await;
}

#[tokio::test]
async fn games_start_only_in_the_allowed_channels_and_their_threads() {
    let world = World::new().await;
    let (admin, ada, bo) = (world.admin(), world.player("Ada"), world.player("Bo"));
    ada.start().await;
    let settings = admin.set(Setting::Channel(ChannelId(5), true)).await;
    for action in [
        start(Options::default()),
        guess(Target::Current, "1234"),
        Action::Daily(DailyKind::Numbers),
        Action::Duel {
            list: None,
            is_slow: false,
            shape: SecretShape::default(),
            opponent: Some(Opponent::Moo),
            strength: None,
        },
        Action::Host(SecretShape::default(), None),
        Action::Race(SecretShape::default(), None),
        Action::Crack { length: None, leading_zero: false },
    ] {
        bo.send(action).await.refuses("<#5>");
    }
    ada.play("8049").await;
    Tester { parent_channel: Some(ChannelId(5)), ..bo.at(Some(1), 6) }.win_in(1).await;
    admin.start_post(1, None).await;
    bo.solve_daily().await;

    admin.press(&admin.press(&settings, "Server settings").await, "Allow play everywhere").await;
    bo.win_in(1).await;
    for channel in 100..125 {
        admin.set(Setting::Channel(ChannelId(channel), true)).await;
    }
    admin.set(Setting::Channel(ChannelId(5), true)).await.refuses("limit is 25");
}

#[tokio::test]
async fn ending_a_game_asks_first_and_counts_for_nothing() {
    let world = World::always_restarting().await;
    let (admin, ada, bo) = (world.admin(), world.player("Ada"), world.player("Bo"));
    ada.start_shared().await;
    ada.play("1234").await;
    ada.start_with("8049", Options::default(), Ownership::Solo, true).await;
    ada.duel(&bo).await;
    let question = admin.administer(AdminAction::AskToEnd(Some(ada.player.clone()))).await;
    assert_eq!(world.count("running_games").await, 4);
    for game in ["Channel game", "Solo game", "Duel", "Duel"] {
        admin.press(&question, &format!("End: {game} · Ada")).await.shows("has ended");
    }
    world.wait(3 * SECOND);
    let redraws = world.sweep().await.redraws;
    assert_eq!(redraws.len(), 3);
    redraws.iter().for_each(|(_, board)| _ = Seen::swept(board).shows("Called off"));
    assert_eq!(
        world.count("running_games").await
            + world.count("results").await
            + world.count("ratings").await,
        0
    );
}

#[tokio::test]
async fn a_removed_player_leaves_this_servers_boards_only() {
    let world = World::new().await;
    let (admin, ada, bo) = (world.admin(), world.player("Ada"), world.player("Bo"));
    ada.at(Some(2), 2).win_in(1).await;
    ada.beat(&bo).await;
    for player in [&ada, &bo] {
        player.solve_daily().await;
    }
    admin
        .press(&admin.administer(AdminAction::AskToRemove(ada.player.clone())).await, "Yes, remove")
        .await;
    ada.daily(DailyKind::Numbers, "").await;
    for measure in [Measure::Points, Measure::Wins, Measure::Streak, Measure::Rating] {
        bo.leaderboard(by(measure)).await.shows("You are **#1**").hides("Ada");
    }
    bo.at(Some(2), 2).leaderboard(by(Measure::Wins)).await.shows("Ada");
}

#[tokio::test]
async fn a_new_season_keeps_the_old_one_readable() {
    let world = World::always_restarting().await;
    let (admin, ada, bo) = (world.admin(), world.player("Ada"), world.player("Bo"));
    ada.win_in(5).await;
    ada.beat(&bo).await;
    bo.start().await;
    let question = admin.administer(AdminAction::AskForSeason).await;
    for _ in 0..2 {
        admin.press(&question, "Yes, start it").await.shows("Season 2 has begun");
    }
    bo.play("8049").await;
    let current = bo.leaderboard(by(Measure::Points)).await;
    assert_eq!(current.shows("Season 2").standings(), ["#1 169 Bo"]);
    let old = bo.press(&current, "Season 1").await;
    assert_eq!(old.standings(), ["#1 104 Ada"]);
    assert_eq!(bo.press(&old, "Rating").await.standings(), ["#1 1579 Ada", "#2 1421 Bo"]);

    assert_eq!(bo.press(&current, "This week").await.standings().len(), 2);
    admin.administer(AdminAction::Export(Some(1))).await.shows(",104,1,,1579");
    admin.administer(AdminAction::Export(Some(3))).await.refuses("in season 2");
}

#[tokio::test]
async fn names_stay_text_in_the_export() {
    let world = World::new().await;
    let names = [
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("-2", "'-2"),
        ("007", "'007"),
        ("a;=1+1", "a;'=1+1"),
        ("Zoë, \"Z\"", "Zoë, \"Z\""),
    ];
    for (index, (name, _)) in names.iter().enumerate() {
        world.player(name).win_in(index + 1).await;
    }
    let export = world.admin().administer(AdminAction::Export(None)).await;
    let rows =
        csv::Reader::from_reader(&*export.screen().file.as_ref().unwrap().bytes).into_records();
    assert_eq!(
        rows.map(|row| row.unwrap()[1].to_owned()).collect::<Vec<_>>(),
        names.map(|(_, cell)| cell)
    );
}

#[tokio::test]
async fn a_blocked_word_is_no_secret_and_an_allowed_one_is_a_guess() {
    let world = World::new().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    admin.set(word("1234", WordRule::Block)).await.refuses("one word");
    let rules = crate::rules::Rules::new(Options {
        kind: Some(Kind::Words),
        length: Some(3),
        ..Options::default()
    })
    .unwrap();
    let blocked: Vec<_> = rules.secrets().take(100).map(|word| word.to_string()).collect();
    for text in &blocked {
        admin.set(word(&text.to_lowercase(), WordRule::Block)).await;
    }
    admin.set(word("bath", WordRule::Block)).await.refuses("limit is 100");
    ada.host(&blocked[0]).await.refuses("isn’t allowed here");
    for _ in 0..30 {
        ada.send(start(rules.options())).await;
        ada.give_up().await;
    }
    assert!(
        world
            .sql("SELECT secret AS value FROM games")
            .await
            .iter()
            .all(|secret| !blocked.contains(secret))
    );

    world.wait(5 * MINUTE);
    admin.set(word("xqzh", WordRule::Allow)).await;
    ada.daily(DailyKind::Words, "BATH").await;
    ada.guess("XQZH").await.refuses("word list");
    ada.start_solo("BATH").await;
    ada.play("XQZH").await;
    ada.at(Some(2), 2).host("xqzh").await.refuses("word list");
    ada.host("xqzh").await;
    admin.set(word("xqzh", WordRule::Reset)).await;
    world.player("Bo").play("xqzh").await.shows("Solved");
}
