//! Each server's own day and daily word.

use std::collections::BTreeMap;

use jiff::civil::date;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::cards::{league, solve_in};
use super::*;
use crate::common::{Day, Wording, Zone};
use crate::modes::DailyKind;
use crate::protocol::{Action, AdminAction, PlayerSetting, Setting};
use crate::ranking::Period;
use crate::rules::{Language, Options};
use crate::service::jobs::finish_call;
use crate::testing::Tester;

const SEOUL: &str = "Asia/Seoul";
const LOS_ANGELES: &str = "America/Los_Angeles";

fn in_server<'a>(player: &Tester<'a>, server: i64) -> Tester<'a> {
    player.at(Some(server), server)
}

async fn set_zone(world: &World, server: i64, zone: &str) -> Seen {
    in_server(&world.admin(), server).set(Setting::Zone(zone.to_owned())).await
}

/// Waits until it is that hour of that date there.
fn until(world: &World, zone: &str, (year, month, day): (i16, i8, i8), hour: u8) {
    let time = zone.parse::<Zone>().unwrap().at_hour(Day::of(date(year, month, day)), hour);
    assert!(time >= world.now());
    world.wait(time.since(world.now()));
}

/// Solves the number of the player's own date, whatever it is.
async fn solve(player: &Tester<'_>, guesses: usize) -> Seen {
    let utc = player.world.utc_day().0;
    for day in utc - 1..=utc + 1 {
        player
            .world
            .sql(&format!(
                "INSERT INTO dailies VALUES ('numbers', {day}, '8049', '') ON CONFLICT DO NOTHING"
            ))
            .await;
    }
    solve_in(player, guesses).await
}

async fn post(world: &World) -> Option<Seen> {
    let pending = world.sweep().await.posts.pop()?;
    let seen = Seen::posted(&pending);
    finish_call(&world.service(), pending, Ok(None)).await.unwrap();
    Some(seen)
}

#[tokio::test]
async fn an_admin_gets_to_a_korean_post_at_eight_from_help() {
    let world = World::new().await;
    let admin = world.admin();
    world.player("Ada").send(Action::Help(None)).await.hides("Server settings");
    let mut screen = admin.send(Action::Help(None)).await;
    for label in ["Server settings", "한국어", "Post here at 08:00", "21:00", "Clocks never change"]
    {
        screen = admin.press(&screen, label).await;
    }
    screen.shows("Every day at 08:00").shows("Asia/Seoul").hides("Hints");
    post(&world).await.unwrap().shows("1월 13일 수요일");
    until(&world, SEOUL, (2027, 1, 14), 7);
    assert!(post(&world).await.is_none());
    world.wait(HOUR);
    let card = post(&world).await.unwrap();
    world.player("Ada").press(card.shows("Moo #379 "), "단어").await.shows("Korean words");
}

#[tokio::test]
async fn a_subcommand_answers_with_what_it_changed_and_the_card_follows_at_once() {
    let world = World::in_every_language().await;
    let admin = world.admin();
    admin.send(Action::Today).await;
    admin.set(Setting::Hints(false)).await.shows("Hints").hides("Time zone");
    admin.set(Setting::Language(Wording::find("es"))).await;
    set_zone(&world, 1, "Atlantis").await.shows("What time is it");
    set_zone(&world, 1, "auckland").await.shows("`Pacific/Auckland`, where it is 01:00");
    redrawn(&world).await.shows("jueves 14 de enero");
    let won = solve(&admin, 1).await;
    assert!(!admin.press(&won, "Post here daily").await.shows("Daily post").is_edit());
}

