use crate::common::ChannelId;
use crate::guild::WordRule;
use crate::modes::{DailyKind, Ownership};
use crate::protocol::{Action, AdminAction, NewGame, Role, Setting, Target};
use crate::ranking::LeaderboardQuery;
use crate::rules::{Options, SecretShape};
use crate::testing::{MINUTE, Seen, Tester, World};

async fn ban(admin: &Tester<'_>, player: &Tester<'_>) -> Seen {
    admin.administer(AdminAction::Ban(player.player.clone())).await
}

async fn block(world: &World, word: &str) {
    world.admin().set(Setting::Word(word.to_owned(), WordRule::Block)).await.shows("Saved");
}

#[tokio::test]
async fn a_ban_takes_a_player_off_everything_until_it_is_lifted() {
    let world = World::in_every_language().await;
    let (admin, ada, troll) = (world.admin(), world.player("Ada"), world.player("Troll"));
    troll.win_in(2).await;
    troll.solve_daily().await;
    let (shared, own) = (ada.start_shared().await, troll.start().await);
    ban(&admin, &admin).await.refuses("yourself");
    ban(&admin, &troll).await.shows("can’t use Moo");

    troll.submit(&shared, "1234").await.refuses("banned you");
    for action in [
        Action::Today,
        Action::Stats(None),
        Action::Race(SecretShape::default(), None),
        Action::Crack { length: None, leading_zero: false },
    ] {
        troll.send(action).await.refuses("banned you");
    }
    assert!(!troll.send(Action::Privacy).await.is_refusal());
    troll.at(Some(2), 2).win_in(1).await;
    ada.challenge(&troll).await.refuses("can’t play in this server");
    ada.send(Action::Stats(Some(troll.player.clone()))).await.refuses("private");
    ada.leaderboard(LeaderboardQuery::default()).await.hides("Troll");
    ada.send(Action::Today).await.hides("Troll");
    admin
        .administer(AdminAction::Settings)
        .await
        .shows("`ban`\nTroll")
        .shows("Admin · `ban` Troll");

    admin.administer(AdminAction::Unban(troll.player.clone())).await;
    admin.administer(AdminAction::Unban(troll.player.clone())).await.refuses("isn’t banned");
    ada.leaderboard(LeaderboardQuery::default()).await.shows("Troll");
    ada.send(Action::Today).await.shows("Troll");
    troll.press(&own, "Guess").await.shows("Ended by Admin");
}

#[tokio::test]
async fn the_log_names_what_changed_and_leaves_out_what_changed_nothing() {
    let world = World::new().await;
    let (admin, troll) = (world.admin(), world.player("Troll"));
    admin.upload("*Farm*", "goat").await;
    let question = admin.administer(AdminAction::AskForSeason).await;
    // Repeats would otherwise push an admin's own deeds out of the log.
    for _ in 0..2 {
        block(&world, "dart").await;
        ban(&admin, &troll).await;
        admin.press(&question, "Yes, start it").await;
        admin.set(Setting::Hints(true)).await;
        admin.administer(AdminAction::StopPost).await;
    }
    let settings = admin.administer(AdminAction::Settings).await.to_string();
    let log: Vec<_> = settings.lines().filter_map(|line| line.split_once("Admin · ")).collect();
    assert_eq!(
        log.iter().map(|(_, change)| *change).collect::<Vec<_>>(),
        ["`season` 2", "`ban` Troll", "`word block` DART", r"`upload` \*Farm\*"]
    );
}

#[tokio::test]
async fn deleting_does_not_lift_a_ban() {
    let world = World::always_restarting().await;
    let (admin, troll) = (world.admin(), world.player("Troll"));
    ban(&admin, &troll).await;
    troll.delete_self().await;
    world.wait(400 * crate::testing::DAY);
    world.sweep().await;
    troll.send(Action::Today).await.refuses("banned you");
    admin.administer(AdminAction::Settings).await.hides("Troll");
    admin.administer(AdminAction::Unban(troll.player.clone())).await;
    troll.win_in(1).await;
}

#[tokio::test]
async fn a_ban_ends_a_duel_or_a_place_in_a_race_at_no_cost_to_the_others() {
    let world = World::new().await;
    let (ada, bo, troll) = (world.player("Ada"), world.player("Bo"), world.player("Troll"));
    let duel = ada.duel(&troll).await;
    bo.at(Some(1), 2).race(&[&troll.at(Some(1), 2)]).await;
    ban(&world.admin(), &troll).await.hides("resigned");
    ada.press(&duel, "Guess").await.shows("Ada wins");
    bo.at(Some(1), 2).play("8049").await.shows("The secret was");
}

#[tokio::test]
async fn an_admin_who_ends_their_own_duel_or_bans_its_opponent_resigns() {
    let world = World::new().await;
    let (admin, ada, bo) = (world.admin(), world.player("Ada"), world.player("Bo"));
    let duel = admin.duel(&ada).await;
    let question = admin.administer(AdminAction::AskToEnd(None)).await;
    admin.press(question.shows("is to resign it"), "End: Duel · Admin").await;
    ada.press(&duel, "Guess").await.shows("Ada wins");

    let duel = bo.duel(&ada).await;
    let question = admin.administer(AdminAction::AskToEnd(Some(bo.player.clone()))).await;
    admin.press(question.hides("resign"), "End: Duel · Bo").await;
    ada.press(&duel, "Guess").await.shows("Called off").shows("Ended by Admin");

    let duel = admin.duel(&bo).await;
    ban(&admin, &bo).await.shows("you have resigned it");
    ada.press(&duel, "Guess").await.shows("Bo wins");
}

