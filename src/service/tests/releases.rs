//! What an earlier release stored opens whole.

use strum::VariantArray;

use super::*;
use crate::common::{ContestId, CupId, Player, PlayerId, Timestamp};
use crate::modes::Daily;
use crate::protocol::ContestStep;

pub const SCHEMA_15: &str = include_str!("fixtures/schema-15.sql");
/// A moment after the dump was taken, on Tuesday 2027-02-02.
pub const SCHEMA_15_TIME: Timestamp = Timestamp(1_801_572_751_000);

pub const SCHEMA_4: &str = include_str!("fixtures/schema-4.sql");
/// A moment after the dump was taken.
pub const SCHEMA_4_TIME: Timestamp = Timestamp(1_799_931_610_000);

#[tokio::test]
async fn schema_2_opens_whole() {
    let dump = include_str!("fixtures/schema-2.sql");
    let world = World::from_dump(dump, Timestamp(1_798_202_000_000)).await;
    let in_dump = |name: &str, id| {
        let player = Player { id: PlayerId(id), name: name.to_owned() };
        Tester { player, ..world.player(name).at(Some(11), 22) }
    };
    let (ada, bo) = (in_dump("Ada", 101), in_dump("Bo", 102));
    assert_eq!(ada.leaderboard(by(Measure::Points)).await.standings(), ["#1 146 Ada"]);
    let board = ada.board().await;
    assert!(
        board
            .shows("1  DART` 🟩 1 bull")
            .shows("1 hint taken")
            .reply
            .board
            .as_ref()
            .unwrap()
            .previous
            .is_some()
    );
    ada.play("BATH").await.shows("Solved in 2");
    bo.play("2759").await.shows("Bo found it").shows("points** · Ada");

    ada.delete_self().await;
    assert_eq!(
        (world.count("games").await, world.count("moves WHERE player_id = 101").await),
        (1, 0)
    );
}

#[tokio::test]
async fn schema_4_keeps_its_records() {
    let world = World::from_dump(SCHEMA_4, SCHEMA_4_TIME).await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    for (query, rows) in [
        (by(Measure::Points), &["#1 884 Ada", "#2 256 Bo"][..]),
        (by(Measure::Wins), &["#1 7 Ada", "#2 2 Bo"]),
        (by(Measure::Average), &["#1 -0.79 Ada"]),
        (by(Measure::Streak), &["#1 2 Ada", "#2 1 Bo"]),
        (by(Measure::Rating), &["#1 1579 Ada", "#2 1421 Bo", "#2 1421 Cy"]),
        (LeaderboardQuery { season: Some(1), ..by(Measure::Points) }, &["#1 146 Cy"]),
    ] {
        assert_eq!(bo.leaderboard(query).await.standings(), rows, "{query:?}");
    }
    ada.stats_page("Points").await.shows("Played **7** · won **7**");
    ada.stats_page("Duels").await.shows("vs Bo: won 1");
    world.player("Cy").stats_page("Duels").await.shows("vs Someone: won 0 · drew 0 · lost 1");
    world.player("Di").leaderboard(by(Measure::Points)).await.shows("You’re hidden");
    ada.at(None, 30).stats_page("Points").await.shows("Played **9** · won **9**");

    let settings = world.admin().administer(AdminAction::Settings).await;
    settings
        .shows("5 seconds")
        .shows("MILK")
        .shows("XQZH")
        .shows("Farm (2) · Pets (1)")
        .shows("<#1>");
    let settings = world.admin().at(Some(2), 20).administer(AdminAction::Settings).await;
    settings.shows("5 letters").shows("hard mode").shows("Español").shows("<#20>");
    assert!(world.sweep().await.posts.is_empty());
    world.wait(DAY);
    assert_eq!(world.sweep().await.posts.len(), 1);
}

#[tokio::test]
async fn schema_4_has_its_games_finished() {
    let world = World::from_dump(SCHEMA_4, SCHEMA_4_TIME).await;
    for (name, channel, secret, ending) in [
        ("Ada", 2, "BATH", "1 hint taken"),
        ("Ada", 3, "00123", "hard mode"),
        ("Bo", 4, "2759", "points** · Ada"),
        ("Bo", 5, "DREAD", "hosted by Ada"),
        ("Ada", 6, "кот", "ТОК` 🟩 1 bull"),
        ("Bo", 7, "8049", "🔥 **2** days"),
        ("Bo", 8, "BATH", "DART` 🟩 1 bull"),
        ("Bo", 9, "8410", "🏆 **+"),
    ] {
        world.player(name).at(Some(1), channel).play(secret).await.shows("Solved").shows(ending);
    }
    world.player("Ada").at(None, 30).play("8049").await.shows("Solved");
    assert_eq!(world.count("games WHERE outcome IS NULL AND contest_id IS NULL").await, 0);
}

