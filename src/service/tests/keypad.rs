//! Typing a number on buttons.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::modes::DailyKind;
use crate::protocol::Request;
use crate::store::StoreError;

#[tokio::test]
async fn a_whole_game_needs_no_keyboard_and_survives_restarts() {
    let world = World::always_restarting().await;
    let ada = world.player("Ada");
    let keypad = ada.press(&ada.start().await, "Keypad").await;
    assert!(keypad.source.is_private);
    ada.tap(&keypad, "1 2 7 ⌫").await.shows("`1 2 _ _`");
    assert_eq!(ada.board().await.numbers(), [0; 0]);

    let played = ada.tap(&keypad, "3 5 Enter").await;
    assert!(played.shows("`_ _ _ _`").shows("[1🚫][2🚫][3🚫]\n[4][5🚫][6]").is_edit());
    assert_eq!(redrawn(&world).await.numbers(), [1]);
    ada.tap(&keypad, "8 0 4 9 Enter").await.shows("Solved in 2 guesses").shows("[Play again]");
    ada.tap(&keypad, "1").await.shows("Solved in 2 guesses");
    ada.tap(&keypad, "Enter").await.shows("Solved in 2 guesses");
    assert_eq!(world.sql("SELECT taps AS value FROM scratchpads").await, [""; 0]);
}

#[tokio::test]
async fn a_forbidden_digit_is_ignored_and_a_refused_guess_is_kept() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let keypad = ada.press(&ada.start().await, "Keypad").await;
    ada.tap(&keypad, "0").await.shows("can’t start with 0").shows("`_ _ _ _`");
    ada.tap(&keypad, "1 1").await.shows("1 is there already").shows("`1 _ _ _`");
    ada.tap(&keypad, "Enter").await.shows("that has 1").shows("`1 _ _ _`");
    ada.tap(&keypad, "2 3 4 5").await.shows("No room for 5").shows("`1 2 3 4`");
    assert_eq!(ada.tap(&keypad, "Enter").await.numbers(), [1]);
    ada.tap(&keypad, "Enter").await.hides("⚠️");
    ada.tap(&keypad, "1 2 3 4 Enter").await.shows("already played").shows("`1 2 3 4`");
}

/// Each guess is typed with slips. Its taps then arrive shuffled and some twice, all from the first
/// keypad, and with the first digit of the next guess ahead of Enter.
#[tokio::test]
async fn stale_late_and_repeated_taps_play_what_was_typed() {
    let world = World::new().await;
    for seed in 0..12 {
        let (ada, mut rng) =
            (world.player("Ada").at(Some(1), 100 + seed), StdRng::seed_from_u64(seed as u64));
        let keypad = ada.press(&ada.start().await, "Keypad").await;
        let request =
            |key: &str| Request { source: Some(keypad.source), ..ada.request(keypad.button(key)) };
        let guesses = ["1234", "5609", "7840"];
        let mut groups: Vec<Vec<Request>> = Vec::new();
        for guess in guesses {
            let mut keys = Vec::new();
            for digit in guess.chars().map(String::from) {
                for _ in 0..*[0, 0, 1, 2].choose(&mut rng).unwrap() {
                    keys.extend([digit.clone(), "⌫".to_owned()]);
                }
                keys.push(digit);
            }
            groups.push(keys.iter().map(|key| request(key)).collect());
            groups.push(vec![request("Enter")]);
        }
        for next in [2, 4] {
            let early = groups[next].remove(0);
            groups[next - 2].push(early);
        }
        let mut delivered: Vec<Request> = Vec::new();
        for mut group in groups {
            while !group.is_empty() {
                let tap = group.swap_remove(rng.random_range(0..group.len()));
                world.handle(&tap).await.unwrap();
                delivered.push(tap);
                if rng.random_bool(0.3) {
                    let again = world.handle(delivered.choose(&mut rng).unwrap()).await;
                    assert!(matches!(again, Err(StoreError::Duplicate)), "seed {seed}");
                }
            }
        }
        let board = ada.board().await;
        assert_eq!(board.numbers(), [1, 2, 3], "seed {seed}");
        for (round, guess) in (1..).zip(guesses) {
            board.shows(&format!("{round}  {guess}"));
        }
    }
}

