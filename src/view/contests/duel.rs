//! A duel's board.

use super::{ContestPanel, guessing_steps};
use crate::common::{PlayerId, Wording, say};
use crate::modes::{ContestSetup, ContestView, EntrantView, GameView, Outcome, Phase};
use crate::protocol::{Action, Button, ContestStep, Form, Screen};
use crate::rules::Word;
use crate::view::games::board::legend;
use crate::view::games::clues::{guess_rows, keyboard, pins, progress};
use crate::view::parts::phrases::{reveal, rules_line};
use crate::view::parts::text::{SHORT_NAME, name, plain_name, relative_time, small_print};

/// For each player, so that the two fit a phone's screen together.
const GUESSES_SHOWN: usize = 10;

pub fn panel(wording: Wording, duel: &ContestView<'_>) -> ContestPanel {
    let names: Vec<_> = duel.entrants.iter().map(|entrant| label(wording, duel, entrant)).collect();
    let when = relative_time(duel.deadline);
    let unplayed = |status| ContestPanel {
        players: vec![names.join(" ⚔️ ")],
        status: vec![status],
        ..ContestPanel::default()
    };
    match duel.phase {
        Phase::Gathering => ContestPanel {
            players: vec![match &names[..] {
                [name, opponent] => {
                    say!(wording, "duel-challenge", name, opponent)
                }
                _ => say!(wording, "duel-open-challenge", name = &names[0]),
            }],
            status: vec![
                say!(wording, "duel-how"),
                small_print(say!(wording, "contest-closes", when)),
            ],
            steps: vec![
                ("button-accept", ContestStep::Accept),
                (
                    if names.len() == 2 { "button-decline" } else { "button-withdraw" },
                    ContestStep::Decline,
                ),
            ],
            ..ContestPanel::default()
        },
        Phase::Choosing => {
            let line = |(entrant, name): (&EntrantView<'_>, &String)| match entrant.has_set_secret {
                true => say!("✅", wording, "duel-ready", name),
                false => say!("⏳", wording, "duel-choosing", name),
            };
            ContestPanel {
                players: duel.entrants.iter().zip(&names).map(line).collect(),
                status: vec![
                    say!(wording, "duel-set-secrets"),
                    small_print(say!(wording, "contest-closes", when)),
                ],
                steps: vec![
                    ("button-set-secret", ContestStep::SetSecret),
                    ("button-draw-secret", ContestStep::DrawSecret),
                    ("button-withdraw", ContestStep::Decline),
                ],
                ..ContestPanel::default()
            }
        }
        Phase::Playing => ContestPanel {
            status: turn(wording, duel, &names),
            footer: (duel.entrants[0].game.as_ref())
                .filter(|game| game.turns.len() < 2)
                .map(|game| legend(wording, game)),
            steps: [
                guessing_steps(duel),
                vec![
                    ("button-own-secret", ContestStep::OwnSecret),
                    ("button-resign", ContestStep::Resign),
                ],
            ]
            .concat(),
            ..sides(wording, duel, &names)
        },
        Phase::Decided => ContestPanel {
            status: result(wording, duel, &names),
            steps: vec![
                ("button-rematch", ContestStep::Again),
                ("button-review", ContestStep::Review),
            ],
            ..sides(wording, duel, &names)
        },
        Phase::Declined => unplayed(say!(wording, "duel-declined")),
        Phase::Expired => unplayed(say!(wording, "duel-expired")),
        Phase::CalledOff if duel.entrants[0].game.is_none() => {
            unplayed(say!(wording, "contest-called-off"))
        }
        Phase::CalledOff => ContestPanel {
            status: vec![say!(wording, "contest-called-off")],
            ..sides(wording, duel, &names)
        },
    }
}

fn label(wording: Wording, duel: &ContestView<'_>, entrant: &EntrantView<'_>) -> String {
    let name = name(wording, entrant.player, SHORT_NAME);
    match duel.setup.strength.filter(|_| entrant.player.id == PlayerId::MOO) {
        Some(strength) => format!("{name} ({})", say!(wording, "duel-strength", strength)),
        None => name,
    }
}

