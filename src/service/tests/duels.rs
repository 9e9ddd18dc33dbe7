use super::*;
use crate::rules::{Code, Rules};
use crate::service::outages::record_uptime;
use crate::solver::Strength;

fn duel(opponent: Option<Opponent>, strength: Option<Strength>) -> Action {
    Action::Duel { list: None, is_slow: false, shape: SecretShape::default(), opponent, strength }
}

async fn ratings(player: &Tester<'_>) -> Vec<String> {
    player.leaderboard(by(Measure::Rating)).await.standings()
}

#[tokio::test]
async fn a_duel_is_played_by_buttons_alone_on_one_board() {
    let world = World::always_restarting().await;
    let (ada, bo, cy) = (world.player("Ada"), world.player("Bo"), world.player("Cy"));
    let challenge = ada.challenge(&bo).await;
    assert_eq!(challenge.screen().pings, [bo.player.id]);
    cy.press(&challenge, "Accept").await.refuses("not in this one");
    ada.press(&challenge, "Accept").await.refuses("duel yourself");
    let accepted = bo.press(&challenge, "Accept").await;
    ada.guess("1234").await.refuses("hasn’t begun");
    cy.fill(&accepted, "Set a secret", "1234").await.refuses("not in this one");
    ada.fill(&accepted, "Set a secret", "1123").await.refuses("more than once");
    ada.fill(&accepted, "Set a secret", "2759").await.shows("**Ada** has set a secret");
    ada.press(&accepted, "Let Moo pick").await.refuses("Your secret is set");
    let board = bo.fill(&accepted, "Set a secret", "8049").await;

    ada.fill(&board, "Guess", "1234").await.refuses("not your turn");
    ada.guess("1234").await.refuses("not your turn");
    cy.press(&board, "Guess").await.refuses("not in this one");
    cy.press(&board, "Resign…").await.refuses("not in this one");
    bo.fill(&board, "Guess", "1234").await.shows("Ada’s turn");
    ada.fill(&board, "Guess", "8049").await.shows("Ada wins!").shows("1500 → **1579**");
    let end = cy.press(&board, "Guess").await;
    assert!(board.is_edit() && end.shows("**2759**").is_edit());
    assert_eq!(ratings(&cy).await, ["#1 1579 Ada", "#2 1421 Bo"]);
    bo.stats_page("Duels").await.shows("vs Ada: won 0 · drew 0 · lost 1");
    bo.press(&end, "Review").await.shows("Review of 2759");
}

#[tokio::test]
async fn the_second_player_can_still_draw() {
    for (answer, verdict) in [("8049", "a draw"), ("8041", "Bo wins")] {
        let world = World::always_restarting().await;
        let (ada, bo) = (world.player("Ada"), world.player("Bo"));
        ada.duel(&bo).await;
        bo.play("2759").await.shows("Ada must find it now");
        bo.guess("1234").await.refuses("Your part is done");
        ada.play(answer).await.shows(verdict);
    }
}

#[tokio::test]
async fn two_who_run_out_of_attempts_draw() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let usual = Options { attempts: Some(1), ..Options::default() };
    world.admin().set(Setting::Rules(usual)).await;
    ada.duel(&bo).await;
    bo.play("1234").await.shows("Ada’s turn");
    ada.play("1234").await.shows("a draw");
}

#[tokio::test]
async fn of_many_who_accept_at_once_one_gets_the_duel() {
    let world = World::new().await;
    let open = world.player("Ada").send(duel(None, None)).await;
    assert_eq!(open.screen().pings, []);
    let answers = join_all(
        ["Bo", "Cy", "Di", "Ed"].map(async |name| world.player(name).press(&open, "Accept").await),
    )
    .await;
    assert_eq!(answers.iter().filter(|answer| !answer.is_refusal()).count(), 1);
    assert_eq!(answers.iter().filter(|answer| answer.to_string().contains("Too late")).count(), 3);
    assert_eq!(world.count("entrants").await, 2);
}

#[tokio::test]
async fn secrets_set_at_once_begin_one_duel() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let accepted = bo.press(&ada.challenge(&bo).await, "Accept").await;
    tokio::join!(ada.press(&accepted, "Let Moo pick"), bo.press(&accepted, "Let Moo pick"));
    ada.board().await.shows("Bo’s turn");
    assert_eq!(world.count("games").await, 2);
}

