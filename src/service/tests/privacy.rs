use serde_json::Value;

use super::*;
use crate::common::ServerId;
use crate::service::jobs::guild_sync::{claim_guild_sync, finish_guild_sync, mark_present};

const NAME: &str = "Zyxwa Qvort";

/// Leaves a trace of one player in every table that can hold one.
async fn busy_life(zyx: &Tester<'_>) {
    let world = zyx.world;
    let (bo, cy) = (world.player("Bo"), world.player("Cy"));
    zyx.win_in(3).await;
    zyx.at(None, 7).start().await;
    zyx.solve_daily().await;
    zyx.beat(&bo).await;
    zyx.start_shared().await;
    zyx.play("1234").await;
    zyx.send(Action::Hint(Target::Current, None)).await;
    bo.play("2759").await;
    zyx.host("bath").await;

    let [zyx, bo, cy] = [zyx, &bo, &cy].map(|player| player.at(Some(1), 2));
    bo.start_shared().await;
    zyx.play("1234").await;
    zyx.race(&[&cy]).await;
    zyx.duel(&bo).await;
    cy.at(Some(2), 3).challenge(&zyx).await;
    zyx.at(Some(2), 4).send(Action::Race(SecretShape::default(), None)).await;
    zyx.press(&zyx.send(Action::Privacy).await, "Hide me from leaderboards").await;
}

#[tokio::test]
async fn after_deletion_neither_id_nor_name_is_in_any_row_or_anywhere_in_the_files() {
    let world = World::sqlite().await;
    let zyx = world.player(NAME);
    busy_life(&zyx).await;
    let holds = |trace: &[u8]| {
        let files = std::fs::read_dir(world.path().parent().unwrap()).unwrap();
        files
            .map(|file| std::fs::read(file.unwrap().path()).unwrap())
            .any(|bytes| bytes.windows(trace.len()).any(|part| part == trace))
    };
    let (id, id_bytes) = (zyx.player.id.to_string(), zyx.player.id.0.to_be_bytes());
    let traces = [NAME.as_bytes(), &id_bytes[2..]];
    assert!(traces.into_iter().all(holds));

    zyx.delete_self().await;
    assert!(!traces.into_iter().any(holds));
    let rows = super::tables::rows(&world).into_values().flatten();
    assert_eq!(rows.filter(|row| row.contains(&id)).collect::<Vec<_>>(), [""; 0]);
}

#[tokio::test]
async fn others_games_and_records_stay_whole() {
    let world = World::always_restarting().await;
    let (zyx, bo) = (world.player(NAME), world.player("Bo"));
    busy_life(&zyx).await;
    let points = bo.leaderboard(by(Measure::Points)).await.standings();
    let question = zyx.press(&zyx.send(Action::Privacy).await, "Delete…").await;
    zyx.press(&question, "Yes, delete").await.shows("Deleted");
    world.wait(MINUTE);

    assert_eq!(bo.leaderboard(by(Measure::Points)).await.standings(), points);
    bo.stats_page("Duels").await.shows("vs Someone: won 1 · drew 0 · lost 1");
    bo.play("bath").await.shows("hosted by Someone");
    assert_eq!(bo.at(Some(1), 2).play("2759").await.shows("Someone").numbers(), [1, 2]);
    world.player("Cy").at(Some(1), 2).play("8049").await.shows("The secret was");
    assert_eq!(world.count("results WHERE player_id < 0").await, 0);
    for table in ["names", "moves", "hints", "entrants", "participants", "ratings", "standings"] {
        assert_eq!(
            world.count(&format!("{table} WHERE player_id = {}", zyx.player.id)).await,
            0,
            "{table}"
        );
    }
    zyx.at(None, 7).stats().await.shows("No finished games");
    zyx.win_in(1).await;
}