/// Each player's guesses, and at the end the secret that they were after.
fn sides(wording: Wording, duel: &ContestView<'_>, names: &[String]) -> ContestPanel {
    let mut panel = ContestPanel::default();
    for (entrant, name) in duel.entrants.iter().zip(names) {
        let Some(game) = &entrant.game else { continue };
        let gap = if panel.players.is_empty() { "" } else { "\n" };
        panel.players.push(format!("{gap}**{name}**"));
        panel.players.extend(side(wording, game));
        if game.turns.len() > GUESSES_SHOWN {
            let label = say!(
                wording,
                "button-all-guesses",
                name = plain_name(wording, entrant.player, SHORT_NAME)
            );
            panel.more_buttons.push(Button::new(label, Action::Page(game.setup.id, 0)));
        }
    }
    panel
}

fn side(wording: Wording, game: &GameView<'_>) -> Vec<String> {
    let total = game.turns.len();
    let mut lines = guess_rows(wording, game, total.saturating_sub(GUESSES_SHOWN)..total);
    lines.extend((total == 0).then(|| small_print(say!(wording, "contest-no-guess"))));
    match game.end.as_ref().filter(|end| end.secret.is_some()) {
        Some(end) => lines.extend(reveal(wording, end)),
        None => lines.extend(keyboard(wording, game).into_iter().chain(pins(wording, game))),
    }
    lines
}

fn turn(wording: Wording, duel: &ContestView<'_>, names: &[String]) -> Vec<String> {
    let Some(index) = duel.entrants.iter().position(|entrant| entrant.may_guess) else {
        return Vec::new();
    };
    let games = [index, 1 - index].map(|index| duel.entrants[index].game.as_ref());
    let [Some(own), Some(other)] = games else { return Vec::new() };
    let key = if other.clues.is_solved() { "duel-last-chance" } else { "duel-turn" };
    let left = if other.clues.is_solved() {
        say!(wording, "board-attempts-left", count = 1)
    } else {
        progress(wording, own)
    };
    let forfeit = say!(wording, "duel-forfeit", when = relative_time(duel.deadline));
    vec![
        format!("👉 **{}**", say!(wording, key, name = &names[index])),
        small_print(format!("{left} · {forfeit}")),
    ]
}

fn result(wording: Wording, duel: &ContestView<'_>, names: &[String]) -> Vec<String> {
    let mut lines = match duel.entrants.iter().position(|entrant| entrant.rank == Some(2)) {
        None => vec![format!("### 🤝 {}", say!(wording, "duel-draw"))],
        Some(loser) => {
            let end = duel.entrants[loser].game.as_ref().and_then(|game| game.end.as_ref());
            let cause = end.and_then(|end| match end.outcome {
                Outcome::GivenUp => Some(say!(wording, "duel-resigned", name = &names[loser])),
                Outcome::OutOfTime => Some(say!(wording, "duel-timed-out", name = &names[loser])),
                _ => None,
            });
            [format!("### 🏆 {}", say!(wording, "duel-won", name = &names[1 - loser]))]
                .into_iter()
                .chain(cause)
                .collect()
        }
    };
    for (change, name) in
        duel.entrants.iter().zip(names).filter_map(|(entrant, name)| Some((entrant.rating?, name)))
    {
        lines.push(say!(
            wording,
            "duel-rating",
            name,
            before = change.before,
            after = change.after
        ));
    }
    if !duel.setup.properties().is_rated {
        lines.push(small_print(say!(wording, "duel-unrated")));
    }
    lines
}

pub fn duel_form(wording: Wording, setup: ContestSetup) -> Form {
    let action = Action::Contest(setup.id, ContestStep::SetSecret);
    let label = say!(wording, "form-secret-label", kind = setup.rules.kind());
    Form::new(action, say!(wording, "form-duel-title"), label, rules_line(wording, setup.rules))
}

pub fn own_secret(wording: Wording, secret: &Word) -> Screen {
    Screen::text(say!(wording, "duel-own-secret", secret = format!("**{secret}**")))
}
