//! Button and modal ids. They outlive releases in old messages, so a form, once used, stays.

use crate::modes::crack;
use crate::ranking::LeaderboardQuery;
use crate::request::Control;
use crate::rules::{Clues, Score};

const MAX_CLUES_LENGTH: usize = 100 - "crack:".len();

/// The id of the modal's text box. It carries the kind of install, which serenity drops from a
/// submission.
pub fn text_box(bot_is_present: bool) -> &'static str {
    if bot_is_present { "guess" } else { "guess:user-install" }
}

pub fn print(control: &Control) -> String {
    match *control {
        Control::Start(kind, mode) => format!("start:{kind}:{mode}"),
        Control::Guess(game) => format!("guess:{game}"),
        Control::AskToGiveUp(game) => format!("ask-giveup:{game}"),
        Control::GiveUp(game) => format!("giveup:{game}"),
        Control::KeepPlaying => "keep-playing".to_owned(),
        Control::PlayAgain(game) => format!("again:{game}"),
        Control::Page(game, page) => format!("page:{game}:{page}"),
        Control::Hint(game) => format!("hint:{game}"),
        Control::Suggest(game, round) => format!("suggest:{game}:{round}"),
        Control::Review(game, page) => format!("review:{game}:{}", print_optional(page)),
        Control::Crack(ref clues) => format!("crack:{}", print_clues(clues)),
        Control::CrackReveal(ref clues) => format!("tell:{}", print_clues(clues)),
        Control::CrackAgain(rules) => format!("recrack:{}", print_clues(&Clues::new(rules))),
        Control::Help => "help".to_owned(),
        Control::Leaderboard(LeaderboardQuery { measure, period, kind, page }, owner) => {
            let (kind, owner) = (print_optional(kind), print_optional(owner));
            format!("leaderboard:{measure}:{period}:{kind}:{page}:{owner}")
        }
    }
}

pub fn parse(id: &str) -> Option<Control> {
    Some(match id.split(':').collect::<Vec<_>>()[..] {
        ["start", kind, mode] => Control::Start(kind.parse().ok()?, mode.parse().ok()?),
        ["guess", game] => Control::Guess(game.parse().ok()?),
        ["ask-giveup", game] => Control::AskToGiveUp(game.parse().ok()?),
        ["giveup", game] => Control::GiveUp(game.parse().ok()?),
        ["keep-playing"] => Control::KeepPlaying,
        ["again", game] => Control::PlayAgain(game.parse().ok()?),
        ["page", game, page] => Control::Page(game.parse().ok()?, page.parse().ok()?),
        ["hint", game] => Control::Hint(game.parse().ok()?),
        ["suggest", game, round] => Control::Suggest(game.parse().ok()?, round.parse().ok()?),
        ["review", game, page] => Control::Review(game.parse().ok()?, parse_optional(page).ok()?),
        ["crack", clues] => Control::Crack(parse_clues(clues)?),
        ["tell", clues] => Control::CrackReveal(parse_clues(clues)?),
        ["recrack", clues] => Control::CrackAgain(parse_clues(clues)?.rules()),
        ["help"] => Control::Help,
        ["leaderboard", measure, period, kind, page, owner] => {
            let query = LeaderboardQuery {
                measure: measure.parse().ok()?,
                period: period.parse().ok()?,
                kind: parse_optional(kind).ok()?,
                page: page.parse().ok()?,
            };
            Control::Leaderboard(query, parse_optional(owner).ok()?)
        }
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use strum::VariantArray;

    use super::*;
    use crate::ids::{GameId, PlayerId};
    use crate::modes::Mode;
    use crate::ranking::{Measure, Period};
    use crate::rules::Kind;

    fn controls(id: i64, mode: Mode, query: LeaderboardQuery) -> [Control; 17] {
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
        ];
        let (measure, period, kind) = (Measure::Wins, Period::Week, Some(Kind::Words));
        let query = LeaderboardQuery { measure, period, kind, page: 2 };
        assert_eq!(ids.map(parse), controls(7, Mode::Channel, query).map(Some));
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
            mode in select(Mode::VARIANTS),
            measure in select(Measure::VARIANTS),
            period in select(Period::VARIANTS),
            kind in proptest::option::of(select(Kind::VARIANTS)),
        ) {
            for control in controls(id, mode, LeaderboardQuery { measure, period, kind, page }) {
                prop_assert!(print(&control).len() <= 100);
                prop_assert_eq!(parse(&print(&control)), Some(control));
            }
        }
    }
}
