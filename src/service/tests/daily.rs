use std::collections::HashSet;
use std::process::Command;

use super::*;

const NUMBERS: DailyKind = DailyKind::Numbers;

async fn streak_of(player: &Tester<'_>, days: usize, best: usize) {
    match days {
        0 => player.stats().await.hides("🔥"),
        _ => player.stats().await.shows(&format!("Streak: **{days}**")),
    };
    player.stats_page("Dailies").await.shows(&format!("Best streak **{best}**"));
}

#[tokio::test]
async fn one_private_try_follows_its_player_through_servers_and_dms() {
    let world = World::always_restarting().await;
    let ada = world.player("Ada");
    let board = ada.daily(NUMBERS, "8049").await;
    assert!(board.source.is_private && ada.play("1234").await.source.is_private);

    let mut in_dm = ada.at(None, 2);
    in_dm.player.name = "Ada at home".to_owned();
    let pointer = in_dm.guess("1235").await;
    assert_eq!(in_dm.press(pointer.shows("still open"), "Daily number").await.numbers(), [1]);
    assert_eq!(in_dm.play("1235").await.numbers(), [1, 2]);
    ada.submit(&board, "8049").await.shows("Solved in 3").shows("🔥 **1** day");

    ada.at(Some(2), 3).daily(NUMBERS, "").await.shows("Solved in 3").shows("[Share]");
    ada.at(Some(2), 3).send(Action::Review(None, None)).await.shows("Review of 8049");
    assert_eq!(
        (world.count("games").await, world.count("names WHERE name <> 'Ada'").await),
        (1, 0)
    );
    assert_eq!(ada.leaderboard(by(Measure::Points)).await.standings(), ["#1 128 Ada"]);
}

#[tokio::test]
async fn a_daily_and_a_solo_game_run_side_by_side() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.start_solo("2759").await;
    ada.daily(NUMBERS, "8049").await;
    ada.guess("1234").await.shows(" · Number ==");
    ada.start().await.shows("already have a game");
    ada.guess("1234").await.shows("Ada’s game");
    ada.daily(NUMBERS, "").await;
    let question = ada.press(ada.give_up().await.shows("Which game"), "Daily number").await;
    ada.press(&question, "Yes, give up").await.shows("The secret was **8049**");
    ada.daily(NUMBERS, "").await.shows("Given up");
    assert_eq!(ada.guess("1235").await.shows("Ada’s game").numbers(), [1, 2]);
}

#[tokio::test]
async fn no_stray_move_spends_a_daily() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let logic = ada.open_daily(DailyKind::Logic).await;
    bo.start_shared().await;
    ada.guess("1234").await.shows("[Daily logic][Channel game · Bo]").refuses("Which game");
    ada.press(&ada.give_up().await, "Daily logic").await.shows("no second try");
    ada.send(guess(Target::Running(Ownership::Channel), "1234")).await;
    bo.play("2759").await;
    ada.guess("1235").await.refuses("Bo solved it");
    world.wait(MINUTE);
    ada.guess("1235").await.refuses("still open");
    ada.win_in(1).await;
    ada.give_up().await.refuses("is over");

    ada.board().await.shows(" · Logic ==");
    ada.press(&bo.challenge(&ada).await, "Accept").await;
    ada.guess("1234").await.refuses("hasn’t begun");
    ada.board().await.shows("is choosing");
    ada.give_up().await.shows("Called off");
    ada.give_up().await.refuses("is over");
    assert!(matches!(ada.press(&logic, "Answer").await.reply.response, Response::Form(_)));
}

#[tokio::test]
async fn everyone_gets_one_puzzle_even_from_processes_that_draw_at_once() {
    let world = World::new().await;
    let open = async |channel| {
        let player = world.player(&format!("P{channel}")).at(Some(channel), channel);
        let service = world.other_process().await;
        let request = player.request(Action::Daily(DailyKind::Words));
        let twice = player.at(None, channel + 50).request(Action::Daily(DailyKind::Words));
        let (first, second) = tokio::join!(service.handle(&request), world.handle(&twice));
        assert!(first.is_ok() && second.is_ok());
    };
    join_all((1..=4).map(open)).await;
    assert_eq!(world.count("games").await, 4);
    assert_eq!(world.sql("SELECT DISTINCT secret AS value FROM games").await.len(), 1);
}

#[tokio::test]
async fn the_secret_is_drawn_and_not_derived_from_the_date() {
    let mut secrets = HashSet::new();
    for restarts in 0..3 {
        let world = World::new().await;
        for _ in 0..restarts {
            world.restart().await;
        }
        world.player("Ada").send(Action::Daily(NUMBERS)).await;
        secrets.extend(world.sql("SELECT secret AS value FROM dailies").await);
    }
    assert_eq!(secrets.len(), 3);
}

#[tokio::test]
async fn no_word_comes_round_within_a_year() {
    let world = World::new().await;
    for day in 0..367 {
        world.player(&format!("P{day}")).send(Action::Daily(DailyKind::Words)).await;
        world.wait(DAY);
    }
    assert_eq!(world.sql("SELECT DISTINCT secret AS value FROM dailies").await.len(), 367);
}

