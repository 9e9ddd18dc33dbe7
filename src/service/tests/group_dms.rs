//! A group DM plays as a server does, though Moo can only answer there.

use super::cards::solve_in;
use super::*;
use crate::service::jobs::guild_sync::finish_guild_sync;

/// The card as the sweeper draws it next, and the token that it uses.
async fn next_card(world: &World) -> (Seen, String) {
    world.wait(5 * SECOND);
    let (address, screen) =
        world.sweep().await.redraws.into_iter().find(|(_, screen)| screen.is_card).unwrap();
    (Seen::swept(&screen), address.token.unwrap().value.expose().clone())
}

#[tokio::test]
async fn a_group_has_the_card_the_league_the_streak_and_friends_games() {
    let world = World::in_every_language().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.player(name).in_group());
    let card = ada.send(Action::Today).await;
    card.shows("(public)");
    solve_in(&ada, 2).await;
    bo.press(&card, "Number").await.shows("(private)");
    let won = bo.play("8049").await;
    next_card(&world).await.0.shows("Bo\u{a0}**1**, Ada\u{a0}**2**").shows("streak: **1**");
    bo.press(&won, "Friends’ games").await.shows("**Ada**");
    bo.press(&card, "Daily league").await.shows("(private)").shows("Ada");
    bo.press(&card, "Your settings").await.shows("Plain text");
    bo.press(&card, "What Moo stores about you").await.shows("90 days");
}

#[tokio::test]
async fn a_press_makes_an_old_card_todays_and_its_token_shows_no_game() {
    let world = World::new().await;
    let ada = world.player("Ada").in_group();
    let card = ada.send(Action::Today).await;
    solve_in(&ada, 2).await;
    world.wait(DAY);
    assert!(world.sweep().await.redraws.is_empty());

    let board = ada.press(&card, "Number").await;
    assert_eq!(board.reply.board.unwrap().drawn.address.token, None);
    let (card, token) = next_card(&world).await;
    card.shows("Yesterday").shows("Ada\u{a0}**⏳**");
    assert_eq!(token, format!("token-{}", board.source.origin.unwrap()));
}

#[tokio::test]
async fn anyone_sets_the_zone_and_the_language_and_nothing_else() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.player(name).in_group());
    let card = ada.send(Action::Today).await;
    let settings = bo.press(&card, "This group’s time zone and language").await;
    let zones = bo.press(&bo.press(&settings, "🕛 Time zone").await, "21:00").await;
    bo.send_from(Some(zones.source), zones.screen().menus[0].choices[0].action.clone())
        .await
        .shows("21:00")
        .shows("Bo");
    bo.press(&settings, "Español").await;
    next_card(&world).await.0.shows("Tus ajustes");
    bo.open_daily(DailyKind::Words).await.shows("Spanish");
    bo.set(Setting::Hints(false)).await.refuses("Manage Server");
    bo.administer(AdminAction::Ban(ada.player.clone())).await.refuses("Manage Server");
}

#[tokio::test]
async fn a_new_group_has_the_date_of_its_first_player_or_is_offered_a_zone() {
    let world = World::new().await;
    let ada = world.player("Ada");
    world.admin().set(Setting::Zone("Auckland".to_owned())).await;
    ada.open_daily(DailyKind::Numbers).await.shows("#379");
    ada.in_group().send(Action::Today).await.shows("#379");

    let bo = world.player("Bo").in_group().at(Some(-2), 902);
    let first = bo.open_daily(DailyKind::Numbers).await;
    assert_eq!(first.shows("#378").button("🕛 Time zone"), AdminAction::AskZone(None).into());
}

#[tokio::test]
async fn whoever_opens_no_daily_there_for_two_weeks_is_off_its_boards_until_they_do() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.player(name));
    solve_in(&bo.in_group(), 2).await;
    for (days, is_listed) in [(13, true), (2, false)] {
        world.wait(days * DAY);
        world.sweep().await;
        bo.solve_daily().await;
        for seen in [
            ada.in_group().send(Action::Today).await,
            ada.in_group().leaderboard(by(Measure::Points)).await,
        ] {
            assert_eq!(seen.to_string().contains("Bo"), is_listed, "{seen}");
        }
    }
    ada.send(Action::Today).await.shows("Bo");
    bo.in_group().open_daily(DailyKind::Numbers).await;
    ada.in_group().send(Action::Today).await.shows("Bo\u{a0}**1**");
}

#[tokio::test]
async fn a_group_is_forgotten_ninety_days_after_its_last_game() {
    let world = World::new().await;
    let ada = world.player("Ada").in_group();
    solve_in(&ada, 2).await;
    world.wait(80 * DAY);
    ada.win_in(2).await;
    for (days, rows) in [(89, 1), (2, 0)] {
        world.wait(days * DAY);
        finish_guild_sync(&world.service(), world.now()).await.unwrap();
        for table in ["servers WHERE id", "names WHERE server_id", "daily_players WHERE server_id"]
        {
            assert_eq!(world.count(&format!("{table} < 0")).await, rows, "{table}");
        }
    }
    assert_eq!(world.count("games WHERE daily_day IS NOT NULL").await, 1);
}

#[tokio::test]
async fn games_that_were_stored_with_no_server_go_on_in_their_group() {
    let world = World::new().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.player(name).in_group());
    let board = ada.at(None, 901).start_shared().await;
    bo.submit(&board, "2759").await.shows("Bo");
    ada.at(None, 901).duel(&bo.at(None, 901)).await;
    bo.play("1234").await;
    ada.play("8049").await.shows("Won");
}
