//! Duels that wait, pings, and the end of a race.

use super::*;
use crate::common::MessageId;
use crate::protocol::{Opponent, OutgoingCall};
use crate::rules::SecretShape;
use crate::service::jobs::finish_call;
use crate::testing::Tester;

pub async fn slow_challenge(challenger: &Tester<'_>, other: &Tester<'_>) -> Seen {
    let opponent = Some(Opponent::Person(other.player.clone()));
    challenger
        .send(Action::Duel {
            list: None,
            shape: SecretShape::default(),
            opponent,
            strength: None,
            is_slow: true,
        })
        .await
}

#[tokio::test]
async fn a_slow_duel_gives_a_day_for_each_step_and_pings_once_for_each() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let pass_a_day = async || {
        world.wait(19 * HOUR);
        assert!(world.sweep().await.posts.is_empty());
        world.wait(4 * HOUR);
    };
    slow_challenge(&ada, &bo).await.shows("a day for each move");
    pass_a_day().await;
    let accepted = bo.press(&bo.board().await, "Accept").await;
    assert!(!accepted.is_edit() && accepted.screen().pings == [ada.player.id]);
    pass_a_day().await;
    assert_eq!(bo.fill(&accepted, "Set a secret", "8049").await.screen().pings, []);
    assert_eq!(ada.fill(&accepted, "Set a secret", "2759").await.screen().pings, [bo.player.id]);
    pass_a_day().await;
    bo.at(None, 50).board().await.shows("Waiting for you").shows("Duel · Ada** <#1>");
    let played = bo.play("1234").await;
    assert_eq!(played.screen().pings, [ada.player.id]);
    assert_eq!(bo.board().await.screen().pings, []);
    pass_a_day().await;
    let end = ada.tap(&ada.press(&played, "Keypad").await, "8 0 4 9 Enter").await;
    assert_eq!(
        end.shows("Rating of Ada").reply.follow_up.as_ref().unwrap().0.pings,
        [bo.player.id]
    );
    ada.press(&end, "Rematch").await.shows("a day for each move");
}

#[tokio::test]
async fn a_live_duel_pings_once_after_half_the_time_and_then_tells_of_the_forfeit() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.duel(&bo).await;
    world.wait(4 * MINUTE);
    assert_eq!(bo.play("1234").await.screen().pings, []);
    world.wait(4 * MINUTE);
    assert!(world.sweep().await.posts.is_empty());
    world.wait(MINUTE);
    assert_eq!(
        Seen::posted(&world.sweep().await.posts[0]).shows("your turn").screen().pings,
        [ada.player.id]
    );
    world.wait(MINUTE);
    assert!(world.sweep().await.posts.is_empty());
    world.wait(HOUR);
    ada.guess("1234").await.refuses("you forfeited");
}

#[tokio::test]
async fn a_player_can_turn_every_ping_off() {
    let world = World::new().await;
    let (ada, bo, cy) = (world.player("Ada"), world.player("Bo"), world.player("Cy"));
    bo.press(&bo.send(Action::Settings).await, "Don’t ping me").await;
    assert_eq!(slow_challenge(&ada.at(Some(1), 2), &bo).await.screen().pings, []);
    ada.duel(&bo).await;
    world.wait(6 * MINUTE);
    assert!(world.sweep().await.posts.is_empty());
    assert_eq!(ada.race(&[&bo, &cy]).await.screen().pings, [cy.player.id]);
}

#[tokio::test]
async fn an_idle_racer_holds_the_result_for_minutes_and_a_busy_one_is_not_cut_off() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.race(&[&bo]).await;
    world.wait(5 * MINUTE);
    ada.play("8049").await.shows("`#1` **Ada** · 1 guess · 5:00");
    for guess in ["1234", "1235", "1236"] {
        world.wait(3 * MINUTE);
        bo.play(guess).await.shows("**Ada** · 1 guess").shows("Ends <t:").hides("8049");
    }
    world.wait(4 * MINUTE);
    bo.board().await.shows("Ada wins");
}

#[tokio::test]
async fn a_slow_duel_warns_once_and_tells_both_of_a_forfeit() {
    let world = World::always_restarting().await;
    let (ada, bo, cy) = (world.player("Ada"), world.player("Bo"), world.player("Cy"));
    let accepted = bo.press(&slow_challenge(&ada, &bo).await, "Accept").await;
    bo.press(&accepted, "Let Moo pick").await;
    ada.press(&accepted, "Let Moo pick").await;
    for busy in [ada.challenge(&cy).await, cy.challenge(&ada).await] {
        assert!(busy.shows("A thread has room").source.is_private);
    }
    world.wait(20 * HOUR);
    let [warning] = world.sweep().await.posts.try_into().unwrap();
    assert_eq!(Seen::posted(&warning).screen().pings, [bo.player.id]);
    world.wait(3 * HOUR);
    assert!(world.sweep().await.posts.is_empty());

    // A request that meets the deadline first takes nothing from that.
    world.wait(HOUR);
    ada.board().await;
    let result = Seen::posted(&world.sweep().await.posts[0]);
    assert_eq!(result.shows("Ada wins").shows("Bo ran out").screen().pings.len(), 2);
}

#[tokio::test]
async fn a_nudge_goes_once_its_turn_is_over() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.duel(&bo).await;
    for (id, mover) in [(70, Some(&bo)), (71, None)] {
        world.wait(5 * MINUTE);
        let [nudge] = world.sweep().await.posts.try_into().unwrap();
        finish_call(&world.service(), nudge, Ok(Some(MessageId(id)))).await.unwrap();
        assert!(world.sweep().await.posts.is_empty());
        match mover {
            Some(player) => _ = player.play("1234").await,
            None => world.wait(5 * MINUTE),
        }
        let [call] = world.sweep().await.posts.try_into().unwrap();
        assert!(
            matches!(call.call, OutgoingCall::Delete(address, _) if address.message == Some(MessageId(id)))
        );
    }
}

#[tokio::test]
async fn a_race_that_is_cut_short_tells_those_who_have_not_begun_once() {
    let world = World::new().await;
    let (ada, bo, cy) = (world.player("Ada"), world.player("Bo"), world.player("Cy"));
    ada.race(&[&bo, &cy]).await;
    bo.play("1234").await;
    assert!(world.sweep().await.posts.is_empty());
    ada.play("8049").await;
    let [nudge] = world.sweep().await.posts.try_into().unwrap();
    assert_eq!(Seen::posted(&nudge).shows("4 minutes").screen().pings, [cy.player.id]);
    finish_call(&world.service(), nudge, Ok(Some(MessageId(70)))).await.unwrap();
    bo.play("1235").await;
    assert!(world.sweep().await.posts.is_empty());
}
