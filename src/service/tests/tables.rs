//! Every table is in the fixture, and deletion, export and a server's purge each handle it or name
//! it as exempt. The tables come from the schema itself, so a new one fails here until it is.

use std::collections::{BTreeMap, BTreeSet};

use super::releases::{SCHEMA_15, SCHEMA_15_TIME};
use super::*;
use crate::protocol::Action;
use crate::store::TestDatabase;

/// These name no player and no server. Tombstones are hashed, and expire by themselves.
const GLOBAL: [&str; 9] = [
    "clocks",
    "dailies",
    "gateway",
    "long_outages",
    "receipts",
    "upgrading_servers",
    "shard_uptimes",
    "tombstone_key",
    "tombstones",
];
const NOT_ABOUT_PLAYERS: [&str; 6] =
    ["daily_posts", "list_sources", "live_boards", "servers", "daily_servers", "word_lists"];
/// These name their players only through `entrants` and `cup_entries`.
const KEPT_AT_DELETION: [&str; 2] = ["contests", "cups"];
/// It holds where a board is and when it is due. The game itself is exported.
const NOT_EXPORTED: [&str; 1] = ["running_games"];
/// These follow a player from server to server.
const KEPT_AT_PURGE: [&str; 5] =
    ["deletions", "hidden_players", "player_settings", "reminders", "streaks"];

type Rows = BTreeMap<String, Vec<String>>;

/// The latest release's database, in which Ada has rows in every table that is about players.
/// Fill a table that is newer than the dump here, by playing.
async fn fixture() -> World {
    let world = World::from_dump_on(TestDatabase::sqlite(), SCHEMA_15, SCHEMA_15_TIME).await;
    world.sql("INSERT INTO upgrading_servers VALUES (9, 'UTC', '', '', '', '')").await;
    world.sql("INSERT INTO gateway VALUES (1, 'wss://gateway', 1, 999, 0)").await;
    let ada = world.player("Ada");
    world.sql(&format!("INSERT INTO deletions VALUES ({}, -9, {})", ada.player.id, i64::MAX)).await;
    ada.press(&ada.send(Action::Privacy).await, "Hide me from leaderboards").await;
    ada.at(Some(1), 4).guess("12").await.refuses("4 digits");
    world.admin().administer(AdminAction::Ban(ada.player.clone())).await;
    world
}

/// Every row of every table, as text.
pub fn rows(world: &World) -> Rows {
    let sql = world.connection();
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE '_sqlx%'";
    let with_rows = |table: String| {
        let mut all = sql.prepare(&format!("SELECT * FROM {table}")).unwrap();
        (table, all.query_map([], |row| Ok(format!("{row:?}"))).unwrap().flatten().collect())
    };
    let mut tables = sql.prepare(tables).unwrap();
    tables.query_map([], |row| row.get(0)).unwrap().flatten().map(with_rows).collect()
}

fn tables_where(rows: &Rows, holds: impl Fn(&str, &[String]) -> bool) -> BTreeSet<&str> {
    rows.iter().filter(|(table, rows)| holds(table, rows)).map(|(table, _)| &**table).collect()
}

fn set_of<const N: usize>(lists: [&[&'static str]; N]) -> BTreeSet<&'static str> {
    lists.concat().into_iter().collect()
}

#[tokio::test]
async fn the_fixture_fills_every_table() {
    assert_eq!(tables_where(&rows(&fixture().await), |_, rows| rows.is_empty()), set_of([]));
}

#[tokio::test]
async fn deletion_handles_every_table() {
    let world = fixture().await;
    let ada = world.player("Ada");
    let has_ada = |rows: &[String]| rows.iter().any(|row| row.contains(&ada.player.id.to_string()));
    let before = rows(&world);
    let exempt = set_of([&GLOBAL, &NOT_ABOUT_PLAYERS, &KEPT_AT_DELETION]);
    assert_eq!(tables_where(&before, |_, rows| !has_ada(rows)), exempt);
    ada.delete_self().await;
    assert_eq!(tables_where(&rows(&world), |_, rows| has_ada(rows)), set_of([]));
}

#[tokio::test]
async fn the_export_handles_every_table() {
    let export = async |world: &World| {
        let button = Action::Export(0);
        world.player("Ada").send(button).await.to_string()
    };
    let world = fixture().await;
    let (whole, tables) = (export(&world).await, rows(&world));
    let mut unread = BTreeSet::new();
    for table in tables.keys() {
        let world = fixture().await;
        let empty_it = format!("PRAGMA foreign_keys = OFF; DELETE FROM {table}");
        world.connection().execute_batch(&empty_it).unwrap();
        if export(&world).await == whole {
            unread.insert(&**table);
        }
    }
    assert_eq!(unread, set_of([&GLOBAL, &NOT_ABOUT_PLAYERS, &NOT_EXPORTED]));
}

#[tokio::test]
async fn a_purge_handles_every_table() {
    let world = fixture().await;
    let before = rows(&world);
    for (days, present) in [(1, &[1, 2][..]), (2, &[2]), (31, &[2])] {
        world.wait(days * DAY);
        super::privacy::guild_sync(&world, present).await;
    }
    let after = rows(&world);
    let is_whole = |table: &str, rows: &[String]| rows.len() <= after[table].len();
    assert_eq!(tables_where(&before, is_whole), set_of([&GLOBAL, &KEPT_AT_PURGE]));
    let names_the_server = |row: &String| row.contains(r#""server_id": (Integer, 1)"#);
    assert!(before["games"].iter().any(names_the_server));
    assert_eq!(tables_where(&after, |_, rows| rows.iter().any(names_the_server)), set_of([]));
}
