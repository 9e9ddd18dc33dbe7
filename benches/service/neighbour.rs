//! A large server does its worst for a minute, while a small one plays.
//!
//! It uploads the costliest files, floods the reports and the solver, keeps its cards changing, is
//! purged, and has its players delete their data during a long read.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::stream::{self, StreamExt};
use moo::unstable::*;
use tokio::time::sleep;

use crate::large_server::{self, FIRST};
use crate::{Bench, start, uploads};

const LENGTH: Duration = Duration::from_mins(1);
/// The adapter lets a player send two commands a second.
const PAUSE: Duration = Duration::from_millis(500);

struct Run {
    bench: Bench,
    is_over: Cell<bool>,
    /// By name, the time that each request took and whether it was refused.
    times: RefCell<BTreeMap<&'static str, Vec<(Duration, bool)>>>,
    /// When the small server's race fell behind.
    stale_since: Cell<Option<Instant>>,
}

pub async fn measure(url: &str) {
    let (run, files) = (Run::on(url).await, uploads::worst_files());
    let backup =
        DatabaseFile::from_url(url).map(|file| rusqlite::Connection::open(file.path()).unwrap());
    backup.iter().for_each(|reader| reader.execute_batch("BEGIN; SELECT 1 FROM servers").unwrap());
    let end_backup = async {
        sleep(LENGTH / 2).await;
        drop(backup);
    };
    let purge = async {
        tokio::time::timeout(LENGTH, run.purge()).await.ok();
        run.is_over.set(true);
    };
    tokio::join!(purge, end_backup, run.misbehave(files), run.play(), run.sweep());
    run.print();
}

/// The whole purge, while only the small server plays.
pub async fn measure_purge(url: &str) {
    let (run, began) = (Run::on(url).await, Instant::now());
    let purge = async {
        run.purge().await;
        run.is_over.set(true);
        println!("the purge took {:.0?}", began.elapsed());
    };
    tokio::join!(purge, run.play(), run.sweep());
    run.print();
}

impl Run {
    async fn on(url: &str) -> Self {
        let bench = Bench::on(&large_server::fill(url).await).await;
        large_server::run(url, "UPDATE servers SET left_at = 1 WHERE id = 1".to_owned()).await;
        Self {
            bench,
            is_over: Cell::default(),
            times: RefCell::default(),
            stale_since: Cell::default(),
        }
    }

    fn is_on(&self) -> bool {
        !self.is_over.get()
    }

    async fn purge(&self) {
        jobs::guild_sync::finish_guild_sync(&self.bench.service, Timestamp::now()).await.unwrap();
    }

    fn print(self) {
        println!("request | count | refused | median | p99 | slowest");
        for (name, mut times) in self.times.into_inner() {
            times.sort();
            let refused = times.iter().filter(|(_, is_refused)| *is_refused).count();
            let [median, p99, slowest] =
                [50, 99, 100].map(|part| times[(times.len() - 1) * part / 100].0);
            println!(
                "{name} | {} | {refused} | {median:.1?} | {p99:.1?} | {slowest:.1?}",
                times.len()
            );
        }
    }

    async fn send(
        &self,
        name: &'static str,
        (server, channel): (i64, i64),
        player: i64,
        action: Action,
    ) -> Option<Reply> {
        let request = Request {
            place: Place { server: Some(ServerId(server)), channel: ChannelId(channel) },
            role: Role::Admin,
            // A request through the large server's own install would call off its purge.
            bot_is_present: server != 1,
            ..self.bench.request(player, action)
        };
        let began = Instant::now();
        let reply = self.bench.service.handle(&request).await;
        let is_refused = matches!(reply, Err(_) | Ok(Reply { response: Response::Refuse(_), .. }));
        if is_refused && server != 1 {
            println!("{name} was refused: {reply:?}");
        }
        self.times.borrow_mut().entry(name).or_default().push((began.elapsed(), is_refused));
        reply.ok()
    }

