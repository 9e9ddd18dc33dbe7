//! Button and modal ids. They outlive releases in old messages, so an id that was once used keeps
//! its meaning.

use crate::common::{Day, MatchId, RequestId, Wording};
use crate::guild::word_lists::Reading;
use crate::modes::{Daily, Key, crack};
use crate::protocol::{
    AdminControl, Control, CupStep, KeypadStep, NotesPage, NotesStep, NotesTool, PlayerSetting,
    PrivacyControl,
};
use crate::ranking::{LeaderboardQuery, Measure};
use crate::rules::{Clues, Score, SecretShape};

/// The id of the menu of channels. Its value, after a colon, completes a control.
pub const CHANNEL_MENU: &str = "admin:post-in";
const MAX_LENGTH: usize = 100;
const MAX_CLUES_LENGTH: usize = MAX_LENGTH - "crack:".len();

/// Phones cache a form by its id, and could show an earlier round's. So each opening adds its own
/// mark.
pub fn print_form(control: &Control, opened_by: RequestId) -> String {
    let id = print(control);
    let mark = format!("{:x}", opened_by.0);
    let room = MAX_LENGTH.saturating_sub(id.len() + 1);
    format!("{id}#{}", &mark[mark.len().saturating_sub(room)..])
}

pub fn print(control: &Control) -> String {
    match *control {
        Control::Start(kind, mode) => format!("start:{kind}:{mode}"),
        Control::Guess(game) => format!("guess:{game}"),
        Control::Keypad(game, step) => format!("keypad:{game}:{}", print_keypad(step)),
        Control::Notes(game, ref step) => format!("notes:{game}:{}", print_notes(step)),
        Control::HelpPage(page) => format!("help:{page}"),
        Control::Setting(PlayerSetting::Switch(switch, is_on)) => {
            format!("settings:{switch}:{is_on}")
        }
        Control::AskToGiveUp(game) => format!("ask-giveup:{game}"),
        Control::GiveUp(game) => format!("giveup:{game}"),
        Control::KeepPlaying => "keep-playing".to_owned(),
        Control::PlayAgain(game) => format!("again:{game}"),
        Control::SwitchLanguage(game, language) => format!("language:{game}:{language}"),
        Control::Page(game, page) => format!("page:{game}:{page}"),
        Control::Hint(game) => format!("hint:{game}"),
        Control::Suggest(game, round) => format!("suggest:{game}:{round}"),
        Control::Review(game, page) => format!("review:{game}:{}", print_optional(page)),
        Control::Crack(ref clues) => format!("crack:{}", print_clues(clues)),
        Control::CrackReveal(ref clues) => format!("tell:{}", print_clues(clues)),
        Control::CrackAgain(rules) => format!("recrack:{}", print_clues(&Clues::new(rules))),
        Control::Daily(kind) => format!("daily:{kind}"),
        Control::OpenLesson(lesson) => format!("learn:{}", print_optional(lesson)),
        Control::Lesson(lesson, choice) => format!("learn:{lesson}:{}", print_optional(choice)),
        Control::Admin(AdminControl::BlockSwearing(is_on)) => format!("admin:swearing:{is_on}"),
        Control::BeginLogic => "begin-logic".to_owned(),
        Control::Challenge(player, kind) => format!("challenge:{player}:{kind}"),
        Control::Stats(player, page) => format!("stats:{player}:{page}"),
        Control::Admin(AdminControl::Mention(is_on)) => format!("admin:mention:{is_on}"),
        Control::Puzzle(level) => format!("puzzle:{level}"),
        Control::Share(game) => format!("share:{game}"),
        Control::DailyStandings(kind, page) => format!("today:{kind}:{}", print_optional(page)),
        Control::Host(SecretShape { kind, length, language }, list) => {
            let more = format!(":{}:{}", print_optional(language), print_optional(list));
            format!(
                "host:{}:{}{}",
                print_optional(kind),
                print_optional(length),
                more.trim_end_matches(':')
            )
        }
        Control::List(list, page) => format!("list:{list}:{}", print_optional(page)),
        Control::Admin(AdminControl::Reread(list, reading)) => {
            let Reading { sheet, column, meanings, has_header, keeps_slurs } = reading;
            let [sheet, column, meanings] = [sheet, column, meanings].map(print_optional);
            format!(
                "admin:read:{list}:{sheet}:{column}:{meanings}:{}:{keeps_slurs}",
                print_optional(has_header)
            )
        }
        Control::Admin(AdminControl::OpenList(list, is_open)) => {
            format!("admin:open-list:{list}:{is_open}")
        }
        Control::Admin(AdminControl::DownloadList(list)) => format!("admin:download-list:{list}"),
        Control::Contest(id, step) => format!("contest:{id}:{step}"),
        Control::Privacy(PrivacyControl::Export(part)) => format!("privacy:export:{part}"),
        Control::Privacy(PrivacyControl::Hide(is_hidden)) => format!("privacy:hide:{is_hidden}"),
        Control::Privacy(PrivacyControl::AskToDelete) => "privacy:ask-delete".to_owned(),
        Control::Privacy(PrivacyControl::Delete) => "privacy:delete".to_owned(),
        Control::Admin(AdminControl::AllowEverywhere) => "admin:everywhere".to_owned(),
        Control::Admin(AdminControl::End(MatchId::Game(id))) => format!("admin:end-game:{id}"),
        Control::Admin(AdminControl::End(MatchId::Contest(id))) => {
            format!("admin:end-contest:{id}")
        }
        Control::Admin(AdminControl::Remove(player)) => format!("admin:remove:{player}"),
        Control::Admin(AdminControl::Season(season)) => format!("admin:season:{season}"),
        Control::Admin(AdminControl::ReplaceList(list)) => format!("admin:replace-list:{list}"),
        Control::Admin(AdminControl::DeleteList(list)) => format!("admin:delete-list:{list}"),
        Control::Admin(AdminControl::Settings) => "admin:settings".to_owned(),
        Control::Admin(AdminControl::Language(wording)) => {
            format!("admin:language:{}", wording.tag())
        }
        Control::Admin(AdminControl::Zone(zone)) => format!("admin:zone:{}", zone.name()),
        Control::Admin(AdminControl::PostAt(hour)) => format!("admin:post-at:{hour}"),
        Control::Admin(AdminControl::PostIn(channel)) => format!("{CHANNEL_MENU}:{channel}"),
        Control::Admin(AdminControl::StopPost) => "admin:stop-post".to_owned(),
        Control::Admin(AdminControl::Lists) => "admin:lists".to_owned(),
        Control::Admin(AdminControl::PostHere) => "admin:post-here".to_owned(),
        Control::DayStandings(Daily { day, kind }, page) => format!("day:{}:{kind}:{page}", day.0),
        Control::Friends(Daily { day, kind }, page) => {
            format!("friends:{}:{kind}:{}", day.0, print_optional(page))
        }
        Control::Cancel => "cancel".to_owned(),
        Control::Help => "help".to_owned(),
        Control::RemindMe => "remind-me".to_owned(),
        Control::Setting(PlayerSetting::Reminder(hour)) => {
            format!("reminder:{}", print_optional(hour))
        }
        Control::Cup(id, CupStep::Play) => format!("cup:{id}"),
        Control::Cup(id, CupStep::Standings(page)) => format!("cup:{id}:{}", print_optional(page)),
        Control::Admin(AdminControl::Cup(id, command)) => format!("admin:cup:{id}:{command}"),
        Control::Waiting => "waiting".to_owned(),
        Control::Leaderboard(query, owner) => {
            let LeaderboardQuery { measure, period, kind, league, page, season } = query;
            let season = season.map(|season| format!(":{season}")).unwrap_or_default();
            let kind = if measure == Measure::Daily {
                print_optional(league)
            } else {
                print_optional(kind)
            };
            let owner = print_optional(owner);
            format!("leaderboard:{measure}:{period}:{kind}:{page}:{owner}{season}")
        }
    }
}

