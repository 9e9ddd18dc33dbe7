//! Today's card, the league and friends' games.

use super::*;
use crate::modes::DailyKind;
use crate::protocol::Action;
use crate::testing::Tester;

const MISSES: [&str; 9] = ["1234", "1239", "1249", "1049", "5049", "6049", "7049", "8041", "8042"];

pub async fn solve_in(player: &Tester<'_>, guesses: usize) -> Seen {
    player.daily(DailyKind::Numbers, "8049").await;
    player.play(&[&MISSES[..guesses - 1], &["8049"]].concat().join(" ")).await
}

pub async fn league(player: &Tester<'_>, period: Period) -> Vec<String> {
    player.leaderboard(LeaderboardQuery { period, ..by(Measure::Daily) }).await.standings()
}

async fn redrawn(world: &World) -> Vec<Seen> {
    world.wait(3 * SECOND);
    world.sweep().await.redraws.iter().map(|(_, screen)| Seen::swept(screen)).collect()
}

#[tokio::test]
async fn the_card_keeps_itself_current_with_one_edit_for_a_burst() {
    let world = World::always_restarting().await;
    let (ada, bo, cy) = (world.player("Ada"), world.player("Bo"), world.player("Cy"));
    let card = ada.send(Action::Today).await;
    assert!(!card.shows("You can play each once").source.is_private);
    // A channel's first card is checked once, since someone may have played while it was drawn.
    assert_eq!([redrawn(&world).await.len(), redrawn(&world).await.len()], [1, 0]);

    solve_in(&ada, 3).await;
    bo.press(&card, "Number").await;
    cy.press(&card, "Number").await;
    cy.give_up().await;
    let [card] = &redrawn(&world).await[..] else { panic!("not one edit") };
    card.shows("Ada\u{a0}**3**, Cy\u{a0}**X**, Bo\u{a0}**⏳**").hides("8049").hides("1234");
    assert!(redrawn(&world).await.is_empty());

    // A daily follows its player, and so does the card's news of it.
    solve_in(&bo.at(None, 50), 2).await;
    redrawn(&world).await[0].shows("Bo\u{a0}**");
    ada.press(&ada.send(Action::Privacy).await, "Hide me from leaderboards").await;
    redrawn(&world).await[0].hides("Ada");
    bo.delete_self().await;
    redrawn(&world).await[0].hides("Bo");
    world.wait(DAY);
    assert!(
        redrawn(&world).await.is_empty()
            && world.count("live_boards WHERE board_kind = 'card'").await == 0
    );
}

#[tokio::test]
async fn asking_again_moves_the_card_and_a_result_shows_once() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let won = solve_in(&ada, 3).await;
    let first = ada.send(Action::Today).await;
    let shared = ada.press(&won, "Share").await;
    assert!(
        !shared.shows("**Ada** · Moo #378 · Number · 3/10\n🟡\n🟩\n🟩🟩🟩🟩\n").source.is_private
            && shared.reply.board.is_none()
    );
    assert!(ada.press(&won, "Share").await.shows("already").source.is_private);
    let second = bo.send(Action::Today).await;
    assert_eq!(second.reply.board.unwrap().previous.map(|board| board.origin), first.source.origin);

    let in_dm = ada.at(None, 50);
    let board = in_dm.send(Action::Daily(DailyKind::Numbers)).await;
    in_dm.press(&board, "Share").await.shows("Number · 3/10");
    in_dm.press(&board, "Share").await.shows("already");
    in_dm.send(Action::Today).await.shows("Streak").shows("[Word]");
    Tester { bot_is_present: false, ..bo.at(Some(2), 7) }
        .send(Action::Today)
        .await
        .shows("Any button refreshes");
}

#[tokio::test]
async fn a_crowded_card_stays_short() {
    let world = World::new().await;
    let mut last = None;
    for number in 0..30 {
        let player = world.player(&format!("{}{number}", "*".repeat(30)));
        for kind in [DailyKind::Numbers, DailyKind::Words, DailyKind::Logic] {
            player.daily(kind, if kind == DailyKind::Words { "BATH" } else { "8049" }).await;
            if number % 3 == 0 {
                player.guess(if kind == DailyKind::Words { "BATH" } else { "8049" }).await;
            }
        }
        last = Some(player);
    }
    let zoe = world.player("Zoe");
    let won = solve_in(&zoe, 9).await;
    last.unwrap().send(Action::Today).await.shows("**, +25\n").shows("**, +24\n").hides("Zoe");
    won.shows("**#11** this week");
}

