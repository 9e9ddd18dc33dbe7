//! Discord's REST API misbehaves.

use std::time::Duration;

use crate::bot::Bot;
use crate::mock::{Fault, State};
use crate::player::Player;

#[tokio::test]
async fn a_reply_is_retried_after_a_passing_fault() {
    let bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    for (fault, guess) in [
        (Fault::Limited(0.1), "1234"),
        (Fault::Status(502), "1235"),
        (Fault::Hang, "1236"),
        (Fault::HangAfterwards, "1237"),
    ] {
        bot.discord.fail_next("/callback", fault);
        let sent = ada.command(&format!("guess guess:{guess}"));
        bot.discord.until_only(&[sent.reply().await.shows(guess)]).await;
        assert_eq!(sent.attempts(), 2);
    }
}

#[tokio::test]
async fn a_reply_that_cannot_be_delivered_loses_nothing() {
    for (faults, attempts) in [
        (vec![Fault::Status(500); 5], 5),
        (vec![Fault::Limited(30.0)], 1),
        (vec![Fault::Status(404)], 1),
    ] {
        let bot = Bot::running().await;
        let (ada, _) = bot.player_in_game("Ada").await;
        faults.into_iter().for_each(|fault| bot.discord.fail_next("/callback", fault));
        let lost = ada.command("guess guess:1234");
        bot.until_logged("not delivered").await;
        assert_eq!(lost.attempts(), attempts);
        bot.discord.until_only(&[ada.moo("board").await.shows("1  1234")]).await;
        assert!(!bot.log().contains("interaction-token"));
    }
}

#[tokio::test]
async fn a_hanging_reply_holds_up_no_one_else_even_in_the_same_game() {
    let bot = Bot::running().await;
    let (ada, bo) = (bot.discord.player("Ada"), bot.discord.player("Bo"));
    bot.game(&ada, "start mode:channel", "8049").await;
    let stuck = ada.command("guess guess:1234");
    for _ in 0..5 {
        bot.discord.fail_next(&stuck.token, Fault::Hang);
    }
    let board = bo.guess("1235").await;
    board.shows("2  1235");
    assert!(stuck.shown().is_none() && !bot.log().contains("not delivered"));
    bot.discord.until_only(&[&board]).await;
}

#[tokio::test]
async fn a_board_that_arrives_late_is_still_replaced() {
    let bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    let late = ada.command("guess guess:1234");
    bot.discord.fail_next(&format!("{}/callback", late.token), Fault::Limited(0.5));
    let board = ada.guess("1235").await;
    late.reply().await;
    bot.discord.until_only(&[&board]).await;
}

#[tokio::test]
async fn an_edit_that_lands_late_does_not_hide_a_win() {
    let bot = Bot::running().await;
    let (ada, bo) = (bot.discord.player("Ada"), bot.discord.player("Bo"));
    let board = bot.game(&ada, "start mode:channel", "8049").await;
    let form = ada.open_form(&board).await;
    let late = ada.submit(&form, Some(&board), "1234");
    bot.discord.fail_next(&format!("{}/callback", late.token), Fault::Limited(0.5));
    bo.submit(&form, Some(&board), "8049").reply().await.shows("Bo found it");
    late.reply().await;
    let shows_win =
        |state: &State| state.messages[&board.id].text().contains("Bo found it").then_some(());
    bot.discord.until("the win to show again", shows_win).await;
}

#[tokio::test]
async fn a_board_whose_edit_failed_can_still_be_replaced() {
    let bot = Bot::running().await;
    let (ada, board) = bot.player_in_game("Ada").await;
    let form = ada.open_form(&board).await;
    bot.discord.fail_next("/callback", Fault::Status(400));
    ada.submit(&form, Some(&board), "1234");
    bot.until_logged("not delivered").await;
    bot.discord.until_only(&[ada.guess("1235").await.shows("2  1235")]).await;
}

#[tokio::test]
async fn a_slow_answer_is_waited_for() {
    let bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    (0..5)
        .for_each(|_| bot.discord.fail_next("/callback", Fault::Slow(Duration::from_millis(1500))));
    bot.discord.until_only(&[&ada.guess("1234").await]).await;
    assert!(!bot.log().contains("not delivered"));
}

#[tokio::test]
async fn a_callback_whose_repeat_is_called_unknown_leaves_one_board() {
    let bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    bot.discord.state().calls_repeats_unknown = true;
    for (fault, guess) in [
        (Fault::Slow(Duration::from_millis(1400)), "1234"),
        (Fault::HangAfterwards, "1235"),
        (Fault::StatusAfterwards(502), "1236"),
    ] {
        bot.discord.fail_next("/callback", fault);
        bot.discord.until_only(&[ada.guess(guess).await.shows(guess)]).await;
    }
    assert!(!bot.log().contains("not delivered"));
}

#[tokio::test]
async fn a_follow_up_that_is_taken_but_answered_with_an_error_is_posted_once() {
    let bot = Bot::running().await;
    let (ada, board) = bot.player_in_game("Ada").await;
    let lock = bot.sql();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let sent = ada.command("guess guess:1234");
    sent.callback().await;
    bot.discord.fail_next("POST /webhooks", Fault::StatusAfterwards(502));
    drop(lock);
    let posted = sent.public_reply().await;
    bot.discord.until_only(&[&posted]).await;
    assert!(!bot.discord.state().messages.contains_key(&board.id));

    assert_eq!(ada.fill(&posted, "Guess", "1235").await.id, posted.id);
    bot.discord.until_only(&[&ada.guess("1236").await]).await;
}

#[tokio::test]
async fn a_press_on_a_card_that_is_being_replaced_leaves_one_card() {
    let bot = Bot::running().await;
    let ada = Player { by_user_install: true, ..bot.discord.player("Ada") };
    let old = ada.moo("today").await;
    let lock = bot.sql();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let sent = ada.command("today");
    sent.callback().await;
    bot.discord.fail_next("POST /webhooks", Fault::Slow(Duration::from_secs(2)));
    drop(lock);
    let new = sent.public_reply().await;
    ada.press(&old, "Number").reply().await;
    bot.discord.until_only(&[&new]).await;
}

#[tokio::test]
async fn a_button_of_a_deleted_message_is_answered_in_private() {
    let bot = Bot::running().await;
    let (ada, board) = bot.player_in_game("Ada").await;
    let won = ada.guess("8049").await;
    bot.discord.until_only(&[&won]).await;
    assert!(ada.press(&board, "Keypad").reply().await.shows("Solved").is_private);
}
