//! A secret that a player sets.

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
    let must_be_common =
        candidates == Candidates::Secrets && rules.vocabulary().dictionary().is_some();
    let is_offensive =
        rules.kind() == Kind::Words && secret.is_offensive(rules.vocabulary().language());
    if is_offensive || !settings.may_show(&secret, rules.vocabulary()) {
        Err(SecretError::Blocked)
    } else if must_be_common && !rules.secrets().any(|word| Some(word) == secret.code()) {
        Err(SecretError::Obscure)
    } else if let Some(list) = list {
        Ok(list.find(&secret).ok_or(SecretError::NotInList)?.word.clone())
    } else {
        Ok(secret)
    }
}