#[tokio::test]
async fn schema_4_has_its_contests_finished() {
    let world = World::from_dump(SCHEMA_4, SCHEMA_4_TIME).await;
    let players = |channel| ["Ada", "Bo", "Cy"].map(|name| world.player(name).at(Some(1), channel));

    let [ada, _, cy] = players(10);
    let accept = Action::Contest(ContestId(1118), ContestStep::Accept);
    let accepted = cy.send(accept).await;
    ada.fill(&accepted, "Set a secret", "2759").await;
    cy.fill(&accepted, "Set a secret", "8049").await;
    cy.give_up().await.shows("Ada wins");

    let [ada, bo, _] = players(11);
    bo.fill(&bo.board().await, "Set a secret", "8049").await;
    bo.play("2759").await;
    ada.play("1234").await.shows("Bo wins");

    let [ada, ..] = players(12);
    ada.play("8049").await.shows("Ada wins").shows("1234");

    let [ada, ..] = players(13);
    ada.play("6809").await.shows("Moo (easy)").shows("**6809**").shows("Unrated");

    let [ada, bo, _] = players(14);
    ada.press(&ada.board().await, "Start").await;
    ada.give_up().await;
    bo.give_up().await.shows("The secret was");

    let [ada, bo, cy] = players(15);
    bo.play("1235 8049").await;
    cy.give_up().await;
    ada.board().await.shows("Ada wins").shows("`#2` **Bo** · 3 guesses");
    assert_eq!(world.count("contests WHERE is_live = 1").await, 0);
}

/// The release that wrote the database also wrote the expected lines. Its one league is gone.
#[tokio::test]
async fn schema_15_keeps_its_records() {
    let world = World::from_dump(SCHEMA_15, SCHEMA_15_TIME).await;
    let (bo, mut records) = (world.player("Bo"), Vec::new());
    for reader in [&bo, &bo.at(Some(2), 40)] {
        for &measure in Measure::VARIANTS.iter().filter(|&&measure| measure != Measure::Daily) {
            for &period in Period::VARIANTS {
                let query = LeaderboardQuery { period, ..by(measure) };
                let mut rows = reader.leaderboard(query).await.standings();
                if measure == Measure::Streak {
                    // Bo has missed one date, which ended a streak then and no longer does.
                    rows.remove(rows.iter().position(|row| row.ends_with(" 2 Bo")).unwrap());
                }
                records.push(format!("{measure}, {period}: {rows:?}"));
            }
        }
    }
    for query in [
        LeaderboardQuery { kind: Some(Kind::Words), ..by(Measure::Points) },
        LeaderboardQuery { season: Some(1), ..by(Measure::Points) },
        LeaderboardQuery { season: Some(1), ..by(Measure::Rating) },
    ] {
        records.push(format!("{:?}", bo.leaderboard(query).await.standings()));
    }
    assert_eq!(records.join("\n") + "\n", include_str!("fixtures/schema-15.txt"));
}

/// The snapshot is of today's screens, and changes with them.
#[tokio::test]
async fn schema_15_shows_its_history() {
    let world = World::from_dump(SCHEMA_15, SCHEMA_15_TIME).await;
    let bo = world.player("Bo");
    let yesterday = Daily { day: world.utc_day().previous(), kind: DailyKind::Numbers };
    let source = Some(bo.send(Action::Help(None)).await.source);
    let screens = [
        bo.send_from(source, Action::DailyStandings(yesterday, Some(0))).await,
        bo.send(Action::CupStandings(CupId(1122), None)).await,
        bo.send(Action::Today).await,
        bo.stats().await,
        bo.stats_page("Points").await,
        bo.stats_page("Duels").await,
        world.player("Ada").stats().await,
        world.player("Ada").stats_page("Dailies").await,
        world.player("Ada").stats_page("Points").await,
        bo.leaderboard(LeaderboardQuery { league: None, ..by(Measure::Daily) }).await,
        world.admin().administer(AdminAction::Export(None)).await,
    ];
    insta::assert_snapshot!(gallery(&screens));

    world.player("Di").leaderboard(by(Measure::Points)).await.shows("You’re hidden");
    assert!(world.player("Ed").start().await.is_refusal());
    world.player("Gus").send(Action::Daily(DailyKind::Numbers)).await.refuses("deleted");
    let settings = world.admin().administer(AdminAction::Settings).await;
    settings.shows("MILK").shows("Farm (3)").shows("<#30>");
}

