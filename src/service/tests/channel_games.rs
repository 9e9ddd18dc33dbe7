use super::*;

#[tokio::test]
async fn guesses_at_once_get_consecutive_rounds() {
    let world = World::new().await;
    world.player("Ada").start_shared().await;
    let guess = async |text: &str| world.player(text).guess(text).await.numbers().pop().unwrap();
    let mut rounds = join_all(["2134", "2135", "2136", "2137", "2138", "2139"].map(guess)).await;
    rounds.sort();
    assert_eq!(rounds, [1, 2, 3, 4, 5, 6]);
}

#[tokio::test]
async fn of_two_winning_guesses_one_wins_and_the_other_is_told() {
    for bo_has_a_solo_game in [false, true] {
        let world = World::new().await;
        let (ada, bo) = (world.player("Ada"), world.player("Bo"));
        if bo_has_a_solo_game {
            bo.start().await;
        }
        let board = bo.start_shared().await;
        let (first, second) = tokio::join!(ada.guess("2759"), bo.guess("2759"));
        let (won, told, winner) =
            if first.is_refusal() { (second, first, "Bo") } else { (first, second, "Ada") };
        won.shows(&format!("{winner} found it"));
        told.refuses(&format!("{winner} solved it"));
        if winner == "Bo" {
            continue;
        }
        bo.submit(&board, "2759").await.refuses("Ada solved it");
        bo.give_up().await.refuses("Ada solved it");
        bo.send(Action::Hint(Target::Current, None)).await.refuses("Ada solved it");
        assert_eq!((world.count("moves").await, world.count("results").await), (1, 1));
    }
}

#[tokio::test]
async fn commands_follow_the_game_last_turned_to() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.start().await;
    let shared = bo.start_shared().await;
    ada.guess("1234").await.shows("Ada’s game");
    ada.send(guess(Target::Running(Ownership::Channel), "1234")).await.shows("channel game");
    ada.guess("1235").await.shows("channel game");
    ada.send(guess(Target::Running(Ownership::Solo), "1")).await.refuses("has 1");
    ada.board().await.shows("channel game");
    ada.send(Action::Board(Target::Running(Ownership::Solo))).await.shows("Ada’s game");
    ada.guess("1235").await.shows("Ada’s game");
    ada.submit(&shared, "1236").await;
    ada.board().await.shows("channel game");

    bo.send(guess(Target::Running(Ownership::Solo), "1237")).await.refuses("You have no game");
    bo.give_up().await;
    bo.start_shared().await;
    ada.guess("1237").await.shows("Ada’s game");
}

#[tokio::test]
async fn who_may_give_up_a_channel_game() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    for quitter in [ada.clone(), Tester { role: Role::Moderator, ..bo.clone() }] {
        ada.start_shared().await;
        quitter.give_up().await.shows("Given up");
    }
    ada.start_shared().await;
    world.wait(59 * MINUTE);
    bo.play("1234").await;
    world.wait(59 * MINUTE);
    bo.give_up().await.refuses("Only Ada");
    world.wait(MINUTE);
    bo.give_up().await.shows("Given up");
}

#[tokio::test]
async fn helpers_share_the_points_by_player() {
    let world = World::new().await;
    let (ada, bo, cy) = (world.player("Ada"), world.player("Bo"), world.player("Cy"));
    world.player("Onlooker").start_shared().await;
    bo.play("1234 1235 1236").await;
    cy.play("1237").await;
    ada.play("2759").await;
    assert_eq!(
        ada.leaderboard(by(Measure::Points)).await.standings(),
        ["#1 52 Ada", "#2 26 Bo", "#2 26 Cy"]
    );
    assert_eq!(ada.leaderboard(by(Measure::Wins)).await.standings().len(), 3);
}

#[tokio::test]
async fn a_channel_loss_leaves_streak_and_average_alone() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.win_in(5).await;
    ada.start_shared().await;
    ada.play("1234").await;
    ada.give_up().await;
    ada.stats().await.shows("won 1 of 2");
    ada.stats_page("Points").await.shows("Average win");
}

#[tokio::test]
async fn a_shared_game_needs_public_replies() {
    let world = World::new().await;
    let muted = Tester { can_reply_publicly: false, ..world.player("Bo") };
    muted.start_shared().await.refuses("to you alone");
    let board = world.player("Ada").start_shared().await;
    muted.guess("1234").await.refuses("to you alone");
    assert_eq!(muted.submit(&board, "5678").await.numbers(), [1]);
    assert!(!muted.submit(&board, "1").await.to_string().contains("[Guess]"));
    assert!(!muted.start().await.is_refusal());
}
