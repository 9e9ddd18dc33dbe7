//! A race's public board. It shows scores, and never a guess.

use std::cmp::Reverse;

use super::{ContestPanel, guessing_steps};
use crate::common::{Wording, say};
use crate::modes::race::{MAX_RACERS, QUIET_TIME, RACE_TIME};
use crate::modes::{ContestView, EntrantView, Outcome, Phase};
use crate::protocol::ContestStep;
use crate::view::parts::phrases::reveal;
use crate::view::parts::rows::pegs;
use crate::view::parts::text::{
    SHORT_NAME, bold, medal, name, relative_time, small_print, stopwatch,
};

/// A name shares its line with a count and a score.
const NAME_WIDTH: usize = 12;

pub fn panel(wording: Wording, race: &ContestView<'_>) -> ContestPanel {
    let when = relative_time(race.deadline);
    let again = ("button-race-again", ContestStep::Again);
    match race.phase {
        Phase::Gathering | Phase::Choosing => {
            let names: Vec<_> =
                race.entrants.iter().map(|racer| name(wording, racer.player, SHORT_NAME)).collect();
            let count = say!(wording, "race-count", count = names.len(), most = MAX_RACERS);
            ContestPanel {
                players: vec![
                    say!(wording, "race-how", minutes = RACE_TIME.as_secs() / 60),
                    small_print(say!(wording, "race-quiet", minutes = QUIET_TIME.as_secs() / 60)),
                ],
                status: vec![
                    format!("**{count}**\n{}\n", names.join(" · ")),
                    say!(wording, "race-leader", name = &names[0]),
                    small_print(say!(wording, "contest-closes", when)),
                ],
                steps: vec![
                    ("button-join", ContestStep::Join),
                    ("button-start-race", ContestStep::Start),
                    ("button-leave", ContestStep::Leave),
                ],
                ..ContestPanel::default()
            }
        }
        Phase::Playing => ContestPanel {
            players: field(wording, race),
            status: vec![say!(wording, "race-on"), small_print(say!(wording, "race-ends", when))],
            steps: [guessing_steps(race), vec![("button-own-board", ContestStep::OwnBoard)]]
                .concat(),
            ..ContestPanel::default()
        },
        Phase::Decided => {
            let winners = race.entrants.iter().filter(|racer| racer.rank == Some(1));
            let winners: Vec<_> =
                winners.map(|racer| name(wording, racer.player, SHORT_NAME)).collect();
            let verdict = match &winners[..] {
                [] => bold(say!(wording, "race-unsolved")),
                _ => format!("### 🏆 {}", say!(wording, "duel-won", name = winners.join(" · "))),
            };
            let status = [vec![verdict], secret(wording, race)].concat();
            ContestPanel {
                players: field(wording, race),
                status,
                steps: vec![again, ("button-review", ContestStep::Review)],
                ..ContestPanel::default()
            }
        }
        Phase::Expired => ContestPanel {
            status: vec![say!(wording, "race-expired")],
            steps: vec![again],
            ..ContestPanel::default()
        },
        Phase::Declined | Phase::CalledOff => {
            let status =
                [vec![say!(wording, "contest-called-off")], secret(wording, race)].concat();
            ContestPanel { status, steps: vec![again], ..ContestPanel::default() }
        }
    }
}

/// Everyone's progress and the time left, for a racer's private screens.
pub fn progress(wording: Wording, race: &ContestView<'_>) -> Vec<String> {
    if !race.setup.properties().has_private_boards {
        return Vec::new();
    }
    let ends = small_print(say!(wording, "race-ends", when = relative_time(race.deadline)));
    field(wording, race).into_iter().chain(race.phase.is_live().then_some(ends)).collect()
}

fn secret(wording: Wording, race: &ContestView<'_>) -> Vec<String> {
    let end = race.entrants[0].game.as_ref().and_then(|game| game.end.as_ref());
    end.map(|end| reveal(wording, end)).unwrap_or_default()
}

/// Those who have found it, and then the rest by their latest score.
fn field(wording: Wording, race: &ContestView<'_>) -> Vec<String> {
    let mut racers: Vec<_> = race.entrants.iter().collect();
    racers.sort_by_key(|racer| {
        let latest = racer.game.as_ref().and_then(|game| game.clues.list().last());
        (racer.rank.unwrap_or(usize::MAX), !racer.may_guess, Reverse(latest.map(|clue| clue.score)))
    });
    racers
        .into_iter()
        .filter_map(|racer| line(wording, racer, race.phase == Phase::Decided))
        .collect()
}

fn line(wording: Wording, racer: &EntrantView<'_>, is_final: bool) -> Option<String> {
    let game = racer.game.as_ref()?;
    let name = name(wording, racer.player, NAME_WIDTH);
    let guesses = say!(wording, "guess-count", count = game.turns.len());
    Some(match (&game.end, racer.rank, game.clues.list().last()) {
        (Some(end), Some(rank), _) => {
            let icon = medal(rank).filter(|_| is_final).unwrap_or("✅");
            format!("{icon} `#{rank}` **{name}** · {guesses} · {}", stopwatch(end.took))
        }
        (Some(end), None, _) => {
            let key = match end.outcome {
                Outcome::GivenUp => "board-given-up",
                Outcome::Lost => "board-lost",
                _ => "board-out-of-time",
            };
            format!("🏳️ {name} · {}", say!(wording, key))
        }
        (None, _, Some(latest)) => {
            format!("🏃 {name} · {guesses} · {}", pegs(latest.score))
        }
        (None, _, None) => format!("🏃 {name} · {}", say!(wording, "contest-no-guess")),
    })
}
