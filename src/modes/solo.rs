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
            review_among: Some(Candidates::Secrets),
        }
    }

    fn credits(&self, game: &Game) -> Vec<Credit> {
        vec![Credit {
            player: game.setup.starter.id,
            points: game.points(),
            over_par: Some(over_par(game.puzzle.rules(), game.won_in(), game.hints.charged())),
        }]
    }
}
