//! The form with clues and the keypad, against a Discord that refuses or dawdles.

use std::time::Duration;

use crate::bot::Bot;
use crate::mock::Fault;

#[tokio::test]
async fn a_refused_form_is_sent_in_an_older_style_from_then_on() {
    let bot = Bot::running().await;
    let ada = bot.discord.player("Ada");
    bot.game(&ada, "start", "8049").await;
    let board = ada.guess("1234").await;
    let form = ada.open_form(&board).await;
    assert_eq!(form["components"][0]["type"], 10);
    assert!(form["components"][0]["content"].as_str().unwrap().contains("1  1234"));

    for (is_refused, types, guess) in [
        (false, &[10, 18][..], "1235"),
        (true, &[10, 1], "1236"),
        (false, &[10, 1], "1237"),
        (true, &[1], "1238"),
    ] {
        if is_refused {
            bot.discord.fail_next("/callback", Fault::Error(400, 50035));
        }
        let press = ada.press(&board, "Guess");
        let form = press.callback().await["data"].clone();
        assert_eq!(
            Vec::from_iter(
                form["components"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|part| part["type"].as_i64().unwrap())
            ),
            types
        );
        assert_eq!(press.attempts(), 1 + usize::from(is_refused));
        ada.submit(&form, Some(&board), guess).reply().await.shows(guess);
    }
}

#[tokio::test]
async fn quick_taps_are_no_flood_and_the_board_catches_up() {
    let bot = Bot::running().await;
    let ada = bot.discord.player("Ada");
    bot.game(&ada, "start", "8049").await;
    let board = ada.guess("1234").await;
    let keypad = ada.press(&board, "Keypad").reply().await;
    let keys = [["7", "⌫"].repeat(20), vec!["5", "6", "9", "0", "Enter"]].concat();
    let taps: Vec<_> = keys.iter().map(|key| ada.press(&keypad, key)).collect();
    for tap in &taps {
        assert_ne!(tap.callback().await["type"], 4, "a tap was refused");
    }
    let shows = |id| {
        bot.discord.until("the guess", move |state| {
            state.messages[&id].text().contains("2  5690").then_some(())
        })
    };
    tokio::join!(shows(board.id), shows(keypad.id));
}

#[tokio::test]
async fn an_edit_that_lands_late_does_not_hide_later_digits() {
    let bot = Bot::running().await;
    let ada = bot.discord.player("Ada");
    bot.game(&ada, "start", "8049").await;
    let keypad = ada.press(&ada.moo("board").await, "Keypad").reply().await;
    bot.discord.fail_next("/callback", Fault::Slow(Duration::from_millis(600)));
    let slow = ada.press(&keypad, "1");
    bot.discord.until("the first edit", |state| state.faults.is_empty().then_some(())).await;
    ada.press(&keypad, "2").reply().await.shows("1 2 _ _");
    slow.reply().await.shows("1 _ _ _");
    bot.discord
        .until("both digits", |state| {
            state.messages[&keypad.id].text().contains("1 2 _ _").then_some(())
        })
        .await;
}
