//! One puzzle a day of each kind, the same for everyone, and one try at it.

use std::fmt;
use std::str::FromStr;

use rand::Rng;
use serde::{Deserialize, Serialize};
use serde_tuple::{Deserialize_tuple, Serialize_tuple};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::logic::LogicPuzzle;
use super::solo::Solo;
use super::{ASSISTED, Game, GameSetup, HintPrice, ModePolicy, ModeProperties, Outcome};
use crate::common::{Day, Redacted, Timestamp};
use crate::guild::Calendar;
use crate::ranking::{Credit, GUESSES_PER_HINT, MOST_OVER_PAR, league};
use crate::rules::{Code, Language, Options, Puzzle, Rules, Spelling};
use crate::solver::Level;
use crate::solver::Level::{Easy, Hard, Medium};

/// No word is the daily secret twice within this many days.
pub const DAYS_BEFORE_A_WORD_REPEATS: i64 = 366;
pub const LOGIC_POINTS: u32 = 50;
/// From Monday to Sunday.
const LOGIC_LEVELS: [Level; 7] = [Easy, Easy, Medium, Medium, Medium, Hard, Hard];
/// The league gives a point for each guess, or each whole minute, under these. For a word in another
/// language, the mark is as far over its par as this one is for English.
const GUESSES_TO_BEAT: i64 = 8;
const LOGIC_SECONDS_TO_BEAT: i64 = 300;
const MARK_OVER_PAR: u16 = 185;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum DailyKind {
    #[default]
    Numbers,
    Words,
    /// Scored guesses that leave one secret, and one answer to give.
    Logic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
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

/// Which puzzle of a date. Each language's word is a puzzle of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    pub kind: DailyKind,
    /// English for the puzzles that have no words.
    pub language: Language,
}

impl Daily {
    /// The puzzle that a server plays for it.
    pub fn edition(self, calendar: &Calendar) -> Edition {
        let language = (self.kind == DailyKind::Words).then(|| calendar.word_language(self.day));
        Edition { kind: self.kind, language: language.unwrap_or_default() }
    }
}

impl Game {
    pub fn edition(&self) -> Option<Edition> {
        let language = self.puzzle.rules().vocabulary().language().unwrap_or_default();
        Some(Edition { kind: self.setup.mode.daily()?.kind, language })
    }

    /// `None` unless it is a daily that its player has brought to an end.
    pub fn finished_try(&self) -> Option<FinishedTry> {
        let ending = self.ending?;
        let (day, edition) = (self.setup.mode.daily()?.day, self.edition()?);
        matches!(ending.outcome, Outcome::Won | Outcome::Lost | Outcome::GivenUp)
            .then(|| FinishedTry { day, edition, score: score(self), ended_at: ending.at })
    }

    /// A logic puzzle's givens are Moo's guesses.
    pub fn has_own_guess(&self) -> bool {
        self.guessers().any(|guesser| guesser.id == self.setup.starter.id)
    }
}

/// As it is stored: `words` for English, and `words-ko` for Korean.
impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.language {
            Language::English => self.kind.fmt(f),
            language => write!(f, "{}-{language}", self.kind),
        }
    }
}

impl FromStr for Edition {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (kind, language) = text.split_once('-').unwrap_or((text, "en"));
        Ok(Self { kind: kind.parse()?, language: language.parse()? })
    }
}

/// The lengths from Monday to Sunday, and the limit, at which a careful player loses fewer than one
/// game in a hundred. Short words are much harder in jamo and in kana, so those have none.
fn word_plan(language: Language) -> ([usize; 7], i64) {
    match language {
        Language::English | Language::Spanish | Language::Russian => ([4, 5, 4, 5, 6, 5, 7], 15),
        Language::Korean => ([5, 6, 5, 6, 6, 5, 7], 15),
        Language::Japanese => ([6, 6, 7, 6, 6, 6, 7], 15),
    }
}

fn word_rules(language: Language, length: usize) -> Rules {
    let (length, attempts) = (Some(length as i64), Some(word_plan(language).1));
    let options = Options { length, attempts, language: Some(language), ..Options::default() };
    Rules::new(options).expect("the usual rules are sound")
}

/// The rules of a date's number or word.
pub fn rules_of(Edition { kind, language }: Edition, day: Day) -> Rules {
    let length = word_plan(language).0[day.weekday()];
    if kind == DailyKind::Words { word_rules(language, length) } else { Rules::classic() }
}

