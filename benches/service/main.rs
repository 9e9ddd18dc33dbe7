//! The service alone, with no network: on an empty database, and on one with a million games.
//!
//! `cargo bench --features unstable --bench service`. After `-- uploads`, it measures those instead.
//! After `-- throughput URL`, `-- neighbour URL` or `-- purge URL`, it uses the database at the URL.

mod cup;
mod large_server;
mod neighbour;
mod throughput;
mod uploads;

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use futures_util::future::join_all;
use futures_util::stream::{self, StreamExt};
use moo::unstable::*;
use rusqlite::Connection;

const PLAYERS: i64 = 100_000;
const BATCHES: i64 = 20;
const GAMES_PER_BATCH: i64 = 300;

struct Bench {
    service: Service,
    path: PathBuf,
    last_id: Cell<i64>,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    wall: Duration,
    cpu: Duration,
    requests: u32,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    match &Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"))[..] {
        [] => {}
        [name] if name == "uploads" => return uploads::measure(),
        [name, path] if name == "upload" => return uploads::read_one(path),
        [name, url] if name == "throughput" => return throughput::measure(url).await,
        [name, url] if name == "neighbour" => return neighbour::measure(url).await,
        [name, url] if name == "purge" => return neighbour::measure_purge(url).await,

        _ => panic!("the arguments are a benchmark's name and a database's URL"),
    }
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let empty = Bench::open(&folder.path().join("empty.db")).await;
    let crowded_path = folder.path().join("crowded.db");
    fill(&Bench::open(&crowded_path).await.path);

    let began = Instant::now();
    let crowded = Bench::open(&crowded_path).await;
    let took = began.elapsed();
    let size = crowded_path.metadata().unwrap().len() >> 20;
    println!("opening a million games ({size} MiB): {took:.1?}\n");

    compare_guesses([&empty, &crowded]).await;
    time_screens(&crowded).await;
    cup::measure(&empty).await;
    under_load(&empty).await;
}

fn start(options: Options) -> Action {
    Action::Start(NewGame { options, ..NewGame::default() })
}

fn fill(path: &Path) {
    let now = Timestamp::now();
    let sql = include_str!("crowd.sql")
        .replace("$NOW", &now.0.to_string())
        .replace("$MONTH", &Period::Month.key(Zone::UTC.day(now), 1).to_string())
        .replace("$WEEK", &Period::Week.key(Zone::UTC.day(now), 1).to_string());
    Connection::open(path).unwrap().execute_batch(&sql).unwrap();
    // Or the first checkpoints would wait for all of that to reach the disk.
    std::fs::File::open(path).unwrap().sync_all().unwrap();
}

/// Batches alternate between the databases, so that the machine's moods hit both alike.
async fn compare_guesses(benches: [&Bench; 2]) {
    let mut costs = [[Cost::default(); 2]; 2];
    for batch in 0..BATCHES {
        for (bench, [miss, win]) in benches.iter().zip(&mut costs) {
            let games = batch * GAMES_PER_BATCH..(batch + 1) * GAMES_PER_BATCH;
            let players: Vec<_> = games.map(|game| game * 7919 % PLAYERS + 1).collect();
            for &player in &players {
                let options = Options::default();
                bench.send(player, start(options)).await;
            }
            bench.plant("8049");
            for text in ["1234", "1567", "2890", "3570"] {
                bench.guess(&players, text, miss).await;
            }
            bench.guess(&players, "8049", win).await;
        }
    }

    println!("mean per request, wall (CPU) | empty | a million games | ratio");
    for (name, parts) in [("a miss", 0..1), ("a win", 1..2), ("four misses and a win", 0..2)] {
        let [empty, crowded] = costs.map(|costs| {
            let costs = &costs[parts.clone()];
            let requests: u32 = costs.iter().map(|cost| cost.requests).sum();
            let mean =
                |time: fn(&Cost) -> Duration| costs.iter().map(time).sum::<Duration>() / requests;
            (mean(|cost| cost.wall), mean(|cost| cost.cpu))
        });
        let wall = crowded.0.div_duration_f64(empty.0);
        let cpu = crowded.1.div_duration_f64(empty.1);
        let micros = |(wall, cpu): (Duration, Duration)| {
            format!("{} µs ({})", wall.as_micros(), cpu.as_micros())
        };
        println!("{name} | {} | {} | {wall:.2} ({cpu:.2})", micros(empty), micros(crowded));
    }
}

async fn time_screens(bench: &Bench) {
    println!("\nscreen, of 50 requests | median | slowest");
    for measure in [Measure::Points, Measure::Average, Measure::Wins] {
        let query = LeaderboardQuery { measure, page: 9000, ..LeaderboardQuery::default() };
        bench
            .time(&format!("{measure}, page 9,001"), 50_000, Action::Leaderboard(query, None))
            .await;
    }
    bench.time("stats of a player with 10 games", 50_000, Action::Stats(None)).await;
    bench.time("stats of a player with 10,000 games", 1, Action::Stats(None)).await;
}

