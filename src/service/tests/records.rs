use super::*;

#[tokio::test]
async fn ties_share_a_rank_across_pages_and_the_asker_always_sees_their_place() {
    let world = World::new().await;
    for (name, guesses) in ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"]
        .into_iter()
        .zip([1, 2, 2, 5, 5, 5, 5, 5, 5, 5, 5, 9])
    {
        world.player(name).win_in(guesses).await;
    }
    let last = world.player("L");
    let first_page = last.leaderboard(by(Measure::Points)).await;
    assert_eq!(first_page.standings()[..4], ["#1 169 A", "#2 146 B", "#2 146 C", "#4 104 D"]);
    assert_eq!(first_page.shows("You are **#12** with 75 pts").standings().len(), 10);

    let second_page = last.press(&first_page, "Next").await;
    assert!(second_page.is_edit() && !second_page.to_string().contains("[Next]"));
    assert_eq!(second_page.standings(), ["#4 104 K", "#12 75 L"]);

    let copy = world.player("B").press(&first_page, "Next").await;
    assert!(copy.shows("You are **#2**").source.is_private);
}

#[tokio::test]
async fn boards_are_split_by_server_period_and_kind() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.win_in(5).await;
    ada.at(Some(2), 2).win_in(5).await;
    ada.at(None, 3).win_in(5).await;
    world.wait(7 * DAY);
    ada.start_solo("BATH").await;
    ada.play("BATH").await;

    let wins = async |period, kind| {
        ada.leaderboard(LeaderboardQuery { period, kind, ..by(Measure::Wins) }).await.standings()
    };
    assert_eq!(wins(Period::Week, None).await, ["#1 1 Ada"]);
    assert_eq!(wins(Period::Week, Some(Kind::Numbers)).await, [""; 0]);
    assert_eq!(wins(Period::Month, None).await, ["#1 2 Ada"]);
    assert_eq!(wins(Period::All, Some(Kind::Words)).await, ["#1 1 Ada"]);
    let in_dm = ada.at(None, 3);
    in_dm.leaderboard(by(Measure::Wins)).await.shows("Ada’s stats");
}

#[tokio::test]
async fn average_needs_five_games_and_counts_a_loss() {
    let world = World::new().await;
    let (steady, quitter) = (world.player("Steady"), world.player("Quitter"));
    for _ in 0..4 {
        steady.win_in(6).await;
        quitter.win_in(5).await;
    }
    let early = steady.leaderboard(by(Measure::Average)).await;
    assert!(early.shows("Finish 1 more solo game").standings().is_empty());
    steady.win_in(6).await;
    quitter.lose().await;
    let board = steady.leaderboard(by(Measure::Average)).await;
    assert_eq!(board.standings(), ["#1 +0.61 Steady", "#2 +1.68 Quitter"]);
    quitter.stats_page("Points").await.shows("par **+1.68**");
}

#[tokio::test]
async fn a_loss_is_played_and_earns_no_place() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.win_in(2).await;
    ada.lose().await;
    ada.stats().await.shows("won 1 of 2").hides("treak");
    ada.win_in(4).await;
    ada.win_in(6).await;
    ada.at(Some(2), 2).lose().await;
    bo.lose().await;
    let stats = bo.send(Action::Stats(Some(ada.player.clone()))).await;
    bo.press(stats.shows("won 3 of 4"), "Points").await.shows("**4.0** guesses · best **2**");
    assert_eq!(bo.leaderboard(by(Measure::Points)).await.shows("Win a game").standings().len(), 1);
}

#[tokio::test]
async fn a_name_is_the_latest_one_played_under_in_that_server() {
    let world = World::new().await;
    let mut ada = world.player("Ada");
    ada.win_in(5).await;
    ada.start().await;
    ada.player.name = "'); DROP TABLE\n1 1234 1 x".to_owned();
    ada.play("1234").await;
    assert_eq!(ada.board().await.numbers(), [1]);
    ada.player.name = "Elsewhere".to_owned();
    ada.at(Some(2), 2).start().await;
    world.player("Bo").leaderboard(by(Measure::Points)).await.shows(r"\'\)\; DROP TABLE");
}

#[tokio::test]
async fn everyones_own_place_is_right_from_every_page() {
    let world = World::new().await;
    let players: Vec<_> = (0..25).map(|number| world.player(&format!("P{number}"))).collect();
    for (number, player) in players.iter().enumerate() {
        for _ in 0..5 + number % 2 {
            player.win_in(1 + number % 3).await;
        }
    }
    for measure in [Measure::Points, Measure::Average, Measure::Wins] {
        let page = |page| LeaderboardQuery { page, ..by(measure) };
        let mut rows = Vec::new();
        for number in 0..3 {
            rows.extend(players[0].leaderboard(page(number)).await.standings());
        }
        let figure = |row: &String| row.split(' ').nth(1).unwrap().to_owned();
        for player in &players {
            let row =
                rows.iter().find(|row| row.ends_with(&format!(" {}", player.player.name))).unwrap();
            let rank = 1 + rows.iter().position(|other| figure(other) == figure(row)).unwrap();
            assert!(row.starts_with(&format!("#{rank} ")), "{row}");
            for number in 0..4 {
                player.leaderboard(page(number)).await.shows(&format!("You are **#{rank}**"));
            }
        }
    }
}
