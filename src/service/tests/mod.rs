//! Scenarios on a real database file.

mod boards;
mod coach;
mod deadlines;
mod play;
mod records;
mod screens;
mod shared;
mod storage;

use crate::modes::Mode;
use crate::ranking::{LeaderboardQuery, Measure, Period};
use crate::reply::Response;
use crate::request::{Action, Control, Target};
use crate::rules::{Kind, Options};
use crate::store::StoreError;
use crate::testing::{DAY, MINUTE, Seen, Tester, World};

const HINT: &str = "Hint (−25%)";

fn start(options: Options) -> Action {
    Action::Start { options, mode: Mode::Solo, private: false }
}

fn attempts(count: i64) -> Options {
    Options { attempts: Some(count), ..Options::default() }
}

fn guess(target: Target, text: &str) -> Action {
    Action::Guess { target, text: text.to_owned() }
}

fn by(measure: Measure) -> LeaderboardQuery {
    LeaderboardQuery { measure, ..LeaderboardQuery::default() }
}
