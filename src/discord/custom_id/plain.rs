//! The ids that are a name and some values, with colons between. One table gives both directions.

use super::{parse_optional, print_optional};
use crate::common::MatchId;
use crate::protocol::{AdminControl, Control, CupStep, PlayerSetting, PrivacyControl};

/// A last value in brackets is optional.
macro_rules! ids {
    ($($name:literal $($part:ident)* $([$last:ident])? => ($($control:tt)*))*) => {
        pub fn print(control: &Control) -> Option<String> {
            let parts = match *control {
                $($($control)* => vec![$name.to_owned() $(, $part.to_string())* $(, print_optional($last))?],)*
                _ => return None,
            };
            Some(parts.join(":"))
        }

        pub fn parse(id: &str) -> Option<Control> {
            $(if let Some(rest) = id.strip_prefix($name)
                && let ["" $(, $part)* $(, $last)?] = Vec::from_iter(rest.split(':'))[..]
            {
                $(let $part = $part.parse().ok()?;)*
                $(let $last = parse_optional($last).ok()?;)?
                return Some($($control)*);
            })*
            None
        }
    };
}

ids! {
    "start" kind mode => (Control::Start(kind, mode))
    "guess" game => (Control::Guess(game))
    "ask-giveup" game => (Control::AskToGiveUp(game))
    "giveup" game => (Control::GiveUp(game))
    "keep-playing" => (Control::KeepPlaying)
    "again" game => (Control::PlayAgain(game))
    "language" game language => (Control::SwitchLanguage(game, language))
    "page" game page => (Control::Page(game, page))
    "hint" game => (Control::Hint(game))
    "suggest" game round => (Control::Suggest(game, round))
    "review" game [page] => (Control::Review(game, page))
    "learn" [lesson] => (Control::OpenLesson(lesson))
    "learn" lesson [choice] => (Control::Lesson(lesson, choice))
    "daily" kind => (Control::Daily(kind))
    "begin-logic" => (Control::BeginLogic)
    "puzzle" level => (Control::Puzzle(level))
    "share" game => (Control::Share(game))
    "today" kind [page] => (Control::DailyStandings(kind, page))
    "challenge" player kind => (Control::Challenge(player, kind))
    "stats" player page => (Control::Stats(player, page))
    "list" list [page] => (Control::List(list, page))
    "contest" id step => (Control::Contest(id, step))
    "cup" id => (Control::Cup(id, CupStep::Play))
    "cup" id [page] => (Control::Cup(id, CupStep::Standings(page)))
    "waiting" => (Control::Waiting)
    "help" => (Control::Help)
    "help" page => (Control::HelpPage(page))
    "cancel" => (Control::Cancel)
    "remind-me" => (Control::RemindMe)
    "reminder" [hour] => (Control::Setting(PlayerSetting::Reminder(hour)))
    "settings" switch is_on => (Control::Setting(PlayerSetting::Switch(switch, is_on)))
    "privacy:export" part => (Control::Privacy(PrivacyControl::Export(part)))
    "privacy:hide" is_hidden => (Control::Privacy(PrivacyControl::Hide(is_hidden)))
    "privacy:ask-delete" => (Control::Privacy(PrivacyControl::AskToDelete))
    "privacy:delete" => (Control::Privacy(PrivacyControl::Delete))
    "admin:settings" => (Control::Admin(AdminControl::Settings))
    "admin:everywhere" => (Control::Admin(AdminControl::AllowEverywhere))
    "admin:swearing" is_on => (Control::Admin(AdminControl::BlockSwearing(is_on)))
    "admin:post-here" => (Control::Admin(AdminControl::PostHere))
    "admin:post-at" hour => (Control::Admin(AdminControl::PostAt(hour)))
    "admin:post-in" channel => (Control::Admin(AdminControl::PostIn(channel)))
    "admin:stop-post" => (Control::Admin(AdminControl::StopPost))
    "admin:mention" is_on => (Control::Admin(AdminControl::Mention(is_on)))
    "admin:lists" => (Control::Admin(AdminControl::Lists))
    "admin:open-list" list is_open => (Control::Admin(AdminControl::OpenList(list, is_open)))
    "admin:download-list" list => (Control::Admin(AdminControl::DownloadList(list)))
    "admin:replace-list" list => (Control::Admin(AdminControl::ReplaceList(list)))
    "admin:delete-list" list => (Control::Admin(AdminControl::DeleteList(list)))
    "admin:end-game" id => (Control::Admin(AdminControl::End(MatchId::Game(id))))
    "admin:end-contest" id => (Control::Admin(AdminControl::End(MatchId::Contest(id))))
    "admin:remove" player => (Control::Admin(AdminControl::Remove(player)))
    "admin:season" season => (Control::Admin(AdminControl::Season(season)))
    "admin:cup" id command => (Control::Admin(AdminControl::Cup(id, command)))
}