pub fn parse(id: &str) -> Option<Control> {
    let id = id.split_once('#').map_or(id, |(id, _mark)| id);
    Some(match id.split(':').collect::<Vec<_>>()[..] {
        ["start", kind, mode] => Control::Start(kind.parse().ok()?, mode.parse().ok()?),
        ["guess", game] => Control::Guess(game.parse().ok()?),
        ["keypad", game, step] => Control::Keypad(game.parse().ok()?, parse_keypad(step)?),
        ["notes", game, ref rest @ ..] => Control::Notes(game.parse().ok()?, parse_notes(rest)?),
        ["help", page] => Control::HelpPage(page.parse().ok()?),
        ["settings", switch, is_on] => {
            Control::Setting(PlayerSetting::Switch(switch.parse().ok()?, is_on.parse().ok()?))
        }
        ["ask-giveup", game] => Control::AskToGiveUp(game.parse().ok()?),
        ["giveup", game] => Control::GiveUp(game.parse().ok()?),
        ["keep-playing"] => Control::KeepPlaying,
        ["again", game] => Control::PlayAgain(game.parse().ok()?),
        ["language", game, language] => {
            Control::SwitchLanguage(game.parse().ok()?, language.parse().ok()?)
        }
        ["page", game, page] => Control::Page(game.parse().ok()?, page.parse().ok()?),
        ["hint", game] => Control::Hint(game.parse().ok()?),
        ["suggest", game, round] => Control::Suggest(game.parse().ok()?, round.parse().ok()?),
        ["review", game, page] => Control::Review(game.parse().ok()?, parse_optional(page).ok()?),
        ["crack", clues] => Control::Crack(parse_clues(clues)?),
        ["tell", clues] => Control::CrackReveal(parse_clues(clues)?),
        ["recrack", clues] => Control::CrackAgain(parse_clues(clues)?.rules()),
        ["daily", kind] => Control::Daily(kind.parse().ok()?),
        ["learn", lesson] => Control::OpenLesson(parse_optional(lesson).ok()?),
        ["learn", lesson, choice] => {
            Control::Lesson(lesson.parse().ok()?, parse_optional(choice).ok()?)
        }
        ["begin-logic"] => Control::BeginLogic,
        ["challenge", player, kind] => Control::Challenge(player.parse().ok()?, kind.parse().ok()?),
        ["stats", player, page] => Control::Stats(player.parse().ok()?, page.parse().ok()?),
        ["puzzle", level] => Control::Puzzle(level.parse().ok()?),
        ["share", game] => Control::Share(game.parse().ok()?),
        ["today", kind, page] => {
            Control::DailyStandings(kind.parse().ok()?, parse_optional(page).ok()?)
        }
        ["host", kind, length, ref more @ ..] if more.len() <= 2 => {
            let [language, list] = [0, 1].map(|index| more.get(index).copied().unwrap_or_default());
            let shape = SecretShape {
                kind: parse_optional(kind).ok()?,
                length: parse_optional(length).ok()?,
                language: parse_optional(language).ok()?,
            };
            Control::Host(shape, parse_optional(list).ok()?)
        }
        ["list", list, page] => Control::List(list.parse().ok()?, parse_optional(page).ok()?),
        ["contest", id, step] => Control::Contest(id.parse().ok()?, step.parse().ok()?),
        ["privacy", ref rest @ ..] => Control::Privacy(parse_privacy(rest)?),
        ["admin", ref rest @ ..] => Control::Admin(parse_admin(rest)?),
        ["day", day, kind, page] => {
            Control::DayStandings(parse_daily(day, kind)?, page.parse().ok()?)
        }
        ["friends", day, kind, page] => {
            Control::Friends(parse_daily(day, kind)?, parse_optional(page).ok()?)
        }
        ["cancel"] => Control::Cancel,
        ["help"] => Control::Help,
        ["remind-me"] => Control::RemindMe,
        ["reminder", hour] => Control::Setting(PlayerSetting::Reminder(parse_optional(hour).ok()?)),
        ["cup", id] => Control::Cup(id.parse().ok()?, CupStep::Play),
        ["cup", id, page] => {
            Control::Cup(id.parse().ok()?, CupStep::Standings(parse_optional(page).ok()?))
        }
        ["waiting"] => Control::Waiting,
        ["leaderboard", measure, period, kind, page, owner, ref season @ ..]
            if season.len() < 2 =>
        {
            let measure = measure.parse().ok()?;
            let (kind, league) = if measure == Measure::Daily { ("", kind) } else { (kind, "") };
            let query = LeaderboardQuery {
                measure,
                league: parse_optional(league).ok()?,
                period: period.parse().ok()?,
                kind: parse_optional(kind).ok()?,
                page: page.parse().ok()?,
                season: season.first().map(|season| season.parse()).transpose().ok()?,
            };
            Control::Leaderboard(query, parse_optional(owner).ok()?)
        }
        _ => return None,
    })
}

