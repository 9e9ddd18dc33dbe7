//! No reply, file or button id holds a secret that its reader must not know.

use strum::VariantArray;

use super::*;
use crate::common::Shards;
use crate::protocol::{Action, AdminAction, ContestStep, CupCommand, NewCup, Request};
use crate::service::outages::record_uptime;
use crate::testing::every_button;

/// These end a game or begin another, which rightly shows its secret or makes a new one. A player
/// may also see the secret that they have set.
fn changes_the_play(action: &Action) -> bool {
    use ContestStep::{Accept, Again, Decline, DrawSecret, Join, Leave, OwnSecret, Start};
    matches!(
        action,
        Action::Start(..)
            | Action::GiveUp(Target::Game(_))
            | Action::PlayAgain(_)
            | Action::SwitchLanguage(..)
            | Action::Daily(_)
            | Action::BeginLogic
            | Action::Challenge(..)
            | Action::Puzzle(_)
            | Action::Contest(
                _,
                Accept | Again | Decline | DrawSecret | Join | Leave | OwnSecret | Start
            )
            | Action::Delete
            | Action::Admin(
                AdminAction::End(_)
                    | AdminAction::ManageCup(_, CupCommand::Close | CupCommand::CallOff)
            )
    )
}

/// Tries all that shows anything, on every game and contest there is, by command and by button.
async fn try_every_screen(reader: &Tester<'_>, secrets: &[&str]) {
    let world = reader.world;
    let mut actions = vec![
        Action::Review(None, None),
        Action::Today,
        Action::Cup(None),
        Action::Settings,
        Action::Waiting,
        Action::Hint(Target::Current, None),
        Action::Board(Target::Current),
        Action::Board(Target::Running(Ownership::Channel)),
        guess(Target::Current, "?"),
        Action::Export(0),
        Action::Admin(AdminAction::Export(None)),
        Action::Admin(AdminAction::AskToEnd(None)),
    ];
    actions.push(Action::Leaderboard(LeaderboardQuery::default(), None));
    actions.extend(["Ada", "Bo"].map(|name| Action::Stats(Some(world.player(name).player))));
    actions.extend(Measure::VARIANTS.iter().map(|&measure| Action::Leaderboard(by(measure), None)));
    let ids = "SELECT CAST(id AS TEXT) AS value
               FROM (SELECT id FROM games UNION SELECT id FROM contests UNION SELECT id FROM cups) AS ids";
    let mut buttons = Vec::new();
    for id in world.sql(ids).await {
        for day in [world.utc_day(), world.utc_day().previous()] {
            let mut every = every_button(id.parse().unwrap(), day);
            every.retain(|action| !changes_the_play(action) && !buttons.contains(action));
            buttons.extend(every);
        }
    }
    let source = Some(reader.send(Action::Help(None)).await.source);
    let pressed = buttons.into_iter().map(|action| Request { source, ..reader.request(action) });
    for request in actions.into_iter().map(|action| reader.request(action)).chain(pressed) {
        let seen = Seen::new(&request, world.handle(&request).await.unwrap());
        secrets.iter().for_each(|secret| _ = seen.hides(secret));
    }
    world.wait(3 * SECOND);
    let sweep = world.sweep().await;
    secrets.iter().for_each(|secret| assert!(!format!("{sweep:?}").contains(secret)));
}

#[tokio::test]
async fn a_daily_stays_secret_from_those_who_can_still_play() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    bo.daily(DailyKind::Words, "BATH").await;
    ada.daily(DailyKind::Words, "").await;
    let shared = ada.press(&ada.play("DART BATH").await, "Share").await;
    assert!(!shared.hides("DART").hides("BATH").shows("🟩🟡\n🟩🟩🟩🟩").source.is_private);
    for _ in 0..2 {
        world.admin().start_post(1, None).await;
        try_every_screen(&bo, &["BATH", "DART"]).await;
        try_every_screen(&world.admin(), &["BATH", "DART"]).await;
        world.wait(DAY);
    }
}

#[tokio::test]
async fn a_duellists_secret_shows_to_no_one_until_the_end() {
    let world = World::new().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let shape = SecretShape { kind: Some(Kind::Words), ..SecretShape::default() };
    let accepted = bo
        .press(
            &ada.send(Action::Duel {
                list: None,
                is_slow: false,
                shape,
                opponent: None,
                strength: None,
            })
            .await,
            "Accept",
        )
        .await;
    ada.fill(&accepted, "Set a secret", "bath").await.hides("BATH");
    try_every_screen(&bo, &["BATH"]).await;
    bo.fill(&accepted, "Set a secret", "milk").await.hides("BATH").hides("MILK");
    for reader in [&ada, &bo, &world.admin()] {
        try_every_screen(reader, &["BATH", "MILK"]).await;
    }
    bo.play("BATH").await.hides("MILK");
    try_every_screen(&ada, &["MILK"]).await;
    ada.play("DART").await.shows("**MILK**");
}

