//! Cleans a pasted token, and recognises what gets pasted in its place.

use super::ConfigError;
use crate::common::Redacted;

/// Cleans a pasted token. One of an unknown shape passes, since Discord may change the format.
pub fn read_token(pasted: &str) -> Result<Redacted<String>, ConfigError> {
    let is_wrapping = |c: char| c.is_whitespace() || "\"'“”‘’`<>\u{200b}\u{feff}".contains(c);
    let mut token = pasted.trim_matches(is_wrapping);
    if let Some((prefix, rest)) = token.split_once(char::is_whitespace)
        && prefix.eq_ignore_ascii_case("bot")
    {
        token = rest.trim_matches(is_wrapping);
    }
    let only = |allowed: fn(u8) -> bool| token.bytes().all(allowed);
    let fault = match token.len() {
        0 => "is empty",
        _ if only(|b| b.is_ascii_digit()) => "is an application id, not a bot token",
        64 if only(|b| b.is_ascii_hexdigit()) => "is the application's public key, not a bot token",
        32 if only(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b)) => {
            "is a client secret, not a bot token"
        }
        _ if token.starts_with("https://") => "is a link, not a bot token",
        _ if !only(|b| b.is_ascii_graphic()) => {
            "has a space or another character inside it that no token has"
        }
        _ => return Ok(Redacted::new(token.to_owned())),
    };
    Err(ConfigError::Token(fault))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrappings_come_off() {
        for pasted in [
            "a.b.c",
            " a.b.c\r",
            "\"a.b.c\"",
            "“a.b.c”",
            "Bot a.b.c",
            "'bot  a.b.c'",
            "Bot \"a.b.c\"",
        ] {
            let token = read_token(pasted).unwrap();
            assert_eq!(token.expose(), "a.b.c", "{pasted}");
            assert_eq!(format!("{token:?}"), "<redacted>");
        }
    }

    #[test]
    fn other_credentials_are_named_and_not_repeated() {
        for (pasted, name) in [
            ("1200000000000000001".to_owned(), "application id"),
            ("aB-_".repeat(8), "client secret"),
            ("0f".repeat(32), "public key"),
            ("a.b c".to_owned(), "a space"),
        ] {
            let message = read_token(&pasted).unwrap_err().to_string();
            assert!(message.contains(name) && !message.contains(&pasted), "{message}");
        }
    }
}
