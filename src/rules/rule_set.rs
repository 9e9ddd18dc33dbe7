//! The parameters of a game, and which codes they allow.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::{Code, Kind, Language, MAX_ATTEMPTS, Options, TypingError, Vocabulary, difficulty};
use crate::common::bail_if;

type Codes = Box<dyn Iterator<Item = Code>>;

/// How many codes the smallest number game has.
const FEWEST_NUMBERS: usize = 648;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    Length(Kind),
    Attempts,
    LeadingZeroInWords,
    AdversaryOnList,
    LanguageOfNumbers,
}

/// Why some text is no code under the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Typing(TypingError),
    WrongSymbol(char),
    WrongLength(usize),
    Repeated(char),
    LeadingZero,
    UnknownWord,
}

/// A combination of options that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    kind: Kind,
    length: u8,
    attempts: u8,
    repeats: bool,
    leading_zero: bool,
    hard: bool,
    adversary: bool,
    vocabulary: Vocabulary,
}

impl Rules {
    pub fn new(options: Options) -> Result<Self, RulesError> {
        let Options { adversary, language, .. } = options;
        let kind = options.implied_kind().unwrap_or_default();
        let [leading_zero, hard] =
            [options.leading_zero, options.hard].map(Option::unwrap_or_default);
        let vocabulary = match kind {
            Kind::Numbers if language.is_some() => return Err(RulesError::LanguageOfNumbers),
            Kind::Numbers => Vocabulary::Digits,
            Kind::Words if options.is_list => Vocabulary::ServerList(language),
            Kind::Words => Vocabulary::Dictionary(language.unwrap_or_default()),
        };
        bail_if!(leading_zero && kind == Kind::Words, RulesError::LeadingZeroInWords);

        bail_if!(adversary && vocabulary.is_list(), RulesError::AdversaryOnList);
        let length =
            within(options.length, difficulty::default_length(vocabulary), vocabulary.lengths())
                .ok_or(RulesError::Length(kind))?;
        let repeats = options.repeats.unwrap_or(kind == Kind::Words);
        let default_attempts = difficulty::default_attempts(vocabulary, length, repeats, adversary);
        let attempts = within(options.attempts, default_attempts, 1..=MAX_ATTEMPTS)
            .ok_or(RulesError::Attempts)?;
        Ok(Self { kind, length, attempts, repeats, leading_zero, hard, adversary, vocabulary })
    }

    pub fn classic() -> Self {
        Self::new(Options::default()).expect("the classic rules are sound")
    }

    /// The options that give exactly these rules.
    pub fn options(self) -> Options {
        Options {
            kind: Some(self.kind),
            length: Some(self.length.into()),
            attempts: Some(self.attempts.into()),
            repeats: Some(self.repeats),
            leading_zero: Some(self.leading_zero),
            hard: Some(self.hard),
            adversary: self.adversary,
            language: self.vocabulary.language(),
            is_list: self.vocabulary.is_list(),
        }
    }

    /// The same game in another language. A default length or limit becomes that language's
    /// default.
    pub fn in_language(self, language: Language) -> Result<Self, RulesError> {
        let own = self.options();
        let usual = Self::new(Options { length: None, attempts: None, ..own })?;
        let length = own.length.filter(|_| self.length != usual.length);
        let attempts = own.attempts.filter(|_| self.attempts != usual.attempts);
        Self::new(Options { language: Some(language), length, attempts, ..own })
    }

    pub fn kind(self) -> Kind {
        self.kind
    }

    pub fn length(self) -> u8 {
        self.length
    }

    pub fn attempts(self) -> u8 {
        self.attempts
    }

    pub fn repeats(self) -> bool {
        self.repeats
    }

    pub fn leading_zero(self) -> bool {
        self.leading_zero
    }

    /// Whether every guess must fit the clues so far.
    pub fn hard(self) -> bool {
        self.hard
    }

    /// Whether the secret dodges each guess for as long as it can.
    pub fn adversary(self) -> bool {
        self.adversary
    }

    pub fn vocabulary(self) -> Vocabulary {
        self.vocabulary
    }

