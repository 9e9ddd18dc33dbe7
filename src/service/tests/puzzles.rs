use super::*;
use crate::solver::Level;

async fn open(player: &Tester<'_>, level: Level) -> Seen {
    player.send(Action::Puzzle(Some(level))).await
}

async fn answer(player: &Tester<'_>) -> Seen {
    let sql = format!(
        "SELECT secret AS value FROM games WHERE outcome IS NULL AND owner_id = {}",
        player.player.id
    );
    player.play(&player.world.sql(&sql).await[0]).await
}

#[tokio::test]
async fn a_puzzle_is_private_explains_itself_and_leads_to_the_next() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    let board = open(&ada, Level::Hard).await;
    assert!(board.shows("[Answer][Keypad][Notes]").source.is_private);
    assert_eq!(ada.send(Action::Puzzle(None)).await.button("Answer"), board.button("Answer"));
    let solved = answer(&ada).await;
    ada.press(solved.shows("+100 puzzle points"), "How to get there").await.shows("Suppose ");
    ada.press(&solved, "Next").await.shows("Logic puzzle · Hard");
    ada.press(&solved, "Easy").await.shows("Logic puzzle · Easy");
    assert_eq!(world.count("running_games").await, 1);
    ada.play("1234").await.shows("Not this time").shows("1234`").shows("How to get there");
    assert_eq!(world.count("results").await, 0);
    ada.delete_self().await;
    assert_eq!(world.count("games").await, 0);
}

#[tokio::test]
async fn each_hint_adds_a_step_and_takes_a_quarter() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    let first = ada.press(&open(&ada, Level::Hard).await, HINT).await;
    let second = ada.press(first.shows("75%"), "Tell me more (−25%)").await;
    let steps = |seen: &Seen| seen.screen().embed.clone().unwrap().body;
    assert!(!steps(second.shows("50%")).contains(steps(&first).lines().last().unwrap()));
    answer(&ada).await.shows("+50 puzzle points");

    open(&ada, Level::Easy).await;
    for _ in 0..12 {
        ada.send(Action::Hint(Target::Current, None)).await;
    }
    answer(&ada).await.shows("+0 puzzle points");
    assert!(world.count("hints").await <= 2 + 8);
}

#[tokio::test]
async fn no_number_of_easy_puzzles_beats_a_hard_one() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    for (player, level) in [(&ada, Level::Easy); 11].into_iter().chain([(&bo, Level::Hard)]) {
        open(player, level).await;
        answer(player).await;
    }
    assert_eq!(ada.leaderboard(by(Measure::Puzzles)).await.standings(), ["#1 100 Bo", "#2 90 Ada"]);
    let admin = world.admin();
    admin
        .press(&admin.administer(AdminAction::AskToRemove(bo.player.clone())).await, "Yes, remove")
        .await;
    assert_eq!(ada.leaderboard(by(Measure::Puzzles)).await.standings(), ["#1 90 Ada"]);
}

#[tokio::test]
async fn next_suggests_a_harder_level_after_three_with_no_hint() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    ada.press(&open(&ada, Level::Easy).await, HINT).await;
    let mut offers = Vec::new();
    for _ in 0..4 {
        offers.push(ada.press(&answer(&ada).await, "Next").await.to_string().contains("[Medium]"));
    }
    assert_eq!(offers, [false, false, false, true]);
}
