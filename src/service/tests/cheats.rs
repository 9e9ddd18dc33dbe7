//! What an admin or a player might try, to win or to fill a channel.

use super::cups::{hold, named, play_through};
use super::*;
use crate::common::MessageId;
use crate::guild::WordRule;
use crate::modes::DailyKind;
use crate::protocol::{Action, AdminAction, NewCup, Opponent, Setting};
use crate::rules::{Kind, SecretShape};
use crate::service::jobs::finish_call;

async fn block(world: &World, words: &str) {
    for word in words.split(' ') {
        world.admin().set(Setting::Word(word.to_owned(), WordRule::Block)).await;
    }
}

#[tokio::test]
async fn a_blocked_word_costs_a_round_in_a_daily_and_in_a_cup() {
    let world = World::new().await;
    let admin = world.admin();
    admin.daily(DailyKind::Words, "BATH").await;
    block(&world, "dart bath").await;
    assert_eq!(admin.play("dart bath").await.numbers(), [1, 2]);

    admin.upload("Farm", "cow, pig").await;
    admin
        .administer(AdminAction::Cup(NewCup { list: Some("Farm".to_owned()), ..named("Farm") }))
        .await;
    world.sql("UPDATE cups SET secrets = '3 COW \n3 PIG '").await;
    block(&world, "cow pig").await;
    admin.press(&admin.send(Action::Cup(None)).await, "Play").await;
    assert_eq!(admin.play("pig cow").await.numbers(), [1, 2]);
}

#[tokio::test]
async fn in_a_duel_a_block_refuses_only_what_cannot_be_the_secret() {
    let world = World::new().await;
    let (ada, admin) = (world.player("Ada"), world.admin());
    block(&world, "mole").await;
    let shape = SecretShape { kind: Some(Kind::Words), length: Some(4), ..SecretShape::default() };
    let opponent = Some(Opponent::Person(admin.player.clone()));
    let duel = Action::Duel { list: None, is_slow: false, shape, opponent, strength: None };
    let accepted = admin.press(&ada.send(duel).await, "Accept").await;
    ada.fill(&accepted, "Set a secret", "bath").await;
    admin.fill(&accepted, "Set a secret", "fish").await;
    admin.guess("mole").await.refuses("isn’t allowed");
    block(&world, "dart bath").await;
    admin.play("dart").await;
    ada.play("wolf").await;
    admin.guess("mole").await.refuses("isn’t allowed");
}

#[tokio::test]
async fn a_cheat_leaves_a_cup_and_both_of_its_podiums() {
    let world = World::new().await;
    let [ada, early, late] = ["Ada", "Early", "Late"].map(|name| world.player(name));
    let admin = world.admin();
    let card = hold(&world, named("Fair")).await;
    world.sql("UPDATE live_boards SET board_message_id = 5").await;
    for (player, first) in [(&early, "8049"), (&late, "8049"), (&ada, "1234 8049")] {
        play_through(player, [first, "2759"]).await;
    }
    let remove = Action::Admin(AdminAction::Remove(early.player.id));
    admin.send_from(Some(card.source), remove).await;
    redrawn(&world).await.shows("🥇 **Late**").hides("Early");
    world.wait(2 * DAY);
    world.sweep().await;
    let podium = world.sweep().await.posts.remove(0);
    finish_call(&world.service(), podium, Ok(Some(MessageId(6)))).await.unwrap();

    admin.administer(AdminAction::Ban(late.player.clone())).await;
    world.wait(3 * SECOND);
    let redraws = world.sweep().await.redraws;
    assert_eq!(Vec::from_iter(redraws.iter().map(|(at, _)| at.message.unwrap().0)), [5, 6]);
    for (_, screen) in &redraws {
        Seen::swept(screen).shows("🥇 **Ada**").hides("Late").hides("Someone");
    }
    late.delete_self().await;
    assert_eq!(ada.send(Action::Cup(None)).await.standings(), ["#1 3 Ada"]);
    ada.stats().await.shows("won 1 of 1");
}

#[tokio::test]
async fn a_list_cannot_be_studied_while_a_cup_on_it_is_open() {
    let world = World::in_every_language().await;
    let (ada, admin) = (world.player("Ada"), world.admin());
    let report = admin.upload("Farm", "cow, pig").await;
    let list = crate::common::ListId(report.source.origin.unwrap().0);
    let open = Action::Admin(AdminAction::OpenList(list, true));
    admin.send_from(Some(report.source), open).await;
    let cup = NewCup { list: Some("farm".to_owned()), starts_in: Some(1), ..named("Test") };
    admin.administer(AdminAction::Cup(cup)).await;
    let study = async || ada.send(Action::List(list, None)).await;
    study().await.shows("COW");
    world.wait(HOUR);
    study().await.refuses("A cup is being played");
    world.wait(2 * DAY);
    study().await.shows("COW");
}

#[tokio::test]
async fn a_result_is_shared_once_in_a_channel_and_in_few_channels_at_a_time() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    ada.press(&ada.send(Action::Privacy).await, "Hide me from leaderboards").await;
    let won = ada.solve_daily().await;
    let mut posts = Vec::new();
    for channel in [1, 50, 1, 50, 1, 2, 3, 4, 5] {
        let there = ada.at((channel != 50).then_some(1), channel);
        posts.extend((!there.press(&won, "Share").await.source.is_private).then_some(channel));
    }
    assert_eq!(posts, [1, 50, 2, 3]);
}
