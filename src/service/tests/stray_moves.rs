use super::*;

#[tokio::test]
async fn a_duel_that_an_opponent_begins_takes_no_move_meant_for_another_game() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let accepted = bo.press(&ada.challenge(&bo).await, "Accept").await;
    ada.fill(&accepted, "Set a secret", "2759").await;
    ada.daily(DailyKind::Numbers, "1648").await;
    bo.fill(&accepted, "Set a secret", "8049").await;
    ada.guess("1234").await.shows(" · Number ==");

    bo.play("1234").await;
    let question = ada.guess("1648").await;
    question.shows("[Duel][Daily number]").refuses("Which game");
    ada.press(&ada.give_up().await, "Duel").await.shows("[Keep playing]");
    assert_eq!(world.count("moves").await, 2);
    assert!(!ada.fill(&question, "Duel", "1235").await.source.is_private);
    bo.play("1235").await;
    ada.guess("1236").await.shows("Bo’s turn");
    assert!(
        ada.fill(&question, "Daily number", "1648").await.shows("Solved in 2").source.is_private
    );
}

#[tokio::test]
async fn a_race_that_someone_else_starts_asks_only_those_who_have_turned_away() {
    let world = World::in_every_language().await;
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| world.player(name));
    cy.start().await;
    let lobby = ada.send(Action::Race(SecretShape::default(), None)).await;
    for racer in [&bo, &cy, &di] {
        racer.press(&lobby, "Join").await;
    }
    bo.start().await;
    ada.press(&lobby, "Start").await;
    world.sql("UPDATE games SET secret = '8049'").await;

    bo.guess("1234").await.shows("[Race][Solo game · Bo]").refuses("Which game");
    bo.send(guess(Target::Running(Ownership::Solo), "1234")).await.shows("Bo’s game");
    assert!(cy.guess("1234").await.source.is_private);
    ada.start_shared().await;
    di.guess("1234").await.shows("[Race][Channel game · Ada]").refuses("Which game");
}

#[tokio::test]
async fn a_waiting_duel_is_not_the_default_beside_an_open_daily() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.duel(&bo).await;
    bo.daily(DailyKind::Numbers, "1648").await;
    let logic = bo.open_daily(DailyKind::Logic).await;
    bo.fill(&logic, "Answer", "9876").await;
    bo.guess("1648").await.shows("[Duel][Daily number]").refuses("Which game");
}

#[tokio::test]
async fn a_duel_with_moo_waits_in_silence() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let duel = Action::Duel {
        list: None,
        is_slow: false,
        shape: SecretShape::default(),
        opponent: Some(Opponent::Moo),
        strength: None,
    };
    ada.press(&ada.send(duel).await, "Let Moo pick").await;
    ada.start().await;
    ada.guess("1234").await.shows("Ada’s game");
}

#[tokio::test]
async fn a_late_guess_at_a_drawn_duel_names_no_winner() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.duel(&bo).await;
    bo.play("2759").await;
    ada.play("8049").await.shows("draw");
    bo.guess("1234").await.hides("solved").refuses("That duel is over");
}

#[tokio::test]
async fn the_question_of_which_game_fits_however_many_there_are() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let game = ada.start().await.game();
    let setup = world.service().store.read().await.unwrap().game(game).await;
    let setup = setup.unwrap().unwrap().game.setup;
    for count in [2, 11, 40] {
        let choice = |id| (setup.clone(), Action::GuessForm(crate::common::GameId(id)));
        let refusal = crate::protocol::Refusal::WhichGame((0..count).map(choice).collect());
        let question = crate::view::refusal(Wording::english(), &refusal);
        assert_eq!(question.buttons.concat().len() as i64, count.min(25));
        crate::testing::assert_fits(&Response::Refuse(question).into());
    }
}

#[tokio::test]
async fn a_daily_that_ran_out_is_not_the_last_game_of_someone_who_played_on() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.daily(DailyKind::Numbers, "1648").await;
    ada.play("1234").await;
    ada.start().await;
    ada.play("8049").await;
    world.wait(7 * DAY);
    world.sweep().await;
    assert_eq!(world.count("running_games").await, 0);
    ada.board().await.shows("8049").hides("1234");
}
