//! Whether a player has got better, by more than chance would explain.

use super::Played;

/// The latest games are compared with all those before them. Each side needs the fewest.
const MOST_RECENT: usize = 30;
const FEWEST: usize = 8;
/// In standard errors. A player who has not changed passes it about once in a hundred looks.
const BEYOND_CHANCE: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Improvement {
    /// Holds the earlier games, and then the recent ones.
    WinsMore([Played; 2]),
    /// Over the games that were won.
    FewerGuesses(f64),
}

/// Each game is its hundredths of a guess over par, or `None` if it was lost. The oldest is first.
pub fn improvement(games: &[Option<i64>]) -> Option<Improvement> {
    let (earlier, recent) = games.split_at(games.len() - (games.len() / 2).min(MOST_RECENT));
    let fall = |value: fn(&Option<i64>) -> Option<f64>| {
        let [earlier, recent] =
            [earlier, recent].map(|games| Vec::from_iter(games.iter().filter_map(value)));
        clear_fall(&earlier, &recent)
    };
    let [earlier, recent] = [earlier, recent].map(Played::of);
    if fall(|game| Some(game.is_none().into())).is_some() {
        return Some(Improvement::WinsMore([earlier, recent]));
    }
    // To give up the hard games would make the wins shorter too.
    let wins_as_often = recent.won * earlier.games >= earlier.won * recent.games;
    fall(|game| game.map(|over| over as f64 / 100.0))
        .filter(|_| wins_as_often)
        .map(Improvement::FewerGuesses)
}

/// How far the mean has fallen, if dealing the same values out anew would seldom do as much.
fn clear_fall(earlier: &[f64], recent: &[f64]) -> Option<f64> {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let all = [earlier, recent].concat();
    let middle = mean(&all);
    let variance = mean(&Vec::from_iter(all.iter().map(|value| (value - middle).powi(2))));
    let error = (variance / earlier.len() as f64 + variance / recent.len() as f64).sqrt();
    let fall = mean(earlier) - mean(recent);
    (earlier.len().min(recent.len()) >= FEWEST && fall > BEYOND_CHANCE * error).then_some(fall)
}

impl Played {
    pub fn of(games: &[Option<i64>]) -> Self {
        Self { games: games.len() as i64, won: games.iter().flatten().count() as i64 }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_lucky_game_is_no_progress_and_losses_are_no_guesses() {
        let after = |earlier, recent: &[_]| improvement(&[&[earlier; 10], recent].concat());
        assert_eq!(after(Some(200), &[Some(-430)]), None);
        let [earlier, recent] = [0, 10].map(|won| Played { games: 10, won });
        assert_eq!(after(None, &[Some(0); 10]), Some(Improvement::WinsMore([earlier, recent])));
        assert_eq!(after(Some(200), &[Some(0); 10]), Some(Improvement::FewerGuesses(2.0)));
        assert_eq!(after(Some(200), &[&[None; 2][..], &[Some(0); 8]].concat()), None);
    }

    #[test]
    fn a_claim_is_rare_without_a_change_and_usual_with_one() {
        let mut rng = StdRng::seed_from_u64(1);
        let mut claims = |gain: i64| {
            let mut game = |index: i64| Some(rng.random_range(-2..=3) * 100 - gain * (index / 20));
            (0..1000)
                .filter(|_| improvement(&Vec::from_iter((0..40).map(&mut game))).is_some())
                .count()
        };
        assert!(claims(0) < 20 && claims(200) > 750);
    }
}
