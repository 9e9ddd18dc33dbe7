//! `MOO_TEST_POSTGRES` is the URL of a server on which these may create databases.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use reqwest::Url;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{JoinHandle, JoinSet};

use crate::bot::{Bot, MOO, assert_outcome, outcome};
use crate::mock::eventually;
use crate::player::Player;

pub async fn database(test: &str) -> String {
    database_with(test, "").await
}

/// Returns the URL of a database that the next run of the same test replaces.
async fn database_with(test: &str, options: &str) -> String {
    let server = std::env::var("MOO_TEST_POSTGRES").expect("MOO_TEST_POSTGRES");
    query(&server, &format!("DROP DATABASE IF EXISTS moo_{test} WITH (FORCE)")).await;
    query(&server, &format!("CREATE DATABASE moo_{test} {options}")).await;
    let mut url = Url::parse(&server).unwrap();
    url.set_path(&format!("moo_{test}"));
    url.into()
}

pub async fn query(url: &str, sql: &str) -> Vec<String> {
    let mut connection = PgConnection::connect(url).await.unwrap();
    sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap()
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set MOO_TEST_POSTGRES"]
async fn three_processes_share_games_and_one_is_killed_with_no_move_lost_or_doubled() {
    const GAMES: usize = 3;
    const ROUNDS: usize = 60;
    let url = database("three").await;
    let first = Bot::stopped().await;
    let (discord, mut bots) = (first.discord.clone(), [first.twin(), first.twin(), first]);
    let endpoints = join_all(bots.iter_mut().map(|bot| bot.start_endpoint(&url))).await;
    let send = |game: usize, line: &str| {
        let mut sent = Player { by_gateway: false, ..discord.player("Someone") }.command(line);
        sent.payload["channel_id"] = (10 + game).to_string().into();
        sent
    };

    let dailies = [0, 1, 2].map(|game| send(game, "daily"));
    let starts = [0, 1, 2].map(|game| send(game, "start mode:channel attempts:200 repeats:true"));
    for round in [dailies, starts] {
        join_all(round.iter().zip(&endpoints).map(|(sent, endpoint)| sent.post_to(endpoint))).await;
        join_all(round.iter().map(|sent| sent.reply())).await;
    }
    assert_eq!(
        query(&url, "SELECT DISTINCT secret FROM games WHERE mode = 'daily'").await.len(),
        1
    );
    query(&url, "UPDATE games SET secret = '9999'").await;

    let guesses: Vec<_> = (0..GAMES * ROUNDS)
        .map(|n| send(n % GAMES, &format!("guess guess:{}", 9000 + n)))
        .collect();
    let process = |n: usize| &endpoints[n / GAMES % 3];
    let post =
        |range: std::ops::Range<usize>| join_all(range.map(|n| guesses[n].post_to(process(n))));
    let last_round = guesses.len() - 3 * GAMES;
    let killing = async {
        let answered = |n: &usize| process(*n) == &endpoints[0] && guesses[*n].shown().is_some();
        eventually("some answers", || {
            ((0..guesses.len()).filter(answered).count() >= 5).then_some(())
        })
        .await;
        bots[0].kill().await;
    };
    tokio::join!(post(0..last_round), killing);
    post(last_round..guesses.len()).await;
    join_all(
        (0..guesses.len()).filter(|&n| process(n) != &endpoints[0]).map(|n| guesses[n].reply()),
    )
    .await;

    // Every row that a player was shown is stored as it was shown.
    let moves = "SELECT number || ' ' || guess FROM moves";
    let stored = BTreeSet::from_iter(query(&url, moves).await);
    for text in guesses.iter().filter_map(|sent| sent.shown()).map(|board| board.text()) {
        let rows = text
            .lines()
            .filter(|line| line.contains(" bull"))
            .map(|row| row.split('`').nth(1).unwrap());
        for row in rows.map(|row| row.split_whitespace().take(2).collect::<Vec<_>>().join(" ")) {
            assert!(stored.contains(&row), "{row}");
        }
    }
    assert!(stored.len() < guesses.len());

    // Delivered again, what the dead process missed is played, and nothing else.
    for sent in &guesses {
        sent.post_to(&endpoints[1]).await;
    }
    bots[1].stop().await;
    for (game, rounds) in query(
        &url,
        "SELECT string_agg(number::text, ' ' ORDER BY number) FROM moves GROUP BY game_id",
    )
    .await
    .iter()
    .enumerate()
    {
        assert_eq!(
            *rounds,
            (1..=ROUNDS).map(|round| round.to_string()).collect::<Vec<_>>().join(" "),
            "game {game}"
        );
    }
    assert_eq!(query(&url, "SELECT DISTINCT guess FROM moves").await.len(), guesses.len());
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set MOO_TEST_POSTGRES"]
async fn an_imported_game_carries_on() {
    let url = database("import").await;
    let mut bot = Bot::running().await;
    let (ada, board) = bot.player_in_game("A \"quoted\", \\N name").await;
    ada.guess("1234").await;
    bot.discord.admin().administer("hints enabled:false").await;
    let run = async |bot: &Bot, arguments: &[&str]| {
        outcome(bot.command(MOO).env("DATABASE_URL", &url).args(arguments)).await
    };
    assert_outcome(run(&bot, &["import", "moo.db"]).await, 65, "Stop it first");
    bot.stop().await;
    assert_outcome(bot.run(&["import", "moo.db"]).await, 2, "set DATABASE_URL");
    assert_outcome(run(&bot, &["doctor"]).await, 0, "will be created");
    assert_outcome(run(&bot, &["import", "moo.db"]).await, 0, "Copied and verified");
    assert_outcome(run(&bot, &["import", "moo.db"]).await, 65, "already holds");
    assert_outcome(run(&bot, &["doctor"]).await, 0, "games: 1");
    assert_outcome(run(&bot, &["backup", "copy"]).await, 2, "pg_dump");
    assert_outcome(run(&bot, &["restore", "moo.db"]).await, 2, "pg_restore");

    bot.start_with(bot.command(MOO).env("DATABASE_URL", &url)).await;
    ada.moo("hint").await.refuses("no hints");
    ada.fill(&board, "Guess", "8049").await.shows("Solved in 2").shows("quoted");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set MOO_TEST_POSTGRES"]
async fn an_import_that_does_not_read_back_leaves_nothing() {
    let url = database("mismatch").await;
    let mut bot = Bot::stopped().await;
    bot.start_with(bot.command(MOO).env("DATABASE_URL", &url)).await;
    bot.stop().await;
    query(&url, "CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.name = ''x''; RETURN NEW; END'").await;
    query(
        &url,
        "CREATE TRIGGER spoil BEFORE INSERT ON names FOR EACH ROW EXECUTE FUNCTION spoil()",
    )
    .await;
    bot.start().await;
    bot.player_in_game("Ada").await;
    bot.stop().await;
    assert_outcome(
        outcome(bot.command(MOO).env("DATABASE_URL", &url).args(["import", "moo.db"])).await,
        65,
        "names differs",
    );
    assert!(query(&url, "SELECT secret FROM games").await.is_empty());
}

/// Stands for the server, so that a test can take it away from one bot alone.
fn relay(listener: TcpListener, server: String) -> JoinHandle<()> {
    tokio::spawn(async move {
        let mut connections = JoinSet::new();
        loop {
            let (mut client, mut upstream) =
                (listener.accept().await.unwrap().0, TcpStream::connect(&server).await.unwrap());
            connections.spawn(async move {
                tokio::io::copy_bidirectional(&mut client, &mut upstream).await
            });
        }
    })
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set MOO_TEST_POSTGRES"]
async fn while_the_server_is_away_players_are_told_and_then_play_goes_on() {
    let mut url = Url::parse(&database("away").await).unwrap();
    let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    url.set_ip_host(address.ip()).and(url.set_port(Some(address.port()))).unwrap();
    let relaying = relay(listener, server.clone());
    let mut bot = Bot::stopped().await;
    bot.start_with(bot.command(MOO).env("DATABASE_URL", url.as_str())).await;
    let ada = bot.discord.player("Ada");
    ada.moo("start length:6").await;

    relaying.abort();
    relaying.await.ok();
    ada.guess("123456").await.refuses("wasn’t played");
    url.set_password(Some("hunter2")).unwrap();
    let (status, said) = outcome(bot.command(MOO).env("DATABASE_URL", url.as_str())).await;
    assert!(
        status == 75 && said.contains("server is running") && !said.contains("hunter2"),
        "{said}"
    );

    // No real server is back within the moment for which the pool trusts a connection.
    tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    let _relaying = relay(TcpListener::bind(address).await.unwrap(), server);
    ada.guess("123456").await.shows("1  123456");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set MOO_TEST_POSTGRES"]
async fn a_database_that_cannot_hold_every_name_is_refused() {
    let url = database_with("latin", "TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'").await;
    let bot = Bot::stopped().await;
    let refused = outcome(bot.command(MOO).env("DATABASE_URL", &url)).await;
    assert_outcome(refused, 78, "its encoding is LATIN1");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set MOO_TEST_POSTGRES"]
async fn an_extensions_table_is_no_other_programs() {
    let (bot, url) = (Bot::stopped().await, database("extension").await);
    let doctor = async || outcome(bot.command(MOO).env("DATABASE_URL", &url).arg("doctor")).await;
    query(&url, "CREATE TABLE spatial_ref_sys (srid INTEGER)").await;
    assert_outcome(doctor().await, 1, "another program");
    query(&url, "ALTER EXTENSION plpgsql ADD TABLE spatial_ref_sys").await;
    assert_outcome(doctor().await, 1, "its tables will be created");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set MOO_TEST_POSTGRES"]
async fn play_recovers_from_a_column_that_a_newer_process_adds() {
    let url = database("column").await;
    let mut bot = Bot::stopped().await;
    bot.start_with(bot.command(MOO).env("DATABASE_URL", &url)).await;
    let ada = bot.discord.player("Ada");
    ada.moo("start length:6").await;

    let play = async || {
        for _ in 0..8 {
            ada.guess("1").await;
        }
    };
    play().await;
    query(&url, "ALTER TABLE servers ADD COLUMN newer BIGINT").await;
    // Each connection can fail once.
    play().await;
    for guess in ["123456", "234567", "345678", "456789", "567891", "678912"] {
        ada.guess(guess).await.shows(guess);
    }
}
