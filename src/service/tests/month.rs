//! Five friends over some months of dailies.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::cards::solve_in;
use super::*;
use crate::common::MessageId;
use crate::service::jobs::finish_call;

async fn solve_word_in(player: &Tester<'_>, guesses: usize) -> Seen {
    let misses = ["dart", "part", "tank", "rats", "bats", "math", "path"];
    player.daily(DailyKind::Words, "BATH").await;
    player.play(&[&misses[..guesses - 1], &["bath"]].concat().join(" ")).await
}

/// All are equally good. Keen plays two puzzles, Wordy only the word, and Casual one on some days. Late
/// joins on the tenth day. Wordy has a reminder, and misses one day in every three weeks.
#[tokio::test]
async fn whoever_plays_only_the_word_wins_its_league_as_often_as_the_keenest() {
    let world = World::new().await;
    let [keen, wordy, casual, late] =
        ["Keen", "Wordy", "Casual", "Late"].map(|name| world.player(name));
    let mut rng = StdRng::seed_from_u64(1);
    world.wait(5 * DAY + 10 * MINUTE);
    assert_eq!(world.utc_day().weekday(), 0);
    world.admin().start_post(1, Some(8)).await;

    let mut crowns = BTreeMap::<_, usize>::new();
    let mut reminded = Vec::new();
    for day in 0..=84 {
        let post = world.sweep().await.posts.remove(0);
        let card = Seen::posted(&post);
        finish_call(&world.service(), post, Ok(Some(MessageId(500 + day)))).await.unwrap();
        let text = card.hides("BATH").to_string();
        let week = text.lines().find(|line| line.starts_with("👑 Last week"));
        assert_eq!(week.is_some(), day > 0 && day % 7 == 0, "{text}");
        assert_eq!(text.contains("👑 Last month"), world.utc_day().date().day() == 1);
        let word = week.and_then(|line| line.split(" · ").find(|part| part.ends_with("(word)")));
        for name in ["Keen", "Wordy"] {
            *crowns.entry(name).or_default() +=
                usize::from(word.is_some_and(|part| part.contains(name)));
        }

        solve_in(&keen, rng.random_range(4..=8)).await;
        solve_word_in(&keen, rng.random_range(4..=8)).await;
        if day % 21 != 20 {
            let won = solve_word_in(&wordy, rng.random_range(4..=8)).await;
            if day == 0 {
                wordy.press(&won, "Remind me").await;
            }
        }
        if rng.random_bool(0.4) {
            solve_in(&casual, rng.random_range(4..=8)).await;
        }
        if day >= 9 {
            solve_in(&late, rng.random_range(4..=8)).await;
        }
        world.wait(3 * HOUR);
        for reminder in world.sweep().await.reminders {
            assert_eq!(Seen::posted(&reminder).button("Word"), Action::Daily(DailyKind::Words));
            reminded.push(day);
        }
        world.wait(21 * HOUR);
    }
    println!("{crowns:?}");
    assert!(crowns.values().all(|&won| won >= 4), "{crowns:?}");
    assert_eq!(reminded, [20, 41, 62, 83]);
    wordy.stats().await.shows("Streak: **81** days");
}
