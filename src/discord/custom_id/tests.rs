use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::*;
use crate::common::{ContestId, CupId, GameId, ListId, MatchId, PlayerId, RequestId};
use crate::modes::{DailyKind, Key, Ownership};
use crate::protocol::{
    ContestStep, CupCommand, CupStep, HelpPage, KeypadStep, NotesPage, NotesStep, NotesTool,
    PlayerSetting, PrivacyControl, Switch,
};
use crate::ranking::{League, Measure, Period};
use crate::rules::{Kind, Language};
use crate::solver::Level;
use crate::testing::every_control;

/// The buttons that releases have sent, with their variations.
fn controls(id: i64, mode: Ownership, query: LeaderboardQuery) -> [Control; 65] {
    let rules = crack::rules(Some(3 + id.rem_euclid(4)), query.page > 0).unwrap();
    let mut clues = Clues::new(rules);
    clues.push(rules.secrets().next().unwrap(), Score { bulls: 1, cows: 2 });
    [
        Control::Hint(GameId(id)),
        Control::Suggest(GameId(id), query.page.into()),
        Control::Review(GameId(id), None),
        Control::Review(GameId(id), Some(query.page)),
        Control::Crack(clues.clone()),
        Control::CrackReveal(clues),
        Control::CrackAgain(rules),
        Control::Start(query.kind.unwrap_or_default(), mode),
        Control::Guess(GameId(id)),
        Control::AskToGiveUp(GameId(id)),
        Control::GiveUp(GameId(id)),
        Control::KeepPlaying,
        Control::PlayAgain(GameId(id)),
        Control::Page(GameId(id), query.page),
        Control::Help,
        Control::Leaderboard(query, Some(PlayerId(id))),
        Control::Leaderboard(LeaderboardQuery { kind: None, ..query }, None),
        Control::Leaderboard(
            LeaderboardQuery { season: Some(query.page), ..query },
            Some(PlayerId(id)),
        ),
        Control::Daily(DailyKind::Logic),
        Control::Share(GameId(id)),
        Control::Puzzle(Level::Hard),
        Control::DailyStandings(DailyKind::Words, Some(query.page)),
        Control::Host(SecretShape { kind: query.kind, length: Some(id), language: None }, None),
        Control::Host(
            SecretShape { kind: query.kind, length: None, language: Some(Language::Korean) },
            None,
        ),
        Control::SwitchLanguage(GameId(id), Language::Spanish),
        Control::Host(SecretShape::default(), Some(ListId(id))),
        Control::List(ListId(id), Some(query.page)),
        Control::Admin(AdminControl::Reread(
            ListId(id),
            Reading { column: Some(1), has_header: Some(true), ..Reading::default() },
        )),
        Control::Admin(AdminControl::OpenList(ListId(id), true)),
        Control::Admin(AdminControl::DownloadList(ListId(id))),
        Control::Cup(CupId(id), CupStep::Play),
        Control::Cup(CupId(id), CupStep::Standings(None)),
        Control::Admin(AdminControl::Cup(CupId(id), CupCommand::CallOff)),
        Control::Host(SecretShape::default(), None),
        Control::Contest(ContestId(id), ContestStep::SetSecret),
        Control::Privacy(PrivacyControl::Export(query.page)),
        Control::Privacy(PrivacyControl::Hide(true)),
        Control::Privacy(PrivacyControl::AskToDelete),
        Control::Privacy(PrivacyControl::Delete),
        Control::Admin(AdminControl::AllowEverywhere),
        Control::Admin(AdminControl::End(MatchId::Game(GameId(id)))),
        Control::Admin(AdminControl::End(MatchId::Contest(ContestId(id)))),
        Control::Admin(AdminControl::Remove(PlayerId(id))),
        Control::Admin(AdminControl::Season(query.page)),
        Control::Admin(AdminControl::ReplaceList(ListId(id))),
        Control::Admin(AdminControl::DeleteList(ListId(id))),
        Control::Cancel,
        Control::Contest(ContestId(id), ContestStep::Again),
        Control::Keypad(GameId(id), KeypadStep::Open),
        Control::Keypad(GameId(id), KeypadStep::Tap(Key::Digit('0'))),
        Control::Keypad(GameId(id), KeypadStep::Tap(Key::Erase)),
        Control::Keypad(GameId(id), KeypadStep::Enter),
        Control::Notes(GameId(id), NotesStep::Open),
        Control::Notes(
            GameId(id),
            NotesStep::Show(NotesPage { tool: NotesTool::ChoosePlace, index: 1 }),
        ),
        Control::Notes(GameId(id), NotesStep::Tap(NotesPage::default(), "Ж".to_owned())),
        Control::Notes(
            GameId(id),
            NotesStep::Tap(NotesPage { tool: NotesTool::Pin(3), index: 0 }, "7".to_owned()),
        ),
        Control::Waiting,
        Control::RemindMe,
        Control::Setting(PlayerSetting::Reminder(Some(9))),
        Control::Setting(PlayerSetting::Reminder(None)),
        Control::Admin(AdminControl::PostHere),
        Control::DayStandings(Daily { day: Day(20831), kind: DailyKind::Words }, query.page),
        Control::Friends(Daily { day: Day(20831), kind: DailyKind::Logic }, None),
        Control::HelpPage(HelpPage::Points),
        Control::Setting(PlayerSetting::Switch(Switch::Keypad, true)),
    ]
}