#[tokio::test]
async fn no_guess_or_secret_is_a_slur_or_a_blocked_word() {
    let world = World::new().await;
    let (admin, ada, bo) = (world.admin(), world.player("Ada"), world.player("Bo"));
    let preview = admin.send_file("Farm", "корова\nfaggot").await;
    admin.press(preview.shows("1 word**").shows("a slur"), "Save").await;
    admin.set(Setting::Word("faggot".to_owned(), WordRule::Allow)).await.refuses("isn’t allowed");
    for word in ["собака", "dart"] {
        block(&world, word).await;
    }
    ada.start_list("Farm").await;
    for guess in ["faggot", "f4gg0t", "coonxx", "собака", "coбaka", "daaart"] {
        ada.guess(guess).await.refuses("isn’t allowed");
    }
    block(&world, "корова").await;
    ada.play("корова").await.shows("Solved");

    for secret in ["rape", "shit", "dart"] {
        ada.host(secret).await.refuses("isn’t allowed here");
    }
    bo.at(None, 2).daily(DailyKind::Words, "BATH").await;
    bo.at(None, 2).play("DART BATH").await;
    bo.daily(DailyKind::Words, "").await;
    block(&world, "bath").await;
    ada.daily(DailyKind::Words, "").await;
    let won = ada.play("bath").await;
    ada.press(&won, "Friends’ games").await.shows("1  ••••` 🟩 1 bull").hides("DART");
}

#[tokio::test]
async fn one_player_cannot_spend_a_game_that_is_not_theirs_alone() {
    let world = World::always_restarting().await;
    let (ada, troll) = (world.player("Ada"), world.player("Troll"));
    let hint = Action::Hint(Target::Current, None);
    ada.start_shared().await;
    troll.play("1234 1235 1236 1237 1238").await;
    troll.guess("1239").await.refuses("Give the others a chance");
    troll.send(hint.clone()).await.shows("still fit");
    troll.send(hint.clone()).await.refuses("You’ve had yours");
    ada.play("1249").await.shows("Asked for by Troll").hides("Ada 💡");
    troll.play("1239").await;
    troll.guess("1259").await.refuses("Give the others a chance");
    world.wait(10 * MINUTE);
    troll.play("2759").await;

    ada.start_shared().await;
    ada.play("1234 1235 1236 1237 1238 1239 1249").await;
    for _ in 0..2 {
        ada.send(hint.clone()).await.shows("still fit");
    }
}

#[tokio::test]
async fn a_channel_game_keeps_to_the_servers_attempts() {
    let world = World::new().await;
    let (ada, attempts) =
        (world.player("Ada"), |count| Options { attempts: Some(count), ..Options::default() });

    let start = |ownership| {
        Action::Start(NewGame { options: attempts(1), ownership, ..NewGame::default() })
    };
    ada.send(start(Ownership::Channel)).await.refuses("at least 5");
    world.admin().set(Setting::Rules(attempts(12))).await;
    ada.send(start(Ownership::Channel)).await.refuses("at least 12");
    ada.send(start(Ownership::Solo)).await.shows("attempt");
    Tester { role: Role::Moderator, ..ada }.send(start(Ownership::Channel)).await.shows("attempt");
}

#[tokio::test]
async fn past_a_few_reports_turn_private_and_challenges_are_refused() {
    let world = World::new().await;
    let troll = world.player("Troll");
    let public = async |times| {
        let mut count = 0;
        for action in [Action::Stats(None), Action::Leaderboard(LeaderboardQuery::default(), None)]
            .iter()
            .cycle()
            .take(times)
        {
            count += usize::from(!troll.send(action.clone()).await.source.is_private);
        }
        count
    };
    assert_eq!(public(30).await, 4);
    world.wait(5 * MINUTE);
    assert_eq!(public(1).await, 1);

    let mut pings = 0;
    for number in 0..15 {
        let seen = troll.challenge(&world.player(&format!("P{number}"))).await;
        pings += seen.screen().pings.len();
        troll.give_up().await;
    }
    assert_eq!(pings, 4);
    world.wait(11 * MINUTE);
    troll.challenge(&world.player("Ada")).await.shows("challenges");

    world.admin().set(Setting::Channel(ChannelId(9), true)).await;
    assert_eq!(public(2).await, 0);
}

#[tokio::test]
async fn games_that_are_given_up_name_who_did_it_and_cannot_fill_a_channel() {
    let world = World::new().await;
    let troll = world.player("Troll");
    for _ in 0..4 {
        troll.start_shared().await;
        troll.give_up().await.shows("Ended by Troll");
    }
    assert!(troll.start().await.source.is_private);
    troll.host("8049").await.refuses("given up several");
    world.wait(5 * MINUTE);
    troll.host("8049").await;
    ban(&world.admin(), &troll).await;
    world.player("Ada").start_shared().await.hides("Troll");
}

#[tokio::test]
async fn a_hidden_secret_is_not_the_one_word_that_never_comes_up() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    world.admin().upload("Pets", "cat, dog").await;
    let lobby = ada.send(Action::Race(SecretShape::default(), Some("Pets".to_owned()))).await;
    bo.press(&lobby, "Join").await;
    ada.press(&lobby, "Start").await;
    ada.give_up().await;
    for _ in 0..2 {
        ada.start_list("Pets").await;
        ada.give_up().await;
    }
    assert_eq!(
        world.sql("SELECT DISTINCT secret AS value FROM games WHERE mode = 'solo'").await.len(),
        2
    );
}

#[tokio::test]
async fn one_switch_keeps_swearing_off_the_boards() {
    let world = World::in_every_language().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    ada.start_solo("BATH").await;
    let settings =
        admin.press(&admin.administer(AdminAction::Settings).await, "Block swearing").await;
    ada.guess("shit").await.refuses("isn’t allowed");
    ada.play("ship").await;
    admin.press(&settings, "Allow swearing").await;
    ada.play("shit").await;
}
