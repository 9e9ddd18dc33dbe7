//! Duel ratings, by Glicko-2.

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::common::{Player, Timestamp};

/// Two players' duels within this long count for less and less.
pub const REMATCH_WINDOW: Duration = Duration::from_hours(7 * 24);
/// A rating grows less certain with each such period that has no duel.
const RATING_PERIOD: Duration = Duration::from_hours(7 * 24);
/// Below the usual 350, at which one lucky duel would top a small server's board.
const FIRST_DEVIATION: f64 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub before: i64,
    pub after: i64,
}

/// One player's duels with another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    pub rival: Player,
    pub won: i64,
    pub drawn: i64,
    pub lost: i64,
}

impl Rating {
    pub fn new(at: Timestamp) -> Self {
        Self { glicko: Glicko2Rating { deviation: FIRST_DEVIATION, ..Glicko2Rating::new() }, at }
    }

    pub fn shown(self) -> i64 {
        self.glicko.rating.round() as i64
    }

    fn rested_until(self, now: Timestamp) -> Glicko2Rating {
        let periods = now.since(self.at).as_secs() / RATING_PERIOD.as_secs();
        let rested = (0..periods).fold(self.glicko, |glicko, _| decay_deviation(&glicko));
        Glicko2Rating { deviation: rested.deviation.min(FIRST_DEVIATION), ..rested }
    }
}

/// The ratings after a duel with these ranks. After `earlier` duels of the same pair within
/// [`REMATCH_WINDOW`], it weighs 1 / (`earlier` + 1)², so a week's duels add up to under 1.65.
pub fn rate(ratings: [Rating; 2], ranks: [usize; 2], earlier: i64, now: Timestamp) -> [Rating; 2] {
    let outcome = match ranks[0].cmp(&ranks[1]) {
        std::cmp::Ordering::Less => Outcomes::WIN,
        std::cmp::Ordering::Equal => Outcomes::DRAW,
        std::cmp::Ordering::Greater => Outcomes::LOSS,
    };
    let [first, second] = ratings.map(|rating| rating.rested_until(now));
    let after = glicko2(&first, &second, &outcome, &Glicko2Config::new());
    let weight = (earlier as f64 + 1.0).powi(-2);
    let blend = |from: f64, to: f64| from + (to - from) * weight;
    [(first, after.0), (second, after.1)].map(|(from, to)| Rating {
        glicko: Glicko2Rating {
            rating: blend(from.rating, to.rating),
            deviation: blend(from.deviation, to.deviation),
            volatility: blend(from.volatility, to.volatility),
        },
        at: now,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Timestamp = Timestamp(0);

    fn after(duels: i64, ranks: impl Fn(i64) -> [usize; 2]) -> [i64; 2] {
        let play = |ratings, earlier| rate(ratings, ranks(earlier), earlier, NOW);
        (0..duels).fold([Rating::new(NOW); 2], play).map(Rating::shown)
    }

    #[test]
    fn a_first_duel_moves_both_ratings_alike() {
        assert_eq!((after(1, |_| [1, 2]), after(1, |_| [1, 1])), ([1579, 1421], [1500, 1500]));
    }

    #[test]
    fn no_number_of_duels_with_one_account_is_worth_two_honest_wins() {
        let beat_a_newcomer = |own| rate([own, Rating::new(NOW)], [1, 2], 0, NOW)[0];
        let honest = beat_a_newcomer(beat_a_newcomer(Rating::new(NOW))).shown();
        let traded = after(500, |duel| if duel % 2 == 0 { [1, 2] } else { [2, 1] });
        assert!(traded[0] < 1579 && traded[0] + traded[1] == 3000, "{traded:?}");
        assert!(after(500, |_| [1, 2])[0] < honest);
    }
}
