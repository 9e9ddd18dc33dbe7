//! Pencil marks, and the form that shows them.

use super::*;
use crate::protocol::{ContestStep, NotesPage, NotesStep};

#[tokio::test]
async fn marks_show_on_the_board_the_keypad_and_the_form() {
    let world = World::always_restarting().await;
    let ada = world.player("Ada");
    ada.start().await;
    let board = ada.play("1235 1468").await;
    let notes = ada.press(&board, "Notes").await;
    let marked = ada.tap(&notes, "6 4 4 1").await;
    ada.tap(&notes, "7").await;
    let redrawn = redrawn(&world).await;
    let (keypad, form) = (ada.press(&board, "Keypad").await, ada.press(&board, "Guess").await);
    for seen in [&redrawn, &ada.board().await, &keypad, &form] {
        seen.shows("1468` ▫️ 0 bulls 🟡 2 cows")
            .shows("Duds: **1 2 3 5**\n❌ Out: **6 7**\n✅ In: **4**");
    }
    keypad.shows("[4✅][5🚫][6❌]");
    ada.tap(&notes, "4").await.shows("[4]");
    ada.press(&marked, "Clear").await.shows("[5🚫][6][7]").hides("Out:");
}

#[tokio::test]
async fn a_pin_moves_and_comes_out_again() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.start().await;
    let notes = ada.press(&ada.play("1468").await, "Notes").await;
    let places = ada.press(&notes, "Pin…").await;
    let (first, third) = (ada.press(&places, "Place 1").await, ada.press(&places, "Place 3").await);
    ada.tap(&first, "4").await.shows("`4 _ _ _`").shows("[4📌]");
    ada.tap(&third, "4").await.shows("`_ _ 4 _`");
    ada.tap(&first, "8").await.shows("`8 _ 4 _`");
    ada.tap(&third, "4").await.shows("`8 _ _ _`").shows("In: **4**");
}

#[tokio::test]
async fn wrong_notes_cost_nothing_and_are_never_checked() {
    let world = World::new().await;
    let (ada, bob) = (world.player("Ada"), world.player("Bob"));
    ada.start().await;
    ada.tap(&ada.press(&ada.play("1234").await, "Notes").await, "8 0 4 9 1 1").await;
    let points = |won: Seen| {
        won.to_string().lines().find(|line| line.contains(" points")).unwrap().to_owned()
    };
    assert_eq!(points(ada.play("8049").await), points(bob.win_in(2).await));
}

#[tokio::test]
async fn notes_are_private_in_a_channel_game_and_a_duel() {
    let world = World::new().await;
    let (ada, bob) = (world.player("Ada"), world.player("Bob"));
    ada.start_shared().await;
    let board = ada.play("1234").await;
    let marked = ada.tap(&ada.press(&board, "Notes").await, "3").await;
    marked.shows("Out: **3**");
    world.wait(3 * SECOND);
    assert!(world.sweep().await.redraws.is_empty());
    for seen in
        [ada.board().await, bob.press(&board, "Notes").await, bob.press(&board, "Guess").await]
    {
        seen.hides("Out:");
    }

    let (ada, bob) = (ada.at(Some(1), 99), bob.at(Some(1), 99));
    let duel = ada.duel(&bob).await;
    let notes = bob.press(&duel, "Notes").await;
    bob.tap(&notes, "3").await.shows("Out: **3**");
    bob.play("1234").await.hides("Out:").hides("12·4");
    let Action::Notes(his, _) = notes.button("Pin…") else { unreachable!() };
    ada.send(Action::Page(his, 0)).await.hides("Out:");
    ada.send(Action::Notes(his, NotesStep::Open)).await.refuses("Bob’s game");
}

#[tokio::test]
async fn letters_come_guessed_first_and_in_any_alphabet() {
    let world = World::new().await;
    let ada = world.admin();
    ada.start_solo("BATH").await;
    let notes = ada.press(&ada.play("ROMP TEST").await, "Notes").await;
    notes.shows("[E][S][T][A][B]");
    ada.tap(&ada.press(&notes, "More letters").await, "Z")
        .await
        .shows("Out: **Z**")
        .shows("X Y ·`");
    ada.give_up().await;

    ada.upload("ru", "мука\n").await;
    ada.start_list("ru").await;
    let notes = ada.press(&ada.play("рука").await, "Notes").await;
    ada.tap(&notes, "Р").await.shows("Out: **Р**");
    let forged = NotesStep::Tap(NotesPage::default(), "@everyone".to_owned());
    let forged = Action::Notes(notes.game(), forged);
    ada.send_from(Some(notes.source), forged).await.hides("everyone");
}

#[tokio::test]
async fn a_refused_guess_is_quoted_and_waits_in_the_form_until_the_next_one() {
    let world = World::always_restarting().await;
    let (ada, bob) = (world.player("Ada"), world.player("Bob"));
    let board = ada.start_shared().await;
    ada.submit(&board, "*123*4 5").await.refuses("> \\*123\\*4 5\n");
    bob.play("5678").await;
    ada.press(&board, "Guess").await.shows("(filled) *123*4 5");
    bob.press(&board, "Guess").await.hides("(filled)");
    ada.play("1234").await;
    ada.press(&board, "Guess").await.hides("(filled)");
}

#[tokio::test]
async fn the_form_of_a_long_game_shows_the_latest_rounds_that_fit() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let options = Options { attempts: Some(200), repeats: Some(true), ..Options::default() };
    ada.start_with("8049", options, Ownership::Solo, false).await;
    let guesses: Vec<_> = (8100..8290).map(|guess: u16| guess.to_string()).collect();
    let board = ada.play(&guesses.join(" ")).await;
    board.shows("10 attempts left");
    let form = ada.press(&board, "Guess").await;
    form.shows("–190 of 190").shows("190  8289").shows("161  8260").hides("8259");
}

#[tokio::test]
async fn only_a_duellist_sees_the_secret_that_they_set() {
    let world = World::new().await;
    let (ada, bob) = (world.player("Ada"), world.player("Bob"));
    let duel = ada.duel(&bob).await;
    assert!(ada.press(&duel, "My secret").await.shows("2759").hides("8049").source.is_private);
    bob.press(&duel, "My secret").await.shows("8049").hides("2759");
    world.player("Cy").press(&duel, "My secret").await.refuses("not in this one");

    let Action::Contest(race, _) = ada.race(&[&bob]).await.button("Guess") else { unreachable!() };
    assert!(
        ada.send(Action::Contest(race, ContestStep::OwnSecret)).await.hides("8049").is_refusal()
    );
}

/// The snapshot is of the English. The other languages are held to Discord's limits.
#[tokio::test]
async fn screens_of_notes_settings_and_help() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    ada.start().await;
    let board = ada.play("1235 1468").await;
    let notes = ada.tap(&ada.press(&board, "Notes").await, "6 4 4").await;
    let places = ada.press(&notes, "Pin…").await;
    let symbols = ada.press(&places, "Place 1").await;
    let keypad = ada.tap(&ada.press(&ada.tap(&symbols, "8").await, "Keypad").await, "8 0").await;
    let (form, settings) = (ada.press(&board, "Guess").await, ada.send(Action::Settings).await);
    let help = ada.send(Action::Help(None)).await;
    let mut screens = vec![notes, places, symbols, keypad, form, settings];
    for page in ["With friends", "Points", "Commands"] {
        screens.push(ada.press(&help, page).await);
    }
    let screens: Vec<_> = screens.iter().map(Seen::to_string).collect();
    insta::assert_snapshot!(screens.join("\n\n"));
}