#[tokio::test]
async fn schema_15_has_its_games_finished() {
    let world = World::from_dump(SCHEMA_15, SCHEMA_15_TIME).await;
    for (name, channel, secret, ending) in [
        ("Ada", 2, "BATH", "1 hint taken"),
        ("Bo", 4, "2759", "points** · Ada"),
        ("Bo", 5, "DREAD", "hosted by Ada"),
        ("Ada", 6, "HEN", "lays eggs"),
        ("Ada", 7, "4628", "+30 puzzle points"),
        ("Bo", 8, "8049", "**3** days"),
        ("Cy", 9, "2879", "🏆 **+"),
        ("Ada", 16, "BATH", "🔥 **11** days"),
        ("Ada", 17, "코드", "코드"),
        ("Bo", 21, "2759", "Round 2 of 2"),
    ] {
        world.player(name).at(Some(1), channel).play(secret).await.shows("Solved").shows(ending);
    }
    let ada = world.player("Ada");
    ada.at(None, 50).play("8049").await.shows("Solved");
    ada.at(Some(1), 3).give_up().await.shows("The secret was");
    world.player("Cy").at(Some(1), 21).give_up().await;
    assert_eq!(world.count("games WHERE outcome IS NULL AND contest_id IS NULL").await, 0);

    let mut totals = Vec::new();
    for measure in [Measure::Points, Measure::Daily, Measure::Puzzles] {
        for &period in Period::VARIANTS {
            let rows =
                ada.leaderboard(LeaderboardQuery { period, ..by(measure) }).await.standings();
            totals.push(format!("{measure}, {period}: {rows:?}"));
        }
    }
    insta::assert_snapshot!(totals.join("\n"));
}

#[tokio::test]
async fn schema_15_has_its_contests_finished() {
    let world = World::from_dump(SCHEMA_15, SCHEMA_15_TIME).await;
    let players = |channel| ["Ada", "Bo", "Cy"].map(|name| world.player(name).at(Some(1), channel));

    let [ada, _, cy] = players(10);
    let accept = Action::Contest(ContestId(1332), ContestStep::Accept);
    let accepted = cy.send(accept).await;
    ada.fill(&accepted, "Set a secret", "2759").await;
    cy.fill(&accepted, "Set a secret", "8049").await;
    cy.give_up().await.shows("Ada wins");

    let [ada, bo, _] = players(11);
    bo.fill(&bo.board().await, "Set a secret", "8049").await.shows("a day for each move");
    bo.play("2759").await;
    ada.play("1234").await.shows("Bo wins");

    let [ada, ..] = players(12);
    ada.play("8049").await.shows("Ada wins").shows("1234");

    let [ada, ..] = players(13);
    ada.play("2743").await.shows("Moo (easy)").shows("**2743**");

    let [ada, bo, _] = players(14);
    ada.press(&ada.board().await, "Start").await;
    ada.give_up().await;
    bo.give_up().await.shows("The secret was");

    let [_, bo, cy] = players(15);
    bo.play("1235 8049").await;
    cy.give_up().await.shows("🥇 `#1` **Ada**").shows("`#2` **Bo** · 2 guesses");
    assert_eq!(world.count("contests WHERE is_live = 1").await, 0);
}

#[tokio::test]
async fn schema_15_has_its_timed_work_done() {
    let world = World::from_dump(SCHEMA_15, SCHEMA_15_TIME).await;
    world.sql("DELETE FROM shard_uptimes").await;
    // Returns the titles of the boards that are redrawn, and of the posts, and counts the reminders.
    let after = async |time| {
        world.wait(time);
        let (mut titles, mut reminders) = (std::collections::BTreeSet::new(), 0);
        for _ in 0..3 {
            let sweep = world.sweep().await;
            let posts = sweep.posts.iter().map(|post| Seen::posted(post).screen().clone());
            let screens = sweep.redraws.into_iter().map(|(_, screen)| screen).chain(posts);
            titles.extend(screens.filter_map(|screen| Some(screen.embed?.title)));
            reminders += sweep.reminders.len();
        }
        format!("{titles:?}, {reminders} reminded")
    };
    let steps = [after(3 * SECOND).await, after(3 * HOUR).await, after(21 * HOUR).await];
    insta::assert_snapshot!(steps.join("\n"));
    world.wait(DAY);
    let standings = world.player("Bo").send(Action::Cup(None)).await;
    assert_eq!(standings.standings(), ["#1 13 Bo", "#2 24 Cy"]);
}

