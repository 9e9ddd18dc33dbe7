use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::protocol::drawing::as_text;
use crate::rules::{Code, Score};
use crate::testing::simulation::every_rule_set;

async fn hint(player: &Tester<'_>) -> Seen {
    player.send(Action::Hint(Target::Current, None)).await
}

#[tokio::test]
async fn hints_are_private_graded_and_paid_for_once() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.start().await;
    ada.play("1234 1235").await;
    let gentle = hint(&ada).await;
    assert!(
        gentle.shows("numbers still fit").shows("75%").source.is_private
            && !gentle.to_string().contains("Try ")
    );
    let plain = hint(&ada).await;
    assert_eq!(plain.shows("Try ").shows("56%").to_string(), hint(&ada).await.to_string());

    world.restart().await;
    let ada = world.player("Ada");
    ada.board().await.shows("2 hints taken");
    ada.play("8049").await.shows("0 cows 💡").shows("+72 points");
    assert_eq!(world.count("results WHERE over_par = 161").await, 1);
}

#[tokio::test]
async fn a_channel_pays_once_for_a_hint_that_several_read() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.start_shared().await;
    hint(&bo).await.refuses("make a guess first");
    bo.play("1234").await;
    assert_eq!(hint(&ada).await.to_string(), hint(&bo).await.to_string());
    ada.board().await.shows("Asked for by Bo · Ada");
}

#[tokio::test]
async fn a_numbers_hint_does_not_depend_on_the_secret() {
    let world = World::new().await;
    let mut rng = StdRng::seed_from_u64(1);
    let rule_sets =
        every_rule_set().filter(|rules| rules.length() <= 4 && rules.kind() == Kind::Numbers);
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
    ada.play("1234 1235").await;
    let old = hint(&ada).await;
    ada.play("5678").await;
    ada.press(&old, "Suggest a guess (−25%)").await.refuses("cost nothing");
    assert_eq!(world.count("hints").await, 1);
}

#[tokio::test]
async fn a_refused_hint_is_free_and_an_overtaken_one_is_worked_out_again() {
    let world = World::sqlite().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.start().await;
    hint(&ada).await.refuses("make a guess first");
    bo.press(&ada.play("1234").await, HINT).await.refuses("Ada’s game");
    hint(&bo).await.refuses("no game running");

    // The guess takes the write lock while the hint is with the solver.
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
    late.shows("💡");
    assert_eq!(world.sql("SELECT CAST(number AS TEXT) FROM hints").await, ["3"]);
}

#[tokio::test]
async fn a_review_is_private_and_never_of_a_running_game() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let running = ada.start().await;
    ada.send(Action::Review(None, None)).await.refuses("no finished game");
    ada.send(Action::Review(Some(running.game()), None)).await.refuses("no finished game");
    ada.give_up().await;

    ada.start_with("5106", Options::default(), Ownership::Solo, true).await;
    ada.send(Action::Review(None, None)).await.shows("Review of 8049");
    let review = ada.press(&ada.play("1234 5106").await, "Review").await;
    assert!(review.shows("Review of 5106").source.is_private);
    world.player("Bo").send(Action::Review(None, None)).await.refuses("no finished game");

    world.player("Cy").start_shared().await;
    world.player("Cy").give_up().await;
    ada.send(Action::Review(None, None)).await.shows("Review of 5106");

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
    let Action::Review(Some(game), _) = lost.button("Review") else { panic!() };
    let last_page = ada.press(&ada.press(&lost, "Review").await, "Guess by guess").await;
    assert_eq!(last_page.to_string().matches(" → ").count(), 10);
    assert!(matches!(last_page.button("Later"), Action::Review(Some(id), Some(2)) if id == game));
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
    ada.play("1234 5678").await.shows("Hint (−25%)");
    hint(&ada).await.shows("must come from these: 9 and 0").shows("guesses in your average");
    ada.play("1239").await;
    let compared = hint(&ada).await;
    compared.shows("💡 **Comparing**").shows("**9** must be in");
    assert!(!ada.press(&compared, "Mark in Notes").await.shows("In: **9**").is_edit());
    ada.board().await.shows("In: **9**");
    ada.press(&compared, "🎓 Comparing").await.shows("almost the same");
    ada.play("8765").await;
    hint(&ada).await.shows("**0** must be out").hides("Comparing");
}

#[tokio::test]
async fn advice_that_was_given_before_is_free() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.start().await;
    ada.play("8094 8409 9048").await;
    hint(&ada).await;
    hint(&ada).await.shows("Try **8049**").shows("2 hints taken");
    ada.play("1234").await;
    hint(&ada).await.shows("3 hints taken");
    hint(&ada).await.shows("Try **8049**").shows("3 hints taken");
}

