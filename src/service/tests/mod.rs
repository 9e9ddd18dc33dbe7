//! Scenarios on a real database.

mod admin;
mod assist;
mod boards;
mod cards;
mod channel_games;
mod cheats;
mod coach;
mod cups;
mod daily;
mod daily_posts;
mod deadlines;
mod duels;
mod group_dms;
mod habits;
mod hosted;
mod keypad;
mod languages;
mod line_limits;
mod lists;
mod moderation;
mod month;
mod neighbours;
mod notes;
mod play;
mod privacy;
mod puzzles;
mod races;
mod records;
mod releases;
mod reminders;
mod screens;
mod screens_of_servers;
mod secrets;
mod setting_up;
mod slow_duels;
mod storage;
mod stray_moves;
mod tables;
mod tiles;
mod time_zones;
mod timed_work;
mod word_languages;

use futures_util::future::join_all;

use crate::common::{ChannelId, Wording};
use crate::modes::{DailyKind, Ownership};
use crate::protocol::{
    Action, AdminAction, NewGame, Opponent, PostChange, Response, Role, Setting, Target,
};
use crate::ranking::{LeaderboardQuery, Measure, Period};
use crate::rules::{Kind, Options, SecretShape};
use crate::store::StoreError;
use crate::testing::{DAY, HOUR, MINUTE, SECOND, Seen, Tester, World};

const HINT: &str = "Hint (−25%)";

fn start(options: Options) -> Action {
    Action::Start(NewGame { options, ownership: Ownership::Solo, private: false, list: None })
}

fn post_in(channel: i64, hour: Option<u8>) -> AdminAction {
    AdminAction::Post(PostChange {
        channel: Some(ChannelId(channel)),
        hour,
        ..PostChange::default()
    })
}

fn attempts(count: i64) -> Options {
    Options { attempts: Some(count), ..Options::default() }
}

fn guess(target: Target, text: &str) -> Action {
    Action::Guess { target, text: text.to_owned() }
}

fn by(measure: Measure) -> LeaderboardQuery {
    let league = (measure == Measure::Daily).then_some(DailyKind::Numbers);
    LeaderboardQuery { measure, league, ..LeaderboardQuery::default() }
}

fn gallery(screens: &[Seen]) -> String {
    screens.iter().map(Seen::to_string).collect::<Vec<_>>().join("\n")
}

/// The one public board that the sweeper redraws, once its pause is over.
async fn redrawn(world: &World) -> Seen {
    world.wait(3 * SECOND);
    let redraws = world.sweep().await.redraws;
    assert_eq!(redraws.len(), 1);
    Seen::swept(&redraws[0].1)
}
