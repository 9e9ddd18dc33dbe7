use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::rules::simulation::every_rule_set;
use crate::rules::{Code, Score};

async fn hint(player: &Tester<'_>) -> Seen {
    player.send(Action::Hint(Target::Current)).await
}

#[tokio::test]
async fn hints_are_private_graded_and_paid_for_once() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.start().await;
    ada.play("1234").await;
    let gentle = hint(&ada).await;
    assert!(
        gentle.shows("1,260 numbers").shows("75%").source.is_private
            && !gentle.to_string().contains("Try ")
    );
    let plain = hint(&ada).await;
    assert_eq!(plain.shows("Try ").shows("56%").to_string(), hint(&ada).await.to_string());

    world.restart().await;
    let ada = world.player("Ada");
    ada.board().await.shows("2 hints taken");
    ada.play("8049").await.shows("0 cows`** 💡").shows("+82 points");
    assert_eq!(world.count("results WHERE over_par = 61").await, 1);
}

#[tokio::test]
async fn a_channel_pays_once_for_a_hint_that_several_read() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.start_shared().await;
    hint(&bo).await.refuses("make a guess first");
    bo.play("1234").await;
    assert_eq!(hint(&ada).await.to_string(), hint(&bo).await.to_string());
    ada.board().await.shows("1 hint taken");
}

#[tokio::test]
async fn a_hint_does_not_depend_on_the_secret() {
    let world = World::new().await;
    let mut rng = StdRng::seed_from_u64(1);
    let rule_sets = every_rule_set().filter(|rules| rules.length() <= 4);
    for (rules, channel) in rule_sets.zip(1..) {
        let [secret, first, second] = [(); 3].map(|()| rules.draw_secret(&[], &mut rng));
        let is_twin = |other: &Code| {
            [first, second].iter().all(|guess| other.score(guess) == secret.score(guess))
        };
        let twin = rules.secrets().filter(|&other| other != secret).find(is_twin).unwrap_or(secret);
        let mut seen = Vec::new();
        for (name, secret) in [("Ada", secret), ("Bo", twin)] {
            let player = world.player(name).at(None, channel);
            player.start_with(&secret.to_string(), rules.options(), Ownership::Solo, false).await;
            player.guess(&first.to_string()).await;
            player.guess(&second.to_string()).await;
            seen.push([hint(&player).await.to_string(), hint(&player).await.to_string()]);
        }
        assert_eq!(seen[0], seen[1]);
    }
}

#[tokio::test]
async fn a_suggestion_is_for_its_own_round_only() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.start().await;
    ada.play("5678").await;
    let old = hint(&ada).await;
    ada.play("1234").await;
    ada.press(&old, "Suggest a guess (−25%)").await.refuses("cost nothing");
    assert_eq!(world.count("hints").await, 1);
}

#[tokio::test]
async fn a_hint_that_is_refused_or_overtaken_costs_nothing() {
    let world = World::sqlite().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.start().await;
    hint(&ada).await.refuses("make a guess first");
    bo.press(&ada.play("1234").await, HINT).await.refuses("Ada’s game");
    hint(&bo).await.refuses("no game running");

    // The guess takes the write lock while the hint is still reading.
    bo.start_shared().await;
    let board = bo.play("5678").await;
    let overtake = async {
        let guess = bo.request(guess(Target::Current, "1234"));
        world.handle(&guess).await.unwrap();
    };
    let blocker = world.connection();
    blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
    let release = async {
        bo.stats().await;
        drop(blocker);
    };
    let (late, (), ()) = tokio::join!(biased; bo.press(&board, HINT), overtake, release);
    late.refuses("cost nothing");
    assert_eq!(world.count("hints").await, 0);
}

#[tokio::test]
async fn a_review_is_private_and_never_of_a_running_game() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let running = ada.start().await;
    ada.send(Action::Review).await.refuses("no finished game");
    ada.send(Action::Press(Control::Review(running.game(), None)))
        .await
        .refuses("no finished game");
    ada.give_up().await;

    ada.start_with("5106", Options::default(), Ownership::Solo, true).await;
    ada.send(Action::Review).await.shows("Review of 8049");
    let review = ada.press(&ada.play("1234 5106").await, "Review").await;
    assert!(review.shows("Review of 5106").source.is_private);
    world.player("Bo").send(Action::Review).await.refuses("no finished game");

    world.player("Cy").start_shared().await;
    world.player("Cy").give_up().await;
    ada.send(Action::Review).await.shows("Review of 5106");

    let chart =
        tiny_skia::Pixmap::decode_png(&review.screen().file.as_ref().unwrap().bytes).unwrap();
    assert!(
        chart.pixels().iter().all(|pixel| pixel.is_opaque()),
        "it must not depend on the theme"
    );
}

