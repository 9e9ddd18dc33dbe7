//! Hints, reviews and the adversary under the largest rules, Assist, logic puzzles, and the exhaustive
//! search.
//!
//! `cargo bench --features unstable --bench solver`
use std::hint::black_box;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use moo::unstable::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

const GAMES: usize = 10;
const PUZZLES: usize = 200;

fn main() {
    let numbers = Options::default();
    let words = Options { kind: Some(Kind::Words), ..Options::default() };
    let million =
        Options { length: Some(6), repeats: Some(true), leading_zero: Some(true), ..numbers };
    println!(
        "rules | hint, median | slowest | review of 8 guesses, slowest | of 200 | adversary, slowest"
    );
    for (name, options) in [
        ("classic", numbers),
        ("a million codes", million),
        ("3 letters", Options { length: Some(3), ..words }),
        ("7 letters", Options { length: Some(7), ..words }),
    ] {
        time_coach(name, Rules::new(Options { attempts: Some(200), ..options }).unwrap());
    }

    println!("\nAssist after one guess | slowest day");
    let words = [
        Language::English,
        Language::Spanish,
        Language::Russian,
        Language::Korean,
        Language::Japanese,
    ]
    .map(|language| Edition { kind: DailyKind::Words, language });
    for edition in
        words.into_iter().chain([Edition { kind: DailyKind::Numbers, language: Language::English }])
    {
        let times = (0..7).map(|day| time_assist(daily::rules_of(edition, Day(day))));
        println!("{edition} | {:.1?}", times.max().unwrap());
    }
    println!("a million codes | {:.1?}", time_assist(Rules::new(million).unwrap()));

    println!("\nlogic puzzle | median | slowest of {PUZZLES}");
    let mut rng = StdRng::seed_from_u64(1);
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let mut times =
            [(); PUZZLES].map(|()| time(|| logic::LogicPuzzle::compose(level, &mut rng)));
        times.sort();
        println!("{level} | {:.1?} | {:.1?}", times[PUZZLES / 2], times[PUZZLES - 1]);
    }

    println!("\nsearch | wall | CPU");
    for leading_zero in [true, false] {
        let wall = Instant::now();
        let cpu = ProcessTime::now();
        let strategy = search_whole_game(
            Rules::new(Options { leading_zero: Some(leading_zero), ..numbers }).unwrap(),
            &|_| {},
        );
        println!("{} | {:.1?} | {:.1?}", strategy.summary(), wall.elapsed(), cpu.elapsed());
    }
}

fn time_assist(rules: Rules) -> Duration {
    let mut rng = StdRng::seed_from_u64(1);
    let mut puzzle = Puzzle::new(rules, rules.draw_secret(&[], &mut rng));
    puzzle.replay(rules.draw_secret(&[], &mut rng));
    time(|| assist::proven(&position(puzzle.clues())))
}

/// The guesses are random, so play is off the optimal tree and stays unsettled for long.
fn time_coach(name: &str, rules: Rules) {
    let mut rng = StdRng::seed_from_u64(1);
    let mut hints = Vec::new();
    let mut dodges = Vec::new();
    let mut reviews = [Duration::ZERO; 2];
    for _ in 0..GAMES {
        let mut puzzle = Puzzle::new(rules, rules.draw_secret(&[], &mut rng));
        // A review's screen takes no more than the id and the hints from its game.
        let game = new_game(Puzzle::new(rules, puzzle.secret().to_word(rules)));
        for (rounds, slowest) in [8, 200].into_iter().zip(&mut reviews) {
            for round in puzzle.clues().list().len()..rounds {
                if round < 5 {
                    let guess = rules.draw_secret(&[], &mut rng);
                    dodges.push(time(|| adversary::dodge(puzzle.clues(), guess, &[], &mut rng)));
                    hints.push(time(|| {
                        hint(
                            position(puzzle.clues()),
                            Some(&puzzle.secret()),
                            &Recall::default(),
                            round % 2 == 0,
                        )
                    }));
                }
                puzzle.replay(rules.draw_secret(&[puzzle.secret()], &mut rng));
            }
            let draw = || {
                review_screen(
                    Wording::english(),
                    &game.view(),
                    &review(&puzzle, position(&puzzle.clues().first(0)), Depth::Full),
                    0,
                    Vec::new(),
                )
            };
            *slowest = time(draw).max(*slowest);
        }
    }
    hints.sort();
    let dodge = dodges.iter().max().unwrap();
    let median = hints[hints.len() / 2];
    let slowest = hints[hints.len() - 1];
    println!(
        "{name} | {median:.0?} | {slowest:.0?} | {:.0?} | {:.0?} | {dodge:.1?}",
        reviews[0], reviews[1]
    );
}

fn position(clues: &Clues) -> Position {
    Position::new(clues, Candidates::Secrets)
}

fn new_game(puzzle: Puzzle<Word>) -> Game {
    let setup = GameSetup {
        id: GameId(1),
        place: Place { server: None, channel: ChannelId(1) },
        mode: Mode::Solo,
        starter: Player { id: PlayerId(1), name: String::new() },
        private: false,
        for_newcomer: false,
        list: None,
        cup_name: None,
    };
    Game::new(setup, puzzle, Timestamp(0))
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}
