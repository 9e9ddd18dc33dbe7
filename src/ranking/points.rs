//! Points, and guesses over par.

use crate::rules::{Kind, Rules};

/// Games needed for a place on the `average` leaderboard.
pub const MIN_AVERAGED_GAMES: i64 = 5;
/// What a game that was not won counts as, in guesses over par.
pub const LOSS_OVER_PAR: i32 = 10;
/// The most that a win counts as, in hundredths.
pub const MOST_OVER_PAR: i32 = LOSS_OVER_PAR * 100 - 100;

/// What each hint takes off the points that are left.
pub const HINT_PERCENT: u8 = 25;
/// What each hint adds toward `average`, so that hints are no way up that board.
pub const GUESSES_PER_HINT: usize = 2;

/// The classic game, whose par is 5.39, is worth 100.
const POINTS_PER_PAR_GUESS: f64 = 100.0 / 5.39;

/// The points for a win: `worth × 2 par / (par + guesses)`.
///
/// The worth follows par, so a setting that ends sooner does not pay faster. The curve is flat
/// enough that finishing an unlucky game pays better, guess for guess, than starting a new one.
pub fn points(rules: Rules, guesses: usize, hints: usize) -> u32 {
    let par = f64::from(rules.par()) / 100.0;
    // A guess takes more thought the more digits it has, and finding a word takes more still.
    let effort = match rules.kind() {
        Kind::Numbers => f64::from(rules.length()) / 4.0,
        Kind::Words => 1.25,
    };
    let worth = POINTS_PER_PAR_GUESS * par * effort;
    (worth * 2.0 * par / (par + guesses as f64) * kept_after_hints(hints)).round().max(1.0) as u32
}

/// The share of its points that a game keeps.
pub fn kept_after_hints(hints: usize) -> f64 {
    (1.0 - f64::from(HINT_PERCENT) / 100.0).powi(hints as i32)
}

/// Hundredths of a guess over par. The slowest win still beats a loss, so quitting never helps.
pub fn over_par(rules: Rules, won_in: Option<usize>, hints: usize) -> i32 {
    match won_in.map(|guesses| guesses + GUESSES_PER_HINT * hints) {
        Some(guesses) => (guesses as i32 * 100 - i32::from(rules.par())).min(MOST_OVER_PAR),
        None => LOSS_OVER_PAR * 100,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Options;
    use crate::testing::simulation::{careful_games, every_rule_set};

    fn rules(kind: Kind, length: i64) -> Rules {
        Rules::new(Options { kind: Some(kind), length: Some(length), ..Options::default() })
            .unwrap()
    }

    /// Points per guess of a player who quits whenever `quits(guesses made, secrets left)`.
    fn rate(rules: Rules, games: &[Vec<usize>], quits: impl Fn(usize, usize) -> bool) -> f64 {
        let (mut earned, mut spent) = (0, 0);
        for game in games {
            let quit = (1..game.len()).find(|&made| quits(made, game[made]));
            earned += if quit.is_some() { 0 } else { points(rules, game.len(), 0) };
            spent += quit.unwrap_or(game.len());
        }
        f64::from(earned) / spent as f64
    }

    #[test]
    fn the_classic_game_pays_as_the_manual_says() {
        let paid = [1, 5, 6, 10].map(|guesses| points(rules(Kind::Numbers, 4), guesses, 0));
        assert_eq!(paid, [169, 104, 95, 70]);
    }

    #[test]
    fn fewer_guesses_never_pay_less_and_any_win_beats_a_loss() {
        for rules in every_rule_set() {
            for guesses in 1..200 {
                assert!(points(rules, guesses, 0) >= points(rules, guesses + 1, 0));
            }
            assert!(points(rules, 200, 400) > 0);
            assert!(over_par(rules, Some(200), 400) < over_par(rules, None, 0));
        }
    }

    #[test]
    fn the_easiest_setting_pays_least_per_guess() {
        let rate = |rules| rate(rules, &careful_games(rules, 200), |_, _| false);
        let easiest = rate(rules(Kind::Numbers, 3));
        for other in [rules(Kind::Numbers, 4), rules(Kind::Words, 3), rules(Kind::Words, 7)] {
            assert!(easiest < rate(other), "{other:?}");
        }
    }

    #[test]
    fn quitting_unlucky_games_does_not_pay() {
        for rules in [rules(Kind::Numbers, 3), rules(Kind::Numbers, 4), rules(Kind::Words, 3)] {
            let games = careful_games(rules, 1000);
            let honest = rate(rules, &games, |_, _| false);
            for after in 1..8 {
                for left in (0..11).map(|power| (1 << power) - 1) {
                    let quitting = rate(rules, &games, |made, fit| made == after && fit > left);
                    assert!(quitting <= honest, "{rules:?}: over {left} left after {after}");
                }
            }
        }
    }
}