#[tokio::test]
async fn an_ignored_challenge_costs_nothing_and_pings_once_a_day() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let first = ada.challenge(&bo).await;
    assert_eq!(ada.challenge(&bo).await.shows("already have a duel").screen().pings, []);
    assert!(!bo.start().await.is_refusal());
    world.wait(30 * MINUTE);
    world.sweep().await;
    bo.press(&first, "Accept").await.shows("counts for nothing");
    let again = ada.at(Some(1), 2).challenge(&bo).await;
    assert_eq!(again.screen().pings, []);
    bo.at(Some(1), 2).press(&again, "Decline").await.shows("declined");
    assert!(ratings(&bo).await.is_empty());
    bo.stats().await.shows("No finished games");

    world.wait(DAY + MINUTE);
    assert!(ada.challenge(&bo).await.screen().pings == [bo.player.id]);
}

#[tokio::test]
async fn backing_out_before_play_is_free() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let accepted = bo.press(&ada.challenge(&bo).await, "Accept").await;
    ada.fill(&accepted, "Set a secret", "2759").await;
    world.wait(10 * MINUTE);
    bo.press(&accepted, "Let Moo pick").await.shows("counts for nothing");
    let accepted = bo.press(&ada.challenge(&bo).await, "Accept").await;
    bo.press(&accepted, "Withdraw").await.shows("Called off");
    assert_eq!(
        (world.count("ratings").await, world.count("entrants WHERE secret IS NOT NULL").await),
        (0, 0)
    );
}

#[tokio::test]
async fn a_staller_forfeits_once_with_or_without_a_sweep() {
    for is_swept in [true, false] {
        let world = World::always_restarting().await;
        let (ada, bo) = (world.player("Ada"), world.player("Bo"));
        let board = ada.duel(&bo).await;
        world.wait(9 * MINUTE);
        bo.fill(&board, "Guess", "1234").await;
        world.wait(10 * MINUTE);
        if is_swept {
            redrawn(&world).await.shows("Ada ran out of time");
        }
        ada.guess("8049").await.refuses("you forfeited");
        ada.press(&board, "Guess").await.shows("Bo wins");
        world.sweep().await;
        world.sweep().await;
        assert_eq!(ratings(&ada).await, ["#1 1579 Bo", "#2 1421 Ada"]);
    }
}

#[tokio::test]
async fn no_one_forfeits_while_the_bot_is_down() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.duel(&bo).await;
    world.wait(9 * MINUTE);
    world.go_down(5 * HOUR).await;
    world.sweep().await;
    bo.play("1234").await.shows("Ada’s turn");
}

#[tokio::test]
async fn a_deadline_waits_for_its_own_shard_to_come_back() {
    let world = World::new().await;
    let [up, down] = ["0/2", "1/2"].map(|shards| shards.parse().unwrap());
    let [[ada, bo], [cy, di]] = [(2, ["Ada", "Bo"]), (1 << 22, ["Cy", "Di"])]
        .map(|(server, names)| names.map(|name| world.player(name).at(Some(server), server)));
    let (_, stranded) = (ada.duel(&bo).await, cy.duel(&di).await);
    record_uptime(&world.service(), down).await.unwrap();
    for _ in 0..6 {
        record_uptime(&world.service(), up).await.unwrap();
        world.wait(2 * MINUTE);
    }
    record_uptime(&world.service(), up).await.unwrap();
    redrawn(&world).await.shows("Bo ran out of time");

    // The shard is back, and a request gets in before its check-in.
    cy.press(&stranded, "Guess").await.refuses("not your turn");
    cy.board().await.shows("Di’s turn").hides("8049");
    record_uptime(&world.service(), down).await.unwrap();
    world.wait(2 * MINUTE);
    di.play("1234").await;
}

#[tokio::test]
async fn a_move_meant_for_a_duel_that_has_just_ended_spares_the_channels_game() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    bo.start_shared().await;
    ada.duel(&bo).await;
    ada.give_up().await;
    bo.guess("1234").await.refuses("is over");
    bo.give_up().await.refuses("is over");
    world.wait(MINUTE);
    bo.guess("1234").await.shows("channel game");
}

#[tokio::test]
async fn a_player_who_is_deleted_before_the_last_turn_has_resigned() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.duel(&bo).await;
    bo.play("2759").await;
    bo.delete_self().await;
    ada.board().await.shows("Ada wins").shows("Someone resigned");
    assert_eq!(ratings(&ada).await, ["#1 1579 Ada"]);
}

