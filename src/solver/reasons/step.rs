//! Facts, and the steps that lead to them.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::rules::Score;

/// An index into [`Explanation::symbols`].
pub type Symbol = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// The secret has the symbol at least this many times. A row's bulls and cows together count
    /// exactly these, with or without repeats.
    Has(Symbol, usize),
    /// The symbol stands in this place, counted from 1.
    At(Symbol, usize),
    /// The secret has a letter that was not guessed in this many rounds.
    Untried(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    pub claim: Claim,
    pub holds: bool,
}

impl Claim {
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

    pub fn is_true_of(self, symbols: &[String], secret: &[&str]) -> bool {
        self.holds
            == match self.claim {
                Claim::Has(symbol, times) => {
                    secret.iter().filter(|&&own| own == symbols[symbol]).count() >= times
                }
                Claim::At(symbol, place) => secret[place - 1] == symbols[symbol],
                Claim::Untried(_) => secret.iter().any(|&own| symbols.iter().all(|s| s != own)),
            }
    }

    /// Names the fact among a game's hints. The text is part of the stored format.
    pub(super) fn key(self, symbols: &[String]) -> String {
        let sign = if self.holds { '+' } else { '-' };
        match self.claim {
            Claim::Has(symbol, times) => format!("{sign}{}*{times}", symbols[symbol]),
            Claim::At(symbol, place) => format!("{sign}{}@{place}", symbols[symbol]),
            Claim::Untried(rounds) => format!("{sign}untried/{rounds}"),
        }
    }
}

/// How hard a step is to see. A puzzle has the level of the hardest step that it needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)] //
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub round: usize,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// How many of one row's symbols are in.
    Elimination(Row),
    /// How many of one row's symbols are in place.
    Bulls(Row),
    /// In a row with no cows, this symbol is in this place or else out.
    NoCows(Row, Symbol, usize),
    /// A symbol that is in needs a place.
    OnlyPlace(Symbol),
    /// A place needs a digit.
    OnlySymbol(usize),
    /// What some rows leave for the symbols outside them. Those in `shared` are in two of the rows.
    Counting { rows: Vec<Row>, shared: Vec<Claim> },
    /// Two rows, each with the symbols that the other lacks.
    Comparison([(Row, Vec<Claim>); 2]),
    /// Two rows that differ only in these places.
    BullComparison([Row; 2], Vec<usize>),
    /// The steps that follow from a supposition. The last is impossible.
    Suppose(Fact, Vec<Step>),
}

impl Rule {
    pub fn level(&self) -> Level {
        match self {
            Self::Counting { rows, .. } if rows.is_empty() => Level::Easy,
            Self::Elimination(_)
            | Self::Bulls(_)
            | Self::NoCows(..)
            | Self::OnlyPlace(_)
            | Self::OnlySymbol(_) => Level::Easy,
            Self::Counting { .. } | Self::Comparison(_) | Self::BullComparison(..) => Level::Medium,
            Self::Suppose(..) => Level::Hard,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub rule: Rule,
    /// What it takes from the rules, the duds and the steps before.
    pub premises: Vec<Fact>,
    pub conclusion: Conclusion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Facts(Vec<Fact>),
    Group(Group),
    /// For a score that cannot be, it holds what that score could be.
    Impossible(Option<Bound>),
}

/// At least `count` of the claims hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub count: usize,
    pub is_exact: bool,
    pub among: Vec<Claim>,
}

impl Step {
    pub fn facts(&self) -> &[Fact] {
        if let Conclusion::Facts(facts) = &self.conclusion { facts } else { &[] }
    }

    /// Whether it only reads out one row, as that a row with no bulls has nothing in place.
    pub fn is_plain(&self) -> bool {
        self.is_about_one_row() && self.premises.is_empty()
    }

    pub(super) fn is_about_one_row(&self) -> bool {
        match &self.rule {
            Rule::Counting { rows, .. } => rows.len() == 1,
            rule => matches!(rule, Rule::Elimination(_) | Rule::Bulls(_)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub symbols: Vec<String>,
    /// The premises that earlier hints gave.
    pub recalled: Vec<Fact>,
    pub steps: Vec<Step>,
}

impl Explanation {
    pub fn level(&self) -> Level {
        self.steps.iter().map(|step| step.rule.level()).max().unwrap_or(Level::Easy)
    }

    /// How many steps it has, with those inside a supposition.
    pub fn sentences(&self) -> usize {
        let inner = |step: &Step| match &step.rule {
            Rule::Suppose(_, steps) => steps.len(),
            _ => 0,
        };
        self.steps.iter().map(|step| 1 + inner(step)).sum()
    }

    /// Names what it concludes, so that no later hint says the same.
    pub fn keys(&self) -> Vec<String> {
        let key = |fact: &Fact| fact.key(&self.symbols);
        let keys = |step: &Step| match &step.conclusion {
            Conclusion::Group(group) => {
                let members: String = group.among.iter().map(|c| key(&c.is(true))).collect();
                vec![format!("some{members}")]
            }
            _ => step.facts().iter().map(key).collect(),
        };
        self.steps.iter().flat_map(keys).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost(usize),
    AtLeast(usize),
}