#[tokio::test]
async fn the_review_of_the_longest_game_fits_and_pages() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.start_with(
        "9876",
        Options { repeats: Some(true), ..attempts(200) },
        Ownership::Solo,
        false,
    )
    .await;
    let lost =
        ada.play(&(9000..9200).map(|guess| guess.to_string()).collect::<Vec<_>>().join(" ")).await;
    let Control::Review(game, _) = lost.button("Review") else { panic!() };
    let last_page = ada.press(&ada.press(&lost, "Review").await, "Later").await;
    assert_eq!(last_page.to_string().matches("skill ").count(), 8);
    assert!(matches!(last_page.button("Later"), Control::Review(id, Some(2)) if id == game));
}

/// Presses the button of the true score until the number is cracked.
async fn crack(player: &Tester<'_>, secret: &str) -> usize {
    let start =
        Action::Crack { length: Some(secret.len() as i64), leading_zero: secret.starts_with('0') };
    let mut screen = player.send(start).await;
    for round in 1.. {
        let text = screen.to_string();
        let guess = &text.split_once("Is it ").unwrap().1[..secret.len()];
        if guess == secret {
            player.press(&screen, "That’s it!").await.shows("Cracked");
            return round;
        }
        let Score { bulls, cows } = Code::new(secret).unwrap().score(&Code::new(guess).unwrap());
        screen = player.press(&screen, &format!("{bulls}B {cows}C")).await;
    }
    unreachable!()
}

#[tokio::test]
async fn moo_cracks_numbers_of_every_length_and_stores_nothing() {
    let world = World::new().await;
    for (secret, most) in [("987", 8), ("8049", 7), ("0849", 7), ("90817", 9), ("098172", 9)] {
        assert!(crack(&world.player("Ada"), secret).await <= most);
    }
    assert_eq!(
        world.count("games").await + world.count("receipts").await + world.count("names").await,
        0
    );
}

#[tokio::test]
async fn a_slip_can_be_undone() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let opening = ada.send(Action::Crack { length: None, leading_zero: false }).await;
    let undone = ada.press(&ada.press(&opening, "0B 0C").await, "Undo").await;
    assert_eq!(undone.screen(), opening.screen());
}

#[tokio::test]
async fn a_hint_gives_its_reason_and_the_next_builds_on_it() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    ada.start_solo("5197").await;
    ada.play("1234 5678").await.shows("Hint (−25%)").shows("2 guesses in your average");
    hint(&ada)
        .await
        .shows("Rounds 1 and 2 don’t overlap, so together they hold three of the secret’s 4")
        .shows("exactly one of 9 and 0 is in");
    ada.play("1239").await;
    hint(&ada).await.shows("differ only in having 4 against 9").shows("9 is in, and 4 is out");
    ada.play("8765").await;
    hint(&ada).await.shows("From earlier hints: 9 is in").shows("**0 is out**");
}

#[tokio::test]
async fn advice_that_was_given_before_is_free() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.start().await;
    ada.play("8094 8409 9048").await;
    hint(&ada).await;
    hint(&ada).await.shows("Try 8049").shows("2 hints taken");
    ada.play("1234").await;
    hint(&ada).await.shows("3 hints taken");
    hint(&ada).await.shows("Try 8049").shows("3 hints taken");
}

#[tokio::test]
async fn the_adversary_dodges_across_restarts_and_earns_nothing() {
    let world = World::always_restarting().await;
    let bo = world.player("Bo");
    world
        .admin()
        .set(Setting::Rules(RuleOverrides { attempts: Some(3), ..RuleOverrides::default() }))
        .await;
    let overrides = RuleOverrides { adversary: true, ..RuleOverrides::default() };
    let game = NewGame { overrides, ownership: Ownership::Channel, ..NewGame::default() };
    bo.send(Action::Start(game)).await.shows("haven’t picked a secret").shows("12 attempts left");
    world.sql("UPDATE games SET secret = '1234'").await;
    bo.play("1234").await.shows("1  1234  0 bulls  1 cow").shows("[Hint]");
    let mut board = bo.board().await;
    while !board.to_string().contains("Solved") {
        hint(&bo).await;
        let advice = hint(&bo).await.to_string();
        board = bo.play(&advice.split_once("Try ").unwrap().1[..4]).await;
        board.shows("1  1234  0 bulls  1 cow");
    }
    assert!(board.rounds().len() >= 6);
    assert_eq!(world.count("results").await + world.count("standings").await, 0);
    bo.press(&board, "Review").await.hides("lucky");
    bo.press(&board, "Play again").await.shows("adversary");
}
