//! One player, whose game it is.

use super::{Game, HintPrice, ModePolicy, ModeProperties, Ownership};
use crate::ranking::{Credit, over_par};
use crate::solver::Candidates;

pub struct Solo;

impl ModePolicy for Solo {
    fn properties(&self) -> ModeProperties {
        ModeProperties {
            ownership: Ownership::Solo,
            is_exclusive: true,
            has_own_board: true,
            needs_public_board: false,
            follows_player: false,
            has_one_try: false,
            has_one_answer: false,
            uses_server_words: true,
            ends_at_ban: true,
            hint_price: Some(HintPrice::PointsAndAverage),
            has_assist: true,
            review_among: Some(Candidates::Secrets),
        }
    }

    /// To turn Assist on late must not erase a loss, so such a game counts as one.
    fn credits(&self, game: &Game) -> Vec<Credit> {
        let won_in = game.won_in().filter(|_| !game.assist.has_helped);
        let over_par = over_par(game.puzzle.rules(), won_in, game.hints.charged());
        let over_par = (!game.was_assisted_throughout()).then_some(over_par);
        vec![Credit { player: game.setup.starter.id, points: game.points(), over_par }]
    }
}
