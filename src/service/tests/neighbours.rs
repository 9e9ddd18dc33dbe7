//! No server or player holds up another.

use std::cell::RefCell;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;

use super::cards::solve_in;
use super::cups::{hold, named};
use super::*;
use crate::modes::{Daily, DailyKind};
use crate::protocol::{Action, AdminAction};
use crate::service::Call;
use crate::service::fair_queue::FairQueue;
use crate::store::{ReadPool, StoreError};

#[tokio::test]
async fn servers_take_turns_and_so_do_their_players() {
    let world = World::new().await;
    let (queue, order) = (FairQueue::new(1), RefCell::new(String::new()));
    let askers = [("A", 1), ("A", 1), ("A", 1), ("B", 1), ("C", 1), ("X", 2), ("Y", 2)];
    join_all(askers.map(async |(name, server)| {
        let _turn =
            queue.wait(&world.player(name).at(Some(server), 1).request(Action::Help(None))).await;
        order.borrow_mut().push_str(name);
        tokio::task::yield_now().await;
    }))
    .await;
    assert_eq!(order.into_inner(), "AXBYCAA");
}

#[tokio::test]
async fn one_servers_reports_hold_up_no_play_no_job_and_no_other_server() {
    let world = World::new().await;
    let (ada, admin, service) = (world.player("Ada"), world.admin(), world.service());
    let board = ada.start().await;
    ada.send(Action::Today).await;
    solve_in(&world.player("Bo"), 1).await;
    let turn = service.reports.wait(&admin.request(Action::Help(None))).await;
    let slow_report = service.store.snapshot(ReadPool::Report).await.unwrap();
    let actions = [
        Action::Admin(AdminAction::Export(None)),
        Action::Leaderboard(by(Measure::Rating), None),
        Action::Stats(None),
        Action::Export(0),
        Action::DailyStandings(Daily { day: world.utc_day(), kind: DailyKind::Numbers }, None),
    ];
    let mut reports: FuturesUnordered<_> =
        actions.into_iter().map(|action| admin.send(action)).collect();
    let others = async {
        assert_eq!(ada.fill(&board, "Guess", "1234").await.numbers(), [1]);
        world.player("Far").at(Some(2), 7).stats().await.shows("No finished games");
        redrawn(&world).await.shows("Bo\u{a0}**");
    };
    tokio::select! {
        biased;
        _ = reports.next() => panic!("a report did not queue"),
        () = others => {}
    }
    drop((turn, slow_report));
    assert_eq!(reports.count().await, 5);
}

#[tokio::test]
async fn a_flood_of_the_solver_leaves_another_server_its_hint() {
    let world = World::new().await;
    let (troll, far) = (world.player("Troll"), world.player("Far").at(Some(2), 7));
    let (service, request) = (world.service(), troll.request(Action::Help(None)));
    far.start().await;
    far.play("1234").await;
    let (gates, jobs): (Vec<_>, Vec<_>) = (0..40).map(|_| std::sync::mpsc::channel::<()>()).unzip();
    let call = Call { service: &service, request: &request, solved: &[] };
    let flood =
        join_all(jobs.into_iter().map(|gate| call.solve(Box::new(move |_| Box::new(gate.recv())))));
    let hint = async {
        assert!(!far.send(Action::Hint(Target::Current, None)).await.is_refusal());
        drop(gates);
    };
    assert!(tokio::join!(biased; flood, hint).0.iter().all(Result::is_ok));
}

#[tokio::test]
async fn a_server_has_ten_cards_which_fall_due_together() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    for channel in 1..=12 {
        let card = ada.at(Some(1), channel).send(Action::Today).await;
        assert_eq!(card.source.is_private, channel > 10);
        world.wait(Duration::from_millis(50));
    }
    assert!(!ada.send(Action::Today).await.source.is_private);
    let beyond = ada.at(Some(1), 12);
    let won = solve_in(&beyond, 3).await;
    beyond.press(&won, "Share").await.shows("Number · 3/10");
    let mut redraws = Vec::new();
    for _ in 0..16 {
        world.wait(Duration::from_millis(250));
        redraws.extend(Some(world.sweep().await.redraws.len()).filter(|&count| count > 0));
    }
    assert_eq!(redraws, [10]);
}

#[tokio::test]
async fn one_servers_many_boards_do_not_come_before_anothers() {
    let world = World::new().await;
    let places = (10..40).map(|channel| (1, channel)).chain([(2, 7)]);
    for (server, channel) in places {
        let [ada, bo] = ["Ada", "Bo"]
            .map(|name| world.player(&format!("{name}{server}")).at(Some(server), channel));
        ada.race(&[&bo]).await;
        ada.play("1234").await;
    }
    world.wait(3 * SECOND);
    Seen::swept(&world.sweep().await.redraws[1].1).shows("Ada2");
}

