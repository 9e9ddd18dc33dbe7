//! Button and modal ids. They outlive releases in old messages, so an id that was once used keeps
//! its meaning.

mod plain;

use crate::common::{Day, RequestId, Wording};
use crate::guild::word_lists::Reading;
use crate::modes::{Daily, Key, crack};
use crate::protocol::{AdminControl, Control, KeypadStep, NotesPage, NotesStep, NotesTool};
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
        Control::Keypad(game, step) => format!("keypad:{game}:{}", print_keypad(step)),
        Control::Notes(game, ref step) => format!("notes:{game}:{}", print_notes(step)),
        Control::Crack(ref clues) => format!("crack:{}", print_clues(clues)),
        Control::CrackReveal(ref clues) => format!("tell:{}", print_clues(clues)),
        Control::CrackAgain(rules) => format!("recrack:{}", print_clues(&Clues::new(rules))),
        Control::Host(SecretShape { kind, length, language }, list) => {
            let more = format!(":{}:{}", print_optional(language), print_optional(list));
            let shape = format!("{}:{}", print_optional(kind), print_optional(length));
            format!("host:{shape}{}", more.trim_end_matches(':'))
        }
        Control::Admin(AdminControl::Reread(list, reading)) => {
            let Reading { sheet, column, meanings, has_header, keeps_slurs } = reading;
            let cells = [sheet, column, meanings].map(print_optional).join(":");
            format!("admin:read:{list}:{cells}:{}:{keeps_slurs}", print_optional(has_header))
        }
        Control::Admin(AdminControl::Language(wording)) => {
            format!("admin:language:{}", wording.tag())
        }
        Control::Admin(AdminControl::Zone(zone)) => format!("admin:zone:{}", zone.name()),
        Control::DayStandings(Daily { day, kind }, page) => format!("day:{}:{kind}:{page}", day.0),
        Control::Friends(Daily { day, kind }, page) => {
            format!("friends:{}:{kind}:{}", day.0, print_optional(page))
        }
        Control::Leaderboard(query, owner) => {
            let LeaderboardQuery { measure, period, kind, league, page, season } = query;
            let season = season.map(|season| format!(":{season}")).unwrap_or_default();
            let kind = match measure {
                Measure::Daily => print_optional(league),
                _ => print_optional(kind),
            };
            let owner = print_optional(owner);
            format!("leaderboard:{measure}:{period}:{kind}:{page}:{owner}{season}")
        }
        _ => plain::print(control).expect("a test prints every control"),
    }
}

pub fn parse(id: &str) -> Option<Control> {
    let id = id.split_once('#').map_or(id, |(id, _mark)| id);
    Some(match id.split(':').collect::<Vec<_>>()[..] {
        ["keypad", game, step] => Control::Keypad(game.parse().ok()?, parse_keypad(step)?),
        ["notes", game, ref rest @ ..] => Control::Notes(game.parse().ok()?, parse_notes(rest)?),
        ["crack", clues] => Control::Crack(parse_clues(clues)?),
        ["tell", clues] => Control::CrackReveal(parse_clues(clues)?),
        ["recrack", clues] => Control::CrackAgain(parse_clues(clues)?.rules()),
        ["host", kind, length, ref more @ ..] if more.len() <= 2 => {
            let [language, list] = [0, 1].map(|index| more.get(index).copied().unwrap_or_default());
            let shape = SecretShape {
                kind: parse_optional(kind).ok()?,
                length: parse_optional(length).ok()?,
                language: parse_optional(language).ok()?,
            };
            Control::Host(shape, parse_optional(list).ok()?)
        }
        ["admin", "read", list, sheet, column, meanings, has_header, keeps_slurs] => {
            let [sheet, column, meanings] = [sheet, column, meanings].map(|part| part.parse().ok());
            let (has_header, keeps_slurs) = (has_header.parse().ok(), keeps_slurs.parse().ok()?);
            let reading = Reading { sheet, column, meanings, has_header, keeps_slurs };
            Control::Admin(AdminControl::Reread(list.parse().ok()?, reading))
        }
        // An earlier release had fewer choices.
        ["admin", "reread", list, column, has_header] => {
            let column = parse_optional(column).ok()?.unwrap_or(Reading::NO_COLUMN);
            parse(&format!("admin:read:{list}::{column}::{has_header}:false"))?
        }
        ["admin", "language", tag] => Control::Admin(AdminControl::Language(Wording::find(tag)?)),
        ["admin", "zone", name] => Control::Admin(AdminControl::Zone(name.parse().ok()?)),
        ["day", day, kind, page] => {
            Control::DayStandings(parse_daily(day, kind)?, page.parse().ok()?)
        }
        ["friends", day, kind, page] => {
            Control::Friends(parse_daily(day, kind)?, parse_optional(page).ok()?)
        }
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
        _ => plain::parse(id)?,
    })
}

fn parse_daily(day: &str, kind: &str) -> Option<Daily> {
    Some(Daily { day: Day(day.parse::<u16>().ok()?.into()), kind: kind.parse().ok()? })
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
