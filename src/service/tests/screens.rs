//! Every screen, as a snapshot. `cargo insta review` walks through changes.

use insta::assert_snapshot;

use super::*;
use crate::common::{GameId, RequestId};
use crate::modes::MoveError;
use crate::protocol::Refusal;
use crate::view;

#[tokio::test]
async fn solo_boards() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    let fresh = ada.start_with("8049", attempts(3), Ownership::Solo, false).await;
    let first_form = ada.press(&fresh, "Guess").await;
    let last_attempt = ada.play("1465 2367").await;
    let form = ada.press(&last_attempt, "Guess").await;
    let running = ada.start().await;
    let lost = ada.play("1648").await;
    let mut screens = vec![fresh, first_form, last_attempt, form, running, lost];

    ada.start_solo("BATH").await;
    screens.push(ada.play("DART PART ROMP READ DUCK FLEW JINX").await);
    screens.push(ada.play("TANK RATS BATS BATH").await);
    let idle = ada.start().await;
    world.wait(7 * DAY);
    screens.push(ada.board_of(idle.game()).await);
    assert_snapshot!(gallery(&screens));
}

#[tokio::test]
async fn channel_boards() {
    let world = World::in_every_language().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo the *Magnificent*"));
    let fresh = ada.start_with("2759", attempts(20), Ownership::Channel, false).await;
    ada.play("2013 2014 2015 2016 2017 2018 2019 2031").await;
    let long = bo.play("2034 2035 2036 2037 2038 2039 2041 2043").await;
    let screens =
        [bo.press(&long, "Earlier").await, bo.start_shared().await, ada.play("2759").await];
    assert_snapshot!(gallery(&[fresh]) + "\n" + &gallery(&screens));
}

#[tokio::test]
async fn giving_up() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    let mut screens = Vec::new();
    for (mode, private) in
        [(Ownership::Solo, false), (Ownership::Solo, true), (Ownership::Channel, false)]
    {
        let board = ada.start_with("8049", Options::default(), mode, private).await;
        let question = ada.press(&board, "Give up…").await;
        let answers = [
            ada.press(&question, "Keep playing").await,
            ada.press(&question, "Yes, give up").await,
        ];
        screens.push(question);
        screens.extend(answers);
    }
    assert_snapshot!(gallery(&screens));
}

#[tokio::test]
async fn help() {
    assert_snapshot!(World::in_every_language().await.player("Ada").send(Action::Help(None)).await);
}

#[tokio::test]
async fn records() {
    let world = World::in_every_language().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let mut screens = vec![ada.stats().await, ada.leaderboard(by(Measure::Points)).await];
    ada.lose().await;
    for guesses in [4, 5, 5, 5, 7] {
        ada.win_in(guesses).await;
    }
    bo.win_in(6).await;
    for guesses in ["BATH", "BAKE BALE BALL BAND BANK BARN BASE BASH BATS MATH PATH BATH"] {
        ada.start_solo("BATH").await;
        ada.play(guesses).await;
    }
    let this_week =
        LeaderboardQuery { period: Period::Week, kind: Some(Kind::Numbers), ..by(Measure::Wins) };
    for query in [by(Measure::Points), by(Measure::Average), this_week] {
        screens.push(bo.leaderboard(query).await);
    }
    screens.extend([
        ada.stats().await,
        bo.at(None, 2).stats().await,
        ada.at(None, 2).leaderboard(this_week).await,
    ]);
    assert_snapshot!(gallery(&screens));
}

#[tokio::test]
async fn refused_guesses() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    let mut text = String::new();
    let too_long = "1".repeat(101);
    for (secret, played, refused) in [
        (
            "8049",
            "1235",
            &["123", "12a4", "1224", "0467", "1235", "5321", "1467", "½67", "4\u{e000}", &too_long]
                [..],
        ),
        ("BATH", "ROMP", &["baths", "b4th", "xqzv", "poor", "we'll"]),
    ] {
        ada.start_with(
            secret,
            Options { hard: Some(true), ..Options::default() },
            Ownership::Solo,
            false,
        )
        .await;
        ada.play(played).await;
        for guess in refused {
            text +=
                &format!("> {:.8}\n{}\n", guess.escape_debug().to_string(), ada.guess(guess).await);
        }
        assert_eq!(ada.give_up().await.numbers(), [1]);
    }
    assert_snapshot!(text);
}

