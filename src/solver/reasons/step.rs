//! Facts, and the steps that lead to them.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::rules::{Clue, Word};
use crate::solver::Lesson;

/// An index into [`Explanation::symbols`].
pub type Symbol = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// The secret has the symbol at least this many times. A row's bulls and cows together count
    /// exactly these, with or without repeats.
    Has(Symbol, usize),
    /// The symbol stands in this place, counted from 1.
    At(Symbol, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    pub claim: Claim,
    pub holds: bool,
}

impl Claim {
    pub fn symbol(self) -> Symbol {
        let (Self::Has(symbol, _) | Self::At(symbol, _)) = self;
        symbol
    }

    pub fn is(self, holds: bool) -> Fact {
        Fact { claim: self, holds }
    }
}

impl Fact {
    pub fn opposite(self) -> Self {
        self.claim.is(!self.holds)
    }

    /// The weakest kind of fact.
    pub fn is_ruled_out_place(self) -> bool {
        matches!(self.claim, Claim::At(..)) && !self.holds
    }

    /// Whether it is about a second or later copy of a symbol.
    pub fn is_about_repeat(self) -> bool {
        matches!(self.claim, Claim::Has(_, 2..))
    }

    /// The fact as a player's notes write it, if they can hold it.
    pub fn note(self, symbols: &[String]) -> Option<String> {
        match (self.claim, self.holds) {
            (Claim::Has(symbol, 1), true) => Some(format!("+{}", symbols[symbol])),
            (Claim::Has(symbol, 1), false) => Some(format!("-{}", symbols[symbol])),
            (Claim::At(symbol, place), true) => Some(format!("{place}={}", symbols[symbol])),
            _ => None,
        }
    }

    /// Names the fact among a game's hints. The text is part of the stored format.
    pub fn key(self, symbols: &[String]) -> String {
        let sign = if self.holds { '+' } else { '-' };
        match self.claim {
            Claim::Has(symbol, times) => format!("{sign}{}*{times}", symbols[symbol]),
            Claim::At(symbol, place) => format!("{sign}{}@{place}", symbols[symbol]),
        }
    }
}

/// How hard a step is to see. A puzzle has the level of the hardest step that it needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    /// One row at a time.
    Easy,
    /// Rows together.
    #[default]
    Medium,
    /// Supposing.
    Hard,
}

/// A row of the board, by its number.
pub type Row = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// How many of one row's symbols are in.
    Found(Row),
    /// How many of one row's symbols are in place.
    Bulls(Row),
    /// In a row with no cows, this symbol is in this place or else out.
    NoCows(Row, Symbol, usize),
    /// A symbol that is in needs a place.
    OnlyPlace(Symbol),
    /// A place needs a digit.
    OnlySymbol(usize),
    /// What some rows with no symbol in common leave for the other symbols.
    Counting(Vec<Row>, Vec<Claim>),
    /// Two rows, each with the symbols or the places that the other lacks. The higher score is first.
    Comparison([(Row, Vec<Claim>); 2]),
    /// The steps that follow from a supposition. The last is impossible.
    Suppose(Fact, Vec<Step>),
}

impl Rule {
    pub fn lesson(&self) -> Lesson {
        match self {
            Self::Found(_) => Lesson::CrossingOut,
            Self::Bulls(_) | Self::NoCows(..) | Self::OnlyPlace(_) | Self::OnlySymbol(_) => {
                Lesson::Placing
            }
            Self::Counting(..) => Lesson::Counting,
            Self::Comparison(_) => Lesson::Comparing,
            Self::Suppose(..) => Lesson::Supposing,
        }
    }

    pub fn level(&self) -> Level {
        match self {
            Self::Counting(rows, _) if !rows.is_empty() => Level::Medium,
            Self::Comparison(_) => Level::Medium,
            Self::Suppose(..) => Level::Hard,
            _ => Level::Easy,
        }
    }

    pub fn rows(&self) -> Vec<Row> {
        match self {
            Self::Found(row) | Self::Bulls(row) | Self::NoCows(row, ..) => vec![*row],
            Self::OnlyPlace(_) | Self::OnlySymbol(_) => Vec::new(),
            Self::Counting(rows, _) => rows.clone(),
            Self::Comparison([(a, _), (b, _)]) => vec![*a, *b],
            Self::Suppose(_, steps) => steps.iter().flat_map(|step| step.rule.rows()).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub rule: Rule,
    /// What it takes from the rules, the duds and the steps before.
    pub premises: Vec<Fact>,
    /// The ways to meet the rule that those leave no room for.
    pub ruled_out: Vec<Fact>,
    /// What it proves. Inside a supposition, to have none is to be impossible.
    pub facts: Vec<Fact>,
}

impl Step {
    /// Whether it only reads out one row, as that a row with no bulls has nothing in place.
    pub fn is_plain(&self) -> bool {
        self.premises.is_empty() && self.rule.rows().len() == 1 && self.rule.level() < Level::Hard
    }

    /// How hard it is to follow. Each thing to keep in mind adds to that, and a repeat most of all.
    pub fn effort(&self) -> usize {
        let own = match &self.rule {
            _ if self.is_plain() => 2,
            Rule::Found(_) | Rule::Bulls(_) | Rule::NoCows(..) | Rule::OnlyPlace(_) => 3,
            Rule::Counting(..) | Rule::Comparison(_) => 4,
            Rule::OnlySymbol(_) => 6,
            Rule::Suppose(_, steps) => return 6 + steps.iter().map(Self::effort).sum::<usize>(),
        };
        let effort = |fact: &Fact| if fact.is_about_repeat() { 5 } else { 1 };
        own + self.premises.iter().map(effort).sum::<usize>()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub symbols: Vec<String>,
    /// The rows that the steps rest on.
    pub clues: Vec<Clue<Word>>,
    pub steps: Vec<Step>,
}

impl Explanation {
    /// The technique of its hardest step.
    pub fn lesson(&self) -> Option<Lesson> {
        self.steps.iter().max_by_key(|step| step.rule.level()).map(|step| step.rule.lesson())
    }

    /// Names one that proves no fact among a game's hints. The text is part of the stored format.
    pub fn key(&self) -> String {
        self.clues.iter().fold("rows".to_owned(), |key, clue| format!("{key}:{}", clue.number))
    }

    /// How many steps it has, with those inside a supposition.
    pub fn lines(&self) -> usize {
        let inner = |step: &Step| match &step.rule {
            Rule::Suppose(_, steps) => steps.len(),
            _ => 0,
        };
        self.steps.iter().map(|step| 1 + inner(step)).sum()
    }

    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.steps.iter().flat_map(|step| step.facts.iter().copied())
    }
}
