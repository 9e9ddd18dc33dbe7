//! A cup with 5,000 players.

use moo::unstable::*;
use rusqlite::Connection;

use crate::{Bench, Cost};

const PLAYERS: i64 = 5000;

pub async fn measure(bench: &Bench) {
    let cup = NewCup { name: "Bench".to_owned(), rounds: Some(1), ..NewCup::default() };
    let open =
        Request { role: Role::Admin, ..bench.request(1, Action::Admin(AdminAction::Cup(cup))) };
    bench.service.handle(&open).await.unwrap();
    Connection::open(&bench.path)
        .unwrap()
        .execute("UPDATE cups SET secrets = '4 8049 '", [])
        .unwrap();
    let players: Vec<_> = (1..=PLAYERS).map(|player| 3_000_000 + player).collect();
    for &player in &players {
        bench.send(player, Action::Cup(None)).await;
    }

    println!("\na cup of {PLAYERS} | mean wall | mean CPU");
    for (name, text) in [("a miss", "1234"), ("a win", "8049")] {
        let mut cost = Cost::default();
        bench.guess(&players, text, &mut cost).await;
        println!("{name} | {:.0?} | {:.0?}", cost.wall / cost.requests, cost.cpu / cost.requests);
    }
    bench.time("a page of its standings, median and slowest", players[0], Action::Cup(None)).await;
    let cup = NewCup { name: "Unfinished".to_owned(), ..NewCup::default() };
    let open =
        Request { role: Role::Admin, ..bench.request(1, Action::Admin(AdminAction::Cup(cup))) };
    bench.service.handle(&open).await.unwrap();
    let id = CupId(open.id.0);
    for &player in &players {
        bench.send(player, Action::Cup(Some(id))).await;
    }
    let close = Action::Admin(AdminAction::ManageCup(id, CupCommand::Close));
    let began = std::time::Instant::now();
    bench.service.handle(&Request { role: Role::Admin, ..bench.request(1, close) }).await.unwrap();
    println!("closing it with every round running, the first step | {:.1?}", began.elapsed());
}