#[tokio::test]
async fn the_export_is_private_json_of_the_players_own_rows() {
    let world = World::new().await;
    let zyx = world.player(NAME);
    busy_life(&zyx).await;
    let export = zyx.press(&zyx.send(Action::Privacy).await, "Export").await;
    assert!(export.hides(&world.player("Bo").player.id.to_string()).source.is_private);
    let data: Value =
        serde_json::from_slice(&export.screen().file.as_ref().unwrap().bytes).unwrap();
    assert_eq!((&data["names"][0]["name"], &data["is_hidden"]), (&NAME.into(), &true.into()));
    assert_eq!(
        (&data["games"][0]["secret"], &data["games"][1]["secret"]),
        (&"8049".into(), &Value::Null)
    );
    assert_eq!(data["games"][0]["number_guess_time"].as_str().unwrap().split(", ").count(), 3);
    assert_eq!(
        ["games", "contests", "ratings_in_millionths", "streaks"]
            .map(|key| data[key].as_array().unwrap().len()),
        [9, 5, 1, 1]
    );
}

#[tokio::test]
async fn a_hidden_player_is_on_no_board_and_takes_no_rank() {
    let world = World::new().await;
    let (zyx, bo) = (world.player(NAME), world.player("Bo"));
    zyx.win_in(1).await;
    zyx.beat(&bo).await;
    zyx.solve_daily().await;
    let hidden = zyx.press(&zyx.send(Action::Privacy).await, "Hide me from leaderboards").await;
    bo.solve_daily().await;
    zyx.at(Some(2), 2).win_in(1).await;
    bo.at(Some(2), 2).leaderboard(by(Measure::Wins)).await.hides(NAME);
    for measure in [Measure::Points, Measure::Wins, Measure::Streak, Measure::Rating] {
        bo.leaderboard(by(measure)).await.shows("You are **#1**").hides(NAME);
        zyx.leaderboard(by(measure)).await.shows("You’re hidden").hides(NAME);
    }
    bo.todays_standings().await.shows("1 of 1").hides(NAME);
    bo.stats().await.hides(NAME);
    bo.send(Action::Stats(Some(zyx.player.clone()))).await.refuses("private");
    world.admin().administer(AdminAction::Export(None)).await.hides(NAME);
    assert!(zyx.stats().await.source.is_private);

    zyx.press(&hidden, "Show me on leaderboards").await;
    zyx.leaderboard(by(Measure::Points)).await.shows("You are **#1**");
}

