use super::tables::rows;
use super::*;
use crate::protocol::Request;

#[tokio::test]
async fn traffic_that_plays_nothing_writes_only_what_the_player_would_miss() {
    let world = World::sqlite().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.start().await;
    let board = ada.play("1234").await;
    let changed_by = async |traffic: Vec<Request>| {
        let before = rows(&world);
        for request in traffic {
            world.handle(&request).await.unwrap();
        }
        let after = rows(&world);
        Vec::from_iter(before.keys().filter(|&table| before[table] != after[table]).cloned())
    };
    let browsing = |player: &Tester<'_>| {
        let presses = ["Guess", "Keypad", "Notes", "Give up…"].map(|label| board.button(label));
        let commands = [
            Action::Help(None),
            Action::Stats(None),
            Action::Leaderboard(by(Measure::Wins), None),
            Action::Unknown,
            start(attempts(0)),
        ];
        let request = |action| Request { source: Some(board.source), ..player.request(action) };
        Vec::from_iter(presses.into_iter().chain(commands).map(request))
    };
    let slip = |player: &Tester<'_>| vec![player.request(guess(Target::Current, "nonsense"))];
    let look = |player: &Tester<'_>| vec![player.request(Action::Board(Target::Current))];

    for traffic in [browsing(&ada), browsing(&bo), slip(&bo), look(&bo)] {
        assert_eq!(changed_by(traffic).await, [""; 0]);
    }
    // A refused guess is kept for the next form, and a new board's address for its deletion.
    assert_eq!(changed_by(slip(&ada)).await, ["receipts", "scratchpads"]);
    assert_eq!(changed_by(look(&ada)).await, ["live_boards", "receipts"]);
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
    assert_eq!(ada.board().await.numbers(), [0; 0]);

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
    ada.guess("BATS").await.shows("1  XQZH` 🟩 1 bull");
}

#[tokio::test]
#[ignore = "needs PostgreSQL. With MOO_TEST_POSTGRES set, the other scenarios run on it too"]
async fn postgres_is_what_the_scenarios_run_on() {
    assert!(World::new().await.sql("SELECT version() AS value").await[0].starts_with("PostgreSQL"));
}
