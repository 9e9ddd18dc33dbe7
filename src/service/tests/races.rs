use super::*;
use crate::common::MessageId;
use crate::protocol::{BoardAddress, OutgoingCall};
use crate::service::jobs::finish_call;
use crate::testing::SweepCalls;

#[tokio::test]
async fn fewest_guesses_wins_and_time_breaks_ties() {
    let world = World::always_restarting().await;
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| world.player(name));
    let lobby = ada.send(Action::Race(SecretShape::default(), None)).await;
    ada.press(&lobby, "Start").await.refuses("two players");
    for racer in [&bo, &cy, &di] {
        racer.press(&lobby, "Join").await;
    }
    bo.press(&lobby, "Join").await.refuses("already in");
    bo.press(&lobby, "Start").await.refuses("Only the first");
    let public = ada.press(&lobby, "Start").await;
    world.sql("UPDATE games SET secret = '8049'").await;
    world.player("Ed").press(&lobby, "Join").await.refuses("Too late");
    world.player("Ed").press(&public, "Guess").await.refuses("not in this one");

    assert!(ada.play("1234 1235 8049").await.source.is_private);
    let own = bo.fill(&public, "Guess", "1234").await;
    assert!(
        own.source.is_private
            && cy.fill(&cy.press(&public, "My board").await, "Guess", "1234").await.is_edit()
    );
    world.wait(MINUTE);
    cy.play("8049").await;
    world.wait(MINUTE);
    di.give_up().await.shows("when everyone is done");
    bo.fill(&own, "Guess", "8049").await;
    let podium = redrawn(&world).await;
    podium.shows(
        "🥇 `#1` **Cy** · 2 guesses · 1:00\n🥈 `#2` **Bo** · 2 guesses · 2:00\n🥉 `#3` **Ada**",
    );
    podium.shows("The secret was **8049**");
    cy.stats().await.shows("won 1 of 1");
    assert_eq!(world.count("standings").await, 0);
}

#[tokio::test]
async fn forty_fit_however_many_join_at_once_and_their_last_guesses_end_it_once() {
    let world = World::in_every_language().await;
    let racers: Vec<_> = (0..45).map(|number| world.player(&format!("{number:*>32}"))).collect();
    let lobby = racers[0].send(Action::Race(SecretShape::default(), None)).await;
    let joins = join_all(racers[1..].iter().map(|racer| racer.press(&lobby, "Join"))).await;
    assert_eq!(joins.iter().filter(|join| join.to_string().contains("race is full")).count(), 5);
    racers[0].press(&lobby, "Start").await;
    world.sql("UPDATE games SET secret = '8049'").await;

    let finishes = join_all(racers.iter().map(|racer| racer.guess("8049"))).await;
    assert_eq!(
        finishes.iter().filter(|finish| finish.to_string().contains("The secret was")).count(),
        1
    );
    redrawn(&world).await.shows("`#40`");
    assert_eq!(
        world.sql("SELECT DISTINCT CAST(final_rank AS TEXT) AS value FROM entrants").await.len(),
        40
    );
}

#[tokio::test]
async fn the_deadline_ends_a_race_and_a_lobby() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.send(Action::Race(SecretShape::default(), None)).await;
    bo.send(Action::Race(SecretShape::default(), None)).await.shows("already has a race");
    world.wait(15 * MINUTE);
    let public = ada.race(&[&bo]).await;
    let own = bo.play("1234").await;
    ada.play("8049").await;
    world.wait(20 * MINUTE);
    bo.submit(&own, "8049").await.refuses("ran out of time");
    bo.press(&own, "Guess").await.shows("Out of time").shows("**8049**");
    bo.press(&public, "Guess").await.shows("Ada wins!");
    world.sweep().await;
    assert_eq!(
        world.count("running_games").await + world.count("contests WHERE due_at IS NOT NULL").await,
        0
    );
}

#[tokio::test]
async fn whoever_joined_next_leads_when_the_leader_leaves() {
    let world = World::always_restarting().await;
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| world.player(name));
    let lobby = ada.send(Action::Race(SecretShape::default(), None)).await;
    bo.press(&lobby, "Join").await;
    cy.press(&lobby, "Join").await;
    ada.press(&lobby, "Leave").await.shows("Waiting for Bo");
    cy.press(&lobby, "Leave").await.shows("1 of 40");
    bo.press(&lobby, "Leave").await.shows("Called off");
}

#[tokio::test]
async fn a_burst_of_guesses_is_one_edit_that_is_retried_until_it_lands() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.race(&[&bo]).await;
    ada.play("1234 1235 1236").await;
    bo.play("8041").await;
    assert!(world.sweep().await.redraws.is_empty());
    world.wait(3 * SECOND);
    let (one, other) = (world.service(), world.other_process().await);
    let (first, second) = tokio::join!(SweepCalls::raw(&one), SweepCalls::raw(&other));
    assert_eq!(first.len() + second.len(), 1);

    redrawn(&world).await.shows("Bo · 1 guess · 🟩🟩🟩\n🏃 Ada · 3 guesses");
    world.wait(MINUTE);
    assert!(world.sweep().await.redraws.is_empty());
}

#[tokio::test]
async fn the_public_board_outlives_its_token_through_the_channel() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.race(&[&bo]).await;
    world.wait(13 * MINUTE);
    let lookup = world.sweep().await.lookups.remove(0);
    let OutgoingCall::FindMessage(address) = lookup.call.clone() else { panic!("{lookup:?}") };
    let found = BoardAddress { token: None, message: Some(MessageId(7)), ..address };
    finish_call(&world.service(), lookup, Ok(found.message)).await.unwrap();
    world.wait(4 * MINUTE);
    assert!(ada.play("1234").await.reply.follow_up.is_none());
    assert_eq!(world.sweep().await.redraws[0].0, found);
}

#[tokio::test]
async fn with_only_a_user_install_a_new_public_board_takes_over() {
    let world = World::always_restarting().await;
    let [ada, bo] =
        ["Ada", "Bo"].map(|name| Tester { bot_is_present: false, ..world.player(name) });
    ada.race(&[&bo]).await;
    world.wait(16 * MINUTE);
    let sweep = world.sweep().await;
    assert!(sweep.lookups.is_empty() && sweep.redraws.is_empty());
    let (board, _) = *ada.play("1234").await.reply.follow_up.unwrap();
    Seen::swept(&board).shows("Ada · 1 guess").hides("1234");
}