pub async fn guild_sync(world: &World, present: &[i64]) {
    let service = world.service();
    let began = claim_guild_sync(&service).await.unwrap().expect("one is due");
    assert_eq!(claim_guild_sync(&service,).await.unwrap(), None);
    mark_present(&service, &present.iter().copied().map(ServerId).collect::<Vec<_>>())
        .await
        .unwrap();
    finish_guild_sync(&service, began).await.unwrap();
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_the_bot_does() {
    let world = World::new().await;
    let (zyx, admin) = (world.player(NAME), world.admin());
    busy_life(&zyx).await;
    // Lists go one at a time, so these take several steps.
    for name in ["Pets", "Cats", "Beasts"] {
        admin.upload(name, "cat").await;
    }
    assert_eq!(world.count("word_lists").await, 3);
    admin.start_post(1, None).await;
    for _ in 0..205 {
        world.player("Di").at(Some(1), 5).lose().await;
    }
    Tester { bot_is_present: false, ..zyx.at(Some(3), 6) }.win_in(1).await;
    claim_guild_sync(&world.service()).await.unwrap();

    world.wait(HOUR);
    guild_sync(&world, &[1, 2]).await;

    // An outage drops both servers from the list, and one of them comes back.
    for (days, present) in [(1, &[][..]), (29, &[2])] {
        world.wait(days * DAY + HOUR);
        guild_sync(&world, present).await;
    }
    assert!(world.count("games WHERE server_id = 1").await > 205);
    world.wait(DAY);
    guild_sync(&world, &[]).await;

    for table in [
        "games",
        "contests",
        "results",
        "standings",
        "ratings",
        "names",
        "daily_players",
        "daily_posts",
        "word_lists",
    ] {
        assert_eq!(world.count(&format!("{table} WHERE server_id = 1")).await, 0, "{table}");
    }
    assert_eq!(world.count("contests WHERE server_id = 2").await, 2);
    assert_eq!(world.count("standings WHERE server_id = 3").await, 3);
    zyx.at(None, 7).stats_page("Dailies").await.shows("Best streak **1**");
}

#[tokio::test]
async fn a_server_that_has_the_commands_alone_is_never_purged() {
    let world = World::new().await;
    let [never_had_bot, lost_its_bot] =
        [1, 2].map(|server| world.player("Ada").at(Some(server), server));
    never_had_bot.win_in(1).await;
    claim_guild_sync(&world.service()).await.unwrap();
    for present in [&[2][..], &[]] {
        world.wait(DAY);
        guild_sync(&world, present).await;
    }
    lost_its_bot.win_in(1).await;
    for _ in 0..2 {
        world.wait(38 * DAY);
        guild_sync(&world, &[]).await;
    }
    for ada in [never_had_bot, lost_its_bot] {
        assert_eq!(ada.leaderboard(by(Measure::Wins)).await.standings(), ["#1 1 Ada"]);
    }
    world.admin().start_post(1, None).await.refuses("(link)");
}

#[tokio::test]
async fn deleting_gives_no_second_try_at_a_daily() {
    let world = World::always_restarting().await;
    let ada = world.player("Ada");
    ada.daily(DailyKind::Numbers, "8049").await;
    ada.give_up().await.shows("8049");
    for _ in 0..2 {
        ada.delete_self().await;
        ada.at(None, 2).daily(DailyKind::Numbers, "").await.refuses("had your try");
    }
    ada.daily(DailyKind::Words, "BATH").await.shows(" · Word ==");
    world.wait(24 * HOUR);
    world.sweep().await;
    assert_eq!(world.count("tombstones").await, 0);
    ada.solve_daily().await;
}

#[tokio::test]
async fn a_friend_who_loses_and_deletes_feeds_no_rating() {
    for deletes_before_the_end in [false, true] {
        let world = World::new().await;
        let (ada, bo) = (world.player("Ada"), world.player("Bo"));
        world
            .admin()
            .set(Setting::Rules(Options { attempts: Some(1), ..Options::default() }))
            .await;
        let mut ratings = Vec::new();
        for _ in 0..4 {
            ada.duel(&bo).await;
            if deletes_before_the_end {
                bo.play("1234").await
            } else {
                bo.give_up().await
            };
            bo.delete_self().await;
            ratings.extend(ada.leaderboard(by(Measure::Rating)).await.standings());
        }
        assert_eq!(ratings, [1579, 1590, 1594, 1596].map(|rating| format!("#1 {rating} Ada")));
        world.wait(8 * DAY);
        world.sweep().await;
        assert_eq!(world.count("tombstones").await, 0);
    }
}

#[tokio::test]
async fn a_deletion_that_stops_halfway_finishes_by_itself_after_a_restart() {
    let world = World::sqlite().await;
    let zyx = world.player(NAME);
    for _ in 0..150 {
        zyx.at(None, 7).lose().await;
    }
    let fault = "CREATE TRIGGER fail BEFORE DELETE ON names BEGIN SELECT RAISE(FAIL, 'no'); END";
    world.connection().execute(fault, []).unwrap();
    zyx.delete_self().await.shows("finishes by itself");
    assert_eq!(world.count("games").await, 50);

    world.connection().execute("DROP TRIGGER fail", []).unwrap();
    world.restart().await;
    world.wait(MINUTE);
    world.sweep().await;
    for table in ["games", "names", "deletions"] {
        assert_eq!(world.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn deleted_players_leave_no_trace_in_the_gaps_of_pages() {
    let world = World::sqlite().await;
    let players = Vec::from_iter((0..600).map(|n| world.player(&format!("{}", n * 7919 % 1000))));
    let players = Vec::from_iter(players.into_iter().map(|mut tester| {
        tester.player.id.0 = tester.player.id.0 * 3_000_017 + (1 << 60);
        tester
    }));
    for player in &players {
        player.lose().await;
    }
    let deleted = || players.iter().step_by(2);
    for player in deleted() {
        player.delete_self().await;
    }
    let traces = || {
        let file = std::fs::read(world.path()).unwrap();
        let ids = std::collections::HashSet::<[u8; 8]>::from_iter(
            deleted().map(|tester| tester.player.id.0.to_be_bytes()),
        );
        file.windows(8).filter(|bytes| bytes[0] == 0x10 && ids.contains(*bytes)).count()
    };
    assert!(traces() > 0, "this test needs a history that leaves some");
    world.wait(HOUR);
    world.service().store.erase_traces(world.now()).await.unwrap();
    assert_eq!((traces(), world.count("clocks WHERE name LIKE '%deletion'").await), (0, 0));
}