fn parse_daily(day: &str, kind: &str) -> Option<Daily> {
    Some(Daily { day: Day(day.parse::<u16>().ok()?.into()), kind: kind.parse().ok()? })
}

fn parse_privacy(parts: &[&str]) -> Option<PrivacyControl> {
    Some(match *parts {
        ["export", part] => PrivacyControl::Export(part.parse().ok()?),
        ["hide", is_hidden] => PrivacyControl::Hide(is_hidden.parse().ok()?),
        ["ask-delete"] => PrivacyControl::AskToDelete,
        ["delete"] => PrivacyControl::Delete,
        _ => return None,
    })
}

fn parse_admin(parts: &[&str]) -> Option<AdminControl> {
    Some(match *parts {
        ["settings"] => AdminControl::Settings,
        ["language", tag] => AdminControl::Language(Wording::find(tag)?),
        ["zone", name] => AdminControl::Zone(name.parse().ok()?),
        ["post-here"] => AdminControl::PostHere,
        ["post-at", hour] => AdminControl::PostAt(hour.parse().ok()?),
        ["post-in", channel] => AdminControl::PostIn(channel.parse().ok()?),
        ["stop-post"] => AdminControl::StopPost,
        ["mention", is_on] => AdminControl::Mention(is_on.parse().ok()?),
        ["lists"] => AdminControl::Lists,
        ["reread", list, column, has_header] => {
            let column = parse_optional(column).ok()?.or(Some(Reading::NO_COLUMN));
            let reading = Reading {
                column,
                has_header: Some(has_header.parse().ok()?),
                ..Reading::default()
            };
            AdminControl::Reread(list.parse().ok()?, reading)
        }
        ["read", list, sheet, column, meanings, has_header, keeps_slurs] => {
            let [sheet, column, meanings] = [sheet, column, meanings].map(|part| part.parse().ok());
            let reading = Reading {
                sheet,
                column,
                meanings,
                has_header: has_header.parse().ok(),
                keeps_slurs: keeps_slurs.parse().ok()?,
            };
            AdminControl::Reread(list.parse().ok()?, reading)
        }
        ["swearing", is_blocked] => AdminControl::BlockSwearing(is_blocked.parse().ok()?),
        ["open-list", list, is_open] => {
            AdminControl::OpenList(list.parse().ok()?, is_open.parse().ok()?)
        }
        ["download-list", list] => AdminControl::DownloadList(list.parse().ok()?),
        ["cup", id, command] => AdminControl::Cup(id.parse().ok()?, command.parse().ok()?),
        ["everywhere"] => AdminControl::AllowEverywhere,
        ["end-game", id] => AdminControl::End(MatchId::Game(id.parse().ok()?)),
        ["end-contest", id] => AdminControl::End(MatchId::Contest(id.parse().ok()?)),
        ["remove", player] => AdminControl::Remove(player.parse().ok()?),
        ["season", season] => AdminControl::Season(season.parse().ok()?),
        ["replace-list", list] => AdminControl::ReplaceList(list.parse().ok()?),
        ["delete-list", list] => AdminControl::DeleteList(list.parse().ok()?),
        _ => return None,
    })
}

