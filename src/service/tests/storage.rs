use futures_util::stream::{FuturesUnordered, StreamExt};

use super::*;
use crate::protocol::PrivacyControl;

#[tokio::test]
async fn traffic_that_plays_nothing_writes_nothing() {
    let world = World::sqlite().await;
    let board = world.player("Ada").start().await;
    let sql = world.connection();
    let version = || sql.query_one("PRAGMA data_version", [], |row| row.get::<_, i64>(0)).unwrap();
    let before = version();
    for player in [world.player("Ada"), world.player("Bo")] {
        for action in [
            Action::Help,
            Action::Stats(None),
            Action::Leaderboard(by(Measure::Wins)),
            Action::Unknown,
            start(attempts(0)),
        ] {
            player.send(action).await;
        }
        player.press(&board, "Guess").await;
        player.press(&board, "Keypad").await;
        player.press(&board, "Give up…").await;
    }
    world.player("Bo").board().await;
    world.player("Bo").guess("nonsense").await;
    assert_eq!(version(), before);
    world.player("Ada").play("1234").await;
    assert_ne!(version(), before);
}

#[tokio::test]
async fn a_failure_late_in_a_transaction_undoes_all_of_it() {
    let world = World::sqlite().await;
    let ada = world.player("Ada");
    ada.start().await;
    let sabotage =
        "CREATE TRIGGER fail BEFORE INSERT ON standings BEGIN SELECT RAISE(FAIL, 'no'); END";
    world.connection().execute(sabotage, []).unwrap();
    let winning = ada.request(guess(Target::Current, "8049"));
    assert!(world.handle(&winning).await.is_err());
    assert_eq!(ada.board().await.rounds(), [0; 0]);

    world.connection().execute("DROP TRIGGER fail", []).unwrap();
    world.handle(&winning).await.unwrap();
    assert_eq!((world.count("moves").await, world.count("results").await), (1, 1));
}

#[tokio::test]
async fn forms_and_records_do_not_wait_for_a_locked_database() {
    let world = World::sqlite().await;
    let ada = world.player("Ada");
    let board = ada.start().await;
    let other_program = world.connection();
    other_program.execute_batch("BEGIN EXCLUSIVE").unwrap();
    assert!(matches!(ada.press(&board, "Guess").await.reply.response, Response::Form(_)));
    ada.stats().await.shows("No finished games");
}

#[tokio::test]
async fn a_game_outlives_a_change_to_the_word_list() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.start_solo("BATH").await;
    ada.play("DART").await;
    world.sql("UPDATE moves SET guess = 'XQZH'").await;
    ada.guess("BATS").await.shows("1  XQZH  1 bull");
}

#[tokio::test]
#[ignore = "needs PostgreSQL. With MOO_TEST_POSTGRES set, the other scenarios run on it too"]
async fn postgres_is_what_the_scenarios_run_on() {
    assert!(World::new().await.sql("SELECT version() AS value").await[0].starts_with("PostgreSQL"));
}

#[tokio::test]
async fn reports_queue_behind_one_another_and_never_in_front_of_play() {
    let world = World::new().await;
    let (ada, admin, service) = (world.player("Ada"), world.admin(), world.service());
    let board = ada.start().await;
    let slow_report = service.store().report().await.unwrap();
    let export = Action::Press(Control::Privacy(PrivacyControl::Export(0)));
    let standings = Action::Press(Control::DailyStandings(DailyKind::Numbers, None));
    let actions = [
        Action::Admin(AdminAction::Export(None)),
        Action::Leaderboard(by(Measure::Rating)),
        Action::Stats(None),
        export,
        standings,
    ];
    let mut reports: FuturesUnordered<_> =
        actions.into_iter().map(|action| admin.send(action)).collect();
    tokio::select! {
        biased;
        _ = reports.next() => panic!("a report did not queue"),
        seen = ada.fill(&board, "Guess", "1234") => assert_eq!(seen.rounds(), [1]),
    }
    drop(slow_report);
    assert_eq!(reports.count().await, 5);
}