#[tokio::test]
async fn a_game_counts_for_the_day_on_which_it_began() {
    let world = World::always_restarting().await;
    let ada = world.player("Ada");
    ada.solve_daily().await;
    world.wait(36 * HOUR - MINUTE);
    ada.daily(NUMBERS, "2759").await.shows("Moo #379 ");
    ada.play("1234").await;
    world.wait(2 * MINUTE);
    ada.daily(NUMBERS, "8049").await.shows("earlier day").shows("Moo #379 ");
    ada.daily(DailyKind::Words, "BATH").await;
    ada.play("BATH").await.shows("🔥 **2** days");
    ada.board().await;
    ada.play("2759").await.shows("🔥 **3** days").shows("[Daily number]").hides("standings");
    ada.daily(NUMBERS, "").await.shows("Moo #380 ").shows("10 attempts left");
}

#[tokio::test]
async fn three_missed_days_end_a_streak_unless_the_bot_was_down() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.solve_daily().await;
    world.go_down(5 * DAY).await;
    world.wait(2 * DAY);
    streak_of(&ada, 1, 1).await;
    ada.solve_daily().await.shows("🔥 **2** days");

    world.wait(DAY);
    world.go_down(DAY).await;
    world.wait(DAY);
    assert_eq!(ada.leaderboard(by(Measure::Streak)).await.standings(), ["#1 2 Ada"]);
    world.wait(DAY);
    streak_of(&ada, 0, 2).await;
    ada.solve_daily().await.shows("🔥 **1** day");
}

/// A process reads its time zone from its environment, so this runs the next test in new ones.
#[test]
fn days_are_whole_across_changes_of_daylight_saving() {
    for zone in ["EST5EDT,M3.2.0,M11.1.0", "CET-1CEST,M3.5.0,M10.5.0/3"] {
        let mut test = Command::new(std::env::current_exe().unwrap());
        let output = test.arg("a_streak_runs_through_march").env("TZ", zone).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains("ok. 1 passed"), "{zone}: {report}");
    }
}

#[tokio::test]
async fn a_streak_runs_through_march() {
    let world = World::new().await;
    let ada = world.player("Ada");
    // From 23:30 UTC on 13 March 2027, over the changes in America and in Europe.
    world.wait(59 * DAY + 11 * HOUR + 30 * MINUTE);
    for day in 13..30 {
        ada.solve_daily().await.shows(&format!("Moo #{} ", 424 + day));
        world.wait(DAY);
    }
    streak_of(&ada, 17, 17).await;
}

#[tokio::test]
async fn logic_has_one_answer_and_explains_itself() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let [board, same] =
        [ada.open_daily(DailyKind::Logic).await, bo.open_daily(DailyKind::Logic).await];
    assert_eq!(board.screen().embed, same.screen().embed);
    let secret = world.sql("SELECT secret AS value FROM dailies").await.remove(0);
    ada.fill(&board, "Answer", "12").await.refuses("cost no attempt");
    world.wait(95 * SECOND);
    ada.fill(&board, "Answer", &secret)
        .await
        .shows("Solved in 1:35")
        .shows("🏆 **+")
        .shows("How to get there");
    let wrong: String = [1, 0, 3, 2].map(|place| &secret[place..=place]).concat().replace('0', "");
    let wrong = if wrong.len() == 4 { wrong } else { "9876".to_owned() };
    let missed = bo.guess(&wrong).await;
    bo.press(missed.shows("Not this time"), "How to get there")
        .await
        .shows(&format!("`{wrong}` couldn’t"))
        .shows(&format!("`{}···`", &secret[..1]));
    bo.open_daily(DailyKind::Logic).await.shows("Not this time");
    let logic = bo.press(&bo.todays_standings().await, "Daily logic").await;
    assert_eq!(logic.shows("Solved by 1 of 2").standings(), ["#1 1:35 Ada"]);
}

#[tokio::test]
async fn standings_hold_those_who_opened_a_daily_in_that_server() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    bo.at(None, 2).solve_daily().await.hides("[Friends’ games]");
    ada.daily(NUMBERS, "").await;
    ada.play("1234 8049").await;
    assert_eq!(ada.todays_standings().await.standings(), ["#1 2 guesses Ada"]);
    ada.at(None, 3).daily(NUMBERS, "").await.hides("[Friends’ games]");
    bo.daily(NUMBERS, "").await.shows("[Friends’ games]");
    for number in 0..10 {
        world.player(&format!("P{number}")).solve_daily().await;
    }
    let first = ada.todays_standings().await;
    assert_eq!(first.shows("You are **#12**").standings()[0], "#1 1 guess Bo");
    assert_eq!(ada.press(&first, "Next").await.standings(), ["#1 1 guess P9", "#12 2 guesses Ada"]);
    world.wait(DAY);
    ada.todays_standings().await.shows("No one");
}