#[tokio::test]
async fn a_races_secret_and_guesses_stay_hidden_from_quitters_and_onlookers() {
    let world = World::new().await;
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| world.player(name));
    world
        .admin()
        .set(Setting::Rules(Options {
            kind: Some(Kind::Words),
            attempts: Some(2),
            ..Options::default()
        }))
        .await;
    ada.race(&[&bo, &cy, &di]).await;
    world.sql("UPDATE games SET secret = 'BATH'").await;
    ada.play("DART BATH").await;
    bo.give_up().await.hides("BATH");
    cy.play("MILK SILK").await.shows("Out of attempts").hides("BATH");
    for reader in [&bo, &cy, &di, &world.admin()] {
        try_every_screen(reader, &["BATH", "DART"]).await;
    }
    di.give_up().await.shows("**BATH**");
}

#[tokio::test]
async fn a_cups_secrets_and_meanings_stay_hidden_until_it_closes() {
    let world = World::new().await;
    let (admin, ada, bo) = (world.admin(), world.player("Ada"), world.player("Bo"));
    admin.upload("Farm", "vaca\tbovine").await;
    let cup =
        NewCup { name: "Test".to_owned(), list: Some("Farm".to_owned()), ..NewCup::default() };
    admin.administer(AdminAction::Cup(cup)).await.hides("VACA");
    for player in [&ada, &bo] {
        player.send(Action::Cup(None)).await;
    }
    ada.play("VACA").await;
    bo.give_up().await.hides("VACA");
    for reader in [&bo, &admin] {
        try_every_screen(reader, &["VACA", "bovine"]).await;
    }
    world.wait(2 * DAY);
    bo.send(Action::Cup(None)).await.shows("**VACA** · bovine");
}

#[tokio::test]
async fn a_hosts_secret_is_in_no_reply_and_no_debug_output() {
    let world = World::new().await;
    let ada = world.player("Ada");
    ada.host("bath").await.hides("BATH");
    try_every_screen(&world.player("Bo"), &["BATH"]).await;
    let request = ada
        .request(Action::Host(SecretShape::default(), None).submitted("bath".to_owned()).unwrap());
    assert!(!format!("{request:?}").contains("bath"));
}

#[tokio::test]
async fn a_secret_that_a_deadline_has_shown_is_never_played_for_again() {
    for path in ["form", "guess", "review", "page"] {
        let world = World::new().await;
        let (ada, bo) = (world.player("Ada"), world.player("Bo"));
        let board = ada.duel(&bo).await;
        let game =
            world.sql("SELECT CAST(id AS TEXT) AS value FROM games WHERE secret = '2759'").await[0]
                .parse()
                .unwrap();
        world.wait(9 * MINUTE);
        record_uptime(&world.service(), Shards::WHOLE).await.unwrap();
        world.wait(70 * SECOND);
        let seen = match path {
            "form" => bo.press(&board, "Guess").await,
            "guess" => bo.guess("1234").await,
            "review" => bo.send(Action::Review(Some(game), None)).await,
            _ => bo.send(Action::Page(game, 0)).await,
        };
        let has_ended = world.count("contests WHERE is_live = 0").await == 1;
        assert_eq!(seen.to_string().contains("2759"), has_ended, "{path}");
        assert!(has_ended || !["form", "guess"].contains(&path), "{path}");

        world.wait(5 * MINUTE);
        record_uptime(&world.service(), Shards::WHOLE).await.unwrap();
        assert_eq!(bo.guess("2759").await.is_refusal(), has_ended, "{path}");
    }
}

#[tokio::test]
async fn a_deadline_shows_no_secret_while_its_ending_cannot_be_stored() {
    let world = World::sqlite().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let board = ada.duel(&bo).await;
    world.wait(10 * MINUTE);
    let sabotage =
        "CREATE TRIGGER fail BEFORE UPDATE ON contests BEGIN SELECT RAISE(FAIL, 'no'); END";
    world.connection().execute(sabotage, []).unwrap();
    let press = Request { source: Some(board.source), ..bo.request(board.button("Guess")) };
    assert!(world.handle(&press).await.is_err());
}
