use std::collections::HashSet;

use super::*;

#[tokio::test]
async fn a_game_and_its_buttons_survive_a_restart() {
    let world = World::new().await;
    world.player("Ada").start().await;
    let board = world.player("Ada").play("1465 1645").await;
    world.restart().await;
    world
        .player("Ada")
        .submit(&board, "1648")
        .await
        .shows("1  1465` ▫️ 0 bulls 🟡 1 cow")
        .shows("3  1648` 🟩 1 bull 🟡 1 cow");
}

#[tokio::test]
async fn a_win_on_the_last_attempt_is_a_win_and_a_miss_is_a_loss() {
    let world = World::new().await;
    let ada = world.player("Ada");
    for (last, verdict) in [("8049", "Solved in 2 guesses"), ("8041", "Out of attempts")] {
        ada.start_with("8049", attempts(2), Ownership::Solo, false).await;
        ada.guess("1234").await.shows("Last attempt");
        ada.guess(last).await.shows(verdict).shows("The secret was **8049**");
    }
    ada.stats().await.shows("won 1 of 2");
}

#[tokio::test]
async fn a_request_delivered_twice_plays_once() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let requests = [
        start(Options::default()),
        guess(Target::Current, "1234"),
        Action::GiveUp(Target::Current),
    ]
    .map(|action| ada.request(action));
    for request in &requests {
        let (first, second) = tokio::join!(world.handle(request), world.handle(request));
        assert!(matches!(
            (first, second),
            (Ok(_), Err(StoreError::Duplicate)) | (Err(StoreError::Duplicate), Ok(_))
        ));
    }
    ada.start().await;
    for request in &requests {
        assert!(matches!(world.handle(request).await, Err(StoreError::Duplicate)));
    }
    assert_eq!(ada.guess("1234").await.numbers(), [1]);
}

#[tokio::test]
async fn starting_again_shows_the_running_game() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.start().await;
    ada.play("1234").await;
    let again = ada.send(start(Options { kind: Some(Kind::Words), ..Options::default() })).await;
    assert_eq!(again.shows("already have a game").numbers(), [1]);
    assert_eq!(ada.at(Some(1), 2).start().await.numbers(), [0; 0]);
}

#[tokio::test]
async fn play_again_keeps_the_rules_and_the_privacy() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let options =
        Options { hard: Some(true), leading_zero: Some(true), repeats: Some(true), ..attempts(7) };
    assert!(ada.start_with("00123", options, Ownership::Solo, true).await.source.is_private);
    assert!(ada.board().await.source.is_private);
    let won = ada.guess("00123").await;
    let again = ada.press(&won, "Play again").await;
    assert!(won.source.is_private && again.source.is_private);
    again
        .shows("5 digits · repeats allowed · may start with 0 · hard mode")
        .shows("7 attempts left");
}

#[tokio::test]
async fn a_stranger_cannot_touch_a_solo_game() {
    let world = World::new().await;
    let (ada, mut bo) = (world.player("Ada"), world.player("Bo"));
    bo.role = Role::Moderator;
    let board = ada.start().await;
    bo.press(&board, "Guess").await.refuses("Ada’s game");
    bo.press(&board, "Give up…").await.refuses("Ada’s game");
    bo.submit(&board, "8049").await.refuses("Ada’s game");
    bo.send(Action::GiveUp(Target::Game(board.game()))).await.refuses("Ada’s game");
    bo.guess("8049").await.refuses("no game running");
    ada.at(Some(1), 2).press(&board, "Guess").await.refuses("no longer have that game");
    assert_eq!(ada.guess("1234").await.numbers(), [1]);
}

#[tokio::test]
async fn the_legend_shows_until_a_first_win() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.lose().await;
    ada.start().await.shows("Bull: right digit");
    ada.play("8049").await;
    assert!(!ada.start().await.to_string().contains("Bull: right digit"));
}

#[tokio::test]
async fn a_word_does_not_come_round_again_soon() {
    let world = World::new().await;
    let options = Options { kind: Some(Kind::Words), length: Some(3), ..Options::default() };
    for channel in 0..100 {
        let ada = world.player("Ada").at(Some(channel % 3 + 1), channel + 1);
        ada.send(start(options)).await;
        ada.give_up().await;
        let host = world.player(&format!("Host {channel}")).at(Some(9), 999);
        host.send(Action::Start(NewGame {
            options,
            ownership: Ownership::Channel,
            private: false,
            list: None,
        }))
        .await;
        host.give_up().await;
    }
    let secrets =
        HashSet::<String>::from_iter(world.sql("SELECT mode || secret AS value FROM games").await);
    assert_eq!(secrets.len(), 200);
}
