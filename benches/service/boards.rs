//! Every board of a large server, on its first page and its last.

use std::time::{Duration, Instant};

use moo::unstable::*;
use strum::VariantArray;

use crate::large_server::{self, FIRST, PLAYERS};

const PAGES: [u16; 2] = [0, (PLAYERS as usize / PAGE_SIZE - 1) as u16];

pub async fn measure(url: &str) {
    let bench = large_server::open(url).await;
    let daily = Daily { day: Zone::UTC.day(Timestamp::now()), kind: DailyKind::Numbers };
    let mut boards = vec![
        ("the card".to_owned(), vec![Action::Today]),
        (
            "a day's standings".to_owned(),
            PAGES.map(|page| Action::DailyStandings(daily, Some(page))).into(),
        ),
        ("friends' games".to_owned(), vec![Action::Friends(daily, None)]),
        ("stats".to_owned(), vec![Action::Stats(None)]),
    ];
    for &measure in Measure::VARIANTS {
        let league = (measure == Measure::Daily).then_some(DailyKind::Words);
        let page =
            |period, page| LeaderboardQuery { measure, league, period, page, ..Default::default() };
        let pages = Period::VARIANTS.iter().flat_map(|&period| PAGES.map(|n| page(period, n)));
        boards.push((
            measure.to_string(),
            pages.map(|query| Action::Leaderboard(query, None)).collect(),
        ));
    }

    println!("board, each page ten times | median | slowest");
    for (name, pages) in boards {
        let mut times = Vec::<Duration>::new();
        for (asker, page) in (FIRST + 1..).zip(pages.iter().cycle().take(10 * pages.len())) {
            // A write comes first, as on a busy server, so that nothing is answered from a cache.
            bench.send(asker, Action::Hide(false)).await;
            let began = Instant::now();
            bench.send(asker, page.clone()).await;
            times.push(began.elapsed());
        }
        times.sort();
        println!("{name} | {:.0?} | {:.0?}", times[times.len() / 2], times[times.len() - 1]);
    }
}
