//! A complete way to play, as the game that it plays against each secret.

use std::fmt;

use crate::rules::{Clues, Code, Rules};

// `moo solve --search --all [--leading-zero]` writes these.
const CLASSIC: &str = include_str!("../../strategies/classic.txt");
const LEADING_ZERO: &str = include_str!("../../strategies/leading-zero.txt");

/// Each game ends with its secret.
#[derive(Debug, PartialEq, Eq)]
pub struct Strategy(Vec<Vec<Code>>);

impl Strategy {
    pub(super) fn new(mut games: Vec<Vec<Code>>) -> Self {
        games.sort_by_key(|game| game.last().copied());
        Self(games)
    }

    /// The optimal one that ships, if there is one for these rules.
    pub fn optimal(rules: Rules) -> Option<Self> {
        Some(Self(text(rules)?.lines().filter_map(game).collect()))
    }

    pub fn summary(&self) -> String {
        let secrets = self.0.len();
        let total = self.0.iter().map(Vec::len).sum::<usize>();
        let mean = total as f64 / secrets as f64;
        let worst = self.0.iter().map(Vec::len).max().unwrap_or(0);
        format!("total {total} guesses over {secrets} secrets, mean {mean:.4}, worst {worst}")
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for game in &self.0 {
            let guesses: Vec<_> = game.iter().map(Code::to_string).collect();
            writeln!(f, "{}: {}", guesses[guesses.len() - 1], guesses.join(" "))?;
        }
        f.write_str(&self.summary())
    }
}

/// The optimal next guess, if play so far has followed the strategy but for the names of the
/// digits. Every secret that fits has had the same guesses, so the game against any one tells.
pub(super) fn next_guess(clues: &Clues, fitting: Code) -> Option<Code> {
    let text = text(clues.rules())?;
    let game_against =
        |start: &str| text.lines().find(|line| line.starts_with(start)).and_then(game);
    let opening = *game_against("")?.first()?;
    let Some(first) = clues.list().first() else { return Some(opening) };
    // Without a leading zero, 0 is like no other digit, and cannot be renamed.
    if !clues.rules().leading_zero() && first.guess.symbols().contains(&b'0') {
        return None;
    }
    let played = digits_from(first.guess);
    let stored = digits_from(opening);
    let game = game_against(&rename(fitting, &played, &stored)?.to_string())?;
    let game: Vec<_> =
        game.into_iter().map(|guess| rename(guess, &stored, &played)).collect::<Option<_>>()?;
    let next = game.get(clues.list().len())?;
    clues.list().iter().zip(&game).all(|(clue, guess)| clue.guess == *guess).then_some(*next)
}

/// All ten digits: those of `code`, and then the rest in ascending order.
fn digits_from(code: Code) -> Vec<u8> {
    let rest = (b'0'..=b'9').filter(|digit| !code.symbols().contains(digit));
    code.symbols().iter().copied().chain(rest).collect()
}

fn rename(code: Code, from: &[u8], to: &[u8]) -> Option<Code> {
    let renamed =
        code.symbols().iter().map(|digit| Some(to[from.iter().position(|known| known == digit)?]));
    Code::new(renamed.collect::<Option<Vec<_>>>()?)
}

fn text(rules: Rules) -> Option<&'static str> {
    let text = if rules.leading_zero() { LEADING_ZERO } else { CLASSIC };
    super::exact::applies_to(rules).then_some(text)
}

fn game(line: &str) -> Option<Vec<Code>> {
    line.split_once(": ")?.1.split(' ').map(Code::new).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::rules::{Options, Puzzle, Score};

    fn rules(leading_zero: bool) -> Rules {
        Rules::new(Options { leading_zero: Some(leading_zero), ..Options::default() }).unwrap()
    }

    #[test]
    fn both_strategies_replay_to_their_totals_without_peeking() {
        for (rules, total) in [(rules(false), 23_283), (rules(true), 26_274)] {
            let games = Strategy::optimal(rules).unwrap().0;
            assert_eq!(games.len(), rules.secrets().count());
            let (mut decisions, mut guesses) = (HashMap::new(), 0);
            for (secret, game) in rules.secrets().zip(games) {
                let mut puzzle = Puzzle::new(rules, secret);
                for guess in game {
                    let seen: Vec<_> =
                        puzzle.clues().list().iter().map(|clue| clue.score).collect();
                    assert_eq!(
                        *decisions.entry(seen).or_insert(guess),
                        guess,
                        "same scores, same guess"
                    );
                    puzzle.guess(&guess.to_string()).unwrap();
                    guesses += 1;
                }
                assert!(puzzle.clues().is_solved());
            }
            assert_eq!(guesses, total);
        }
    }

    #[test]
    fn an_opening_of_other_digits_stays_on_the_strategy() {
        for (rules, opening) in [(rules(false), "9573"), (rules(true), "5081")] {
            let (opening, mut total, mut expected) = (Code::new(opening).unwrap(), 0, 0);
            let reply = Score { bulls: 2, cows: 0 };
            for secret in rules.secrets().filter(|secret| secret.score(&opening) == reply) {
                let mut puzzle = Puzzle::new(rules, secret);
                puzzle.replay(opening);
                while !puzzle.is_over() {
                    puzzle.guess(&next_guess(puzzle.clues(), secret).unwrap().to_string()).unwrap();
                }
                total += puzzle.clues().list().len();
            }
            for game in Strategy::optimal(rules).unwrap().0 {
                expected +=
                    if game[game.len() - 1].score(&game[0]) == reply { game.len() } else { 0 };
            }
            assert_eq!(total, expected);
        }
    }

    #[test]
    #[ignore = "takes most of a minute in a release build"]
    fn the_search_finds_the_strategies_that_ship() {
        for rules in [rules(true), rules(false)] {
            assert!(
                Some(crate::solver::search_whole_game(rules, &|_| {})) == Strategy::optimal(rules)
            );
        }
    }
}
