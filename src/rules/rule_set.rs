//! The parameters of a game, and which codes they allow.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::{
    Code, Kind, MAX_ATTEMPTS, Options, TypingError, Vocabulary, dictionary, difficulty,
    read_symbols,
};

const DEFAULT_LENGTH: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    Length(Kind),
    Attempts,
    LeadingZeroInWords,
    AdversaryOnList,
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
        let Options { kind, leading_zero, hard, adversary, .. } = options;
        let vocabulary = options.vocabulary.unwrap_or(Vocabulary::built_in(kind));
        if leading_zero && kind == Kind::Words {
            return Err(RulesError::LeadingZeroInWords);
        }

        if adversary && vocabulary == Vocabulary::ServerList {
            return Err(RulesError::AdversaryOnList);
        }
        let length = within(options.length, DEFAULT_LENGTH, vocabulary.lengths())
            .ok_or(RulesError::Length(kind))?;
        let repeats = options.repeats.unwrap_or(kind == Kind::Words);
        let default_attempts = difficulty::default_attempts(kind, length, repeats, adversary);
        let attempts = within(options.attempts, default_attempts, 1..=MAX_ATTEMPTS)
            .ok_or(RulesError::Attempts)?;
        Ok(Self { kind, length, attempts, repeats, leading_zero, hard, adversary, vocabulary })
    }

    /// The options that give exactly these rules.
    pub fn options(self) -> Options {
        Options {
            kind: self.kind,
            length: Some(self.length.into()),
            attempts: Some(self.attempts.into()),
            repeats: Some(self.repeats),
            leading_zero: self.leading_zero,
            hard: self.hard,
            adversary: self.adversary,
            vocabulary: Some(self.vocabulary).filter(|&own| own != Vocabulary::built_in(self.kind)),
        }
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
        difficulty::par(self.kind, self.length, self.repeats, self.leading_zero)
    }

    /// Reads a code as a person typed it.
    pub fn read(self, text: &str) -> Result<Code, CodeError> {
        self.read_with(text, &[])
    }

    /// Reads a code, and accepts the words in `also` beside Moo's own.
    pub fn read_with(self, text: &str, also: &[Code]) -> Result<Code, CodeError> {
        let symbols = read_symbols(text).map_err(CodeError::Typing)?;
        if let Some(stranger) = symbols.bytes().find(|s| !self.kind.alphabet().contains(s)) {
            return Err(CodeError::WrongSymbol(stranger.into()));
        }
        let code = Code::new(&symbols)
            .filter(|_| symbols.len() == usize::from(self.length))
            .ok_or(CodeError::WrongLength(symbols.len()))?;
        self.check_pattern(&code)?;
        if self.vocabulary.has_dictionary() && !dictionary::is_guess(&code) && !also.contains(&code)
        {
            return Err(CodeError::UnknownWord);
        }
        Ok(code)
    }

    fn check_pattern(self, code: &Code) -> Result<(), CodeError> {
        if !self.repeats
            && let Some(symbol) = code.repeated_symbol()
        {
            return Err(CodeError::Repeated(symbol));
        }
        if !self.leading_zero && code.symbols()[0] == b'0' {
            return Err(CodeError::LeadingZero);
        }
        Ok(())
    }

    /// Every code that can be drawn as the secret, in ascending order.
    pub fn secrets(self) -> Box<dyn Iterator<Item = Code>> {
        match self.kind {
            Kind::Numbers => self.guesses(),
            Kind::Words => self.allowed(dictionary::secrets(self.length)),
        }
    }

    /// Every code that is accepted as a guess, in ascending order.
    pub fn guesses(self) -> Box<dyn Iterator<Item = Code>> {
        match self.kind {
            Kind::Numbers => {
                self.allowed((0..self.number_bound()).map(move |n| Code::number(n, self.length)))
            }
            Kind::Words => self.allowed(dictionary::guesses(self.length)),
        }
    }

    fn allowed(
        self,
        codes: impl Iterator<Item = Code> + 'static,
    ) -> Box<dyn Iterator<Item = Code>> {
        Box::new(codes.filter(move |code| self.check_pattern(code).is_ok()))
    }

    /// Draws a secret uniformly. A word is none of `recent`, unless no other is left.
    pub fn draw_secret(self, recent: &[Code], rng: &mut impl Rng) -> Code {
        self.draw_allowed_secret(&[], recent, rng)
    }

    /// Draws a secret like [`Self::draw_secret`], but never a blocked word.
    pub fn draw_allowed_secret(
        self,
        blocked: &[Code],
        recent: &[Code],
        rng: &mut impl Rng,
    ) -> Code {
        let words = || self.secrets().filter(|word| !blocked.contains(word));
        match self.kind {
            Kind::Numbers => loop {
                let code = Code::number(rng.random_range(0..self.number_bound()), self.length);
                if self.check_pattern(&code).is_ok() {
                    break code;
                }
            },
            Kind::Words => (words().filter(|word| !recent.contains(word)).choose(rng))
                .or_else(|| words().choose(rng))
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