#[tokio::test]
async fn the_post_and_the_streak_keep_to_local_time_through_the_year() {
    for (zone, eves) in [
        (SEOUL, &[(2027, 12, 30)][..]),
        ("Asia/Kolkata", &[(2027, 12, 30)]),
        (LOS_ANGELES, &[(2027, 3, 13), (2027, 11, 6), (2027, 12, 30)]),
        ("Europe/Madrid", &[(2027, 3, 27), (2027, 10, 30), (2027, 12, 30)]),
    ] {
        let world = World::new().await;
        let ada = world.player("Ada");
        let local: Zone = zone.parse().unwrap();
        set_zone(&world, 1, zone).await;
        world.admin().start_post(1, Some(8)).await;
        for &(year, month, day) in eves {
            let eve = Day::of(date(year, month, day));
            for (days, late) in [(0, false), (1, true), (2, false)] {
                let day = Day(eve.0 + days);
                world.wait(local.at_hour(day, 8).since(world.now()) - MINUTE);
                assert!(post(&world).await.is_none(), "{zone} {}", day.date());
                world.wait(MINUTE);
                post(&world).await.unwrap().shows(&day.date().strftime("%A %-d %B").to_string());
                if late {
                    world.wait(local.end(day).since(world.now()) - MINUTE);
                }
                solve(&ada, 1).await.shows(&format!(" **{}** day", days + 1));
                ada.todays_standings().await.shows(&local.end(day).seconds().to_string());
            }
        }
        // It is New Year's Day, so the month has one day and the week three.
        assert_eq!(
            [league(&ada, Period::Month).await, league(&ada, Period::Week).await],
            [["#1 6 Ada"], ["#1 18 Ada"]],
            "{zone}"
        );
    }
}

#[tokio::test]
async fn a_player_in_two_zones_has_one_try_at_each_date_in_any_order() {
    let world = World::always_restarting().await;
    let [east, west] = [1, 2].map(|server| in_server(&world.player("Ada"), server));
    set_zone(&world, 1, SEOUL).await;
    set_zone(&world, 2, LOS_ANGELES).await;
    solve(&east, 1).await;
    west.send(Action::Daily(DailyKind::Numbers)).await.shows("Solved");

    // It is Friday in Seoul, and Thursday in Los Angeles.
    until(&world, SEOUL, (2027, 1, 15), 9);
    solve(&east, 1).await.shows("Moo #380 ");
    east.at(None, 50).send(Action::Daily(DailyKind::Numbers)).await.shows("Moo #380 ");
    assert_eq!(league(&west, Period::Week).await, ["#1 6 Ada"]);
    west.send(Action::Today).await.hides("**Number**");
    solve(&west, 7).await.shows("Moo #379 ").shows("🔥 **3**");
    east.at(None, 50).send(Action::Daily(DailyKind::Numbers)).await.shows("Moo #379 ");
    // Thursday's try began after Thursday had ended in Seoul.
    assert_eq!(league(&east, Period::Week).await, ["#1 12 Ada"]);
    east.send(Action::Today).await.hides("Yesterday");
    assert_eq!(league(&west, Period::Week).await, ["#1 10 Ada"]);

    until(&world, LOS_ANGELES, (2027, 1, 15), 0);
    world.sweep().await;
    assert_eq!(league(&west, Period::Week).await, ["#1 16 Ada"]);
    west.send(Action::Today).await.shows("Ada\u{a0}**").shows("streak has reached 3 days");
    assert_eq!(world.count("daily_players WHERE due_at IS NOT NULL").await, 0);

    // Friday has ended in Seoul and in UTC.
    until(&world, LOS_ANGELES, (2027, 1, 15), 20);
    east.delete_self().await;
    west.send(Action::Daily(DailyKind::Numbers)).await.refuses("");
}

#[tokio::test]
async fn a_late_result_changes_no_crowned_week() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    until(&world, "UTC", (2027, 1, 17), 23);
    solve(&ada, 7).await;
    bo.send(Action::Daily(DailyKind::Numbers)).await;
    bo.play("1234").await;
    world.wait(2 * HOUR);
    bo.play("8049").await;
    bo.send(Action::Today).await.shows("Last week: **Ada**");
}

async fn pick_words(world: &World, language: Language) -> Seen {
    let options = Options { language: Some(language), ..Options::default() };
    world.admin().set(Setting::Rules(options)).await
}

#[tokio::test]
async fn a_move_east_breaks_no_streak_of_a_morning_player() {
    let world = World::new().await;
    let ada = world.player("Ada");
    for day in 14..19 {
        until(&world, SEOUL, (2027, 1, day), 7);
        solve(&ada, 1).await;
    }
    world.wait(HOUR);
    let midnight = Zone::UTC.end(world.utc_day()).seconds();
    set_zone(&world, 1, SEOUL).await.shows(&format!("both zones, <t:{midnight}:R>"));
    ada.send(Action::Daily(DailyKind::Numbers)).await.shows("Moo #382 ").shows("Solved");
    until(&world, SEOUL, (2027, 1, 19), 7);
    solve(&ada, 1).await.shows("Moo #384 ").shows("🔥 **6**");
}

