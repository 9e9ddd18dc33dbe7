//! A secret that a player sets.

use crate::common::bail_if;
use crate::guild::ServerSettings;
use crate::guild::word_lists::WordList;
use crate::rules::{CodeError, Kind, Rules, Word};
use crate::solver::Candidates;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretError {
    Code(CodeError),
    /// No game of its kind has that length.
    Length,
    Obscure,
    NotInList,
    Blocked,
}

pub fn read_secret(
    rules: Rules,
    text: &str,
    candidates: Candidates,
    list: Option<&WordList>,
    settings: &ServerSettings,
) -> Result<Word, SecretError> {
    let secret =
        Word::read_with(rules, text, &settings.allowed_words).map_err(SecretError::Code)?;
    let vocabulary = rules.vocabulary();
    let is_offensive = rules.kind() == Kind::Words && secret.is_offensive(vocabulary.language());
    bail_if!(is_offensive || !settings.may_show(&secret, vocabulary), SecretError::Blocked);
    let must_be_common = candidates == Candidates::Secrets && vocabulary.dictionary().is_some();
    bail_if!(
        must_be_common && rules.secrets().all(|word| Some(word) != secret.code()),
        SecretError::Obscure
    );
    let Some(list) = list else { return Ok(secret) };
    Ok(list.find(&secret).ok_or(SecretError::NotInList)?.word.clone())
}