#[tokio::test]
async fn the_adversary_dodges_across_restarts_and_earns_nothing() {
    let world = World::always_restarting().await;
    let bo = world.player("Bo");
    world.admin().set(Setting::Rules(Options { attempts: Some(3), ..Options::default() })).await;
    let options = Options { adversary: true, ..Options::default() };
    let game = NewGame { options, ownership: Ownership::Channel, ..NewGame::default() };
    bo.send(Action::Start(game)).await.shows("haven’t picked a secret").shows("12 attempts left");
    world.sql("UPDATE games SET secret = '1234'").await;
    bo.play("1234").await.shows("1  1234` ▫️ 0 bulls 🟡 1 cow").shows("[Hint]");
    let mut board = bo.board().await;
    while !board.to_string().contains("Solved") {
        hint(&bo).await;
        let advice = hint(&bo).await.to_string();
        board = bo.play(&advice.split_once("Try **").unwrap().1[..4]).await;
        board.shows("1  1234` ▫️ 0 bulls 🟡 1 cow");
    }
    assert!(board.numbers().len() >= 6);
    assert_eq!(world.count("results").await + world.count("standings").await, 0);
    bo.press(&board, "Review").await.hides("luck saved").hides("luck cost");
    bo.press(&board, "Play again").await.shows("adversary");
}

#[tokio::test]
async fn a_words_hints_are_a_letter_a_guess_and_last_the_meaning_but_never_in_a_daily() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    ada.start_solo("BATH").await;
    ada.play("ROMP MATS").await;
    let letter = hint(&ada).await;
    let guess = ada
        .press(letter.shows("look like `·").shows("the first is **B**"), "Suggest a guess (−25%)")
        .await;
    ada.press(guess.hides("📖"), "Show the meaning (−25%)").await.shows("📖").shows("3 hints");
    ada.give_up().await;

    ada.daily(DailyKind::Words, "BATH").await;
    ada.play("DART").await;
    hint(&ada).await.shows("the first is **B**").shows("`B···`");
    for _ in 0..3 {
        hint(&ada).await.shows("Try ").hides("📖").hides("meaning");
    }
    ada.play("BARN").await;
    hint(&ada).await.shows("look like `B").hides("the first is");
}

#[tokio::test]
async fn each_lesson_has_a_position_whose_answer_the_coach_explains() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    let list = ada.press(&ada.send(Action::Help(None)).await, "Get better").await;
    let mut screens = Vec::new();
    for choice in &list.screen().menus[0].choices {
        let lesson = ada.press(&list, &choice.label).await;
        let mut answers = Vec::new();
        for button in &lesson.screen().buttons[0] {
            answers.push(as_text(
                &ada.press(&lesson, &button.label).await.screen().embed.clone().unwrap().body,
            ));
        }
        answers.retain(|body| body.contains('✅'));
        screens.push(<[_; 1]>::try_from(answers).unwrap().concat());
    }
    insta::assert_snapshot!(screens.join("\n\n---\n"));
}

#[tokio::test]
async fn a_review_is_short_and_reaches_earlier_games_even_after_a_puzzle() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    ada.at(None, 50).win_in(3).await;
    ada.start_solo("BATH").await;
    ada.play("ROMP PORT MILK SILK CURE ZINC WELL YELP DART FOAM").await;
    ada.give_up().await;
    ada.send(Action::Puzzle(None)).await;
    ada.play("1234").await;
    let review = ada.send(Action::Review(None, None)).await;
    let embed =
        review.shows("Review of BATH").shows("🎓 Drop the duds").screen().embed.clone().unwrap();
    assert!(
        [embed.title, embed.body, embed.footer.unwrap()].join(" ").split_whitespace().count()
            <= 100
    );
    ada.press(&ada.press(&review, "8049").await, "Guess by guess").await.shows("4,536 → 1,260");
}

#[tokio::test]
async fn progress_compares_the_weeks_and_names_the_commonest_mistake() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    for _ in 0..2 {
        ada.start().await;
        ada.play("1235 1236 1237 1238 4089 9048 8094 8049").await;
    }
    world.wait(7 * DAY);
    super::cards::solve_in(&ada, 5).await;
    let page = ada.stats_page("Progress").await;
    page.shows("+2.61` Monday 11 January · won 2 of 2").shows("-0.39` Monday 18").hides("📈");
    ada.press(page.shows("**Fit every clue**"), "🎓 Fit every clue").await.shows("pretend");
}

#[tokio::test]
async fn progress_after_a_week_of_losses_is_told_in_wins() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada").at(None, 7);
    for _ in 0..8 {
        ada.lose().await;
    }
    world.wait(7 * DAY);
    for _ in 0..8 {
        ada.win_in(1).await;
    }
    let page = ada.stats_page("Progress").await;
    page.shows("–` Monday 11 January · won 0 of 8")
        .shows("**100%** of your recent games, up from 0%")
        .hides("fewer");
}

#[test]
fn most_first_hints_in_a_number_game_give_a_reason() {
    use crate::solver::{self, Candidates, Position, Recall, Tip};
    let (rules, rng) =
        (crate::rules::Rules::new(Options::default()).unwrap(), &mut StdRng::seed_from_u64(1));
    let mut reasoned = [0; 4];
    for guesses in (1..=4).cycle().take(80) {
        let secret = rules.draw_secret(&[], rng);
        let mut position = Position::new(&crate::rules::Clues::new(rules), Candidates::Secrets);
        for _ in 0..guesses {
            let guess = rules.draw_secret(&[secret], rng);
            position.play(guess, secret.score(&guess));
        }
        let tip = solver::hint(position, None, &Recall::default(), false).unwrap().tip;
        reasoned[guesses - 1] += usize::from(matches!(tip, Tip::Reasons(_)));
    }
    println!("of 20 after one to four guesses: {reasoned:?}");
    assert!(reasoned.iter().all(|&count| count >= 15), "{reasoned:?}");
}