/// A thousand guesses a second, alone and then beside players who ask for the costliest hint
/// as fast as they are answered. Latency counts from when each guess was due.
async fn under_load(bench: &Bench) {
    const GAMES: i64 = 2000;
    const ASKERS: i64 = 16;
    println!("\n1,000 guesses a second | median | p99 | hints a second");
    for (name, askers, first) in [("alone", 0, 1_000_000), ("beside hints", ASKERS, 2_000_000)] {
        let options = Options {
            length: Some(6),
            repeats: Some(true),
            leading_zero: Some(true),
            ..Options::default()
        };
        for player in first..first + GAMES + askers {
            bench.send(player, start(options)).await;
        }
        bench.plant("999999");
        // There is no hint before the first guess.
        for asker in 0..askers {
            bench
                .send(
                    first + GAMES + asker,
                    Action::Guess { target: Target::Current, text: "123456".to_owned() },
                )
                .await;
        }
        let began = Instant::now();
        let hints = Cell::new(0);
        let due = |guess: i64| began + Duration::from_millis(guess as u64);
        let guess = async |number: i64| {
            tokio::time::sleep_until(due(number).into()).await;
            let text = ["912345", "923456", "934567", "945678", "956780"]
                [(number / GAMES) as usize]
                .to_owned();
            bench
                .send(first + number % GAMES, Action::Guess { target: Target::Current, text })
                .await;
            due(number).elapsed()
        };
        let ask = async |asker: i64| {
            while Instant::now() < due(5 * GAMES) {
                bench.send(first + GAMES + asker, Action::Hint(Target::Current, None)).await;
                hints.update(|count| count + 1);
            }
        };
        let guesses =
            stream::iter(0..5 * GAMES).map(guess).buffer_unordered(500).collect::<Vec<_>>();
        let (mut times, _) = tokio::join!(guesses, join_all((0..askers).map(ask)));
        times.sort();
        let rate = f64::from(hints.get()) / began.elapsed().as_secs_f64();
        println!(
            "{name} | {:.1?} | {:.1?} | {rate:.0}",
            times[times.len() / 2],
            times[times.len() * 99 / 100]
        );
    }
}

impl Bench {
    async fn open(path: &Path) -> Self {
        Self { path: path.to_owned(), ..Self::on(&Database::File(DatabaseFile::new(path))).await }
    }

    async fn on(database: &Database) -> Self {
        let store = Store::open(database).await.unwrap();
        let service = Service::new(store, Box::new(Timestamp::now), rand::make_rng());
        Self { service, path: PathBuf::new(), last_id: Cell::new(Timestamp::now().0 << 20) }
    }

    fn request(&self, player: i64, action: Action) -> Request {
        self.last_id.update(|id| id + 1);
        Request {
            id: RequestId(self.last_id.get()),
            player: Player { id: PlayerId(player), name: format!("Player {player}") },
            role: Role::Member,
            avatar: None,
            username: None,
            parent_channel: None,
            bot_is_present: true,
            wording: Wording::english(),
            server_wording: None,
            place: Place { server: Some(ServerId(1)), channel: ChannelId(player % 50) },
            can_reply_publicly: true,
            token: Redacted::new(format!("{:0200}", self.last_id.get())),
            source: None,
            post_obstacles: Vec::new(),
            action,
        }
    }

    async fn send(&self, player: i64, action: Action) {
        let response = self.service.handle(&self.request(player, action)).await.unwrap().response;
        assert!(matches!(response, Response::Post(..) | Response::Edit(_)), "{response:?}");
    }

    fn plant(&self, secret: &str) {
        let sql = "UPDATE games SET secret = ?1 WHERE id IN (SELECT game_id FROM running_games)";
        Connection::open(&self.path).unwrap().execute(sql, [secret]).unwrap();
    }

    async fn guess(&self, players: &[i64], text: &str, cost: &mut Cost) {
        let wall = Instant::now();
        let cpu = ProcessTime::now();
        for &player in players {
            self.send(player, Action::Guess { target: Target::Current, text: text.to_owned() })
                .await;
        }
        cost.wall += wall.elapsed();
        cost.cpu += cpu.elapsed();
        cost.requests += players.len() as u32;
    }

    /// A write comes before each request, as on a busy server, and empties the reader's cache.
    async fn time(&self, name: &str, player: i64, action: Action) {
        let mut times = Vec::new();
        for _ in 0..50 {
            self.send(2, start(Options::default())).await;
            let began = Instant::now();
            self.send(player, action.clone()).await;
            times.push(began.elapsed());
        }
        times.sort();
        println!("{name} | {:.1?} | {:.1?}", times[times.len() / 2], times[times.len() - 1]);
    }
}
