//! Boards as tiles, and the card's picture.

use super::cards::solve_in;
use super::*;
use crate::protocol::drawing::as_tiles;
use crate::rules::Language;
use crate::testing::IDS;

/// Each tile as its name.
fn tiles(seen: &Seen) -> String {
    let body = &seen.screen().embed.as_ref().unwrap().body;
    let spelled = IDS[1].emojis.spell(body, 4096);
    spelled.replace("<:", "").replace(&format!(":{}>", i64::MAX), " ").replace('\u{2002}', "")
}

#[tokio::test]
async fn duds_fade_notes_show_and_the_winning_row_is_green() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.start_solo("8049").await;
    let notes = ada.press(&ada.play("1468 1235").await, "Notes").await;
    let noted = ada.tap(&ada.tap(&notes, "4").await, "4").await;
    assert!(tiles(&noted).contains("`1` 1_out 4_in 6_ 8_  0_bulls 2_cows"), "{}", tiles(&noted));
    let won = tiles(&ada.play("8049").await);
    assert!(won.contains("8_placed 0_placed 4_placed 9_placed  4_bulls 0_cows"), "{won}");
}

#[tokio::test]
async fn plain_text_follows_its_player_to_every_screen() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.press(&ada.send(Action::Settings).await, "Plain text").await.shows("[Use tiles]");
    for (player, has_tiles) in [(&ada, false), (&bo, true)] {
        player.start_solo("8049").await;
        let board = player.play("1234").await;
        let keypad = player.press(&board, "Keypad").await;
        for seen in [board, keypad, player.board().await, player.send(Action::Help(None)).await] {
            assert_eq!(tiles(&seen).contains("1_ "), has_tiles, "{seen}");
        }
        player.send(Action::Hint(Target::Current, None)).await;
        world.wait(3 * SECOND);
        let redrawn = Seen::swept(&world.sweep().await.redraws[0].1);
        assert_eq!(tiles(&redrawn).contains("1_ "), has_tiles, "{redrawn}");
        let question = player.press(&player.board().await, "Give up…").await;
        let mut ended = player.press(&question, "Yes, give up").await.reply;
        assert!(ended.follow_up.is_some());
        assert_eq!(!ended.drawn_texts().is_empty(), has_tiles);
    }
}

#[tokio::test]
async fn twelve_long_rows_of_any_dictionary_are_tiles_and_a_list_in_another_script_is_text() {
    let world = World::in_every_language().await;
    let ada = world.admin();
    for &language in <Language as strum::VariantArray>::VARIANTS {
        let rules = Options { length: Some(7), language: Some(language), ..Default::default() };
        let board = super::word_languages::start(&ada, rules).await;
        let game = world.service().clues(board.game()).await.unwrap().unwrap();
        let mut played = 0;
        for code in game.rules().secrets() {
            let word = crate::rules::Spelling::to_word(&code, game.rules());
            let seen = ada.guess(word.as_str()).await;
            played += usize::from(!seen.is_refusal());
            if !seen.is_refusal() && played <= 12 {
                assert_eq!(tiles(&seen).matches("_bull").count(), played, "{seen}");
            }
            // Every reply on the way to a full page is held to Discord's limits.
            if played == 15 || seen.to_string().contains("Solved") {
                break;
            }
        }
        ada.give_up().await;
    }
    ada.upload("ru", "мука\n").await;
    ada.start_list("ru").await;
    let board = ada.play("рука").await;
    let body = &board.screen().embed.as_ref().unwrap().body;
    assert!(as_tiles(body, 4096, |_| Some("?")).contains("РУКА` 🟩 3 bulls"));
}

#[tokio::test]
async fn the_card_pictures_eight_of_yesterdays_players_and_none_who_have_left() {
    let world = World::new().await;
    let names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"];
    let players = names.map(|name| world.player(name));
    for (player, guesses) in players.iter().zip(1..10).rev() {
        solve_in(player, guesses).await;
    }
    world.wait(DAY);
    let pictured = async || {
        let card = players[8].send(Action::Today).await;
        let portraits = card.screen().gallery.clone().unwrap().portraits;
        assert!(portraits.iter().all(|one| one.avatar == Some(format!("face{}", one.player))));
        (String::from_iter(portraits.into_iter().map(|one| one.caption)), card)
    };
    let (captions, card) = pictured().await;
    card.shows("Yesterday’s number: Ada\u{a0}**1**, Bo").shows("Ivy\u{a0}**9**");
    assert_eq!(captions, "12345678");

    let [ada, bo, ..] = &players;
    let privacy = ada.send(Action::Privacy).await;
    ada.press(&privacy, "Export").await.shows(&format!("face{}", ada.player.id));
    ada.press(&privacy, "Hide me from leaderboards").await;
    bo.delete_self().await;
    assert_eq!(pictured().await.0, "3456789");
    assert_eq!(world.count("daily_players WHERE avatar > ''").await, 8);
}
