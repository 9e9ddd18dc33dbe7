use super::*;
use crate::common::{MessageId, RoleId};
use crate::guild::PostFault;
use crate::protocol::{CallError, CallResult, OutgoingCall};
use crate::service::jobs::{PendingCall, finish_call};
use crate::testing::SweepCalls;

async fn turn_on(world: &World) -> Seen {
    world.admin().start_post(9, None).await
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
    post(&world, Ok(None)).await.shows("Moo #379 ").shows("Yesterday’s number: Ada");

    world.wait(5 * DAY);
    post(&world, Ok(None)).await.shows("Moo #384 ");
    assert!(due(&world).await.is_none());
    world.admin().administer(AdminAction::StopPost).await;
    world.wait(DAY);
    assert!(due(&world).await.is_none());
}

#[tokio::test]
async fn processes_that_sweep_at_once_claim_one_post() {
    let world = World::new().await;
    turn_on(&world).await;
    let sweeps =
        join_all((0..3).map(async |_| SweepCalls::by(&*world.other_process().await).await)).await;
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
    let settings = async || world.admin().administer(AdminAction::Settings).await;
    settings().await.shows("may be missing");
    world.wait(DAY);
    post(&world, Ok(None)).await;
    settings().await.hides("may be missing");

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
        turn_on(&world).await.hides("has stopped");
        post(&world, Err(CallError::Rejected(fault))).await;
        world.wait(DAY);
        assert!(due(&world).await.is_none());
        world.admin().administer(AdminAction::Settings).await.shows(cause);
    }
}

#[tokio::test]
async fn it_goes_out_at_its_hour_with_its_role_and_replaces_the_days_card() {
    let world = World::always_restarting().await;
    let (admin, ada) = (world.admin(), world.player("Ada").at(Some(1), 9));
    let set = async |hour, role: Option<i64>| {
        admin
            .administer(AdminAction::Post(PostChange {
                channel: Some(ChannelId(9)),
                hour,
                role: role.map(RoleId),
                mentions_players: None,
            }))
            .await
    };
    set(None, Some(1)).await.refuses("everyone");
    set(None, Some(77)).await;
    admin.set(Setting::Zone("UTC".to_owned())).await;
    post(&world, Ok(Some(MessageId(500)))).await.shows("(ping role 77)");
    let evening = crate::common::Zone::UTC.at_hour(world.utc_day().next(), 18);
    set(Some(18), None)
        .await
        .shows(&format!("<t:{}:R>\nEvery day at 18:00 · <@&77>", evening.seconds()));

    world.wait(29 * HOUR);
    let card = ada.send(Action::Today).await;
    assert!(due(&world).await.is_none() && card.reply.board.unwrap().previous.is_none());
    world.wait(HOUR);
    world.sql("UPDATE live_boards SET board_message_id = 501").await;
    let delete =
        finish_call(&world.service(), due(&world).await.unwrap(), Ok(Some(MessageId(502)))).await;
    assert!(
        matches!(delete.unwrap().unwrap().call, OutgoingCall::Delete(address, _) if address.message == Some(MessageId(501)))
    );
    ada.solve_daily().await;
    world.wait(3 * SECOND);
    let (address, redrawn) = world.sweep().await.redraws.remove(0);
    assert_eq!((address.message, redrawn.role_ping), (Some(MessageId(502)), None));

    // The bot is down over its hour and past midnight.
    world.wait(DAY + 8 * HOUR);
    assert!(due(&world).await.is_none());
    world.wait(16 * HOUR);
    assert!(due(&world).await.is_some());
}

#[tokio::test]
async fn an_admins_first_daily_offers_the_post_once() {
    let world = World::in_every_language().await;
    let admin = world.admin();
    world.player("Ada").solve_daily().await.hides("Post here");
    let won = admin.solve_daily().await;
    world.wait(DAY);
    admin.solve_daily().await.hides("Post here");
    admin.press(&won, "Post here daily").await.shows("What time is it");
    admin.set(Setting::Zone("UTC".to_owned())).await.shows("In <#1>");
    assert!(due(&world).await.is_some());
}

#[tokio::test]
async fn a_post_that_fails_until_its_day_ends_shows_in_the_settings() {
    let world = World::in_every_language().await;
    world.admin().start_post(9, Some(8)).await;
    world.wait(12 * HOUR - 10 * SECOND);
    post(&world, Err(CallError::NotSent)).await;
    world.wait(MINUTE);
    assert!(due(&world).await.is_none());
    world.admin().administer(AdminAction::Settings).await.shows("may be missing");
}
