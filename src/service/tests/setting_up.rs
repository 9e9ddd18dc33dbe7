//! A new server's first steps: its zone, its daily post and its one language.

use super::*;
use crate::common::Wording;
use crate::rules::{Kind, Language, Rules, Word};

#[tokio::test]
async fn the_post_asks_for_the_zone_first_and_then_offers_mentions() {
    let world = World::in_every_language().await;
    let admin = world.admin();
    let card = admin.send(Action::Today).await;
    let offer = Seen::swept(card.reply.aside.as_ref().unwrap());
    assert!(admin.send(Action::Today).await.reply.aside.is_none());

    let times = admin.press(&offer, "Post here daily").await;
    assert!(world.sweep().await.posts.is_empty());
    let zones = admin.press(times.shows("What time is it"), "04:00").await;
    let saved = admin.press(zones.shows("Los Angeles"), "Clocks change on Sunday 14 March").await;
    admin.press(saved.shows("08:00"), "Mention yesterday’s players").await;
    assert_eq!(world.sweep().await.posts.len(), 1);
    assert_eq!(
        world.sql("SELECT zone AS value FROM servers WHERE id = 1").await,
        ["America/Los_Angeles"]
    );
}

async fn word_language(player: &Tester<'_>) -> String {
    let game = player
        .send(Action::Start(NewGame::of(Kind::Words, Ownership::Solo)))
        .await
        .source
        .origin
        .unwrap();
    player.give_up().await;
    player
        .world
        .sql(&format!("SELECT COALESCE(word_language, 'en') AS value FROM games WHERE id = {game}"))
        .await
        .remove(0)
}

#[tokio::test]
async fn the_words_follow_the_language_unless_rules_names_another() {
    let world = World::new().await;
    let admin = Tester { server_wording: Wording::for_locale("ko"), ..world.admin() };
    let set_language =
        async |tag| admin.set(Setting::Language(Some(Wording::for_locale(tag)))).await;
    assert_eq!(word_language(&admin).await, "ko");
    set_language("ru").await;
    assert_eq!(word_language(&admin).await, "ru");

    admin
        .set(Setting::Rules(Options { language: Some(Language::Spanish), ..Options::default() }))
        .await;
    admin.set(Setting::Rules(Options::default())).await;
    set_language("ja").await;
    assert_eq!(word_language(&admin).await, "es");
}

#[tokio::test]
async fn a_korean_guess_of_the_wrong_length_is_shown_split_beside_words_that_fit() {
    let world = World::new().await;
    for length in 3..=7 {
        let ada = world.player("Ada").at(None, length);
        let options = Options {
            kind: Some(Kind::Words),
            language: Some(Language::Korean),
            length: Some(length),
            ..Options::default()
        };
        let board = ada.send(start(options)).await.to_string();
        ada.guess(if length == 6 { "선생" } else { "한국" }).await.refuses(if length == 6 {
            "ㅅ"
        } else {
            "ㅎ"
        });
        let examples = board.lines().find(|line| line.contains("are like")).unwrap();
        let words = Vec::from_iter(
            examples.split(|c| !('가'..='힣').contains(&c)).filter(|word| !word.is_empty()),
        );
        assert_eq!(words.len(), 3);
        for word in words {
            assert!(Word::read_with(Rules::new(options).unwrap(), word, &[]).is_ok(), "{word}");
        }
    }
}

#[tokio::test]
async fn a_first_daily_in_a_dm_offers_a_zone_and_the_day_then_turns_there() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada").at(None, 7);
    let first = ada.daily(DailyKind::Numbers, "8049").await;
    let zones = ada.press(&ada.press(&first, "🕛 Time zone").await, "04:00").await;
    ada.press(&zones, "Clocks change on Sunday 14 March").await.shows("America/Los_Angeles");
    ada.play("8049").await;
    world.wait(19 * HOUR);
    ada.open_daily(DailyKind::Numbers).await.shows("Solved");
    world.wait(HOUR);
    ada.open_daily(DailyKind::Numbers).await.hides("Solved").hides("Time zone");
}