/// The length, whether a zero may lead, and then each guess with its bulls and cows. Even six
/// digits leave room for 11 rounds, which is more than Moo needs.
fn print_clues(clues: &Clues) -> String {
    let rounds = clues
        .list()
        .iter()
        .map(|clue| format!("{}{}{}", clue.guess, clue.score.bulls, clue.score.cows));
    format!(
        "{}{}{}",
        clues.rules().length(),
        u8::from(clues.rules().leading_zero()),
        rounds.collect::<String>()
    )
}

fn parse_clues(text: &str) -> Option<Clues> {
    let digits = text.bytes().all(|byte| byte.is_ascii_digit()) && text.len() <= MAX_CLUES_LENGTH;
    let [length, leading_zero @ (b'0' | b'1'), rounds @ ..] = digits.then_some(text.as_bytes())?
    else {
        return None;
    };
    let mut clues =
        Clues::new(crack::rules(Some((length - b'0').into()), *leading_zero == b'1').ok()?);
    for round in rounds.chunks(usize::from(clues.rules().length()) + 2) {
        let [guess @ .., bulls, cows] = round else { return None };
        let guess = clues.rules().read(str::from_utf8(guess).ok()?).ok()?;
        clues.push(guess, Score { bulls: bulls - b'0', cows: cows - b'0' });
    }
    Some(clues)
}