#[tokio::test]
async fn a_large_cup_ends_its_rounds_in_steps_and_none_can_be_played_meanwhile() {
    let world = World::new().await;
    hold(&world, named("Large")).await;
    let players = Vec::from_iter((0..60).map(|number| world.player(&format!("P{number}"))));
    for player in &players {
        player.send(Action::Cup(None)).await;
    }
    world.wait(2 * DAY);
    world.sweep().await;
    let running = world.sql("SELECT CAST(owner_id AS TEXT) AS value FROM running_games").await;
    assert_eq!(running.len(), 35);
    let late = players.iter().find(|late| late.player.id.to_string() == running[0]).unwrap();
    late.guess("8049").await.refuses("8049");
    world.sweep().await;
    world.sweep().await;
    assert_eq!(world.count("games WHERE outcome = 'out_of_time'").await, 60);
    assert_eq!(world.count("cups WHERE due_at IS NOT NULL").await, 0);
}

#[tokio::test]
async fn a_long_history_is_deleted_whole_in_steps() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.beat(&bo).await;
    for _ in 0..105 {
        ada.lose().await;
    }
    ada.solve_daily().await;
    ada.delete_self().await.shows("Deleted");
    assert_eq!(world.count("games").await, 2);
    // One for the duel, one for the rating and one for the daily.
    assert_eq!(world.count("tombstones").await, 3);
    bo.stats_page("Duels").await.shows("Someone");
}

#[tokio::test]
async fn the_log_is_emptied_once_a_long_read_has_ended() {
    let world = World::sqlite().await;
    let zebulon = world.player("Zebulon");
    zebulon.win_in(1).await;
    let backup = world.connection();
    backup.execute_batch("BEGIN; SELECT COUNT(*) FROM games").unwrap();
    zebulon.delete_self().await;
    let log = world.path().with_extension("db-wal");
    let has_name = || String::from_utf8_lossy(&std::fs::read(&log).unwrap()).contains("Zebulon");
    assert!(has_name());
    backup.execute_batch("COMMIT").unwrap();
    let emptied = async {
        while has_name() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(MINUTE, emptied).await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn dailies_in_two_servers_do_not_deadlock() {
    let world = World::new().await;
    let players = Vec::from_iter((0..24).map(|number| world.player(&format!("P{number}"))));
    for channel in 100..116 {
        players[0].at(Some(1 + channel % 2), channel).send(Action::Today).await;
    }
    players[0].daily(DailyKind::Numbers, "8049").await;
    // Past the retries, which would hide a deadlock.
    let succeeds_at_once = async |request| {
        let call = Call { service: &world.service(), request: &request, solved: &[] };
        crate::service::dispatch::dispatch(call).await.is_ok()
    };
    let play = async |(player, number): (&crate::testing::Tester<'_>, i64)| {
        for server in [1 + number % 2, 2 - number % 2] {
            let player = player.at(Some(server), 1000 * server + number);
            let request = player.request(Action::Daily(DailyKind::Numbers));
            assert!(succeeds_at_once(request).await);
        }
        let request = player
            .at(Some(2 - number % 2), 1000 * (2 - number % 2) + number)
            .request(guess(Target::Current, "8049"));
        assert!(succeeds_at_once(request).await);
    };
    join_all(players.iter().zip(0..).map(play)).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_transaction_that_is_rolled_back_for_a_deadlock_is_tried_again() {
    let world = World::new().await;
    let (ada, service) = (world.player("Ada"), world.service());
    ada.start().await;
    let limit = "SELECT current_setting('statement_timeout') AS value";
    assert_eq!(world.sql(limit).await, ["14s"]);
    // Another program takes the locks of a guess in the other order.
    let mut other =
        service.store.write(&[crate::store::Lock::Channel(ada.place.channel)]).await.unwrap();
    other.run("SET LOCAL deadlock_timeout = '1min'".to_owned()).await.unwrap();
    let cross = async {
        while world.count("pg_locks WHERE NOT granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database())").await == 0 {}
        other.lock(crate::store::Lock::Player(ada.player.id));
        other.commit().await
    };
    let (seen, committed): (_, Result<(), StoreError>) = tokio::join!(ada.guess("1234"), cross);
    assert!(committed.is_ok() && seen.numbers() == [1]);
}
