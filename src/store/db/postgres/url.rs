//! Reads a PostgreSQL URL. sqlx alone would ignore a key that it does not know, and verify nothing
//! unless asked.

use std::net::IpAddr;

use itertools::chain;
use reqwest::Url;
use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};

use crate::common::bail_if;
use crate::store::UrlError;

const MODE: [&str; 2] = ["sslmode", "ssl-mode"];
const ROOT: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];
const OTHER_KEYS: &str = "sslcert ssl-cert sslkey ssl-key host hostaddr port dbname user password \
                          application_name options statement-cache-capacity";

/// `variable` looks up libpq's settings in the environment, which sqlx obeys too.
pub fn read_url(
    url: &str,
    variable: impl Fn(&str) -> Option<String>,
) -> Result<PgConnectOptions, UrlError> {
    let mut url = Url::parse(url).map_err(|_| UrlError::Malformed)?;
    let pairs = Vec::from_iter(url.query_pairs().into_owned());
    for (key, _) in &pairs {
        let mut known = chain![MODE, ROOT, OTHER_KEYS.split(' ')];
        if !known.any(|known| known == key) && !key.starts_with("options[") {
            // Anything stranger may be the tail of a password.
            let is_plain = key.chars().all(|c| c.is_ascii_alphabetic() || "_-".contains(c));
            bail_if!(is_plain, UrlError::UnknownKey(key.clone()));
            return Err(UrlError::Malformed);
        }
    }
    let value = |keys: &[&str]| {
        pairs.iter().rfind(|(key, _)| keys.contains(&&**key)).map(|(_, value)| value.clone())
    };
    let names_mode = value(&MODE)
        .or_else(|| variable("PGSSLMODE"))
        .is_some_and(|mode| mode.parse::<PgSslMode>().is_ok());
    let root = value(&ROOT).or_else(|| variable("PGSSLROOTCERT"));
    // To libpq this word means the public roots. sqlx always has those, and would look for a file.
    let kept = pairs.iter().filter(|(key, value)| !(ROOT.contains(&&**key) && value == "system"));
    url.query_pairs_mut().clear().extend_pairs(kept);

    let options = PgConnectOptions::from_url(&url).map_err(|_| UrlError::Malformed)?;
    let is_local = is_local(&options, value(&["hostaddr"]).or_else(|| variable("PGHOSTADDR")));
    let mode = match (names_mode.then(|| options.get_ssl_mode()), root) {
        (None, None) if is_local => PgSslMode::Prefer,
        // With a root, libpq's `require` checks the issuer. Since sqlx also trusts the public
        // roots, only checking the name too makes that mean something.
        (None, _) | (Some(PgSslMode::Require), Some(_)) => PgSslMode::VerifyFull,
        (Some(mode), _) => mode,
    };
    // A pooler refuses most options at connection, so none is sent but the name.
    let name = options.get_application_name().unwrap_or("moo").to_owned();
    let options = options.ssl_mode(mode).extra_float_digits(None).disable_statement_logging();
    Ok(options.application_name(&name))
}

pub fn is_socket_file(options: &PgConnectOptions) -> bool {
    options.get_socket().is_some() || options.get_host().starts_with('/')
}

fn is_local(options: &PgConnectOptions, address: Option<String>) -> bool {
    let is_loopback = |host: &str| {
        let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
        host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.is_loopback())
    };
    address.map_or(is_socket_file(options) || is_loopback(options.get_host()), |address| {
        is_loopback(&address)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remote_server_is_verified_unless_the_host_names_less() {
        for (rest, mode) in [
            ("db.example/moo", "VerifyFull"),
            ("192.0.2.1/moo", "VerifyFull"),
            ("localhost/moo?host=db.example", "VerifyFull"),
            ("localhost/moo?hostaddr=192.0.2.1", "VerifyFull"),
            ("db.example/moo?password=sslmode%3Ddisable", "VerifyFull"),
            ("db.example/moo?sslmode=require&sslrootcert=ca.pem", "VerifyFull"),
            ("localhost/moo?sslrootcert=ca.pem", "VerifyFull"),
            ("db.example/moo?sslmode=require", "Require"),
            ("db.example/moo?sslmode=disable", "Disable"),
            ("localhost/moo", "Prefer"),
            ("127.0.0.1/moo", "Prefer"),
            ("[::1]/moo", "Prefer"),
            ("localhost/moo?host=/run/postgresql", "Prefer"),
        ] {
            let options = read_url(&format!("postgres://moo@{rest}"), |_| None).unwrap();
            assert_eq!(format!("{:?}", options.get_ssl_mode()), mode, "{rest}");
        }
    }

    #[test]
    fn a_key_that_would_be_ignored_is_named_and_a_password_is_not() {
        let refusal = |url: &str| read_url(url, |_| None).unwrap_err();
        for (key, value) in
            [("channel_binding", "require"), ("ssl", "true"), ("ssl_mode", "verify-full")]
        {
            let url = format!("postgres://moo@localhost/moo?{key}={value}");
            assert_eq!(refusal(&url), UrlError::UnknownKey(key.to_owned()));
        }
        assert_eq!(refusal("postgres://moo:12?secret@localhost/moo"), UrlError::Malformed);
    }
}
