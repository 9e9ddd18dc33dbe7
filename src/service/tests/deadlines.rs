use futures_util::FutureExt;

use super::*;
use crate::protocol::OutgoingCall;
use crate::service::jobs::PendingCall;

#[tokio::test]
async fn an_idle_game_is_abandoned_once_however_late_the_sweep() {
    let world = World::new().await;
    world.player("Ada").start().await;
    world.wait(6 * DAY);
    world.player("Ada").play("1234").await;
    world.wait(7 * DAY - MINUTE);
    world.sweep().await;
    assert_eq!(world.count("running_games").await, 1);

    world.wait(40 * DAY);
    world.restart().await;
    for _ in 0..2 {
        world.sweep().await;
    }
    let ada = world.player("Ada");
    ada.stats().await.shows("won 0 of 1");
    ada.guess("8049").await.refuses("7 idle days");
    assert_eq!(
        world.count("standings WHERE period = 202701").await,
        1,
        "it counts for when it fell due"
    );
}

#[tokio::test]
async fn a_passed_deadline_shows_before_any_sweep() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let board = ada.start().await;
    world.wait(7 * DAY);
    ada.guess("8049").await.refuses("7 idle days");
    ada.press(&board, "Guess").await.shows("Ended after 7 idle days");
    assert_ne!(ada.start().await.game(), board.game());
    world.sweep().await;
    ada.stats().await.shows("won 0 of 1");
}

#[tokio::test]
async fn tokens_are_handed_back_just_before_they_expire_and_then_forgotten() {
    let world = World::new().await;
    let public = world.player("Ada").start().await;
    world.player("Bo").start_with("8049", Options::default(), Ownership::Solo, true).await;
    world.wait(12 * MINUTE);
    assert!(world.sweep().await.lookups.is_empty());
    world.wait(MINUTE);
    let lookups = world.sweep().await.lookups;
    let [PendingCall { call: OutgoingCall::FindMessage(address), .. }] = &lookups[..] else {
        panic!("{lookups:?}")
    };
    assert_eq!(Some(address.origin), public.source.origin);
    world.wait(2 * MINUTE);
    world.sweep().await;
    assert_eq!(world.count("live_boards WHERE board_token IS NULL").await, 2);

    world.wait(60 * MINUTE);
    world.sweep().await;
    assert_eq!(world.count("receipts").await, 0);
}

#[tokio::test]
async fn a_backlog_is_swept_in_batches_and_past_a_bad_row() {
    let world = World::new().await;
    for number in 0..30 {
        world.player(&format!("P{number}")).start().await;
    }
    world.sql("UPDATE games SET secret = '?' WHERE id = (SELECT MIN(id) FROM games)").await;
    world.wait(8 * DAY);
    assert!(world.sweep().await.has_more);
    assert!(!world.sweep().await.has_more);
    assert_eq!(world.count("results").await, 29);
}

#[tokio::test]
async fn storing_a_due_time_wakes_the_sweeper_only_if_it_would_sleep_past_it() {
    let world = World::new().await;
    let (ada, service) = (world.player("Ada"), world.service());
    let alarm = &service.store.alarm;
    ada.send(Action::Today).await;
    alarm.set(world.now() + MINUTE);
    ada.start().await;
    assert!(alarm.rung().now_or_never().is_none());
    ada.solve_daily().await;
    assert!(alarm.rung().now_or_never().is_some());
    alarm.set(world.now() + 2 * DAY);
    ada.send(Action::RemindMe).await;
    assert!(alarm.rung().now_or_never().is_some());
}