const SCHEMA_22: &str = include_str!("fixtures/schema-22.sql");
const SCHEMA_22_TIME: Timestamp = Timestamp(1_801_533_600_031);

/// The release that wrote the database also wrote the expected lines.
#[tokio::test]
async fn schema_22_keeps_its_records() {
    let world = World::from_dump(SCHEMA_22, SCHEMA_22_TIME).await;
    let mut records = String::new();
    for server in 1..=4 {
        let reader = world.player("Reader").at(Some(server), server);
        let mut queries = vec![
            ("streak".to_owned(), by(Measure::Streak)),
            ("points".to_owned(), by(Measure::Points)),
        ];
        for kind in [DailyKind::Numbers, DailyKind::Words] {
            let query = |&period| {
                (
                    format!("{kind} {period}"),
                    LeaderboardQuery { period, league: Some(kind), ..by(Measure::Daily) },
                )
            };
            queries.extend(Period::VARIANTS.iter().map(query));
        }
        for (name, query) in queries {
            records +=
                &format!("{server} {name}: {:?}\n", reader.leaderboard(query).await.standings());
        }
    }
    assert_eq!(records, include_str!("fixtures/schema-22.txt"));

    for (server, date, days, line) in [
        (1, "Moo #398 ", 19, "Cy\u{a0}**⏳**"),
        (2, "Moo #398 ", 21, "Ada\u{a0}**2**"),
        (3, "Moo #397 ", 20, "Last week: **Ada**"),
        // It moved west after its Tuesday had begun.
        (4, "Moo #398 ", 4, "Flo\u{a0}**"),
    ] {
        let card = world.player("Reader").at(Some(server), server).send(Action::Today).await;
        let streak = if date == "Moo #397 " {
            format!("🔥 {days} ==")
        } else {
            format!("streak: **{days}**")
        };
        card.shows(date).shows(&streak).shows(line);
    }
    world.player("Ed").stats_page("Dailies").await.shows("Best streak **2**");
}

#[tokio::test]
async fn schema_22_goes_on_where_it_stopped() {
    let world = World::from_dump(SCHEMA_22, SCHEMA_22_TIME).await;
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| world.player(name));
    let number = "SELECT secret FROM dailies WHERE kind = 'numbers' ORDER BY day DESC";
    let number = &world.sql(number).await[0];
    cy.play(number).await.shows("🔥 **5** days").shows("🏆 **+");
    cy.send(Action::Today).await.shows("group’s streak: **20**");
    for (player, days) in [(bo.clone(), 18), (world.player("Flo").at(Some(4), 4), 4)] {
        let board = player.send(Action::Daily(DailyKind::Numbers)).await;
        let result = if board.numbers().is_empty() { player.play(number).await } else { board };
        result.shows(&format!("🔥 **{days}** days"));
    }
    let won = bo.at(Some(1), 7).play("bath").await;
    assert!(won.shows("1 hint taken").reply.board.as_ref().unwrap().previous.is_some());
    bo.at(Some(1), 9).start_list("café PETS").await.shows("Café pets").shows("[Guess]");

    // Tuesday begins in Los Angeles, and Ada has played it in Seoul.
    world.wait(6 * HOUR);
    world.sweep().await;
    let week = LeaderboardQuery { period: Period::Week, ..by(Measure::Daily) };
    assert_eq!(ada.at(Some(3), 3).leaderboard(week).await.standings(), ["#1 12 Ada"]);
    ada.at(Some(3), 3).send(Action::Today).await.shows("group’s streak: **21**");
    assert_eq!(world.count("upgrading_servers").await, 0);
}

#[tokio::test]
async fn a_list_that_was_filed_under_the_earlier_rules_for_letters_is_found_by_the_new() {
    let dump = SCHEMA_22.replace("'CAFÉPETS',0,'Café pets'", "'クダモノ',0,'くだもの'");
    let world = World::from_dump(&dump, SCHEMA_22_TIME).await;
    world.admin().upload("クダモノ", "みかん").await.shows("Replace it");
}