#[tokio::test]
async fn a_small_group_is_named_in_full() {
    let world = World::new().await;
    for (name, guesses) in ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"].into_iter().zip(1..) {
        solve_in(&world.player(name), guesses).await;
    }
    world.player("Ada").send(Action::Today).await.shows("Flo\u{a0}**6**\n");
}

#[tokio::test]
async fn friends_games_show_only_to_those_who_have_finished() {
    let world = World::in_every_language().await;
    let [ada, bo, cy, di, ed] = ["Ada", "Bo", "Cy", "Di", "Ed"].map(|name| world.player(name));
    for player in [&cy, &di, &ed, &world.player("Far").at(Some(2), 7)] {
        solve_in(player, 4).await;
    }
    cy.press(&cy.send(Action::Settings).await, "Hide my guesses").await;
    di.send_from(Some(di.send(Action::Privacy).await.source), Action::Hide(true)).await;
    world
        .sql(&format!(
            "UPDATE games SET is_open_to_friends = NULL WHERE owner_id = {}",
            ed.player.id
        ))
        .await;
    solve_in(&ada, 3).await;
    let card = bo.send(Action::Today).await;
    bo.press(&card, "Friends’ games").await.shows("Finish this puzzle").hides("1234");
    bo.daily(DailyKind::Numbers, "").await;
    bo.play("5678").await;
    ada.press(&card, "Friends’ games").await.shows("No one else");
    bo.press(&card, "Friends’ games").await.hides("1234");

    let friends = bo.press(&bo.play("8049").await, "Friends’ games").await;
    assert!(friends.source.is_private && friends.numbers() == [1, 2, 3]);
    bo.press(&friends, "Daily word").await.shows("Finish this puzzle");
    insta::assert_snapshot!(
        [friends, bo.send(Action::Today).await, bo.stats().await, bo.send(Action::Settings).await]
            .map(|seen| seen.to_string())
            .join("\n")
    );
}

#[tokio::test]
async fn the_league_counts_turning_up_and_playing_well() {
    let world = World::new().await;
    for (name, guesses) in [("Ada", 1), ("Bo", 5), ("Cy", 7), ("Di", 10)] {
        solve_in(&world.player(name), guesses).await;
    }
    let (ed, flo) = (world.player("Ed"), world.player("Flo"));
    ed.daily(DailyKind::Numbers, "").await;
    ed.give_up().await;
    flo.daily(DailyKind::Logic, "8049").await;
    world.wait(150 * SECOND);
    flo.guess("8049").await.shows("🏆 **+5**");
    let mut table = league(&ed, Period::Week).await;
    table.sort();
    assert_eq!(table, ["#1 6 Ada", "#1 6 Bo", "#3 4 Cy", "#4 3 Di", "#5 1 Ed"]);

    world.wait(DAY);
    let today = ed.todays_standings().await;
    ed.press(today.hides("Day after"), "Day before")
        .await
        .shows("1 guess` Ada")
        .shows("Ed\u{a0}**X**");

    // What someone played before they came to a server earns nothing there.
    let newcomer = world.player("Ada").at(Some(2), 7);
    solve_in(&newcomer, 7).await;
    assert_eq!(league(&newcomer, Period::All).await, ["#1 4 Ada"]);
}

#[tokio::test]
async fn a_daily_that_was_never_guessed_at_does_not_block_the_next() {
    let world = World::new().await;
    let ada = world.player("Ada");
    for kind in [DailyKind::Numbers, DailyKind::Logic] {
        ada.open_daily(kind).await.shows("Moo #378 ");
    }
    world.wait(DAY);
    for kind in [DailyKind::Numbers, DailyKind::Logic] {
        ada.open_daily(kind).await.shows("Moo #379 ");
    }
    ada.stats().await.shows("No finished games");
    for length in [5, 6, 5, 7, 4, 5, 4] {
        ada.send(Action::Daily(DailyKind::Words))
            .await
            .shows(&format!("{length} letters"))
            .shows("15 attempts left");
        world.wait(DAY);
    }
}

