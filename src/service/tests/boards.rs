use super::*;
use crate::common::{MessageId, RequestId};
use crate::protocol::BoardAddress;
use crate::service::board_delivery::{confirm_edit, correct_board};

fn replaced(seen: &Seen) -> &BoardAddress {
    seen.reply.board.as_ref().unwrap().previous.as_ref().unwrap()
}

fn origin(seen: &Seen) -> RequestId {
    seen.source.origin.unwrap()
}

#[tokio::test]
async fn a_command_replaces_the_board_and_a_form_redraws_it() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let first = ada.start().await;
    let second = ada.guess("1234").await;
    assert_eq!(replaced(&second).origin, origin(&first));

    let redrawn = ada.submit(&second, "1235").await;
    assert!(redrawn.is_edit() && redrawn.reply.board.unwrap().is_in_place());

    let from_stale_board = ada.submit(&first, "1236").await;
    assert_eq!(from_stale_board.numbers(), [1, 2, 3]);
    assert_eq!(replaced(&from_stale_board).origin, origin(&second));
}

#[tokio::test]
async fn a_button_that_outlived_its_game_shows_the_end() {
    let world = World::new().await;
    let ada = world.player("Ada");
    let stale = ada.start().await;
    ada.play("8049").await;
    ada.start().await;
    for label in ["Guess", "Give up…"] {
        assert!(ada.press(&stale, label).await.shows("Solved on the first guess").is_edit());
    }
}

#[tokio::test]
async fn the_last_board_can_be_had_if_its_reply_was_lost() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.win_in(3).await;
    let last = ada.board().await;
    assert!(last.shows("Solved in 3").shows("[Play numbers]").source.is_private);
    world.player("Bo").board().await.refuses("You have no game");
}

#[tokio::test]
async fn corrections_yield_to_a_later_board() {
    let world = World::new().await;
    let (ada, service) = (world.player("Ada"), world.service());
    let first = ada.start().await;
    let lost = ada.guess("1234").await;
    let drawn = |seen: &Seen| seen.reply.board.clone().unwrap().drawn;
    let found =
        |id| BoardAddress { origin: origin(&first), token: None, message: Some(MessageId(id)) };
    assert!(correct_board(&service, &drawn(&lost), replaced(&lost).clone()).await.unwrap());
    assert!(correct_board(&service, &drawn(&first), found(7)).await.unwrap());

    let next = ada.board().await;
    assert_eq!(
        (replaced(&next).origin, replaced(&next).message),
        (origin(&first), Some(MessageId(7)))
    );
    assert!(!correct_board(&service, &drawn(&first), found(8)).await.unwrap());
}

#[tokio::test]
async fn the_longest_board_fits_and_pages_through_every_round() {
    let world = World::in_every_language().await;
    let options = Options { repeats: Some(true), ..attempts(200) };
    let host = world.player(&"*".repeat(32));
    host.start_with("987654", options, Ownership::Channel, false).await;
    for round in 1..200 {
        world
            .player(&format!("{}{round:03}", "_".repeat(29)))
            .play(&(900_000 + round).to_string())
            .await;
    }
    let mut page = host.play("987654").await;
    page.shows("each for 194 more");
    let mut rounds = page.numbers();
    while rounds[0] > 1 {
        page = world.player("Onlooker").press(&page, "Earlier").await;
        assert!(page.source.is_private);
        rounds.splice(..0, page.numbers());
    }
    assert_eq!(rounds, (1..=200).collect::<Vec<_>>());
    assert_eq!(host.press(&page, "Later").await.numbers()[0], 6);
    assert_eq!(
        (
            world.count("results WHERE points = 1").await,
            world.count("results WHERE points = 2").await
        ),
        (199, 1)
    );
}

#[tokio::test]
async fn an_edit_that_lands_after_a_later_one_is_put_right_even_after_the_end() {
    let world = World::new().await;
    let (ada, service) = (world.player("Ada"), world.service());
    let board = ada.start().await;
    let late = ada.submit(&board, "1234").await.reply.board.unwrap().drawn;
    confirm_edit(&service, &late).await.unwrap();
    world.wait(3 * SECOND);
    assert!(world.sweep().await.redraws.is_empty());
    for (guess, shown) in [("1235", "1235"), ("8049", "Solved in 3")] {
        ada.submit(&board, guess).await;
        confirm_edit(&service, &late).await.unwrap();
        redrawn(&world).await.shows(shown);
    }
    assert_eq!(world.count("live_boards").await, 0);
}
