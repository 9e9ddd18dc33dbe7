//! Settings, doctor, backups and metrics.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};

use serde_json::json;

use crate::bot::{Bot, MOO, assert_outcome, outcome};
use crate::mock::{Fault, State, TOKEN};

#[tokio::test]
async fn an_env_file_from_a_windows_editor_starts_the_bot() {
    let mut bot = Bot::stopped().await;
    let text = format!(
        "\u{feff}DISCORD_TOKEN = \"Bot {TOKEN}\" \r\nDATABASE_URL=sqlite://my games/moo.db\r\n"
    );
    fs::write(bot.path(".env"), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    bot.start_with(bot.command(MOO).env_remove("DISCORD_TOKEN")).await;
    assert!(bot.path("my games/moo.db").exists());
}

#[tokio::test]
async fn a_bad_setting_is_named() {
    let bot = Bot::stopped().await;
    for (name, value, cause) in [
        ("DISCORD_TOKEN", "", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN", "1200000000000000001", "application id"),
        ("DATABASE_URL", "mysql://me:mock.bot.token@host/moo", "must name a SQLite file"),
        ("MOO_METRICS_LISTEN", "9100", "address and port"),
        (
            "MOO_METRICS_LISTEN",
            bot.discord.url.trim_start_matches("http://"),
            "Choose another address",
        ),
        ("MOO_LOG", "loud", "MOO_LOG must be"),
    ] {
        assert_outcome(outcome(bot.command(MOO).env(name, value)).await, 78, cause);
    }
}

#[tokio::test]
async fn a_discord_that_is_down_at_start_has_its_own_exit_status() {
    let bot = Bot::stopped().await;
    (0..5).for_each(|_| bot.discord.fail_next("/applications/@me", Fault::Status(503)));
    assert_outcome(bot.run(&[]).await, 69, "Discord answered 503");
}

#[tokio::test]
async fn doctor_gives_a_remedy_for_each_failure() {
    let mut bot = Bot::stopped().await;
    assert_outcome(
        bot.run(&["doctor"]).await,
        1,
        "FAIL  commands: none are registered. Start `moo` once.",
    );
    assert_eq!(fs::read_dir(bot.path("")).unwrap().count(), 0);

    bot.start().await;
    assert_outcome(bot.run(&["doctor"]).await, 0, "ok    commands");
    bot.discord.state().commands[0]["options"][0]["options"][0]["choices"]
        .as_array_mut()
        .unwrap()
        .pop();
    assert_outcome(bot.run(&["doctor"]).await, 1, "Start `moo` to update them");

    let (_, report) = outcome(
        bot.command(MOO)
            .arg("doctor")
            .env("DISCORD_TOKEN", "a.wrong.one")
            .env("DATABASE_URL", "sqlite://log"),
    )
    .await;
    assert!(
        report.contains("get a new one")
            && report.contains("moo restore")
            && !report.contains("a.wrong.one"),
        "{report}"
    );
}

#[tokio::test]
async fn doctor_changes_nothing_even_where_a_start_would() {
    let bot = Bot::stopped().await;
    bot.sql().execute_batch(include_str!("../../src/service/tests/fixtures/schema-2.sql")).unwrap();
    fs::write(bot.path(".env"), "MOO_LOG = warn\r\n").unwrap();
    let files = || {
        let paths = fs::read_dir(bot.path("")).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect::<BTreeMap<_, _>>()
    };
    let before = files();
    assert_outcome(bot.run(&["doctor"]).await, 1, "is sound and writable; games: 3");
    assert!(files() == before, "{:?}", files().keys());
    let calls = bot.discord.state().calls.clone();
    assert!(!calls.is_empty() && calls.iter().all(|call| call.starts_with("GET")), "{calls:?}");
}

#[tokio::test]
async fn a_game_that_was_backed_up_live_and_restored_can_be_finished() {
    let mut bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    ada.guess("1234").await;
    let report = bot.run(&["backup", "it's a backup.db"]).await;
    assert!(report.1.contains(bot.path("moo.db").canonicalize().unwrap().to_str().unwrap()));
    assert_outcome(report, 0, "Games in it: 1, last played on 20");
    assert_outcome(bot.run(&["backup", "it's a backup.db"]).await, 2, "exists already");
    assert_outcome(bot.run(&["restore", "it's a backup.db"]).await, 2, "Stop it first");
    ada.guess("1235").await;
    bot.kill().await;

    assert_outcome(
        bot.run(&["restore", "log"]).await,
        65,
        "log cannot be restored, and nothing was changed",
    );
    assert_outcome(bot.run(&["restore", "missing.db"]).await, 65, "no such file");
    let (status, report) = bot.run(&["restore", "it's a backup.db"]).await;
    assert_eq!(status, 0, "{report}");
    let replaced = report.trim_end().trim_end_matches('.').rsplit(' ').next().unwrap();
    let replaced = rusqlite::Connection::open(bot.path(replaced)).unwrap();
    assert_eq!(replaced.query_one("SELECT COUNT(*) FROM moves", [], |row| row.get(0)), Ok(2));

    bot.start().await;
    ada.guess("8049").await.shows("Solved in 2");
}

#[tokio::test]
async fn metrics_and_health_are_served() {
    let mut bot = Bot::stopped().await;
    bot.start_with(bot.command(MOO).env("MOO_METRICS_LISTEN", "127.0.0.1:0")).await;

    let (ada, _) = bot.player_in_game("Ada").await;
    bot.discord.fail_next("/callback", Fault::Status(502));
    ada.guess("11").await;
    bot.until_logged("Refused").await;
    bot.until_logged("gateway connected").await;
    assert_eq!(bot.monitor("/healthz").await.status(), 200);
    let metrics = bot.monitor("/metrics").await.text().await.unwrap();
    for line in [
        r#"moo_interactions_total{command="start",outcome="ok"} 1"#,
        r#"moo_interactions_total{command="guess",outcome="refused"} 1"#,
        r#"moo_discord_errors_total{status="502"} 1"#,
        "moo_reply_seconds_count 2",
        "moo_running_games 1",
    ] {
        assert!(metrics.contains(line), "no {line} in:\n{metrics}");
    }
}

#[tokio::test]
async fn commands_are_registered_only_when_they_change_and_others_are_kept() {
    let mut bot = Bot::stopped().await;
    bot.discord.state().commands = vec![json!({ "name": "launch", "type": 4, "handler": 2 })];
    for (has_changed, puts) in [(false, 1), (false, 1), (true, 2)] {
        if has_changed {
            bot.discord.state().commands[0]["options"][0]["description_localizations"]["ru"] =
                json!("old");
        }
        bot.start().await;
        bot.stop().await;
        let mut state = bot.discord.state();
        assert_eq!(state.calls.iter().filter(|call| call.starts_with("PUT")).count(), puts);
        assert_eq!(state.commands[2]["name"], "launch");
        // Discord adds fields of its own, and leaves out the empty ones.
        state.commands[0]["version"] = json!("7");
        state.commands[0]["options"][0].as_object_mut().unwrap().remove("choices");
    }
}

#[tokio::test]
async fn the_bot_serves_while_registering_has_to_wait() {
    for (wait, is_registered) in [(400.0, false), (7.0, true)] {
        let mut bot = Bot::stopped().await;
        bot.discord.fail_next("PUT", Fault::Limited(wait));
        bot.start().await;
        bot.discord.player("Ada").moo("start").await.shows("Ada’s game");
        let is_so = |state: &State| (state.commands.is_empty() != is_registered).then_some(());
        bot.discord.until("the commands", is_so).await;
    }
}

#[tokio::test]
async fn a_restored_database_keeps_the_owner_and_mode_of_the_one_that_it_replaces() {
    let mut bot = Bot::running().await;
    bot.stop().await;
    assert_outcome(bot.run(&["backup", "copy.db"]).await, 0, "verified");
    fs::remove_file(bot.path("moo.db-lock")).unwrap();
    fs::set_permissions(bot.path("moo.db"), fs::Permissions::from_mode(0o640)).unwrap();
    // This takes effect where the tests run as root, as a restore under sudo does.
    std::os::unix::fs::chown(bot.path("moo.db"), Some(65534), Some(65533)).ok();
    let access = |name| {
        fs::metadata(bot.path(name)).map(|file| (file.uid(), file.gid(), file.mode())).unwrap()
    };
    let before = access("moo.db");
    assert_outcome(bot.run(&["restore", "copy.db"]).await, 0, "Restored");
    assert_eq!((access("moo.db"), access("moo.db-lock").0), (before, before.0));
}

#[tokio::test]
async fn a_misspelled_setting_is_named_and_starts_no_empty_database() {
    let mut bot = Bot::stopped().await;
    fs::write(bot.path(".env"), "DATABSE_URL=sqlite://real.db\nMOO_TEST_POSTGRES=other\n").unwrap();
    let named = "DATABSE_URL is not one of Moo's settings. If you meant DATABASE_URL";
    assert_outcome(bot.run(&["doctor"]).await, 1, named);
    assert_outcome(bot.run(&[]).await, 78, named);
    assert!(!bot.path("moo.db").exists());

    fs::write(bot.path(".env"), "moo_shards=0/1\nMOO_TEST_POSTGRES=other\n").unwrap();
    bot.start_with(bot.command(MOO).env("MOO_METRIC_LISTEN", "x")).await;
    let log = bot.log();
    assert!(log.contains("meant MOO_SHARDS") && log.contains("meant MOO_METRICS_LISTEN"), "{log}");
    assert_eq!(log.matches("warning").count(), 2);
}

#[tokio::test]
async fn a_file_named_by_a_flag_is_read_as_dot_env_is() {
    let mut bot = Bot::stopped().await;
    assert_outcome(bot.run(&["serve", "--env-file", "moo.env"]).await, 78, "no such file");
    fs::write(bot.path("moo.env"), "export DATABASE_URL=\"sqlite://main.db\" # main\n").unwrap();
    bot.start_with(bot.command(MOO).args(["--env-file", "moo.env"])).await;
    assert!(bot.path("main.db").exists());
}

#[tokio::test]
async fn a_token_that_everyone_can_read_is_made_private_at_start() {
    let mut bot = Bot::stopped().await;
    let file = bot.path(".env");
    fs::write(&file, format!("DISCORD_TOKEN={TOKEN}")).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o644)).unwrap();
    assert_outcome(bot.run(&["doctor"]).await, 1, "chmod 600");
    bot.start().await;
    assert_eq!(fs::metadata(&file).unwrap().mode() & 0o777, 0o600);
}
