//! What brings a player back: leagues, the morning's card, streaks and their own way to play.

use super::cards::solve_in;
use super::*;
use crate::common::GameId;
use crate::service::jobs::finish_call;

async fn solve_daily_for(player: &Tester<'_>, days: usize) -> Vec<Seen> {
    let mut results = Vec::new();
    for _ in 0..days {
        player.world.wait(DAY);
        results.push(player.solve_daily().await);
    }
    results
}

#[tokio::test]
async fn a_streak_counts_finished_dailies_and_waits_through_two_missed_days() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let streak = async || ada.leaderboard(by(Measure::Streak)).await.standings();
    let results = solve_daily_for(&ada, 8).await;
    let days_with =
        |text| Vec::from_iter((1..=8).filter(|day| results[day - 1].to_string().contains(text)));
    assert_eq!(days_with("🎉 **7** days"), [7]);

    world.wait(3 * DAY);
    ada.daily(DailyKind::Numbers, "8049").await;
    ada.give_up().await.shows("**8** days");
    ada.daily(DailyKind::Words, "BATH").await;
    ada.play("dart").await;
    ada.give_up().await.shows("**9** days");
    world.wait(DAY);
    ada.daily(DailyKind::Logic, "8049").await;
    ada.play("1234").await.shows("**10** days");
    ada.solve_daily().await.shows("**10** days");

    world.wait(3 * DAY);
    assert_eq!(streak().await, ["#1 10 Ada"]);
    ada.send(Action::Today).await.shows("group’s streak: **10**");
    world.wait(DAY);
    assert!(streak().await.is_empty());
    ada.send(Action::Today).await.hides("group’s streak");
    ada.solve_daily().await.shows("**1** day");
    ada.stats_page("Dailies").await.shows("Best streak **10**");
}

#[tokio::test]
async fn a_notable_streak_is_on_the_card_of_its_day_alone() {
    let world = World::in_every_language().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    solve_daily_for(&ada, 7).await;
    bo.solve_daily().await.hides("🎉 **");
    bo.send(Action::Today)
        .await
        .shows("Days in a row: Ada\u{a0}**7**")
        .shows("streak has reached 7");
    world.wait(DAY);
    bo.send(Action::Today).await.hides("🎉");
}

#[tokio::test]
async fn a_result_says_what_it_did_in_its_own_league() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    solve_in(&ada, 5).await;
    solve_in(&bo, 6).await.shows("🏆 **+5** · **#2** this week").hides("points");
    bo.daily(DailyKind::Words, "BATH").await;
    bo.give_up().await.shows("🏆 **+1** · **#1**");
    bo.send(Action::Daily(DailyKind::Numbers)).await.shows("**+5**");

    let query = LeaderboardQuery { league: None, ..by(Measure::Daily) };
    let leagues = bo.leaderboard(query).await;
    assert_eq!(leagues.standings(), ["#1 6 Ada", "#2 5 Bo", "#1 1 Bo"]);

    world.wait(4 * DAY);
    let week = solve_daily_for(&ada, 7).await;
    week[6].shows("🏆 **+6**");
}

#[tokio::test]
async fn a_late_result_changes_no_crowned_month() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    // It is Wednesday 31 March.
    world.wait(77 * DAY);
    solve_in(&ada, 8).await;
    bo.send(Action::Daily(DailyKind::Numbers)).await;
    world.wait(DAY);
    bo.play("8049").await;
    bo.send(Action::Today).await.shows("Last month: **Ada**").shows("Yesterday’s number: Bo");
}