fn print_optional(part: Option<impl ToString>) -> String {
    part.as_ref().map(ToString::to_string).unwrap_or_default()
}

fn parse_optional<T: std::str::FromStr>(part: &str) -> Result<Option<T>, T::Err> {
    (!part.is_empty()).then(|| part.parse()).transpose()
}

fn print_keypad(step: KeypadStep) -> String {
    match step {
        KeypadStep::Open => "open".to_owned(),
        KeypadStep::Show => "show".to_owned(),
        KeypadStep::Tap(key) => key.to_char().to_string(),
        KeypadStep::Enter => "enter".to_owned(),
    }
}

fn parse_keypad(step: &str) -> Option<KeypadStep> {
    Some(match step {
        "open" => KeypadStep::Open,
        "show" => KeypadStep::Show,
        "enter" => KeypadStep::Enter,
        key => KeypadStep::Tap(Key::from_char(key.parse().ok()?)?),
    })
}

fn print_notes(step: &NotesStep) -> String {
    match step {
        NotesStep::Open => "open".to_owned(),
        NotesStep::Add(notes) => format!("add:{notes}"),
        NotesStep::Clear => "clear".to_owned(),
        NotesStep::Show(page) => print_page(*page),
        NotesStep::Tap(page, symbol) => format!("{}:{symbol}", print_page(*page)),
    }
}

fn parse_notes(parts: &[&str]) -> Option<NotesStep> {
    Some(match *parts {
        ["open"] => NotesStep::Open,
        ["add", notes] => NotesStep::Add(notes.to_owned()),
        ["clear"] => NotesStep::Clear,
        [tool, index] => NotesStep::Show(parse_page(tool, index)?),
        [tool, index, symbol] => NotesStep::Tap(parse_page(tool, index)?, symbol.to_owned()),
        _ => return None,
    })
}

fn print_page(NotesPage { tool, index }: NotesPage) -> String {
    match tool {
        NotesTool::Mark => format!("mark:{index}"),
        NotesTool::ChoosePlace => format!("place:{index}"),
        NotesTool::Pin(place) => format!("{place}:{index}"),
    }
}

fn parse_page(tool: &str, index: &str) -> Option<NotesPage> {
    let tool = match tool {
        "mark" => NotesTool::Mark,
        "place" => NotesTool::ChoosePlace,
        place => NotesTool::Pin(place.parse().ok()?),
    };
    Some(NotesPage { tool, index: index.parse().ok()? })
}

#[cfg(test)]
mod tests;