#[tokio::test]
async fn to_mine_means_the_solo_game() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    bo.start().await;
    ada.duel(&bo).await;
    bo.send(Action::GiveUp(Target::Running(Ownership::Solo))).await.shows("Bo’s game");
    bo.play("1234").await.shows("Ada’s turn");
}

#[tokio::test]
async fn a_duel_in_one_channel_blocks_no_other() {
    let world = World::new().await;
    let (ada, bo, cy) = (world.player("Ada"), world.player("Bo"), world.player("Cy"));
    ada.duel(&bo).await;
    bo.press(&cy.challenge(&bo).await, "Accept").await.refuses("already have a duel");
    ada.at(Some(1), 2).beat(&bo.at(Some(1), 2)).await.shows("Ada wins");
}

#[tokio::test]
async fn resigning_loses_and_two_rematches_make_one_duel() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let question = ada.press(&ada.duel(&bo).await, "Resign…").await;
    ada.press(&question, "Yes, give up").await.shows("You gave up").shows("Ada resigned");
    let end = bo.board().await;
    world.player("Cy").press(&end, "Rematch").await.refuses("not in this one");
    assert_eq!(ada.press(&end, "Rematch").await.screen().pings, [bo.player.id]);
    bo.press(&end, "Rematch").await.shows("is choosing");
    assert_eq!(world.count("contests").await, 2);
}

#[tokio::test]
async fn trading_wins_gains_little() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    for _ in 0..6 {
        ada.beat(&bo).await;
        bo.beat(&ada).await;
    }
    assert_eq!(ratings(&ada).await, ["#1 1554 Ada", "#2 1446 Bo"]);
    bo.press(&bo.send(Action::Stats(Some(ada.player.clone()))).await, "Duels")
        .await
        .shows("vs Bo: won 6 · drew 0 · lost 6");
    assert!(ratings(&ada.at(Some(2), 2)).await.is_empty());
}

#[tokio::test]
async fn a_word_secret_is_common() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let shape = SecretShape { kind: Some(Kind::Words), ..SecretShape::default() };
    let open = ada
        .send(Action::Duel { list: None, is_slow: false, shape, opponent: None, strength: None })
        .await;
    let refused = ada.fill(&bo.press(&open, "Accept").await, "Set a secret", "bats").await;
    refused.refuses("common word");
    ada.fill(&refused, "Set a secret", " Bath ").await.shows("has set a secret");
}

/// Moo's guesses at this secret. Every world rolls the same dice.
async fn moos_guesses(strength: Strength, secret: Code) -> Vec<Code> {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.fill(&ada.send(duel(None, Some(strength))).await, "Set a secret", &secret.to_string())
        .await;
    world.sql("UPDATE games SET secret = '9876' WHERE starter_id > 0").await;
    for guess in 9012..9019 {
        ada.guess(&guess.to_string()).await;
    }
    let sql = "SELECT guess AS value FROM moves WHERE player_id = -1 ORDER BY number";
    world.sql(sql).await.iter().map(|guess| guess.parse().unwrap()).collect()
}

#[tokio::test]
async fn moo_answers_each_guess_from_its_clues_alone() {
    let (rules, secret) = (Rules::new(Options::default()).unwrap(), "2759".parse().unwrap());
    for strength in [Strength::Easy, Strength::Normal, Strength::Hard] {
        let guesses = moos_guesses(strength, secret).await;
        let mut compared = 0;
        for known in 0..guesses.len() {
            // Another secret that gives the same clues so far must get the same next guess.
            let is_twin = |twin: &Code| {
                guesses[..known].iter().all(|guess| twin.score(guess) == secret.score(guess))
            };
            let Some(twin) = rules.secrets().filter(|&twin| twin != secret).find(is_twin) else {
                break;
            };
            assert_eq!(moos_guesses(strength, twin).await[..=known], guesses[..=known]);
            compared += 1;
        }
        assert!(compared >= 3, "{strength}: {guesses:?}");
    }
}

#[tokio::test]
async fn a_duel_with_moo_can_wait_and_is_unrated() {
    let world = World::always_restarting().await;
    let ada = world.player("Ada").at(None, 2);
    ada.fill(&ada.send(duel(None, None)).await, "Set a secret", "2759").await;
    world.sql("UPDATE games SET secret = '9876' WHERE starter_id > 0").await;
    world.wait(DAY);
    for guess in 9012..9019 {
        ada.guess(&guess.to_string()).await;
    }
    ada.board().await.shows("Moo (normal) wins").shows("Unrated");
    assert_eq!(world.count("ratings").await + world.count("names WHERE player_id < 0").await, 0);
}
