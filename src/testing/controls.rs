//! One of every button. The matches are exhaustive, so a new button does not compile until it is
//! here, and every test that presses them all then presses it too.

use strum::{IntoDiscriminant, VariantArray};

use crate::common::{
    ChannelId, ContestId, CupId, Day, GameId, ListId, MatchId, PlayerId, Wording, Zone,
};
use crate::guild::word_lists::Reading;
use crate::modes::{Daily, DailyKind, Key, Ownership, crack};
use crate::protocol::*;
use crate::ranking::{LeaderboardQuery, Measure};
use crate::rules::{Clues, Kind, Language, SecretShape};
use crate::solver::{Lesson, Level};

type Variant<T> = <T as IntoDiscriminant>::Discriminant;

fn each<T: VariantArray + Copy>(control: impl Fn(T) -> Control) -> Vec<Control> {
    T::VARIANTS.iter().copied().map(control).collect()
}

/// `id` stands for whichever game, contest, cup, list or player a button names.
pub fn every_control(id: i64, day: Day) -> Vec<Control> {
    type C = Variant<Control>;
    let game = GameId(id);
    let clues = Clues::new(crack::rules(None, false).unwrap());
    let of = |&variant: &C| match variant {
        C::Start => each(|kind: Kind| Control::Start(kind, Ownership::Solo)),
        C::Guess => vec![Control::Guess(game)],
        C::Keypad => each(|step| Control::Keypad(game, keypad_step(step))),
        C::Notes => each(|step| Control::Notes(game, notes_step(step))),
        C::AskToGiveUp => vec![Control::AskToGiveUp(game)],
        C::GiveUp => vec![Control::GiveUp(game)],
        C::KeepPlaying => vec![Control::KeepPlaying],
        C::PlayAgain => vec![Control::PlayAgain(game)],
        C::SwitchLanguage => each(|language: Language| Control::SwitchLanguage(game, language)),
        C::Page => vec![Control::Page(game, 0)],
        C::Hint => vec![Control::Hint(game)],
        C::Suggest => vec![Control::Suggest(game, 2)],
        C::Review => vec![Control::Review(game, None), Control::Review(game, Some(0))],
        C::Crack => vec![Control::Crack(clues.clone())],
        C::CrackReveal => vec![Control::CrackReveal(clues.clone())],
        C::CrackAgain => vec![Control::CrackAgain(clues.rules())],
        C::Daily => each(Control::Daily),
        C::Puzzle => each::<Level>(Control::Puzzle),
        C::OpenLesson => {
            vec![Control::OpenLesson(None), Control::OpenLesson(Some(Lesson::Counting))]
        }
        C::Lesson => each(|lesson| Control::Lesson(lesson, Some(0))),
        C::BeginLogic => vec![Control::BeginLogic],
        C::Challenge => vec![Control::Challenge(PlayerId(id), Kind::Words)],
        C::Stats => each(|page| Control::Stats(PlayerId(id), page)),
        C::Share => vec![Control::Share(game)],
        C::DailyStandings => each(|kind| Control::DailyStandings(kind, None)),
        C::DayStandings => each(|kind: DailyKind| Control::DayStandings(Daily { day, kind }, 0)),
        C::Friends => each(|kind| Control::Friends(Daily { day, kind }, None)),
        C::Host => vec![Control::Host(SecretShape::default(), Some(ListId(id)))],
        C::List => vec![Control::List(ListId(id), None)],
        C::Contest => each(|step| Control::Contest(ContestId(id), step)),
        C::Cup => each(|step| Control::Cup(CupId(id), cup_step(step))),
        C::Waiting => vec![Control::Waiting],
        C::Help => vec![Control::Help],
        C::HelpPage => each(Control::HelpPage),
        C::Setting => each(|setting| Control::Setting(player_setting(setting))),
        C::RemindMe => vec![Control::RemindMe],
        C::Leaderboard => each(|measure: Measure| {
            Control::Leaderboard(LeaderboardQuery { measure, ..LeaderboardQuery::default() }, None)
        }),
        C::Privacy => each(|control| Control::Privacy(privacy_control(control))),
        C::Admin => admin_controls(id).map(Control::Admin).collect(),
        C::Cancel => vec![Control::Cancel],
    };
    C::VARIANTS.iter().flat_map(of).collect()
}

