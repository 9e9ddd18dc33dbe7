//! A secret that a player sets.

use crate::rules::{Code, CodeError, Kind, Rules};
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
) -> Result<Code, SecretError> {
    let secret = rules.read_with(text, &settings.allowed_words).map_err(SecretError::Code)?;
    let must_be_common = candidates == Candidates::Secrets && rules.kind() == Kind::Words;
    if settings.blocked_words.contains(&secret) {
        Err(SecretError::Blocked)
    } else if must_be_common && rules.secrets().all(|common| common != secret) {
        Err(SecretError::Obscure)
    } else {
        Ok(secret)
    }
}
