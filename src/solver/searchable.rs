//! What the coach needs of a secret, beyond its spelling.

use super::{Advice, Position};
use crate::rules::{Code, Score, Spelling, symbol_name};

pub trait Searchable: Spelling + Ord {
    /// Scores many secrets against this guess.
    fn scorer(&self) -> impl Fn(&Self) -> Score;

    /// `None` if nothing fits.
    fn advise(position: &Position<Self>, effort: usize) -> Option<Advice<Self>>;

    /// Each symbol, with how many of the secrets have it.
    fn count_symbols(secrets: &[Self]) -> Vec<(String, usize)>;
}

impl Searchable for Code {
    fn scorer(&self) -> impl Fn(&Self) -> Score {
        Code::scorer(self)
    }

    fn advise(position: &Position, effort: usize) -> Option<Advice> {
        position.advise_within(effort)
    }

    fn count_symbols(secrets: &[Self]) -> Vec<(String, usize)> {
        let mut secrets_with = [0; 256];
        for symbols in secrets.iter().map(Code::symbols) {
            for (place, &symbol) in symbols.iter().enumerate() {
                secrets_with[usize::from(symbol)] +=
                    usize::from(symbols[..place].iter().all(|&other| other != symbol));
            }
        }
        let counts = (0..=u8::MAX).zip(secrets_with).filter(|&(_, count)| count > 0);
        counts.map(|(symbol, count)| (symbol_name(symbol).to_owned(), count)).collect()
    }
}