#[tokio::test]
async fn other_refusals() {
    let world = World::in_every_language().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let (numbers, words) =
        (Options::default(), Options { kind: Some(Kind::Words), ..Options::default() });
    let mut screens = Vec::new();
    for action in [
        start(Options { length: Some(7), ..numbers }),
        start(Options { length: Some(8), ..words }),
        start(Options { leading_zero: Some(true), ..words }),
        start(attempts(201)),
        Action::Start(NewGame {
            options: numbers,
            ownership: Ownership::Channel,
            private: true,
            list: None,
        }),
        guess(Target::Current, "1234"),
        guess(Target::Running(Ownership::Channel), "1234"),
        Action::GuessForm(GameId(1)),
        Action::Unknown,
    ] {
        screens.push(ada.send(action).await);
    }
    screens.push(ada.at(None, 2).send(Action::Stats(Some(bo.player.clone()))).await);
    screens.push(Tester { can_reply_publicly: false, ..bo.clone() }.start_shared().await);
    screens.push(bo.press(&ada.start().await, "Guess").await);
    ada.play("8049").await;
    screens.extend([ada.guess("1234").await, ada.board().await]);
    ada.start_shared().await;
    screens.push(bo.give_up().await);
    for why in [
        Refusal::Move(MoveError::MovedOn),
        Refusal::CoachBusy,
        Refusal::Flood,
        Refusal::Busy,
        Refusal::Unwritable,
        Refusal::Uncertain,
        Refusal::TooSlowForForm,
        Refusal::Fault(RequestId(7)),
    ] {
        let seen = |wording| {
            Seen::new(
                &ada.request(Action::Help(None)),
                Response::Refuse(view::refusal(wording, &why)).into(),
            )
        };
        Wording::all().for_each(|wording| _ = seen(wording));
        screens.push(seen(Wording::english()));
    }
    assert!(screens.iter().all(|seen| seen.source.is_private));
    assert_snapshot!(gallery(&screens));
}

#[tokio::test]
async fn coaching() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    let mut screens = vec![ada.send(Action::Review(None, None)).await];
    ada.start().await;
    let first = ada.press(&ada.play("1465 1365").await, HINT).await;
    let second = ada.press(&first, "Suggest a guess (−25%)").await;
    screens.extend([
        first,
        second,
        ada.play("1648").await,
        ada.play("2047 3049 8049").await,
        ada.send(Action::Review(None, None)).await,
    ]);
    ada.start_solo("BATH").await;
    ada.play("DART PART ROMP READ TANK RATS BATS MATH PATH BATH").await;
    let review = ada.send(Action::Review(None, None)).await;
    screens.push(ada.press(&review, "Guess by guess").await);
    screens.push(review);
    assert_snapshot!(gallery(&screens));
}

#[tokio::test]
async fn cracking() {
    let world = World::in_every_language().await;
    let ada = world.player("Ada");
    let opening = ada.send(Action::Crack { length: None, leading_zero: false }).await;
    let second = ada.press(&opening, "2B 2C").await;
    let Action::RevealForm(clues) = second.button("None of these") else { panic!() };
    let screens = [
        world.player("Bo").press(&opening, "That’s it!").await,
        ada.press(&opening, "That’s it!").await,
        ada.press(&second, "None of these").await,
        ada.send(Action::Reveal { clues: clues.clone(), text: "12".into() }).await,
        ada.send(Action::Reveal { clues: clues.clone(), text: "1342".into() }).await,
        ada.send(Action::Reveal { clues, text: "1243".into() }).await,
    ];
    assert_snapshot!(gallery(&[opening, second]) + "\n" + &gallery(&screens));
}
