//! The process dies, or the database misbehaves.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::time::sleep;

use crate::bot::{Bot, MOO, assert_outcome, outcome};

#[tokio::test]
async fn every_move_shown_survives_kill_9_at_any_moment() {
    let (mut bot, mut rng) = (Bot::running().await, StdRng::seed_from_u64(1));
    let host = bot.discord.player("Host");
    let first =
        bot.game(&host, "start mode:channel length:6 repeats:true attempts:200", "987654").await;
    let form = host.open_form(&first).await;
    for life in 0..10 {
        let guesses = (0..15).map(|n| (900_000 + life * 15 + n).to_string());
        let sent: Vec<_> = guesses
            .map(|guess| (bot.discord.player("P").submit(&form, None, &guess), guess))
            .collect();
        sent[rng.random_range(0..5)].0.reply().await;
        sleep(Duration::from_micros(rng.random_range(0..3000))).await;
        bot.kill().await;
        bot.start().await;
        for (_, guess) in sent.iter().filter(|(sent, _)| sent.shown().is_some()) {
            assert_eq!(bot.count(&format!("moves WHERE guess = '{guess}'")), 1);
        }
    }
    let number = bot.count("moves") + 1;
    assert_eq!(bot.count(&format!("moves WHERE number >= {number}")), 0, "a number is missing");
    assert_eq!(host.open_form(&first).await["title"], format!("Guess {number}"));
}

#[tokio::test]
async fn sigterm_finishes_the_requests_in_flight() {
    let mut bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    let lock = bot.sql();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let sent = ada.command("guess guess:1234");
    sent.callback().await;
    bot.signal("TERM").await;
    bot.until_logged("stopping").await;
    drop(lock);
    assert_eq!(bot.exit_status().await, 0);
    assert!(!sent.shown().unwrap().shows("1  1234").is_private);
}

#[tokio::test]
async fn a_locked_database_defers_and_each_reply_keeps_its_audience() {
    let bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    let (bo, bos_board) = bot.player_in_game("Bo").await;
    let cy = bot.discord.player("Cy");
    bot.game(&cy, "start private:true", "8049").await;

    let lock = bot.sql();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let form = bo.open_form(&bos_board).await;
    let sent = [
        ada.command("guess guess:1234"),
        ada.command("guess guess:1235"),
        ada.command("guess guess:11"),
        bo.submit(&form, Some(&bos_board), "5678"),
        bo.submit(&form, Some(&bos_board), "22"),
        cy.command("guess guess:1234"),
    ];
    sleep(Duration::from_secs(5)).await;
    for sent in &sent {
        assert!(
            matches!(sent.callback().await["type"].as_u64(), Some(5 | 6)) && sent.shown().is_none()
        );
    }
    drop(lock);

    let [_, second, slip, by_form, slip_by_form, private] = &sent;
    let second = second.public_reply().await;
    slip.reply().await.refuses("has 2");
    slip_by_form.reply().await.refuses("has 2");
    assert!(private.reply().await.shows("1  1234").is_private);
    bot.discord
        .until_only(&[by_form.reply().await.shows("1  5678"), second.shows("2  1235")])
        .await;
    bot.discord.until_only(&[&bos_board, &ada.guess("1236").await]).await;
    assert_eq!(bot.count("moves"), 5);
}

#[tokio::test]
async fn a_lock_that_never_lifts_gets_an_honest_refusal() {
    let bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    let lock = bot.sql();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    ada.guess("1234").await.refuses("wasn’t played");
    drop(lock);
    ada.guess("1235").await.shows("1  1235");
}

#[tokio::test]
async fn on_a_full_disk_answers_and_stored_games_agree() {
    let mut bot = Bot::running().await;
    bot.stop().await;
    // A cap on file size makes writes fail as a full disk does.
    bot.start_with(bot.command("/bin/sh").args([
        "-c",
        "trap '' XFSZ; ulimit -f 1600; exec \"$0\"",
        MOO,
    ]))
    .await;
    let host = bot.discord.player("Host");
    bot.game(&host, "start mode:channel length:6 repeats:true attempts:200", "987654").await;
    let (mut played, mut refused) = (0, 0);
    for guess in 900_000..900_060 {
        let reply = bot.discord.player("P").guess(&guess.to_string()).await;
        if reply.is_private {
            reply.refuses("can’t save");
            refused += 1;
        } else {
            played += 1;
            reply.shows(&format!("`{played} "));
        }
    }
    assert!(played > 0 && refused > 0, "{played} played, {refused} refused");
    host.moo("stats").await.shows("No finished games");
    bot.kill().await;
    bot.start().await;
    assert_eq!(bot.count("moves"), played);
    host.guess("987654").await.shows("Solved");
}

