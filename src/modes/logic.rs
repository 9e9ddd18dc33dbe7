//! Logic puzzles: scored guesses that leave one secret, and one answer to give.

use rand::{Rng, RngExt};

use super::solo::Solo;
use super::{Game, GameSetup, HintPrice, Mode, ModePolicy, ModeProperties, Turn};
use crate::common::{Player, Redacted, Timestamp};
use crate::rules::{Code, Options, Puzzle, Rules, Spelling};
use crate::solver;
use crate::solver::reasons::{Explanation, solve};
use crate::solver::{Level, Mistake};

/// As many steps as a board has room for.
const MAX_LINES: usize = 20;

/// What a puzzle adds to the puzzle board, and the most that its level can add in all. No number of
/// easy ones is worth one hard one.
pub fn worth_and_cap(level: Level) -> (u32, Option<u32>) {
    match level {
        Level::Easy => (10, Some(90)),
        Level::Medium => (30, Some(450)),
        Level::Hard => (100, None),
    }
}

/// What a solved puzzle adds to the puzzle board.
pub fn points(game: &Game) -> Option<u32> {
    let (Mode::Logic(level), Some(_)) = (game.setup.mode, game.won_in()) else { return None };
    Some(worth_and_cap(level).0 * HintPrice::PuzzlePoints.kept_after(game.hints.charged()) / 100)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogicPuzzle {
    pub options: Options,
    pub secret: Redacted<Code>,
    /// The guesses that are on the board from the start.
    pub givens: Vec<Code>,
}

impl LogicPuzzle {
    /// A hard one has four different digits, five, or four that may repeat.
    pub fn compose(level: Level, rng: &mut impl Rng) -> Self {
        let options = match (level == Level::Hard).then(|| rng.random_range(0..3)) {
            Some(1) => Options { length: Some(5), ..Options::default() },
            Some(2) => Options { repeats: Some(true), ..Options::default() },
            _ => Options::default(),
        };
        Self::compose_with(options, level, rng)
    }

    pub fn compose_with(options: Options, level: Level, rng: &mut impl Rng) -> Self {
        let rules = rules(options, 0);
        let secret = rules.draw_secret(&[], rng);
        let givens = solver::logic::compose(rules, secret, level, rng);
        Self { options, secret: Redacted::new(secret), givens }
    }

    /// The givens are Moo's own turns.
    pub fn game(&self, setup: GameSetup, now: Timestamp) -> Game {
        let rules = rules(self.options, self.givens.len());
        let puzzle = Puzzle::new(rules, self.secret.expose().to_word(rules));
        let mut game = Game::new(setup, puzzle, now);
        for &given in &self.givens {
            game.replay(given.to_word(rules), Turn { player: Player::MOO, at: now });
        }
        game
    }
}

/// What a finished puzzle's board explains.
#[derive(Debug)]
pub struct Solution {
    /// Why the answer was wrong, if it was.
    pub mistake: Option<Mistake>,
    /// `None` if the reasoner finds no short one.
    pub way: Option<Explanation>,
}

/// Slow, so call it off the async thread.
pub fn solution(game: &Game) -> Solution {
    let clues = game.puzzle.clues();
    let givens = clues.first(usize::from(clues.rules().attempts()) - 1);
    let answer = clues.list().get(givens.list().len());
    Solution {
        mistake: answer.and_then(|answer| Mistake::ignored_clue(&givens, &answer.guess)),
        way: solve(&givens, Level::Hard).filter(|way| way.lines() <= MAX_LINES),
    }
}

fn rules(options: Options, givens: usize) -> Rules {
    Rules::new(Options { attempts: Some(givens as i64 + 1), ..options })
        .expect("a puzzle's rules are sound")
}

/// There is no end to these, so they earn nothing but a place on their own board.
pub(super) struct Logic;

impl ModePolicy for Logic {
    fn properties(&self) -> ModeProperties {
        ModeProperties {
            is_exclusive: false,
            has_one_try: true,
            has_one_answer: true,
            uses_server_words: false,
            hint_price: Some(HintPrice::PuzzlePoints),
            review_among: None,
            has_assist: false,
            ..Solo.properties()
        }
    }
}
