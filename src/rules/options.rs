//! Rules as people ask for them, before they are checked.

use serde_tuple::{Deserialize_tuple, Serialize_tuple};
use strum::VariantArray;

use super::{Kind, Language, Vocabulary, read_symbols};

/// The options that someone named. The server's defaults, and then Moo's, fill in the rest. With
/// none, it is the classic game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct Options {
    pub kind: Option<Kind>,
    pub length: Option<i64>,
    pub attempts: Option<i64>,
    pub repeats: Option<bool>,
    pub leading_zero: Option<bool>,
    pub hard: Option<bool>,
    /// Whether the secret dodges each guess for as long as it can.
    pub adversary: bool,
    /// The language of the words. A dictionary's is English unless it is named.
    pub language: Option<Language>,
    /// Whether the secret is from a server's own list.
    pub is_list: bool,
}

impl Options {
    /// Fills in from a server's defaults, which are for one kind of game. A player who picks the
    /// other kind gets only `hard` from them.
    pub fn or(self, usual: Self) -> Self {
        let kind = self.implied_kind();
        let is_alike = kind.is_none_or(|kind| kind == usual.kind.unwrap_or_default());
        let alike = if is_alike { usual } else { Self::default() };
        Self {
            kind: kind.or(usual.kind),
            length: self.length.or(alike.length),
            // A limit that suits the usual game may be impossible against the adversary.
            attempts: self.attempts.or(alike.attempts.filter(|_| !self.adversary)),
            repeats: self.repeats.or(alike.repeats),
            leading_zero: self.leading_zero.or(alike.leading_zero),
            hard: self.hard.or(usual.hard),
            ..self
        }
    }

    /// To name a language is to ask for words.
    pub fn implied_kind(self) -> Option<Kind> {
        self.kind.or(self.language.map(|_| Kind::Words))
    }
}

/// The kind, length and language of a secret, as far as they were named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize_tuple, Deserialize_tuple)]
pub struct SecretShape {
    pub kind: Option<Kind>,
    pub length: Option<i64>,
    pub language: Option<Language>,
}

impl SecretShape {
    /// Infers what was not named from a typed code. Of the languages that can spell it, `usual` is
    /// preferred.
    pub fn of_example(self, text: &str, usual: Language) -> Self {
        let length_in = |vocabulary: Vocabulary| {
            let symbols = vocabulary.read_symbols(text).ok()?;
            let first = symbols.chars().next()?;
            let is_spelled = vocabulary.alphabet().any(|letter| letter.starts_with(first));
            is_spelled.then(|| symbols.chars().count() as i64)
        };
        let languages = [usual].into_iter().chain(Language::VARIANTS.iter().copied());
        let word = languages
            .filter(|&language| self.language.is_none_or(|named| named == language))
            .filter(|_| self.kind != Some(Kind::Numbers))
            .find_map(|language| Some((language, length_in(Vocabulary::Dictionary(language))?)));
        let language = self.language.or(word.map(|(language, _)| language));
        let typed = read_symbols(text).ok().filter(|symbols| !symbols.is_empty());
        let length = word.map(|(_, length)| length).or(typed.map(|symbols| symbols.len() as i64));
        let kind = if language.is_some() { Kind::Words } else { Kind::Numbers };
        Self { kind: self.kind.or(Some(kind)), length: self.length.or(length), language }
    }
}

impl From<SecretShape> for Options {
    fn from(SecretShape { kind, length, language }: SecretShape) -> Self {
        Self { kind, length, language, ..Self::default() }
    }
}