#[tokio::test]
async fn the_post_mentions_twenty_of_yesterdays_players_who_take_pings() {
    let world = World::new().await;
    let admin = world.admin();
    let settings = admin.start_post(1, Some(8)).await;
    finish_call(&world.service(), world.sweep().await.posts.remove(0), Ok(None)).await.unwrap();
    let settings = admin.press(&settings, "Server settings").await;
    admin.press(&settings, "Mention yesterday’s players").await.shows("mentions up to 20");
    let quiet = world.player("Quiet");
    quiet.press(&quiet.send(Action::Settings).await, "Don’t ping me").await;
    for (players, mentioned) in [(2, 2), (22, 20), (0, 0)] {
        for number in 0..players {
            world.player(&format!("Player {number}")).solve_daily().await;
        }
        quiet.solve_daily().await;
        world.wait(DAY);
        let post = world.sweep().await.posts.remove(0);
        let pings = Seen::posted(&post).screen().pings.clone();
        assert!(pings.len() == mentioned && !pings.contains(&quiet.player.id));
        finish_call(&world.service(), post, Ok(None)).await.unwrap();
    }
}

#[tokio::test]
async fn a_hint_in_a_daily_adds_two_guesses_and_shows() {
    let world = World::in_every_language().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    solve_in(&bo, 3).await;
    ada.daily(DailyKind::Numbers, "").await;
    ada.press(&ada.play("1234").await, "Hint (+2 guesses)").await.shows("2 more guesses");
    ada.board().await.shows("9 attempts left");
    ada.play("8049").await;
    ada.send(Action::Today).await.shows("Ada\u{a0}**2** 💡+2");
    assert_eq!(ada.todays_standings().await.standings()[1], "#2 4 guesses Ada 💡");

    ada.at(None, 50).daily(DailyKind::Words, "BATH").await;
    world.admin().set(Setting::Hints(false)).await;
    for player in [&ada, &bo] {
        player.daily(DailyKind::Words, "").await;
        player.play("dart").await;
        player.send(Action::Hint(Target::Current, None)).await.refuses("no hints");
    }
}

#[tokio::test]
async fn only_a_players_first_logic_daily_asks_before_its_clock_starts() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    let question = ada.press(ada.send(Action::Today).await.shows("[Logic]"), "Logic").await;
    assert!(question.shows("one answer").source.is_private && world.count("games").await == 0);
    ada.press(&question, "Start the clock").await.shows("[Answer]");
    world.wait(DAY);
    ada.send(Action::Daily(DailyKind::Logic)).await.shows("[Answer]");
}

#[tokio::test]
async fn friends_games_open_the_puzzle_that_a_player_plays_and_lead_to_a_duel() {
    let world = World::in_every_language().await;
    let (ada, bo, cy) = (world.player("Ada"), world.player("Bo"), world.player("Cy"));
    for player in [&ada, &bo] {
        player.daily(DailyKind::Words, "BATH").await;
        player.play("dart bath").await;
    }
    let card = ada.send(Action::Today).await;
    let friends = ada.press(&card, "Friends’ games").await;
    let challenge = ada.press(friends.shows("DART"), "⚔️ Duel Bo").await;
    assert!(
        challenge.shows("Duel · Words").screen().pings == [bo.player.id]
            && !challenge.source.is_private
    );

    world.wait(DAY);
    cy.press(card.hides(":R>"), "Friends’ games").await.shows("This day is over");
    ada.press(&ada.send(Action::Today).await, "Friends’ games")
        .await
        .shows("[Daily word]")
        .shows("Finish this");
}

#[tokio::test]
async fn the_first_page_of_stats_is_short_and_tells_each_kind_of_play_apart() {
    let world = World::in_every_language().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let puzzle = ada.send(Action::Puzzle(None)).await;
    ada.send(Action::GiveUp(Target::Game(GameId(puzzle.source.origin.unwrap().0)))).await;
    world.admin().upload("Farm", "vaca").await;
    ada.start_list("Farm").await;
    ada.play("vaca").await;
    ada.stats().await.shows("Puzzles** · won 0 of 1").shows("for fun** · won 1 of 1");
    ada.daily(DailyKind::Logic, "8049").await;
    ada.play("8049").await;
    ada.stats().await.shows("Daily logic** · won 1").hides("Numbers");
    solve_daily_for(&ada, 28).await;
    ada.lose().await;
    ada.beat(&bo).await;
    let stats = ada.stats().await;
    assert!(stats.screen().embed.as_ref().unwrap().body.lines().count() <= 20);
    assert!(bo.press(&stats, "Points").await.hides("against par").source.is_private);
}
