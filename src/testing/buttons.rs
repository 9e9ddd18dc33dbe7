//! One of every button, each with the longest id that it can have. The matches are exhaustive, so a
//! new action does not compile until it is here, and every test that presses them all presses it.

use strum::VariantArray;

use crate::common::{BoardId, ChannelId, ContestId, CupId, Day, GameId, ListId, PlayerId, Wording};
use crate::guild::word_lists::Reading;
use crate::modes::{self, DailyKind, Key, Ownership, crack};
use crate::protocol::*;
use crate::ranking::{LeaderboardQuery, Measure, Period};
use crate::rules::{Clues, Kind, Language, Score, SecretShape};

fn each<T: VariantArray + Copy, A>(action: impl Fn(T) -> A) -> Vec<A> {
    T::VARIANTS.iter().copied().map(action).collect()
}

/// `id` stands for whichever game, contest, cup, list or player a button names.
pub fn every_button(id: i64, day: Day) -> Vec<Action> {
    use Action::*;
    type A = <Action as strum::IntoDiscriminant>::Discriminant;
    let (game, player, page) = (GameId(id), PlayerId(id), NotesPage::default());
    let rules = crack::rules(Some(6), true).unwrap();
    let mut clues = Clues::new(rules);
    rules.secrets().take(10).for_each(|guess| _ = clues.push(guess, Score { bulls: 0, cows: 2 }));
    let of = |variant| match variant {
        A::Guess
        | A::HostSecret
        | A::Reveal
        | A::Duel
        | A::DuelSecret
        | A::Race
        | A::Stats
        | A::Autocomplete
        | A::Unknown => Vec::new(),
        A::Start => each(|kind| Start(NewGame::of(kind, Ownership::Channel))),
        A::GuessForm => vec![GuessForm(game)],
        A::Keypad => {
            [KeypadStep::Open, KeypadStep::Show, KeypadStep::Tap(Key::Erase), KeypadStep::Enter]
                .map(|step| Keypad(game, step))
                .into()
        }
        A::Notes => [
            NotesStep::Open,
            NotesStep::Show(page),
            NotesStep::Tap(page, "7".to_owned()),
            NotesStep::Clear,
            NotesStep::Add("+1 2=3".to_owned()),
        ]
        .map(|step| Notes(game, step))
        .into(),
        A::Board => vec![Board(Target::Current)],
        A::Page => vec![Page(game, 0)],
        A::AskToGiveUp => vec![AskToGiveUp(game)],
        A::GiveUp => vec![GiveUp(Target::Game(game))],
        A::PlayAgain => vec![PlayAgain(game)],
        A::SwitchLanguage => each(|language| SwitchLanguage(game, language)),
        A::Host => {
            let shape =
                SecretShape { kind: None, length: Some(12), language: Some(Language::Japanese) };
            vec![Host(shape, Some("\"".repeat(32)))]
        }
        A::Hint => vec![Hint(Target::Game(game), None), Hint(Target::Game(game), Some(2))],
        A::Assist => vec![Assist(game, true), Assist(game, false)],
        A::Why => vec![Why(game, "ぱ".to_owned())],
        A::Review => vec![Review(Some(game), None), Review(Some(game), Some(0))],
        A::Puzzle => each(|level| Puzzle(Some(level))),
        A::OpenLesson => vec![OpenLesson(None), OpenLesson(Some(crate::solver::Lesson::Counting))],
        A::Lesson => each(|lesson| Action::Lesson(lesson, Some(0))),
        A::Crack => vec![Crack { length: Some(3), leading_zero: false }],
        A::Scored => vec![Scored(clues.clone())],
        A::RevealForm => vec![RevealForm(clues.clone())],
        A::Daily => each::<DailyKind, _>(Action::Daily),
        A::Share => vec![Share(game)],
        A::DailyStandings => each(|kind| DailyStandings(modes::Daily { day, kind }, None)),
        A::Friends => each(|kind| Friends(modes::Daily { day, kind }, None)),
        A::Challenge => vec![Challenge(player, Kind::Words)],
        A::Contest => each(|step| Contest(ContestId(id), step)),
        A::Cup => vec![Cup(Some(CupId(id)))],
        A::CupStandings => vec![CupStandings(CupId(id), None)],
        A::StatsPage => each(|page| Action::StatsPage(player, page)),
        A::Leaderboard => each(|measure: Measure| {
            let (period, kind) = (Period::Month, Some(Kind::Numbers));
            Leaderboard(
                LeaderboardQuery { measure, period, kind, ..LeaderboardQuery::default() },
                Some(player),
            )
        }),
        A::List => vec![List(ListId(id), None)],
        A::Help => each(|page| Help(Some(page))),
        A::ChangeSetting => [
            PlayerSetting::Switch(Switch::Pings, true),
            PlayerSetting::Reminder(None),
            PlayerSetting::Zone("America/Argentina/Buenos_Aires".parse().unwrap()),
        ]
        .map(ChangeSetting)
        .into(),
        A::AskZone => vec![AskZone(None), AskZone(Some(-570))],
        A::Export => vec![Export(0)],
        A::Hide => vec![Hide(false)],
        A::Admin => admin_buttons(id).into_iter().map(Admin).collect(),
        A::KeepPlaying => vec![KeepPlaying],
        A::Today => vec![Today],
        A::BeginLogic => vec![BeginLogic],
        A::Waiting => vec![Waiting],
        A::Cancel => vec![Cancel],
        A::Settings => vec![Settings],
        A::RemindMe => vec![RemindMe],
        A::Privacy => vec![Privacy],
        A::AskToDelete => vec![AskToDelete],
        A::Delete => vec![Delete],
    };
    each(of).concat()
}

fn admin_buttons(id: i64) -> Vec<AdminAction> {
    use AdminAction::*;
    type A = <AdminAction as strum::IntoDiscriminant>::Discriminant;
    let list = ListId(id);
    let of = |variant| match variant {
        A::AskToEnd
        | A::AskToRemove
        | A::Ban
        | A::Unban
        | A::AskForSeason
        | A::Export
        | A::Cup
        | A::Upload
        | A::AskToDeleteList => Vec::new(),
        A::Settings => vec![Settings],
        A::Set => [
            Setting::Everywhere,
            Setting::BlockSwearing(false),
            Setting::Language(Some(Wording::english())),
            Setting::Zone("America/Argentina/Buenos_Aires".to_owned()),
        ]
        .map(Set)
        .into(),
        A::Post => vec![
            Post(PostChange::default()),
            Post(PostChange {
                channel: Some(ChannelId(id)),
                hour: Some(23),
                role: None,
                mentions_players: Some(false),
            }),
        ],
        A::AskZone => vec![AskZone(None), AskZone(Some(-570))],
        A::StopPost => vec![StopPost],
        A::End => vec![End(BoardId::Game(GameId(id))), End(BoardId::Contest(ContestId(id)))],
        A::Remove => vec![Remove(PlayerId(id))],
        A::Season => vec![Season(1)],
        A::ManageCup => each(|command| ManageCup(CupId(id), command)),
        A::Lists => vec![Lists],
        A::PreviewList => {
            vec![PreviewList(list, Reading { words: Some(u32::MAX), ..Reading::default() })]
        }
        A::SaveList => vec![SaveList(list, Reading::default())],
        A::OpenList => vec![OpenList(list, false)],
        A::DownloadList => vec![DownloadList(list)],
        A::DeleteList => vec![DeleteList(list)],
    };
    each(of).concat()
}