    async fn misbehave(&self, files: Vec<(&str, Vec<u8>)>) {
        let daily = Daily { day: Zone::UTC.day(Timestamp::now()), kind: DailyKind::Numbers };
        let league = LeaderboardQuery { measure: Measure::Daily, ..LeaderboardQuery::default() };
        let repeat = async |name, player: i64, action: Action| {
            while self.is_on() {
                let sent = self.send(name, (1, 100 + player % 20), FIRST + player, action.clone());
                tokio::join!(sent, sleep(PAUSE));
            }
        };
        let upload = |(_, bytes)| {
            repeat("large: upload", 1, Action::Admin(AdminAction::Upload(uploads::upload(bytes))))
        };
        let floods = (0..20).flat_map(|number| {
            [
                repeat("large: league", 2, Action::Leaderboard(league, None)),
                repeat("large: friends", 3, Action::Friends(daily, None)),
                repeat("large: card", 100 + number, Action::Today),
            ]
        });
        let keep_changing = repeat("large: a change to its cards", 4, Action::Hide(false));
        let delete = async {
            // Each run takes other players.
            let mut player = FIRST + 1000 + Timestamp::now().0 % 18_000;
            while self.is_on() {
                player += 1;
                let delete = Action::Delete;
                tokio::join!(self.send("large: deletion", (1, 100), player, delete), sleep(PAUSE));
            }
        };
        let uploads = join_all(files.into_iter().map(upload));
        tokio::join!(uploads, join_all(floods), keep_changing, delete);
    }

    async fn play(&self) {
        let guess = |text: &str| Action::Guess { target: Target::Current, text: text.to_owned() };
        let play = async |number: i64| {
            let player = Timestamp::now().0 * 100 + number;
            let here = (2, 200 + number);
            // Six digits are next to never guessed by chance.
            let game = start(Options { length: Some(6), ..Options::default() });
            let steps = [
                ("small: start", game),
                ("small: guess", guess("123456")),
                ("small: guess", guess("135790")),
                ("small: guess", guess("246809")),
                ("small: hint", Action::Hint(Target::Current, None)),
                ("small: give up", Action::GiveUp(Target::Current)),
                ("small: board", Action::Leaderboard(LeaderboardQuery::default(), None)),
                ("small: daily", Action::Daily(DailyKind::Numbers)),
                ("small: card", Action::Today),
            ];
            sleep(PAUSE * number as u32 / 9).await;
            for (name, action) in steps.iter().cycle().take_while(|_| self.is_on()) {
                tokio::join!(self.send(name, here, player, action.clone()), sleep(PAUSE));
            }
        };
        tokio::join!(join_all((0..9).map(play)), self.race());
    }

    /// Each race has one guess, made once its board may be redrawn.
    async fn race(&self) {
        let [ada, bo] = [91, 92].map(|number| Timestamp::now().0 * 100 + number);
        while self.is_on() {
            let here = (2, Timestamp::now().0);
            let send = |player, action| self.send("small: race", here, player, action);
            let lobby = send(ada, Action::Race(SecretShape::default(), None)).await.unwrap();
            let BoardId::Contest(id) = lobby.board.unwrap().drawn.id else { panic!() };
            send(bo, Action::Contest(id, ContestStep::Join)).await;
            send(ada, Action::Contest(id, ContestStep::Start)).await;
            sleep(LiveBoard::REDRAW_PAUSE).await;
            send(ada, Action::Guess { target: Target::Current, text: "1234".to_owned() }).await;
            self.stale_since.set(Some(Instant::now()));
            sleep(PAUSE).await;
        }
    }

    /// As the adapter does, with a Discord that answers at once.
    async fn sweep(&self) {
        let service = &self.bench.service;
        let sweeps = stream::unfold(Duration::ZERO, async |pause| {
            sleep(pause).await;
            let swept = jobs::sweep(service).await.unwrap();
            let pause = swept.pause();
            self.is_on().then(|| (stream::iter(swept.batches), pause))
        });
        let complete = async |batch: jobs::Batch| {
            let mut calls = Vec::new();
            batch.prepare(service, |call| calls.push(call)).await;
            for pending in calls {
                if matches!(&pending.call, OutgoingCall::Edit { screen, .. } if format!("{screen:?}").contains("Race"))
                    && let Some(since) = self.stale_since.take()
                {
                    self.times
                        .borrow_mut()
                        .entry("small: a race's redraw")
                        .or_default()
                        .push((since.elapsed(), false));
                }
                jobs::finish_call(service, pending, Ok(None)).await.unwrap();
            }
        };
        sweeps.flatten().for_each_concurrent(None, complete).await;
    }
}
