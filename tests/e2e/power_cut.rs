//! The bot runs on a disk that keeps only what was synced, and that can stall or fail.

#![cfg(target_os = "linux")]

use std::fs;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::time::sleep;

use crate::bot::{Bot, MOO, assert_outcome};
use crate::mock::eventually;

/// Copies a synced file into `disk`, as it was when its sync began. The files `stall` and `fail` are
/// switches, and `syncs` has a line for each sync.
const ON_SYNC: &str = r#"
    PATH=/usr/bin:/bin; name=$(basename "$(readlink "$0")"); echo "$name" >> syncs
    [ -f "$0" ] || exit 0
    cp "$0" "disk/$$" || exit 1
    while [ -e stall ]; do sleep 0.01; done
    [ ! -e fail ] && [ -e "$0" ] && mv "disk/$$" "disk/$name""#;

async fn bot_on_test_disk() -> Bot {
    let mut bot = Bot::running().await;
    bot.stop().await;
    bot.compile_hook("sync_hook").await;
    fs::create_dir(bot.path("disk")).unwrap();
    fs::copy(bot.path("moo.db"), bot.path("disk/moo.db")).unwrap();
    start(&mut bot).await;
    bot
}

async fn start(bot: &mut Bot) {
    let mut command = bot.command(MOO);
    bot.start_with(command.env("LD_PRELOAD", bot.path("hook.so")).env("ON_SYNC", ON_SYNC)).await;
}

async fn cut_power_and_restart(bot: &mut Bot) {
    bot.kill().await;
    for name in ["moo.db", "moo.db-wal", "moo.db-shm"] {
        fs::remove_file(bot.path(name)).ok();
        fs::copy(bot.path("disk").join(name), bot.path(name)).ok();
    }
    start(bot).await;
}

fn syncs_of_log(bot: &Bot) -> usize {
    fs::read_to_string(bot.path("syncs")).unwrap().matches("-wal").count()
}

#[tokio::test]
async fn every_move_shown_survives_a_power_cut_even_during_a_backup() {
    let (mut bot, mut rng) = (bot_on_test_disk().await, StdRng::seed_from_u64(1));
    let host = bot.discord.player("Host");
    let first =
        bot.game(&host, "start mode:channel length:6 repeats:true attempts:200", "987654").await;
    let form = host.open_form(&first).await;
    for life in 0..6 {
        let backup = bot.sql();
        backup.execute_batch("BEGIN; SELECT COUNT(*) FROM games").unwrap();
        let guesses = (0..15).map(|n| (900_000 + life * 15 + n).to_string());
        let sent: Vec<_> = guesses
            .map(|guess| (bot.discord.player("P").submit(&form, None, &guess), guess))
            .collect();
        sent[rng.random_range(0..10)].0.reply().await;
        drop(backup);
        cut_power_and_restart(&mut bot).await;
        for (_, guess) in sent.iter().filter(|(sent, _)| sent.shown().is_some()) {
            assert_eq!(bot.count(&format!("moves WHERE guess = '{guess}'")), 1, "{guess} is lost");
        }
    }
}

#[tokio::test]
async fn nothing_shows_a_move_while_its_sync_stalls_and_those_who_wait_share_the_next() {
    let bot = bot_on_test_disk().await;
    let (ada, board) = bot.player_in_game("Ada").await;
    fs::write(bot.path("stall"), "").unwrap();
    let before = syncs_of_log(&bot);
    let mut sent = vec![ada.command("guess guess:1234")];
    eventually("the commit", || (bot.count("moves") == 1).then_some(())).await;
    // One reads the move, one is refused because of it, and the others write behind it.
    sent.extend([ada.press(&board, "Keypad"), ada.command("guess guess:1234")]);
    sent.extend((0..40).map(|_| bot.discord.player("P").command("start")));
    eventually("the other commits", || (bot.count("games") == 41).then_some(())).await;
    sleep(Duration::from_millis(100)).await;
    assert!(sent.iter().all(|sent| sent.shown().is_none()));

    fs::remove_file(bot.path("stall")).unwrap();
    for sent in &sent {
        sent.reply().await;
    }
    assert!(syncs_of_log(&bot) - before < 20);
}

#[tokio::test]
async fn a_daily_post_waits_until_its_claim_is_synced() {
    let bot = bot_on_test_disk().await;
    bot.discord.state().servers.push(1);
    let posts =
        || bot.discord.state().calls.iter().filter(|call| call.contains("/channels")).count();
    let admin = bot.discord.admin_with_zone().await;
    fs::write(bot.path("stall"), "").unwrap();
    admin.command_with("moo-admin", "daily enabled:true", serde_json::json!({}));
    eventually("the claim", || (bot.count("live_boards WHERE claimed_at > 0") == 1).then_some(()))
        .await;
    sleep(Duration::from_millis(100)).await;
    assert_eq!(posts(), 0);
    fs::remove_file(bot.path("stall")).unwrap();
    eventually("the post", || (posts() == 1).then_some(())).await;
}

#[tokio::test]
async fn a_failed_sync_is_uncertain_and_the_bot_starts_again_from_the_disk() {
    let mut bot = bot_on_test_disk().await;
    let (ada, _) = bot.player_in_game("Ada").await;
    ada.guess("1234").await;
    // Another program's snapshot keeps a checkpoint from meeting the failure first.
    let reader = bot.sql();
    reader.execute_batch("BEGIN; SELECT COUNT(*) FROM games").unwrap();
    fs::write(bot.path("fail"), "").unwrap();
    ada.guess("1235").await.refuses("can’t tell whether that counted");
    fs::remove_file(bot.path("fail")).unwrap();
    assert_outcome((bot.exit_status().await, bot.log()), 74, "cannot be written");
    drop(reader);
    start(&mut bot).await;
    ada.moo("board").await.shows("1  1234");
}
