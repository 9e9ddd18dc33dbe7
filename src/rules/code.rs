//! Codes, and how one scores against another.

use std::fmt;

use super::symbol;

/// A secret or a guess: up to seven symbols, each a digit or a letter of one of Moo's languages.
#[derive(Clone, Copy, derive_more::Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[debug("{self}")]
pub struct Code {
    symbols: [u8; Self::MAX_LENGTH],
    length: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Score {
    pub bulls: u8,
    pub cows: u8,
}

impl Score {
    pub const NOTHING: Self = Self { bulls: 0, cows: 0 };

    /// Bulls and cows together.
    pub fn hits(self) -> u8 {
        self.bulls + self.cows
    }

    /// Reads bulls and then cows: `1,2`, `1 2`, `1b2c` or `1A2B`.
    pub fn read(text: &str) -> Option<Self> {
        match *super::read_symbols(text).ok()?.as_bytes() {
            [bulls, cows] | [bulls, b'B', cows, b'C'] | [bulls, b'A', cows, b'B'] => {
                let digit = |symbol: u8| symbol.is_ascii_digit().then(|| symbol - b'0');
                Some(Self { bulls: digit(bulls)?, cows: digit(cows)? })
            }
            _ => None,
        }
    }
}

impl Code {
    pub const MAX_LENGTH: usize = 7;

    /// Checks only that the text is ASCII and could be a code. Read a player's text with
    /// [`Rules::read`](super::Rules::read).
    pub fn new(text: impl AsRef<[u8]>) -> Option<Self> {
        let text = text.as_ref();
        let mut symbols = [0; Self::MAX_LENGTH];
        symbols.get_mut(..text.len())?.copy_from_slice(text);
        symbols.make_ascii_uppercase();
        (!text.is_empty() && text.iter().all(u8::is_ascii_alphanumeric))
            .then_some(Self { symbols, length: text.len() as u8 })
    }

    /// `None` if the letters are too many, or one is of no language that Moo has.
    pub fn of_letters(letters: &str) -> Option<Self> {
        let mut code = Self { symbols: [0; Self::MAX_LENGTH], length: 0 };
        for letter in letters.chars() {
            *code.symbols.get_mut(usize::from(code.length))? = symbol::of(letter)?;
            code.length += 1;
        }
        (code.length > 0).then_some(code)
    }

    /// `value` in decimal, padded with zeros.
    pub(super) fn number(mut value: u32, length: u8) -> Self {
        let mut bytes = 0u64;
        for _ in 0..length {
            bytes = bytes << 8 | u64::from(b'0' + (value % 10) as u8);
            value /= 10;
        }
        let [symbols @ .., _] = bytes.to_le_bytes();
        Self { symbols, length }
    }

    pub fn symbols(&self) -> &[u8] {
        &self.symbols[..usize::from(self.length)]
    }

    /// The first symbol that occurs a second time.
    pub fn repeated_symbol(&self) -> Option<char> {
        let symbols = self.symbols();
        let second = (1..symbols.len()).find(|&i| symbols[..i].contains(&symbols[i]))?;
        symbol::name(symbols[second]).chars().next()
    }

    /// Each symbol is matched at most once, bulls first. The score is the same both ways round.
    pub fn score(&self, other: &Self) -> Score {
        self.scorer()(other)
    }

    /// Scores codes of the same length against this one, with no branch: the solver scores
    /// millions.
    pub fn scorer(&self) -> impl Fn(&Self) -> Score + use<> {
        const EACH_NIBBLE: u32 = 0x1111_1111;
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        // Each of our symbols has a nibble to be counted in.
        let mut nibble_of = [0u32; 256];
        for (place, &symbol) in self.symbols().iter().enumerate() {
            nibble_of[usize::from(symbol)] = 1 << (4 * place);
        }
        let count = move |code: &Self| {
            code.symbols.iter().map(|&symbol| nibble_of[usize::from(symbol)]).sum::<u32>()
        };
        let our_counts = count(self);
        let our_bytes = self.bytes();
        let length = self.length;
        move |other| {
            let their_counts = count(other);
            let we_have_enough =
                (((our_counts | (8 * EACH_NIBBLE)) - their_counts) >> 3 & EACH_NIBBLE) * 0xf;
            let smaller_counts = their_counts & we_have_enough | our_counts & !we_have_enough;
            let shared = (smaller_counts.wrapping_mul(EACH_NIBBLE) >> 28) as u8;
            let changed = our_bytes ^ other.bytes();
            let low_bits = 0x7f * EACH_BYTE;
            let differs = (((changed & low_bits) + low_bits) | changed) >> 7 & EACH_BYTE;
            let bulls = length - (differs.wrapping_mul(EACH_BYTE) >> 56) as u8;
            Score { bulls, cows: shared - bulls }
        }
    }

    fn bytes(&self) -> u64 {
        let mut bytes = [0; 8];
        bytes[..Self::MAX_LENGTH].copy_from_slice(&self.symbols);
        u64::from_le_bytes(bytes)
    }
}

impl std::str::FromStr for Code {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Self::new(text).ok_or(())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.symbols().iter().copied().map(symbol::name)))
    }
}
