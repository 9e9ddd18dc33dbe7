//! `/moo`. A subcommand's options appear in the order in which it asks for them.

use super::{CommandOptions, Subcommand};
use crate::modes::Ownership;
use crate::protocol::{Action, NewGame, Target};
use crate::ranking::{LeaderboardQuery, Measure};
use crate::rules::{Kind, MAX_TYPED_CHARS, OWN_WORD_LENGTHS, Options, SecretShape};

pub const SUBCOMMANDS: &[Subcommand<Action>] = &[
    ("start", "command-start", |o| {
        let shape = o.shape();
        let ownership = o.choice("mode", "command-start-mode").unwrap_or_default();
        let rules = o.rules(shape);
        let adversary = o.flag("adversary", "command-start-adversary") == Some(true);
        let private = o.flag("private", "command-start-private") == Some(true);
        let options = Options { adversary, ..rules };
        Action::Start(NewGame { options, ownership, private, list: o.list() })
    }),
    ("guess", "command-guess", |o| Action::Guess {
        text: o.required(o.text("guess", "command-guess-guess", MAX_TYPED_CHARS)),
        target: target(o),
    }),
    ("board", "command-board", |o| Action::Board(target(o))),
    ("giveup", "command-giveup", |o| Action::GiveUp(target(o))),
    ("hint", "command-hint", |o| Action::Hint(target(o), None)),
    ("review", "command-review", |_| Action::Review(None, None)),
    ("crack", "command-crack", |o| Action::Crack {
        length: o.integer("length", "command-crack-length", Kind::Numbers.lengths()).map(i64::from),
        leading_zero: o.flag("leading_zero", "command-start-leading-zero") == Some(true),
    }),
    ("daily", "command-daily", |o| {
        Action::Daily(o.choice("game", "command-daily-game").unwrap_or_default())
    }),
    ("today", "command-today", |_| Action::Today),
    ("puzzle", "command-puzzle", |o| Action::Puzzle(o.choice("level", "command-puzzle-level"))),
    ("duel", "command-duel", |o| Action::Duel {
        opponent: o.opponent("opponent", "command-duel-opponent"),
        shape: o.shape(),
        strength: o.choice("strength", "command-duel-strength"),
        is_slow: o.one_of("pace", "command-duel-pace", [("live", false), ("slow", true)])
            == Some(true),
        list: o.list(),
    }),
    ("host", "command-host", |o| {
        let kind = o.choice("game", "command-host-game");
        let length = o.integer("length", "command-host-length", OWN_WORD_LENGTHS).map(i64::from);
        let language = o.choice("language", "command-language");
        Action::Host(SecretShape { kind, length, language }, o.list())
    }),
    ("race", "command-race", |o| Action::Race(o.shape(), o.list())),
    ("cup", "command-cup", |_| Action::Cup(None)),
    ("help", "command-help", |_| Action::Help(None)),
    ("stats", "command-stats", |o| Action::Stats(o.player("player", "command-stats-player"))),
    ("leaderboard", "command-leaderboard", |o| {
        let measure: Measure = o.choice("board", "command-leaderboard-board").unwrap_or_default();
        let period =
            o.choice("period", "command-leaderboard-period").unwrap_or(measure.default_period());
        let kind: Option<Kind> = o.choice("game", "command-leaderboard-game");
        let league = kind.and_then(|kind| <&str>::from(kind).parse().ok());
        let query = LeaderboardQuery { measure, period, kind, league, page: 0, season: o.season() };
        Action::Leaderboard(query, None)
    }),
    ("privacy", "command-privacy", |_| Action::Privacy),
    ("settings", "command-settings", |_| Action::Settings),
];

fn target(o: &CommandOptions<'_>) -> Target {
    let games = [("mine", Ownership::Solo), ("channel", Ownership::Channel)];
    o.one_of("to", "command-to", games).map_or(Target::Current, Target::Running)
}