fn keypad_step(variant: Variant<KeypadStep>) -> KeypadStep {
    type K = Variant<KeypadStep>;
    match variant {
        K::Open => KeypadStep::Open,
        K::Show => KeypadStep::Show,
        K::Tap => KeypadStep::Tap(Key::Erase),
        K::Enter => KeypadStep::Enter,
    }
}

fn notes_step(variant: Variant<NotesStep>) -> NotesStep {
    type N = Variant<NotesStep>;
    match variant {
        N::Open => NotesStep::Open,
        N::Show => NotesStep::Show(NotesPage::default()),
        N::Tap => NotesStep::Tap(NotesPage::default(), "7".to_owned()),
        N::Clear => NotesStep::Clear,
        N::Add => NotesStep::Add("+1 2=3".to_owned()),
    }
}

fn cup_step(variant: Variant<CupStep>) -> CupStep {
    type C = Variant<CupStep>;
    match variant {
        C::Play => CupStep::Play,
        C::Standings => CupStep::Standings(None),
    }
}

fn player_setting(variant: Variant<PlayerSetting>) -> PlayerSetting {
    type S = Variant<PlayerSetting>;
    match variant {
        S::Switch => PlayerSetting::Switch(Switch::Pings, true),
        S::Reminder => PlayerSetting::Reminder(None),
    }
}

fn privacy_control(variant: Variant<PrivacyControl>) -> PrivacyControl {
    type P = Variant<PrivacyControl>;
    match variant {
        P::Export => PrivacyControl::Export(0),
        P::Hide => PrivacyControl::Hide(false),
        P::AskToDelete => PrivacyControl::AskToDelete,
        P::Delete => PrivacyControl::Delete,
    }
}

fn admin_controls(id: i64) -> impl Iterator<Item = AdminControl> {
    type A = Variant<AdminControl>;
    let list = ListId(id);
    A::VARIANTS.iter().flat_map(move |variant| match variant {
        A::AllowEverywhere => vec![AdminControl::AllowEverywhere],
        A::Settings => vec![AdminControl::Settings],
        A::Language => vec![AdminControl::Language(Wording::english())],
        A::Zone => vec![AdminControl::Zone(Zone::UTC)],
        A::PostAt => vec![AdminControl::PostAt(8)],
        A::PostIn => vec![AdminControl::PostIn(ChannelId(id))],
        A::BlockSwearing => vec![AdminControl::BlockSwearing(false)],
        A::Mention => vec![AdminControl::Mention(true)],
        A::StopPost => vec![AdminControl::StopPost],
        A::Lists => vec![AdminControl::Lists],
        A::PostHere => vec![AdminControl::PostHere],
        A::End => [MatchId::Game(GameId(id)), MatchId::Contest(ContestId(id))]
            .map(AdminControl::End)
            .into(),
        A::Remove => vec![AdminControl::Remove(PlayerId(id))],
        A::Season => vec![AdminControl::Season(1)],
        A::ReplaceList => vec![AdminControl::ReplaceList(list)],
        A::DeleteList => vec![AdminControl::DeleteList(list)],
        A::Reread => vec![AdminControl::Reread(list, Reading::default())],
        A::OpenList => vec![AdminControl::OpenList(list, false)],
        A::DownloadList => vec![AdminControl::DownloadList(list)],
        A::Cup => CupCommand::VARIANTS
            .iter()
            .map(|&command| AdminControl::Cup(CupId(id), command))
            .collect(),
    })
}