#[tokio::test]
async fn only_a_whole_week_drops_its_worst_day() {
    let world = World::new().await;
    let ada = world.player("Ada");
    // From Monday 29 March to Sunday 4 April, and then the first whole week of April.
    world.wait(74 * DAY);
    let mut totals = Vec::new();
    for guesses in [8, 1, 1, 7, 1, 1, 1, 1, 1, 6, 1, 1, 1, 1] {
        world.wait(DAY);
        solve_in(&ada, guesses).await;
        // Opening it again elsewhere counts it again, to the same result.
        ada.at(None, 50).send(Action::Daily(DailyKind::Numbers)).await;
        let periods = [Period::Week, Period::Month, Period::All];
        totals.push(join_all(periods.map(|period| league(&ada, period))).await.concat());
    }
    assert_eq!(totals[5], ["#1 31 Ada", "#1 16 Ada", "#1 31 Ada"]);
    assert_eq!(totals[6], ["#1 34 Ada", "#1 22 Ada", "#1 34 Ada"]);
    assert_eq!(totals[13], ["#1 36 Ada", "#1 58 Ada", "#1 70 Ada"]);
}

#[tokio::test]
async fn a_removed_players_earlier_results_stay_off_the_card_when_she_plays_again() {
    let world = World::new().await;
    let (ada, bo, admin) = (world.player("Ada"), world.player("Bo"), world.admin());
    ada.solve_daily().await;
    world.wait(DAY);
    ada.solve_daily().await;
    let question = admin.administer(AdminAction::AskToRemove(ada.player.clone())).await;
    admin.press(&question, "Yes, remove").await;
    ada.send(Action::Daily(DailyKind::Numbers)).await;
    bo.leaderboard(by(Measure::Streak)).await.hides("Ada");
    ada.daily(DailyKind::Words, "BATH").await;
    bo.send(Action::Today)
        .await
        .shows("**Word** Ada\u{a0}**⏳**\n")
        .hides("**Number**")
        .hides("Yesterday");
    ada.play("BATH").await.shows("🏆 **+6**");
    assert!(league(&bo, Period::Week).await.is_empty());
    bo.send(Action::Today).await.shows("**Word** Ada").hides("Yesterday");
}

#[tokio::test]
async fn tied_players_stand_in_the_order_of_finishing_everywhere() {
    let world = World::new().await;
    let players = ["Cy", "Ada", "Bo"].map(|name| world.player(name));
    for player in &players {
        player.solve_daily().await;
    }
    let card = players[0].send(Action::Today).await;
    for screen in [&card, &players[0].todays_standings().await] {
        let text = screen.to_string();
        let mut order = ["Ada", "Bo", "Cy"];
        order.sort_by_key(|name| text.find(name).unwrap());
        assert_eq!(order, ["Cy", "Ada", "Bo"], "{text}");
    }
}

#[tokio::test]
async fn a_card_that_could_not_be_drawn_leaves_the_old_one_live() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let card = ada.send(Action::Today).await;
    world.sql("ALTER TABLE daily_servers RENAME TO away").await;
    assert!(world.handle(&ada.request(Action::Today)).await.is_err());
    world.sql("ALTER TABLE away RENAME TO daily_servers").await;
    ada.solve_daily().await;
    world.wait(6 * SECOND);
    assert_eq!(Some(world.sweep().await.redraws[0].0.origin), card.source.origin);
}

#[tokio::test]
async fn the_morning_gives_everyone_their_score_and_marks_one_feat() {
    let world = World::in_every_language().await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| world.player(name));
    let mut mornings = Vec::new();
    for (adas, bos) in [(5, Some(6)), (5, None), (5, None), (2, None), (5, Some(7))] {
        solve_in(&ada, adas).await;
        if let Some(guesses) = bos {
            solve_in(&bo, guesses).await;
        }
        world.wait(DAY);
        let card = ada.send(Action::Today).await.to_string();
        mornings.extend(
            card.lines()
                .filter(|line| line.starts_with('✨') || line.contains("Yesterday"))
                .map(str::to_owned),
        );
    }
    insta::assert_snapshot!(mornings.join("\n"));
}
