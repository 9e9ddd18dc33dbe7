use super::*;
use crate::protocol::{CallError, CallResult};
use crate::server::PostFault;
use crate::service::jobs::PendingCall;
use crate::service::jobs::sweep::finish_call;
use crate::testing::Swept;

async fn turn_on(world: &World) -> Seen {
    world.admin().administer(AdminAction::DailyPost(Some(ChannelId(9)))).await
}

async fn due(world: &World) -> Option<PendingCall> {
    world.sweep().await.posts.pop()
}

async fn post(world: &World, outcome: CallResult) -> Seen {
    let announcement = due(world).await.expect("a post is due");
    let seen = Seen::posted(&announcement);
    finish_call(&world.service(), announcement, outcome).await.unwrap();
    seen
}

#[tokio::test]
async fn it_goes_out_once_a_day_with_yesterdays_results() {
    let world = World::always_restarting().await;
    assert!(due(&world).await.is_none());
    turn_on(&world).await;
    post(&world, Ok(None)).await.hides("Yesterday");
    world.player("Ada").solve_daily().await;
    turn_on(&world).await;
    world.wait(12 * HOUR - MINUTE);
    assert!(due(&world).await.is_none());
    world.wait(MINUTE);
    assert_eq!(post(&world, Ok(None)).await.shows("2027-01-14").standings(), ["#1 1 guess Ada"]);

    world.wait(5 * DAY);
    post(&world, Ok(None)).await.shows("2027-01-19");
    assert!(due(&world).await.is_none());
    world.admin().administer(AdminAction::DailyPost(None)).await;
    world.wait(DAY);
    assert!(due(&world).await.is_none());
}

#[tokio::test]
async fn processes_that_sweep_at_once_claim_one_post() {
    let world = World::new().await;
    turn_on(&world).await;
    let sweeps =
        join_all((0..3).map(async |_| Swept::by(&*world.other_process().await).await)).await;
    assert_eq!(sweeps.iter().map(|sweep| sweep.posts.len()).sum::<usize>(), 1);
}

#[tokio::test]
async fn a_passing_failure_is_retried_but_an_old_doubt_is_not() {
    let world = World::always_restarting().await;
    turn_on(&world).await;
    for _ in 0..5 {
        post(&world, Err(CallError::NotSent)).await;
        assert!(due(&world).await.is_none());
        world.wait(MINUTE);
    }
    post(&world, Err(CallError::NoAnswer)).await;
    world.wait(MINUTE);
    post(&world, Err(CallError::NotSent)).await;
    world.wait(MINUTE + SECOND);
    assert!(due(&world).await.is_none());

    // The process dies before it learns what became of the post.
    world.wait(DAY);
    assert!(due(&world).await.is_some());
    world.wait(HOUR);
    assert!(due(&world).await.is_none());
}

#[tokio::test]
async fn it_stops_when_it_cannot_post_and_the_settings_say_why() {
    let world = World::in_every_language().await;
    for (fault, cause) in
        [(PostFault::Gone, "no longer exists"), (PostFault::Forbidden, "Send Messages")]
    {
        turn_on(&world).await.hides("Stopped");
        post(&world, Err(CallError::Rejected(fault))).await;
        world.wait(DAY);
        assert!(due(&world).await.is_none());
        world.admin().administer(AdminAction::Settings).await.shows(cause);
    }
}
