//! One puzzle a day of each kind, the same for everyone, and one try at it.

use rand::Rng;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::logic::LogicPuzzle;
use super::{Game, GameSetup, ModePolicy, ModeProperties, Ownership};
use crate::common::{Day, Redacted, Timestamp};
use crate::ranking::{Credit, league};
use crate::rules::{Code, Kind, Options, Puzzle, Rules, Spelling};
use crate::solver::Level::{Easy, Hard, Medium};
use crate::solver::{Candidates, Level};

/// No word is the daily secret twice within this many days.
pub const DAYS_BEFORE_A_WORD_REPEATS: i64 = 366;
pub const LOGIC_POINTS: u32 = 50;
/// From Monday to Sunday.
const WORD_LENGTHS: [usize; 7] = [4, 5, 4, 5, 6, 5, 7];
const LOGIC_LEVELS: [Level; 7] = [Easy, Easy, Medium, Medium, Medium, Hard, Hard];
const WORD_ATTEMPTS: i64 = 15;
/// The league gives a point for each guess, or each whole minute, under these.
const GUESSES_TO_BEAT: i64 = 8;
const LOGIC_SECONDS_TO_BEAT: i64 = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum DailyKind {
    #[default]
    Numbers,
    Words,
    /// Scored guesses that leave one secret, and one answer to give.
    Logic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    pub kind: DailyKind,
}

/// What everyone gets on one day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyPuzzle {
    pub secret: Redacted<Code>,
    /// The guesses that are on the board from the start.
    pub givens: Vec<Code>,
}

fn rules(kind: Kind, word_length: usize) -> Rules {
    let options = match kind {
        Kind::Numbers => Options::default(),
        Kind::Words => Options {
            kind,
            length: Some(word_length as i64),
            attempts: Some(WORD_ATTEMPTS),
            ..Options::default()
        },
    };
    Rules::new(options).expect("the usual rules are sound")
}

impl DailyPuzzle {
    pub fn draw(Daily { day, kind }: Daily, recent: &[Code], rng: &mut impl Rng) -> Self {
        let kind = match kind {
            DailyKind::Numbers => Kind::Numbers,
            DailyKind::Words => Kind::Words,
            DailyKind::Logic => {
                let LogicPuzzle { secret, givens } =
                    LogicPuzzle::compose(LOGIC_LEVELS[day.weekday()], rng);
                return Self { secret, givens };
            }
        };
        let secret = rules(kind, WORD_LENGTHS[day.weekday()]).draw_secret(recent, rng);
        Self { secret: Redacted::new(secret), givens: Vec::new() }
    }

    pub fn game(&self, kind: DailyKind, setup: GameSetup, now: Timestamp) -> Game {
        let Self { secret, givens } = self.clone();
        let kind = match kind {
            DailyKind::Numbers => Kind::Numbers,
            DailyKind::Words => Kind::Words,
            DailyKind::Logic => return LogicPuzzle { secret, givens }.game(setup, now),
        };
        let secret = *secret.expose();
        let rules = rules(kind, secret.symbols().len());
        Game::new(setup, Puzzle::new(rules, secret.to_word(rules)), now)
    }
}

/// What the day's standings rank a solved puzzle by: guesses, or for logic, seconds.
pub fn score(game: &Game) -> Option<i64> {
    let guesses = game.won_in()?;
    Some(match game.setup.mode.daily()?.kind {
        DailyKind::Logic => game.active_at().since(game.started_at).as_secs() as i64,
        DailyKind::Numbers | DailyKind::Words => guesses as i64,
    })
}

/// What a daily that was played to its end earns in the league, given its [`score`].
pub fn league_points(kind: DailyKind, score: Option<i64>) -> i64 {
    league::points(score.map(|score| match kind {
        DailyKind::Logic => (LOGIC_SECONDS_TO_BEAT - score) / 60,
        DailyKind::Numbers | DailyKind::Words => GUESSES_TO_BEAT - score,
    }))
}

pub(super) struct DailyGame;

impl ModePolicy for DailyGame {
    fn properties(&self) -> ModeProperties {
        ModeProperties {
            ownership: Ownership::Solo,
            is_exclusive: false,
            has_own_board: true,
            needs_public_board: false,
            follows_player: true,
            has_one_try: true,
            has_one_answer: false,
            uses_server_words: false,
            ends_at_ban: false,
            hint_price: None,
            review_among: Some(Candidates::Secrets),
        }
    }

    /// A friend can pass the secret on, so a daily stays out of the average.
    fn credits(&self, game: &Game) -> Vec<Credit> {
        vec![Credit { player: game.setup.starter.id, points: game.points(), over_par: None }]
    }
}

pub(super) struct DailyLogic;

impl ModePolicy for DailyLogic {
    fn properties(&self) -> ModeProperties {
        ModeProperties { has_one_answer: true, review_among: None, ..DailyGame.properties() }
    }

    fn credits(&self, game: &Game) -> Vec<Credit> {
        let points = game.won_in().map_or(0, |_| LOGIC_POINTS);
        vec![Credit { player: game.setup.starter.id, points, over_par: None }]
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::solver::Strength;

    #[test]
    fn a_careful_player_rarely_runs_out_of_guesses_at_the_daily_word() {
        let mut rng = StdRng::seed_from_u64(1);
        let is_lost = |day: &i64| {
            let daily = Daily { day: Day(*day), kind: DailyKind::Words };
            let secret = *DailyPuzzle::draw(daily, &[], &mut rng).secret.expose();
            let mut puzzle = Puzzle::new(rules(Kind::Words, secret.symbols().len()), secret);
            while !puzzle.is_over() {
                puzzle.replay(Strength::Normal.guess(puzzle.clues(), &[], &mut rng).unwrap());
            }
            !puzzle.clues().is_solved()
        };
        assert!((0..210).filter(is_lost).count() <= 2);
    }
}
