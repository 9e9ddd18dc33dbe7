//! A secret that a player sets.

use crate::rules::{Code, CodeError, Rules, Word};
use crate::server::ServerSettings;
use crate::solver::Candidates;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretError {
    Code(CodeError),
    /// No game of its kind has that length.
    Length,
    Obscure,
    Blocked,
}

pub fn read_secret(
    rules: Rules,
    text: &str,
    candidates: Candidates,
    settings: &ServerSettings,
) -> Result<Word, SecretError> {
    let secret =
        Word::read_with(rules, text, &settings.allowed_words).map_err(SecretError::Code)?;
    let is_it = |word: Code| Some(word) == secret.code();
    let must_be_common = candidates == Candidates::Secrets && rules.vocabulary().has_dictionary();
    if settings.blocked_words.iter().copied().any(is_it) {
        Err(SecretError::Blocked)
    } else if must_be_common && !rules.secrets().any(is_it) {
        Err(SecretError::Obscure)
    } else {
        Ok(secret)
    }
}
