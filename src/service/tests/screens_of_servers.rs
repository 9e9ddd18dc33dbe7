//! The screens of playing together and of running a server, as snapshots.

use insta::assert_snapshot;

use super::*;
use crate::common::{Player, PlayerId};
use crate::guild::WordRule;
use crate::solver::Strength;

#[tokio::test]
async fn dailies() {
    let world = World::in_every_language().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let fresh = ada.daily(DailyKind::Numbers, "8049").await;
    let question = ada.press(&fresh, "Give up…").await;
    let won = ada.play("1465 1648 8049").await;
    let (shared, standings) = (ada.press(&won, "Share").await, ada.todays_standings().await);
    let logic =
        ada.press(&ada.send(Action::Daily(DailyKind::Logic)).await, "Start the clock").await;
    let (form, missed) =
        (ada.press(&logic, "Answer").await, ada.fill(&logic, "Answer", "9876").await);
    let shared_miss = ada.press(&missed, "Share").await;
    bo.daily(DailyKind::Words, "BATH").await;
    world.wait(DAY);
    world.admin().start_post(1, None).await;
    let post = Seen::posted(&world.sweep().await.posts[0]);
    let (late, streaks) =
        (bo.daily(DailyKind::Words, "MILK").await, bo.leaderboard(by(Measure::Streak)).await);
    assert_snapshot!(gallery(&[
        fresh,
        question,
        won,
        shared,
        standings,
        logic,
        form,
        missed,
        shared_miss,
        post,
        late,
        streaks
    ]));
}

#[tokio::test]
async fn duels() {
    let world = World::in_every_language().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let challenge = ada.challenge(&bo).await;
    let accepted = bo.press(&challenge, "Accept").await;
    let (form, half) = (
        ada.press(&accepted, "Set a secret").await,
        ada.fill(&accepted, "Set a secret", "2759").await,
    );
    bo.fill(&accepted, "Set a secret", "8049").await;
    bo.play("1346").await;
    let playing = ada.play("1465").await;
    let (question, last_chance, won) =
        (ada.press(&playing, "Resign…").await, bo.play("2759").await, ada.play("1648").await);
    let mut screens = vec![challenge, accepted, form, half, playing, question, last_chance, won];
    screens.extend([ada.stats().await, ada.leaderboard(by(Measure::Rating)).await]);
    let shape = SecretShape::default();
    for (opponent, strength) in [
        (Some(Opponent::OtherBot), None),
        (Some(Opponent::Person(ada.player.clone())), None),
        (Some(Opponent::Person(bo.player.clone())), Some(Strength::Hard)),
        (Some(Opponent::Moo), Some(Strength::Hard)),
    ] {
        screens.push(
            ada.send(Action::Duel { list: None, is_slow: false, shape, opponent, strength }).await,
        );
    }
    screens.push(
        bo.send(Action::Duel { list: None, is_slow: false, shape, opponent: None, strength: None })
            .await,
    );
    assert_snapshot!(gallery(&screens));
}

#[tokio::test]
async fn the_longest_duel_fits_and_pages() {
    let world = World::in_every_language().await;
    let [ada, bo] = ["_", "*"].map(|letter| world.player(&letter.repeat(32)));
    world
        .admin()
        .set(Setting::Rules(Options {
            attempts: Some(200),
            repeats: Some(true),
            ..Options::default()
        }))
        .await;
    let mut board = ada.duel(&bo).await;
    for guess in 2800..2820 {
        bo.play(&guess.to_string()).await;
        board = ada.play(&guess.to_string()).await;
    }
    let page = world.player("Cy").press(&board, &format!("All guesses: {}…", "_".repeat(15))).await;
    assert_eq!(page.hides("[Guess]").numbers(), Vec::from_iter(6..=20));
}

#[tokio::test]
async fn races_and_hosted_games() {
    let world = World::in_every_language().await;
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| world.player(name));
    let mut screens = vec![ada.send(Action::Race(SecretShape::default(), None)).await];
    ada.race(&[&bo, &cy, &di]).await;
    world.wait(MINUTE);
    screens.extend([
        ada.play("1465 8049").await,
        bo.play("1648").await,
        cy.give_up().await,
        redrawn(&world).await,
    ]);
    bo.give_up().await;
    di.play("8049").await;
    screens.push(redrawn(&world).await);
    screens.extend([
        ada.send(Action::Host(SecretShape::default(), None)).await,
        ada.host("bath").await,
        bo.play("dart bath").await,
    ]);
    assert_snapshot!(gallery(&screens));
}

#[tokio::test]
async fn administration() {
    let world = World::in_every_language().await;
    let (admin, ada) = (world.admin(), world.player("Ada"));
    let mut screens = vec![admin.administer(AdminAction::Settings).await];
    screens.push(
        admin.upload("Pets", "My pets\ncat\nCat\nsea lion\nx\nhippopotamuses\n42\nкот").await,
    );
    screens.push(admin.upload("Pets", "gato,cat\nperro,dog\npez,fish").await);
    screens.push(admin.upload("Farm", "word,meaning\ncow,moo").await);
    screens.extend([ada.start_list("Farm").await, ada.play("кот").await, ada.play("cow").await]);
    for setting in [
        Setting::PauseSeconds(30),
        Setting::Channel(ChannelId(1), true),
        Setting::Word("bath".to_owned(), WordRule::Block),
    ] {
        admin.set(setting).await;
    }
    ada.win_in(5).await;
    ada.start_shared().await;
    for action in [
        post_in(1, None),
        AdminAction::AskToEnd(None),
        AdminAction::AskToRemove(ada.player.clone()),
        AdminAction::AskForSeason,
        AdminAction::AskToDeleteList("pets".to_owned()),
        AdminAction::Export(None),
    ] {
        screens.push(admin.administer(action).await);
    }
    let privacy = ada.send(Action::Privacy).await;
    screens.extend([ada.press(&privacy, "Delete…").await, privacy, ada.delete_self().await]);
    assert_snapshot!(gallery(&screens));
}

#[tokio::test]
async fn the_fullest_settings_fit() {
    let world = World::in_every_language().await;
    let mut admin = world.admin();
    admin.player.name = "*".repeat(32);
    for id in 100..120 {
        admin
            .administer(AdminAction::Ban(Player { id: PlayerId(id), ..admin.player.clone() }))
            .await;
    }
    let words = |letter: &str| vec![letter.repeat(7); 100].join(" ");
    let channels = vec![i64::MAX.to_string(); 25].join(" ");
    for number in 0..25 {
        admin.upload(&format!("{number:*>32}"), "cat").await;
    }
    world.sql(&format!("UPDATE servers SET blocked_words = '{}', allowed_words = '{}', channels = '{channels}'", words("A"), words("B"))).await;
    world
        .sql(&format!(
            "INSERT INTO daily_posts (server_id, channel_id, language, due_at, fault) VALUES (1, {}, 'en', NULL, 'forbidden')",
            i64::MAX
        ))
        .await;
    admin
        .press(&admin.set(Setting::PauseSeconds(600)).await, "Server settings")
        .await
        .shows("has stopped");
}
