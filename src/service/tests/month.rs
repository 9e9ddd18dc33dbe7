//! Five friends over some months of dailies.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::cards::solve_in;
use super::*;
use crate::common::{MessageId, Zone};
use crate::rules::{Code, Spelling};
use crate::service::jobs::finish_call;
use crate::solver::{Candidates, Position, assist};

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

/// Plays a daily to its end. With `has_assist` the player obeys only the colours, and otherwise
/// every clue.
async fn play_out(
    player: &Tester<'_>,
    kind: DailyKind,
    has_assist: bool,
    rng: &mut StdRng,
) -> bool {
    let mut board = player.open_daily(kind).await;
    let Action::GuessForm(game) = board.screen().buttons[0][0].action else { panic!("{board}") };
    while board.screen().buttons[0][0].action == Action::GuessForm(game) {
        let clues = player.world.service().clues(game).await.unwrap().unwrap();
        let position = Position::new(&clues, Candidates::Secrets);
        let mut open = position.fitting().to_vec();
        if has_assist {
            let colours = assist::proven(&position);
            let obeys = |code: &Code| {
                let has = |letter: &String| code.letters().any(|own| own == letter);
                code.letters()
                    .zip(&colours.places)
                    .all(|(own, placed)| placed.as_ref().is_none_or(|placed| placed == own))
                    && colours.present.iter().all(has)
                    && !colours.absent.iter().any(has)
                    && clues.list().iter().all(|clue| clue.guess != *code)
            };
            open = clues.rules().secrets().filter(obeys).collect();
        }
        player.world.wait(20 * SECOND);
        board = player
            .send_from(
                Some(board.source),
                guess(Target::Game(game), &open.choose(rng).unwrap().to_string()),
            )
            .await;
    }
    board.to_string().contains("Solved")
}

/// Run it with `--nocapture` to read their mornings.
#[tokio::test]
async fn five_friends_all_have_a_place_on_the_card_in_a_server_and_in_a_group_dm() {
    use DailyKind::*;
    for is_group in [false, true] {
        let (world, rng) = (World::new().await, &mut StdRng::seed_from_u64(1));
        let friends = [
            ("Keen", &[Numbers, Words, Logic][..]),
            ("Wordy", &[Words]),
            ("Logan", &[Logic]),
            ("Casual", &[Numbers]),
            ("Missy", &[Numbers]),
        ]
        .map(|(name, kinds)| {
            (name, kinds, if is_group { world.player(name).in_group() } else { world.player(name) })
        });
        let casual = &friends[3].2;
        casual.press(&casual.open_daily(Numbers).await, "Assist").await;
        let (mut played, mut casual_wins) = (Vec::new(), 0);
        for day in 0..28 {
            let card = friends[0].2.send(Action::Today).await.to_string();
            println!(
                "{}\n",
                Vec::from_iter(card.lines().filter(|line| !line.starts_with(['(', '[', '<'])))
                    .join("\n")
            );
            let yesterday =
                card.lines().find(|line| line.starts_with("Yesterday")).unwrap_or_default();
            assert!(played.drain(..).all(|name| yesterday.contains(name)), "{card}");
            for (name, kinds, friend) in friends
                .iter()
                .filter(|friend| friend.0 != "Missy" || [0, 1, 4, 9, 10].contains(&(day % 12)))
            {
                for &kind in *kinds {
                    let has_won = play_out(friend, kind, *name == "Casual", rng).await;
                    casual_wins += usize::from(has_won && *name == "Casual");
                }
                played.push(*name);
            }
            world.wait(Zone::UTC.end(world.utc_day()).since(world.now()) + 8 * HOUR);
        }
        assert!(casual_wins >= 27, "{casual_wins}");
    }
}