    /// The mean number of guesses, in hundredths, of a careful player: one who always picks at
    /// random among the legal guesses that still fit every clue.
    pub fn par(self) -> u16 {
        difficulty::par(self.vocabulary, self.length, self.repeats, self.leading_zero)
    }

    /// Reads a code as a person typed it.
    pub fn read(self, text: &str) -> Result<Code, CodeError> {
        let code = self.read_pattern(text)?;
        let is_known = self.vocabulary.dictionary().is_none_or(|dictionary| dictionary.has(code));
        if is_known { Ok(code) } else { Err(CodeError::UnknownWord) }
    }

    /// Reads a code that need not be a word.
    pub(super) fn read_pattern(self, text: &str) -> Result<Code, CodeError> {
        let symbols = self.vocabulary.read_symbols(text).map_err(CodeError::Typing)?;
        if let Some(stranger) = self.foreign_symbol(&symbols) {
            return Err(CodeError::WrongSymbol(stranger));
        }
        let length = symbols.chars().count();
        let code = Code::of_letters(&symbols)
            .filter(|_| length == usize::from(self.length))
            .ok_or(CodeError::WrongLength(length))?;
        self.check_pattern(&code).map(|()| code)
    }

    pub(super) fn foreign_symbol(self, symbols: &str) -> Option<char> {
        symbols
            .chars()
            .find(|&symbol| !self.vocabulary.alphabet().any(|own| own.starts_with(symbol)))
    }

    fn check_pattern(self, code: &Code) -> Result<(), CodeError> {
        if !self.repeats
            && let Some(symbol) = code.repeated_symbol()
        {
            return Err(CodeError::Repeated(symbol));
        }
        bail_if!(!self.leading_zero && code.symbols()[0] == b'0', CodeError::LeadingZero);
        Ok(())
    }

    /// Every code that can be drawn as the secret, in ascending order.
    pub fn secrets(self) -> Codes {
        match self.vocabulary.dictionary() {
            Some(dictionary) => self.allowed(dictionary.secrets(self.length)),
            None => self.guesses(),
        }
    }

    /// Every code that is accepted as a guess, in ascending order.
    pub fn guesses(self) -> Codes {
        let numbers = (0..self.number_bound()).map(move |n| Code::number(n, self.length));
        match self.vocabulary.dictionary() {
            None => self.allowed(numbers),
            Some(dictionary) => self.allowed(dictionary.guesses(self.length)),
        }
    }

    fn allowed(self, codes: impl Iterator<Item = Code> + 'static) -> Codes {
        Box::new(codes.filter(move |code| self.check_pattern(code).is_ok()))
    }

    /// Draws a secret uniformly. It is none of `recent`, unless no other word is left.
    pub fn draw_secret(self, recent: &[Code], rng: &mut impl Rng) -> Code {
        self.draw_unblocked(&[], recent, rng)
    }

    /// Draws a secret like [`Self::draw_secret`], but a blocked word only if all are blocked.
    pub fn draw_unblocked(self, blocked: &[Code], recent: &[Code], rng: &mut impl Rng) -> Code {
        let words = || self.secrets().filter(|word| !blocked.contains(word));
        match self.kind {
            Kind::Numbers => loop {
                let code = Code::number(rng.random_range(0..self.number_bound()), self.length);
                if self.check_pattern(&code).is_ok()
                    && !recent.iter().rev().take(FEWEST_NUMBERS / 2).any(|&other| other == code)
                {
                    break code;
                }
            },
            Kind::Words => (words().filter(|word| !recent.contains(word)).choose(rng))
                .or_else(|| words().choose(rng))
                .or_else(|| self.secrets().choose(rng))
                .expect("every length has secrets"),
        }
    }

    fn number_bound(self) -> u32 {
        10u32.pow(self.length.into())
    }
}

fn within(asked: Option<i64>, default: u8, range: RangeInclusive<u8>) -> Option<u8> {
    asked.map_or(Some(default), |n| n.try_into().ok()).filter(|n| range.contains(n))
}
