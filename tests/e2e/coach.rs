use crate::bot::Bot;

#[tokio::test]
async fn a_hint_is_private_and_shows_on_the_board_at_once() {
    let bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    let board = ada.guess("1234").await;
    assert!(ada.moo("hint").await.shows("1,260 numbers").is_private);
    bot.discord
        .until("the board to show it", |state| {
            state.messages[&board.id].text().contains("1 hint taken").then_some(())
        })
        .await;
}

#[tokio::test]
async fn a_review_comes_with_its_chart() {
    let bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    ada.guess("1234").await;
    let callback = ada.press(&ada.guess("8049").await, "Review").callback().await;
    let message = &callback["data"];
    assert!(callback["has_png"] == true && message["flags"] == 64);
    assert_eq!(message["embeds"][0]["image"]["url"], "attachment://chart.png");
    assert!(message["attachments"][0]["description"].as_str().unwrap().contains("4,536; 1,260; 1"));
}

#[tokio::test]
async fn a_reversed_game_survives_a_restart_and_names_the_slip() {
    let mut bot = Bot::running().await;
    let ada = bot.discord.player("Ada");
    let screen = ada.press(&ada.moo("crack length:4").await, "0B 0C").reply().await;
    bot.kill().await;
    bot.start().await;
    let form = ada.press(&screen, "None of these").callback().await;
    let end = ada.submit(&form["data"], Some(&screen), "8049").reply().await;
    assert_eq!(end.shows("You scored guess 1, 1234, as 0 bulls and 0 cows").id, screen.id);
}