#[tokio::test]
async fn endless_tapping_keeps_the_digits_and_a_short_row() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let keypad = ada.press(&ada.start().await, "Keypad").await;
    ada.tap(&keypad, &format!("7 2 {}4", "5 ⌫ ".repeat(70))).await.shows("`7 2 4 _`");
    assert!(world.sql("SELECT taps AS value FROM scratchpads").await[0].split(' ').count() <= 64);
}

#[tokio::test]
async fn each_player_of_a_shared_game_has_a_keypad_of_their_own() {
    let world = World::new().await;
    let (ada, bob) = (world.player("Ada"), world.player("Bob"));
    let board = ada.start_shared().await;
    let (hers, his) = (ada.press(&board, "Keypad").await, bob.press(&board, "Keypad").await);
    ada.tap(&hers, "1 2").await;
    assert_eq!(bob.tap(&his, "5 6 7 8 Enter").await.numbers(), [1]);
    assert_eq!(ada.tap(&hers, "3").await.shows("`1 2 3 _`").numbers(), [1]);
    bob.press(&ada.start().await, "Keypad").await.refuses("Ada’s game");

    let host = ada.at(Some(1), 99);
    host.press(&host.host("2759").await, "Keypad").await.refuses("You set this secret");
}

#[tokio::test]
async fn a_board_that_can_no_longer_be_edited_is_posted_anew() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let keypad = ada.press(&ada.start_shared().await, "Keypad").await;
    world.wait(20 * MINUTE);
    let played = ada.tap(&keypad, "1 2 3 4 Enter").await;
    assert!(played.is_edit() && played.reply.board.is_none());
    played.shows("(public)\n== 🐮 Numbers · channel game");
}

#[tokio::test]
async fn duels_races_and_logic_puzzles_have_a_keypad() {
    let world = World::new().await;
    let (ada, bob) = (world.player("Ada"), world.player("Bob"));
    let duel = ada.duel(&bob).await;
    let (hers, his) = (ada.press(&duel, "Keypad").await, bob.press(&duel, "Keypad").await);
    ada.tap(&hers, "8 0 4 9 Enter").await.shows("not your turn").shows("`8 0 4 9`");
    assert_eq!(bob.tap(&his, "1 2 3 4 Enter").await.hides("2759").numbers(), [1]);
    ada.tap(&hers, "Enter").await.shows("Ada wins");

    let race = ada.race(&[&bob]).await;
    let keypad = bob.press(&race, "Keypad").await;
    bob.tap(&keypad, "8 0 4 9 Enter").await.shows("Solved on the first guess");
    world.player("Cy").press(&race, "Keypad").await.refuses("not in this one");

    let puzzle = ada.open_daily(DailyKind::Logic).await;
    let secret = world.sql("SELECT secret AS value FROM dailies").await.remove(0);
    let keys: Vec<_> = secret.chars().map(String::from).collect();
    let keypad = ada.press(&puzzle, "Keypad").await;
    ada.tap(&keypad, &(keys.join(" ") + " Enter")).await.shows("Solved in");
}

#[tokio::test]
async fn the_keypad_setting_follows_its_player() {
    let world = World::always_restarting().await;
    let (ada, bob) = (world.player("Ada"), world.player("Bob"));
    let settings = ada.press(&ada.send(Action::Settings).await, "Always use the keypad").await;
    let in_dm = ada.at(None, 50);
    in_dm.press(&in_dm.start().await, "Guess").await.shows("[⌫][0][Enter]");
    ada.press(&ada.start_solo("BATH").await, "Guess").await.shows("(form)");
    bob.press(&bob.start().await, "Guess").await.shows("(form)");
    ada.press(settings.shows("keypad · **On**"), "Use the form").await.shows("keypad · **Off**");
    in_dm.press(&in_dm.board().await, "Guess").await.shows("(form)");
}