#[tokio::test]
async fn a_new_language_and_a_move_west_take_no_points_and_give_no_second_try() {
    const MEXICO: &str = "America/Mexico_City";
    for is_language_first in [true, false] {
        let world = World::new().await;
        let [ada, bo, admin] = [world.player("Ada"), world.player("Bo"), world.admin()];
        until(&world, MEXICO, (2027, 1, 19), 20);
        for (player, guesses) in [(&ada, "bath"), (&bo, "bath"), (&admin, "dart")] {
            player.daily(DailyKind::Words, "BATH").await.shows("Moo #385 ");
            player.play(guesses).await;
        }
        admin.give_up().await;
        for is_language in [is_language_first, !is_language_first] {
            if is_language {
                pick_words(&world, Language::Spanish).await
            } else {
                set_zone(&world, 1, MEXICO).await
            };
        }
        solve(&ada, 1).await.shows("Moo #385 ");
        let words = LeaderboardQuery { league: Some(DailyKind::Words), ..by(Measure::Daily) };
        assert_eq!(ada.leaderboard(words).await.standings(), ["#1 6 Bo", "#1 6 Ada", "#3 1 Admin"]);
        until(&world, MEXICO, (2027, 1, 20), 23);
        admin.send(Action::Daily(DailyKind::Words)).await.shows("Moo #385 ").shows("**BATH**");
        world.wait(HOUR);
        admin.send(Action::Daily(DailyKind::Words)).await.shows("Moo #386 ").shows("Spanish words");
    }
}

#[tokio::test]
async fn a_new_server_takes_its_zone_and_language_at_once() {
    const NEW_YORK: &str = "America/New_York";
    let world = World::new().await;
    let ada = world.player("Ada");
    until(&world, NEW_YORK, (2027, 1, 17), 19);
    world.wait(30 * MINUTE);
    pick_words(&world, Language::Spanish).await.hides("with the next day");
    set_zone(&world, 1, NEW_YORK).await.hides("both zones");
    solve(&ada, 1).await.shows("Moo #382 ").shows("**+6**");
    ada.send(Action::Daily(DailyKind::Words)).await.shows("Spanish words");
    until(&world, NEW_YORK, (2027, 1, 18), 0);
    ada.send(Action::Today).await.shows("Last week: **Ada**");
}

#[tokio::test]
async fn a_reminder_follows_the_dates_of_its_players_server() {
    for zone in [LOS_ANGELES, "Asia/Tokyo"] {
        for hour in [1, 9, 20] {
            let world = World::new().await;
            let ada = world.player("Ada");
            let local: Zone = zone.parse().unwrap();
            solve(&ada, 1).await;
            let source = Some(ada.send(Action::Settings).await.source);
            ada.send_from(source, Action::ChangeSetting(PlayerSetting::Reminder(Some(hour)))).await;
            set_zone(&world, 1, zone).await;
            let mut reminded = Vec::new();
            for day in 15..19 {
                until(&world, zone, (2027, 1, day), 0);
                if day % 2 == 0 {
                    solve(&ada, 1).await;
                }
                for hour in 0..24 {
                    world.wait(local.at_hour(local.day(world.now()), hour).since(world.now()));
                    reminded.extend(world.sweep().await.reminders.iter().map(|_| day));
                }
            }
            assert_eq!(reminded, [15, 17], "{zone} {hour}");
        }
    }
}

#[tokio::test]
async fn no_daily_is_called_off_while_its_date_is_open_anywhere() {
    let world = World::new().await;
    let [east, west] = [1, 2].map(|server| in_server(&world.player("Ada"), server));
    set_zone(&world, 1, SEOUL).await;
    set_zone(&world, 2, LOS_ANGELES).await;
    east.daily(DailyKind::Numbers, "8049").await.shows("Moo #378 ");
    until(&world, SEOUL, (2027, 1, 14), 9);
    solve(&east, 1).await.shows("Moo #379 ");
    solve(&west, 1).await.shows("Moo #378 ").shows("**+6**").shows("🔥 **2**");
}

