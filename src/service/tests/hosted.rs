use super::*;

#[tokio::test]
async fn the_channel_guesses_and_no_one_earns_anything() {
    let world = World::always_restarting().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    assert!(matches!(
        ada.send(Action::Host(SecretShape::default(), None)).await.reply.response,
        Response::Form(_)
    ));
    let board = ada.host(" Dread ").await;
    board.shows("5 letters").shows("hosted by Ada");
    ada.press(&board, "Guess").await.refuses("You set this secret");
    ada.guess("dread").await.refuses("You set this secret");
    ada.board().await.shows("hosted by Ada");
    bo.send(Action::Hint(Target::Current, None)).await.refuses("no hints");
    bo.give_up().await.refuses("Only Ada");
    bo.send(Action::Host(SecretShape::default(), None)).await.refuses("already has a game");
    bo.start_shared().await.shows("already has a game");

    let won = bo.play("added dread").await;
    won.shows("Bo found it").hides("points");
    assert_eq!(world.count("results").await + world.count("standings").await, 0);
    bo.fill(&won, "Host a game", "12345").await.shows("5 digits");
    bo.give_up().await.shows("The secret was **12345**");
}

#[tokio::test]
async fn a_bad_secret_is_refused_privately_with_another_try() {
    let world = World::new().await;
    let ada = world.player("Ada");
    for (secret, cause) in [
        ("xqzv", "word list"),
        ("1123", "more than once"),
        ("12", "3 to 6 digits"),
        ("elephants", "3 to 7 letters"),
        ("", "has 0"),
    ] {
        ada.host(secret).await.refuses(cause);
    }
    assert!(!ada.fill(&ada.host("0123").await, "Set a secret", "bats").await.source.is_private);
    ada.at(None, 2).host("1234").await.refuses("needs other players");
}

#[tokio::test]
async fn of_two_hosts_at_once_one_gets_the_channel() {
    let world = World::new().await;
    let hosts =
        join_all(["Ada", "Bo"].map(async |name| world.player(name).host("1234").await)).await;
    assert_eq!(hosts.iter().filter(|seen| seen.is_refusal()).count(), 1);
}