#[test]
fn ids_in_old_messages_keep_their_meaning() {
    let ids = [
        "hint:7",
        "suggest:7:2",
        "review:7:",
        "review:7:2",
        "crack:6101234512",
        "tell:6101234512",
        "recrack:61",
        "start:words:channel",
        "guess:7",
        "ask-giveup:7",
        "giveup:7",
        "keep-playing",
        "again:7",
        "page:7:2",
        "help",
        "leaderboard:wins:week:words:2:7",
        "leaderboard:wins:week::2:",
        "leaderboard:wins:week:words:2:7:2",
        "daily:logic",
        "share:7",
        "puzzle:hard",
        "today:words:2",
        "host:words:7",
        "host:words::ko",
        "language:7:es",
        "host::::7",
        "list:7:2",
        "admin:reread:7:1:true",
        "admin:open-list:7:true",
        "admin:download-list:7",
        "cup:7",
        "cup:7:",
        "admin:cup:7:call-off",
        "host::",
        "contest:7:set-secret",
        "privacy:export:2",
        "privacy:hide:true",
        "privacy:ask-delete",
        "privacy:delete",
        "admin:everywhere",
        "admin:end-game:7",
        "admin:end-contest:7",
        "admin:remove:7",
        "admin:season:2",
        "admin:replace-list:7",
        "admin:delete-list:7",
        "cancel",
        "contest:7:again",
        "keypad:7:open",
        "keypad:7:0",
        "keypad:7:<",
        "keypad:7:enter",
        "notes:7:open",
        "notes:7:place:1",
        "notes:7:mark:0:Ж",
        "notes:7:3:0:7",
        "waiting",
        "remind-me",
        "reminder:9",
        "reminder:",
        "admin:post-here",
        "day:20831:words:2",
        "friends:20831:logic:",
        "help:points",
        "settings:keypad:true",
    ];
    let (measure, period, kind) = (Measure::Wins, Period::Week, Some(Kind::Words));
    let query = LeaderboardQuery { measure, period, kind, league: None, page: 2, season: None };
    assert_eq!(ids.map(parse), controls(7, Ownership::Channel, query).map(Some));
}

#[test]
fn the_steps_of_a_contest_keep_their_names() {
    let names: Vec<_> = ContestStep::VARIANTS.iter().map(ContestStep::to_string).collect();
    let released = "accept decline set-secret draw-secret join leave start guess keypad notes own-secret own-board resign review again";
    assert_eq!(names.join(" "), released);
}

#[test]
fn other_ids_are_unknown() {
    for id in [
        "",
        "guess",
        "guess:",
        "guess:7:1",
        "page:7:-1",
        "page:7:65536",
        "start:x:solo",
        "crack:40123",
        "crack:40112300",
        "crack:70",
        "crack:4é",
    ] {
        assert_eq!(parse(id), None, "{id}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn ids_survive_print_and_parse(
        id: i64,
        page: u16,
        mode in select(Ownership::VARIANTS),
        measure in select(Measure::VARIANTS),
        period in select(Period::VARIANTS),
        kind in proptest::option::of(select(Kind::VARIANTS)),
    ) {
        let league = kind.map(|_| League::VARIANTS[usize::from(page) % 4]);
        let (kind, league) = if measure == Measure::Daily { (None, league) } else { (kind, None) };
        let query = LeaderboardQuery { measure, period, kind, league, page, season: None };
        for control in every_control(id, Day(page.into())).into_iter().chain(controls(id, mode, query)) {
            prop_assert!(print(&control).len() <= 100);
            let form = print_form(&control, RequestId(id));
prop_assert!(form.len() <= 100 && form != print_form(&control, RequestId(id ^ 1)));
prop_assert_eq!([parse(&print(&control)), parse(&form)], [Some(control.clone()), Some(control)]);
        }
    }
}
