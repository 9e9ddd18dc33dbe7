//! Timed work across failures, outages and a clock that steps back.

use super::cups::{hold, named};
use super::slow_duels::slow_challenge;
use super::*;
use crate::common::{RequestId, Shards};
use crate::modes::DailyKind;
use crate::protocol::{CallError, Request};
use crate::service::jobs::finish_call;
use crate::service::outages::record_uptime;

async fn post_daily_at(world: &World, hour: u8) {
    world.admin().start_post(9, Some(hour)).await;
}

#[tokio::test]
async fn a_daily_post_that_could_not_be_drawn_is_tried_again() {
    let world = World::new().await;
    post_daily_at(&world, 12).await;
    world.sql("ALTER TABLE daily_servers RENAME TO elsewhere").await;
    for _ in 0..4 {
        assert!(world.sweep().await.posts.is_empty());
        world.wait(MINUTE);
    }
    world.sql("ALTER TABLE elsewhere RENAME TO daily_servers").await;
    Seen::posted(&world.sweep().await.posts[0]).shows("Moo #378 ");
}

#[tokio::test]
async fn a_post_that_fails_just_before_midnight_waits_for_its_hour() {
    for error in [CallError::NotSent, CallError::NoAnswer, CallError::Refused] {
        let world = World::new().await;
        post_daily_at(&world, 23).await;
        world.wait(12 * HOUR - 10 * SECOND);
        let post = world.sweep().await.posts.remove(0);
        finish_call(&world.service(), post, Err(error)).await.unwrap();
        world.wait(2 * HOUR);
        assert!(world.sweep().await.posts.is_empty());
        world.wait(21 * HOUR + MINUTE);
        assert_eq!(world.sweep().await.posts.len(), 1);
    }
}

#[tokio::test]
async fn a_podium_that_may_have_been_posted_is_repeated_only_while_discord_drops_repeats() {
    let world = World::always_restarting().await;
    hold(&world, named("Once")).await;
    world.wait(2 * DAY);
    world.sweep().await;
    for (posts, wait) in [(1, MINUTE), (1, 10 * MINUTE), (0, DAY), (0, DAY)] {
        assert_eq!(world.sweep().await.posts.len(), posts);
        world.wait(wait);
    }
}

#[tokio::test]
async fn a_result_whose_board_was_never_found_is_posted_anew() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let accepted = bo.press(&slow_challenge(&ada, &bo).await, "Accept").await;
    bo.fill(&accepted, "Set a secret", "8049").await;
    ada.fill(&accepted, "Set a secret", "2759").await;
    world.wait(DAY + MINUTE);
    for result in [Err(CallError::NotSent), Ok(None)] {
        let post = world.sweep().await.posts.pop().unwrap();
        Seen::posted(&post).shows("Ada wins").shows("8049");
        finish_call(&world.service(), post, result).await.unwrap();
        world.wait(10 * MINUTE);
    }
    assert!(world.sweep().await.posts.is_empty());
}

#[tokio::test]
async fn an_outage_of_one_shard_breaks_no_streak_there() {
    let world = World::new().await;
    let shard = |number| Shards { first: number, last: number, total: 2 };
    let ada = world.player("Ada");
    record_uptime(&world.service(), Shards::all(2)).await.unwrap();
    ada.solve_daily().await;
    world.wait(5 * DAY);
    world
        .sql(&format!("UPDATE shard_uptimes SET last_up = {} WHERE shard = 1", world.now().0))
        .await;
    record_uptime(&world.service(), shard(0)).await.unwrap();
    ada.solve_daily().await.shows("🔥 **2**");
    ada.send(Action::Today).await.shows("🔥 2 ==");
}

#[tokio::test]
async fn a_clock_that_steps_back_stops_no_card_and_gives_no_record_time() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.send(Action::Today).await;
    ada.daily(DailyKind::Logic, "8049").await;
    world.step_back(HOUR);
    let answer = ada.request(guess(Target::Current, "8049"));
    let id = RequestId(answer.id.0 + (75_000 << 22));
    world.handle(&Request { id, ..answer }).await.unwrap();
    redrawn(&world).await.shows("Ada\u{a0}**1:15**");
}