#[tokio::test]
async fn a_date_that_lies_wholly_within_an_outage_is_not_missed() {
    let world = World::new().await;
    let [ada, bo] = [("Ada", 1), ("Bo", 2)].map(|(name, id)| in_server(&world.player(name), id));
    set_zone(&world, 2, LOS_ANGELES).await;
    for player in [&ada, &bo] {
        solve(player, 1).await.shows("Moo #378 ");
    }
    // That is all of Thursday in UTC, and no whole date in Los Angeles.
    until(&world, "UTC", (2027, 1, 13), 23);
    world.go_down(26 * HOUR).await;
    until(&world, "UTC", (2027, 1, 17), 12);
    for (player, days) in [(&ada, 2), (&bo, 1)] {
        solve(player, 1).await.shows(&format!("🔥 **{days}**"));
        player.send(Action::Today).await.shows(&format!("group’s streak: **{days}**"));
    }
}

#[tokio::test]
async fn a_reminder_keeps_its_hour_in_the_zone_where_it_was_set() {
    let world = World::new().await;
    set_zone(&world, 1, LOS_ANGELES).await;
    until(&world, LOS_ANGELES, (2027, 3, 13), 15);
    world.player("Ada").send(Action::RemindMe).await;
    world.wait(3 * HOUR);
    world.sweep().await;
    set_zone(&world, 1, SEOUL).await;
    world.wait(23 * HOUR - MINUTE);
    assert!(world.sweep().await.reminders.is_empty());
    world.wait(MINUTE);
    assert_eq!(world.sweep().await.reminders.len(), 1);
}

#[tokio::test]
async fn each_languages_word_is_a_puzzle_of_its_own_and_only_the_first_earns_points() {
    let world = World::in_every_language().await;
    let [spanish, english] = [1, 2].map(|server| in_server(&world.player("Ada"), server));
    let options = Options { language: Some(Language::Spanish), ..Options::default() };
    spanish.daily(DailyKind::Words, "BATH").await;
    world.admin().set(Setting::Rules(options)).await.shows("with the next day");
    for ada in [&spanish, &english] {
        ada.daily(DailyKind::Words, "BATH").await.shows("English words");
    }
    english.guess("gato").await.refuses("takes English words");
    world.wait(DAY);
    world
        .sql(&format!(
            "INSERT INTO dailies VALUES ('words-es', {}, 'PERRO', '')",
            world.utc_day().0
        ))
        .await;
    spanish.send(Action::Daily(DailyKind::Words)).await.shows("Spanish words");
    spanish.play("perro").await;
    assert_eq!(world.count("results").await, 1);
    english.send(Action::Today).await.hides("\u{a0}**");
    english.daily(DailyKind::Words, "WATER").await.shows("earns no ⭐ points");
    english.play("later water").await.shows("🏆 **+");
    assert_eq!(world.count("results").await, 1);
    spanish.send(Action::Today).await.shows("Ada\u{a0}**1**");
    english.send(Action::Today).await.shows("Ada\u{a0}**2**");
    let words = LeaderboardQuery { league: Some(DailyKind::Words), ..by(Measure::Daily) };
    assert_eq!(spanish.leaderboard(words).await.standings(), ["#1 6 Ada"]);
    spanish.delete_self().await;
    spanish.send(Action::Daily(DailyKind::Words)).await.refuses("");
}