impl DailyPuzzle {
    pub fn draw(day: Day, edition: Edition, recent: &[Code], rng: &mut impl Rng) -> Self {
        if edition.kind == DailyKind::Logic {
            let LogicPuzzle { secret, givens, .. } =
                LogicPuzzle::compose_with(Options::default(), LOGIC_LEVELS[day.weekday()], rng);
            return Self { secret, givens };
        }
        let secret = Redacted::new(rules_of(edition, day).draw_secret(recent, rng));
        Self { secret, givens: Vec::new() }
    }

    pub fn game(&self, edition: Edition, setup: GameSetup, now: Timestamp) -> Game {
        let Self { secret, givens } = self.clone();
        let rules = match edition.kind {
            DailyKind::Numbers => Rules::classic(),
            DailyKind::Words => word_rules(edition.language, secret.expose().symbols().len()),
            DailyKind::Logic => {
                return LogicPuzzle { options: Options::default(), secret, givens }
                    .game(setup, now);
            }
        };
        Game::new(setup, Puzzle::new(rules, secret.expose().to_word(rules)), now)
    }
}

/// What the day's standings rank a solved puzzle by: guesses and the price of its help, or for
/// logic, seconds.
pub fn score(game: &Game) -> Option<i64> {
    let guesses = game.won_in()?;
    Some(match game.setup.mode.daily()?.kind {
        DailyKind::Logic => game.active_at().since(game.started_at).as_secs() as i64,
        DailyKind::Numbers | DailyKind::Words => {
            (guesses + GUESSES_PER_HINT * game.hints.charged()) as i64
                + ASSISTED * i64::from(game.assist.has_helped)
        }
    })
}

/// A [`score`] as players see it.
pub fn shown_score(kind: DailyKind, score: i64) -> i64 {
    if kind == DailyKind::Logic { score } else { score % ASSISTED }
}

/// One of a player's tries, as a server's league needs it.
#[derive(Clone, Copy, Debug)]
pub struct FinishedTry {
    pub day: Day,
    pub edition: Edition,
    /// See [`score`].
    pub score: Option<i64>,
    pub ended_at: Timestamp,
}

impl FinishedTry {
    /// In hundredths of a guess, if it was solved. A logic puzzle has no par, and an assisted solve
    /// says nothing of skill, so those give `None`.
    pub fn over_par(&self) -> Option<Option<i64>> {
        let par = i64::from(rules_of(self.edition, self.day).par());
        let over_par = self.score.map(|guesses| (100 * guesses - par).min(MOST_OVER_PAR.into()));
        (self.edition.kind != DailyKind::Logic && self.score < Some(ASSISTED)).then_some(over_par)
    }

    pub fn league_points(&self) -> i64 {
        league::points(self.score.map(|score| match self.edition {
            Edition { kind: DailyKind::Logic, .. } => (LOGIC_SECONDS_TO_BEAT - score) / 60,
            Edition { language: Language::English, .. } => GUESSES_TO_BEAT - score,
            edition => {
                i64::from((rules_of(edition, self.day).par() + MARK_OVER_PAR + 50) / 100) - score
            }
        }))
    }
}

pub(super) struct DailyGame;

impl ModePolicy for DailyGame {
    fn properties(&self) -> ModeProperties {
        ModeProperties {
            is_exclusive: false,
            follows_player: true,
            has_one_try: true,
            uses_server_words: false,
            ends_at_ban: false,
            hint_price: Some(HintPrice::Guesses),
            ..Solo.properties()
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
        ModeProperties {
            has_one_answer: true,
            hint_price: None,
            review_among: None,
            has_assist: false,
            ..DailyGame.properties()
        }
    }

    fn credits(&self, game: &Game) -> Vec<Credit> {
        let points = game.won_in().map_or(0, |_| LOGIC_POINTS);
        vec![Credit { player: game.setup.starter.id, points, over_par: None }]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::simulation::careful_games;

    #[test]
    fn a_careful_player_rarely_runs_out_of_guesses_at_the_daily_word() {
        for &language in Language::VARIANTS {
            let (lengths, limit) = word_plan(language);
            let mut lost = 0;
            for length in std::collections::BTreeSet::from(lengths) {
                let rules = word_rules(language, length);
                let days = lengths.iter().filter(|&&other| other == length).count();
                assert!(rules.secrets().count() > 53 * days, "{language} would repeat a word");
                lost += careful_games(rules, 50 * days)
                    .iter()
                    .filter(|game| game.len() as i64 > limit)
                    .count();
            }
            println!("{language}: {lost} of 350 lost");
            assert!(lost <= 3, "{language}: {lost}");
        }
    }
}