#[tokio::test]
async fn a_read_only_database_is_refused_at_start() {
    const NOBODY: u32 = 65534;
    let mut bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    ada.guess("1234").await;
    bot.stop().await;
    fs::set_permissions(bot.path("moo.db"), Permissions::from_mode(0o444)).unwrap();

    // Root may write any file, and another user may be unable to reach the build folder.
    assert_outcome(outcome(bot.command("/bin/cp").args([MOO, "moo"])).await, 0, "");
    let mut command = bot.command(bot.path("moo"));
    if fs::metadata(bot.path("moo")).unwrap().uid() == 0 {
        for entry in fs::read_dir(bot.path(""))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .chain([bot.path("")])
        {
            std::os::unix::fs::chown(entry, Some(NOBODY), None).unwrap();
        }
        command.uid(NOBODY);
    }
    assert_outcome(outcome(&mut command).await, 74, "cannot be written");
    assert_outcome(outcome(command.arg("doctor")).await, 1, "FAIL  database");
    assert_eq!(bot.count("moves"), 1);
}

#[tokio::test]
async fn a_fault_gets_an_apology_with_a_reference_that_is_in_the_log() {
    let bot = Bot::running().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    bot.sql().execute("UPDATE games SET kind = 'colours'", []).unwrap();
    let apology = ada.guess("1234").await;
    apology.refuses(&format!("`{}`", apology.origin));
    assert!(bot.log().contains(&format!("reference={}", apology.origin)));
    bot.discord.player("Bo").moo("start").await.shows("Bo’s game");
}

#[tokio::test]
async fn a_database_that_cannot_be_trusted_is_refused_and_left_untouched() {
    let mut bot = Bot::running().await;
    bot.player_in_game("Ada").await;
    bot.stop().await;
    let sound = fs::read(bot.path("moo.db")).unwrap();
    let altered = |sql| {
        fs::write(bot.path("moo.db"), &sound).unwrap();
        bot.sql().execute_batch(sql).unwrap();
        fs::read(bot.path("moo.db")).unwrap()
    };
    let mut scribbled = sound.clone();
    scribbled[sound.len() - 4096..].fill(0xab);
    for (bytes, cause) in [
        (
            altered("INSERT INTO _sqlx_migrations VALUES (9000, 'later', 0, 1, x'00', 0)"),
            "newer release",
        ),
        (altered("DROP TABLE _sqlx_migrations"), "not a Moo database"),
        (scribbled, "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (b"a letter to the editor".repeat(100), "damaged"),
        (b"x".to_vec(), "damaged"),
    ] {
        fs::write(bot.path("moo.db"), &bytes).unwrap();
        let identifies = bot.discord.state().identifies;
        assert_outcome(bot.run(&[]).await, 65, cause);
        assert!(
            fs::read(bot.path("moo.db")).unwrap() == bytes
                && bot.discord.state().identifies == identifies
        );
    }
}

/// The benchmarks are too slow to run with the tests, so a migration could break them unseen.
#[tokio::test]
async fn the_benchmarks_histories_fit_the_schema() {
    for script in [
        include_str!("../../benches/service/crowd.sql").replace("i < 1000000", "i < 3"),
        include_str!("../../benches/service/large_server.sql").replace("$DAYS", "(9, 2, 1)"),
    ] {
        let mut bot = Bot::running().await;
        bot.stop().await;
        let values = ["$MONTH", "$WEEK", "$PLAYERS", "$FIRST", "$TODAY", "$NOW"].iter().zip(1..);
        let script = values.fold(script, |sql, (name, n)| sql.replace(name, &n.to_string()));
        bot.sql().execute_batch(&script).unwrap();
        assert!(bot.count("standings") > 0);
    }
}