#[tokio::test]
async fn no_change_of_zone_gives_a_second_try_or_changes_a_crown() {
    const ZONES: [&str; 6] =
        [SEOUL, LOS_ANGELES, "UTC", "Asia/Kolkata", "Pacific/Kiritimati", "Pacific/Pago_Pago"];
    let world = World::new().await;
    let mut rng = StdRng::seed_from_u64(1);
    let mut begun = std::collections::HashSet::new();
    let mut latest = [Day(0); 2];
    let mut crowned = BTreeMap::new();
    for server in [1, 2] {
        in_server(&world.player("Di"), server).daily(DailyKind::Numbers, "8049").await;
    }
    for _ in 0..260 {
        world.wait(MINUTE * rng.random_range(0..300));
        world.sweep().await;
        let server = rng.random_range(1..=2);
        let name = ["Ada", "Bo", "Cy"].choose(&mut rng).unwrap();
        let player = in_server(&world.player(name), server);
        let mut note_date = async || {
            let calendar = world
                .service()
                .store
                .read()
                .await
                .unwrap()
                .calendar(player.place.server)
                .await
                .unwrap();
            let latest = &mut latest[server as usize - 1];
            let today = calendar.day(world.now());
            assert!(today >= *latest, "a date came twice");
            *latest = today;
            today
        };
        note_date().await;
        if rng.random_ratio(1, 3) {
            set_zone(&world, server, ZONES.choose(&mut rng).unwrap()).await;
        }
        let this_week = Period::Week.key(note_date().await, 1);
        let utc = world.utc_day().0;
        world.sql(&format!("INSERT INTO dailies SELECT 'numbers', {utc} + column1, '8049', '' FROM (VALUES (-1), (0), (1)) AS near WHERE TRUE ON CONFLICT DO NOTHING")).await;
        let past = format!(
            "SELECT period || ' ' || player_id || ' ' || points AS value FROM standings
             WHERE server_id = {server} AND board = 'league-numbers' AND period BETWEEN 20000000 AND {this_week} - 1 ORDER BY 1"
        );
        let before = world.sql(&past).await;
        assert_eq!(crowned.entry((server, this_week)).or_insert_with(|| before.clone()), &before);

        let board = player.send(Action::Daily(DailyKind::Numbers)).await;
        let embed = board.screen().embed.clone().unwrap();
        if board.to_string().contains("[Guess]") {
            let is_new = board.numbers().is_empty();
            assert!(!is_new || begun.insert((name, embed.title)), "a second try");
            // Some are left for later, and end after their date.
            player.play(if is_new && rng.random_ratio(1, 3) { "1234" } else { "8049" }).await;
        }
        assert_eq!(world.sql(&past).await, before);
    }
    assert!(crowned.values().filter(|weeks| !weeks.is_empty()).count() >= 6);
}

#[tokio::test]
async fn a_week_of_daily_words_can_be_won_in_every_language() {
    let world = World::new().await;
    let languages = [Language::Spanish, Language::Russian, Language::Korean, Language::Japanese];
    for (language, server) in languages.into_iter().zip(1..) {
        let options = Options { language: Some(language), ..Options::default() };
        in_server(&world.admin(), server).set(Setting::Rules(options)).await;
    }
    for _ in 0..7 {
        world.wait(DAY);
        for (language, server) in languages.into_iter().zip(1..) {
            let ada = in_server(&world.player(&language.to_string()), server);
            let game = ada.send(Action::Daily(DailyKind::Words)).await.game();
            let secret =
                world.sql(&format!("SELECT secret AS value FROM games WHERE id = {game}")).await;
            let won = ada.play(&secret[0]).await;
            won.shows("🏆 **+6**");
        }
    }
}

#[tokio::test]
async fn a_set_up_on_an_american_evening_loses_no_points_and_posts_once() {
    let world = World::new().await;
    let admin = world.admin();
    // It is already Friday in UTC.
    until(&world, LOS_ANGELES, (2027, 1, 14), 17);
    let won = solve(&admin, 1).await;
    admin.press(&won, "Post here daily").await;
    set_zone(&world, 1, LOS_ANGELES).await;
    post(&world).await.unwrap().shows("Moo #380 ");
    let settings = admin.administer(AdminAction::Settings).await;
    for label in ["Español", "20:00"] {
        admin.press(&settings, label).await;
    }
    until(&world, LOS_ANGELES, (2027, 1, 15), 21);
    assert!(post(&world).await.is_none());
    admin.send(Action::Daily(DailyKind::Words)).await.shows("English words");
    until(&world, LOS_ANGELES, (2027, 1, 16), 20);
    post(&world).await.unwrap().shows("Moo #381 ");
    solve(&admin, 1).await.shows("Moo #381 ");
    assert_eq!(league(&admin, Period::Week).await, ["#1 12 Admin"]);
}

#[tokio::test]
async fn a_post_turned_on_late_in_an_american_evening_comes_again_in_the_morning() {
    let world = World::new().await;
    let admin = world.admin();
    until(&world, LOS_ANGELES, (2027, 1, 14), 21);
    admin.press(&admin.administer(AdminAction::Settings).await, "Post here at 08:00").await;
    set_zone(&world, 1, LOS_ANGELES).await;
    post(&world).await.unwrap().shows("Moo #379 ");
    until(&world, LOS_ANGELES, (2027, 1, 15), 8);
    post(&world).await.unwrap().shows("Moo #380 ");
}
