//! How many guesses a second one process can store, on either database.

use std::time::Instant;

use cpu_time::ProcessTime;
use futures_util::stream::{self, StreamExt};
use moo::unstable::*;

use super::{Bench, start};

const GAMES: i64 = 4000;
const AT_ONCE: usize = 32;
const GUESSES: [&str; 5] = ["912345", "923456", "934567", "945678", "956780"];

/// Each game is a start and five guesses, of which the last ends it. The database must be empty.
pub async fn measure(url: &str) {
    let bench = Bench::on(&Database::from_url(url).expect("a database URL")).await;
    let options =
        Options { length: Some(6), attempts: Some(GUESSES.len() as i64), ..Options::default() };
    let play = async |player| {
        bench.send(player, start(options)).await;
        for text in GUESSES {
            let request = bench
                .request(player, Action::Guess { target: Target::Current, text: text.to_owned() });
            // A rare guess is refused as all duds, or wins early.
            bench.service.handle(&request).await.unwrap();
        }
    };
    let wall = Instant::now();
    let cpu = ProcessTime::now();
    stream::iter(100..100 + GAMES).for_each_concurrent(AT_ONCE, play).await;
    let requests = GAMES as u32 * (1 + GUESSES.len() as u32);
    let rate = f64::from(requests) / wall.elapsed().as_secs_f64();
    println!(
        "{rate:.0} requests a second, {} µs of this process's CPU each",
        (cpu.elapsed() / requests).as_micros()
    );
}
