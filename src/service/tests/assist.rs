//! Assist: what it colours, what it costs, and what it teaches.

use super::cards::solve_in;
use super::*;

const ON: &str = "Assist: on";

/// Against 8049, these prove that 4 is in and 3 is out. Neither scores nothing.
const TELLING: &str = "1234 1235";

async fn turn_on(player: &Tester<'_>, board: &Seen) -> Seen {
    player.press(board, "Assist").await
}

#[tokio::test]
async fn it_colours_what_is_proved_in_place_of_notes_and_stays_on() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    ada.start().await.shows("Too hard?");
    let notes = ada.press(&ada.play("1468 1469").await, "Notes").await;
    ada.tap(&notes, "7").await.shows("Out: **7**");

    let board = turn_on(&ada, &ada.board().await).await;
    assert!(board.shows("blue is in").shows("In: **8**").shows("`_ _ _ 9`").is_edit());
    board.hides("Out: **7**").hides("[Notes]").shows("🧭 ==");
    ada.press(&board, "Guess").await.shows("In: **8**");
    ada.press(&board, ON).await.shows("Out: **7**").hides("In: **8**").shows("🧭 ==");

    turn_on(&ada, &ada.board().await).await;
    ada.give_up().await;
    ada.start().await.shows(ON).hides("🧭 ==");
    ada.daily(DailyKind::Words, "BATH").await.shows(ON);
    ada.send(Action::Export(0)).await.shows("\"wants_assist\": 1").shows("\"is_assisted\": 1");
}

#[tokio::test]
async fn the_colours_depend_on_the_clues_alone() {
    let world = World::new().await;
    let mut boards = Vec::new();
    for (channel, secret) in [(1, "8049"), (2, "7640")] {
        let ada = world.player("Ada").at(Some(1), channel);
        ada.start_solo(secret).await;
        let game = ada.play(TELLING).await.game();
        boards.push(ada.send(Action::Assist(game, true)).await.shows("In: **4**").to_string());
    }
    assert_eq!(boards[0], boards[1]);
}

#[tokio::test]
async fn it_is_only_for_games_that_are_one_players_own() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    turn_on(&ada, &ada.start().await).await;
    bo.press(&ada.board().await, ON).await.refuses("Ada’s game");
    ada.give_up().await;

    world.admin().upload("Farm", "goat\nlamb").await;
    let shared = ada.start_shared().await;
    ada.send(Action::Assist(shared.game(), true)).await.refuses("solo games");
    let others = [shared, ada.start_list("Farm").await, ada.open_daily(DailyKind::Logic).await];
    for board in others.iter().chain([&ada.send(Action::Puzzle(None)).await, &ada.duel(&bo).await])
    {
        board.hides("[Assist");
    }
    world.admin().set(Setting::Hints(false)).await;
    ada.daily(DailyKind::Numbers, "8049").await.hides("[Assist");
    ada.play(TELLING).await.hides("In: ").hides("🧭");
}

#[tokio::test]
async fn an_assisted_daily_keeps_the_streak_earns_three_and_ranks_last() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    turn_on(&ada, &ada.daily(DailyKind::Numbers, "8049").await).await.shows("3 league points");
    let won = ada.play(&format!("{TELLING} 8049")).await;
    won.shows("🏆 **+3**").shows("🔥 **1** day").shows("🧭 ==");
    solve_in(&bo, 9).await;

    assert_eq!(bo.todays_standings().await.standings(), ["#1 9 guesses Bo", "#2 3 guesses Ada 🧭"]);
    bo.send(Action::Today).await.shows("Bo\u{a0}**9**, Ada\u{a0}**3**\u{a0}🧭");
    bo.press(&bo.send(Action::Today).await, "Friends’ games").await.shows("3 guesses\u{a0}🧭");
    ada.press(&won, "Share").await.shows("3/10 · 🧭 Assist");
    ada.press(&won, "Review").await.shows("🧭");
    ada.stats().await.shows("`3` 🟦");
}

#[tokio::test]
async fn it_earns_half_and_cannot_erase_a_loss() {
    let world = World::new().await;
    let result = async |name, before: &str, after: &str| {
        let player = world.player(name);
        player.start().await;
        turn_on(&player, &player.play(before).await).await;
        player.play(after).await;
        let sql = "SELECT points || ' ' || COALESCE(CAST(over_par AS TEXT), 'none') FROM results";
        world.sql(&format!("{sql} WHERE player_id = {}", player.player.id)).await.remove(0)
    };
    assert_eq!(result("Early", "1234", "1235 8049").await, "64 none");
    assert_eq!(result("Late", TELLING, "8049").await, "64 1000");
    // It coloured nothing but duds.
    assert_eq!(result("Lucky", "1235", "8049").await, "146 -339");
}

#[tokio::test]
async fn hint_says_why_for_free() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    turn_on(&ada, &ada.start().await).await;
    let which = ada.press(&ada.play(TELLING).await, "Hint").await;
    assert!(ada.tap(&which, "4").await.shows("`1  1234").shows("**4** must be in").is_edit());
    assert_eq!(world.count("hints").await, 0);
    ada.press(&which, "Tell me something new (−25%)").await.shows("1 hint taken").hides("[Mark");

    ada.daily(DailyKind::Words, "BATH").await;
    ada.play("bats math path").await;
    let which = ada.send(Action::Hint(Target::Current, None)).await;
    ada.tap(&which, "M").await.shows("Suppose that");
    let ada = ada.at(Some(1), 2);
    ada.start_solo("QUIZ").await;
    ada.play("quit").await;
    ada.tap(&ada.send(Action::Hint(Target::Current, None)).await, "U")
        .await
        .shows("common word that fits");
}

#[tokio::test]
async fn it_is_offered_after_a_loss_and_a_good_run_brings_one_suggestion() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.win_in(2).await.hides("Assist");
    ada.start().await;
    ada.play("1234").await;
    turn_on(&ada, ada.give_up().await.shows("Too hard?")).await.shows("on for your next games");

    let mut urged = Vec::new();
    for number in 1..=9 {
        ada.start().await;
        let won = ada.play(&format!("{TELLING} 8049")).await;
        urged.extend(won.to_string().contains("without Assist?").then_some((number, won)));
    }
    let [(7, won)] = &urged[..] else { panic!("{} suggestions", urged.len()) };
    ada.press(won, "Try without").await;
    ada.start().await.shows("[Assist]");
}

#[tokio::test]
async fn it_works_against_the_adversary() {
    let world = World::new().await;
    let ada = world.player("Ada");
    turn_on(&ada, &ada.send(start(Options { adversary: true, ..Options::default() })).await).await;
    assert_eq!(ada.play("1234 5678 1256 1357").await.shows(ON).numbers(), [1, 2, 3, 4]);
}
