//! The daily direct message.

use super::*;
use crate::common::MessageId;
use crate::guild::PostFault;
use crate::protocol::{CallError, OutgoingCall};
use crate::service::jobs::{PendingCall, finish_call};
use crate::testing::SweepCalls;

#[tokio::test]
async fn a_day_has_one_reminder_however_many_processes_run_or_the_hour_moves() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let settings = ada.press(&ada.send(Action::Settings).await, "Daily reminder").await;

    world.wait(3 * HOUR - MINUTE);
    assert!(world.sweep().await.reminders.is_empty());
    world.wait(MINUTE);
    let sweeps =
        join_all((0..3).map(async |_| SweepCalls::by(&*world.other_process().await).await)).await;
    let [reminder] = &sweeps.iter().flat_map(|sweep| &sweep.reminders).collect::<Vec<_>>()[..]
    else {
        panic!("not one")
    };

    ada.press(&settings, "+1 h").await;
    world.wait(HOUR);
    assert!(world.sweep().await.reminders.is_empty());
    let (in_dm, message) = (ada.at(None, 50), Seen::posted(reminder));
    in_dm.press(&message, "Number").await.shows(" · Number ==");
    in_dm.press(&message, "Stop reminders").await.shows("Daily reminder · **Off**");
    world.wait(DAY);
    assert!(world.sweep().await.reminders.is_empty());
}

#[tokio::test]
async fn a_passing_failure_is_retried_and_a_closed_dm_turns_it_off() {
    let world = World::always_restarting().await;
    let ada = world.player("Ada");
    ada.send(Action::RemindMe).await;
    world.wait(DAY + 8 * HOUR);
    assert!(world.sweep().await.reminders.is_empty(), "it is hours late");
    world.wait(19 * HOUR);
    for error in [CallError::NotSent, CallError::Rejected(PostFault::Forbidden)] {
        let reminder = world.sweep().await.reminders.remove(0);
        finish_call(&world.service(), reminder, Err(error)).await.unwrap();
        world.wait(MINUTE);
    }
    world.wait(DAY);
    assert!(world.sweep().await.reminders.is_empty());
    let settings = ada.send(Action::Settings).await;
    ada.press(settings.shows("wouldn’t let me message you"), "Daily reminder")
        .await
        .hides("wouldn’t");
}

#[tokio::test]
async fn channels_are_opened_slowly_and_once_and_a_refusal_loses_no_reminder() {
    let world = World::new().await;
    for name in ["Ada", "Bo", "Cy"] {
        world.player(name).send(Action::RemindMe).await;
    }
    world.wait(3 * HOUR);
    let [first] = world.sweep().await.reminders.try_into().unwrap();
    finish_call(&world.service(), first, Err(CallError::TooManyDirectMessages)).await.unwrap();
    for _ in 0..5 {
        world.wait(10 * MINUTE);
        assert!(world.sweep().await.reminders.is_empty());
    }
    let mut sent = 0;
    for _ in 0..12 {
        world.wait(10 * MINUTE);
        let mut opens = world.sweep().await.reminders;
        assert!(opens.len() <= 1);
        if let Some(open) = opens.pop() {
            let message = finish_call(&world.service(), open, Ok(Some(MessageId(50)))).await;
            Seen::posted(&message.unwrap().unwrap()).shows("Number");
            sent += 1;
        }
    }
    world.wait(DAY - 170 * MINUTE);
    let known = |pending: &&PendingCall| {
        matches!(pending.call, OutgoingCall::DirectMessage { channel: Some(_), .. })
    };
    assert_eq!((sent, world.sweep().await.reminders.iter().filter(known).count()), (3, 3));
}
