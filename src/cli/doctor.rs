//! `moo doctor`. It changes nothing, and prints no token, address or player.

use std::env::consts::{ARCH, OS};
use std::sync::Arc;

use anstream::println;

use super::Failure;
use super::config::{Config, ConfigError, InteractionSource};
use crate::discord::{Application, Registration, Rest, check_registration, probe_gateway};
use crate::store::{Database, DatabaseFile, StoreError};

/// What a check passes on, and what it found.
type Finding<T = ()> = Result<(T, String), Failure>;

#[derive(Default)]
struct Report {
    failures: usize,
}

impl Report {
    /// Prints the verdict on one check, and passes its value on.
    fn check<T>(&mut self, subject: &str, verdict: Finding<T>) -> Option<T> {
        match &verdict {
            Ok((_, finding)) => println!("ok    {subject}: {finding}"),
            Err(failure) => {
                self.failures += 1;
                println!("FAIL  {subject}: {failure}");
            }
        }
        verdict.ok().map(|(value, _)| value)
    }
}

pub async fn doctor(config: Result<Config, ConfigError>) -> Result<(), Failure> {
    println!("Moo {} on {OS} {ARCH}", env!("CARGO_PKG_VERSION"));
    let mut report = Report::default();
    let config = match config {
        Ok(config) => config,
        Err(error) => {
            report.check::<()>("settings", Err(error.into()));
            return Err(Failure::Doctor(report.failures));
        }
    };
    report.check("settings", check_settings(&config));
    for misspelling in config.misspellings() {
        report.check::<()>("settings", Err(misspelling.into()));
    }
    report.check("database", check_database(&config).await);
    match report.check("token", check_token(&config).await) {
        Some((rest, application)) => {
            report.check("commands", check_commands(&config, &rest, &application).await);
            if matches!(config.interaction_source(), Ok(InteractionSource::Gateway(_))) {
                report.check("gateway", check_gateway(&rest).await);
            }
        }
        None => println!("skip  commands and gateway: they need the token"),
    }
    let proxies = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];
    if proxies.iter().any(|name| std::env::var_os(name).is_some()) {
        println!(
            "note  HTTPS_PROXY or ALL_PROXY is set. Calls to Discord obey it, but the gateway does not"
        );
    }
    if report.failures == 0 { Ok(()) } else { Err(Failure::Doctor(report.failures)) }
}

fn check_settings(config: &Config) -> Finding {
    if config.exposes_secret() {
        let fault =
            "anyone on this machine can read the secrets in their file. Run `chmod 600` on it.";
        return Err(Failure::Usage(fault.to_owned()));
    }
    let state = |is_set| if is_set { "set" } else { "not set" };
    let api = state(config.api_url()?.is_some());
    let metrics = state(config.metrics_address()?.is_some());
    let interaction_source = match config.interaction_source()? {
        InteractionSource::Gateway(None) => "the gateway",
        InteractionSource::Gateway(Some(_)) => "some shards of the gateway",
        InteractionSource::Endpoint(_) => "an HTTP endpoint",
    };
    let level = config.log_level()?;
    let rest = format!("DISCORD_API_URL {api}, MOO_METRICS_LISTEN {metrics}, MOO_LOG {level}");
    Ok(((), format!("commands by {interaction_source}, {rest}")))
}

async fn check_database(config: &Config) -> Finding {
    let finding = match &config.database()? {
        Database::File(file) => {
            // The folders may hold the host's name.
            let name = file.path().file_name().unwrap_or_default().display();
            format!("{name} {}", examine(file).await.map_err(Failure::database(&name))?)
        }
        database @ Database::Server(server) => {
            match server.verify().await.map_err(Failure::database(database))? {
                Some(games) => format!("{database} is reachable and writable; games: {games}"),
                None => format!(
                    "{database} is reachable; its tables will be created at the first start"
                ),
            }
        }
    };
    Ok(((), finding))
}

async fn examine(database: &DatabaseFile) -> Result<String, StoreError> {
    database.check_writable()?;
    if database.path().metadata().map_or(true, |file| file.len() == 0) {
        return Ok("will be created at the first start".to_owned());
    }
    Ok(format!("is sound and writable; games: {}", database.verify().await?.games))
}

async fn check_token(config: &Config) -> Finding<(Rest, Application)> {
    let rest = Rest::new(&config.token()?, config.api_url()?, Arc::default()).await?;
    let application = Application::fetch(&rest).await?;
    let user_install = if application.allows_user_install { "on" } else { "off" };
    let finding = format!("accepted for {}; user install is {user_install}", application.name);
    Ok(((rest, application), finding))
}

async fn check_commands(config: &Config, rest: &Rest, application: &Application) -> Finding {
    if let Some(remedy) = config.interaction_source()?.mismatch(application.has_endpoint_url) {
        return Err(Failure::Usage(format!("{remedy}.")));
    }
    let fault = match check_registration(rest, application).await? {
        Registration::Missing => "none are registered. Start `moo` once.",
        Registration::Outdated => "they differ from this release's. Start `moo` to update them.",
        Registration::Current => return Ok(((), "/moo and /moo-admin are registered".to_owned())),
    };
    Err(Failure::Usage(fault.to_owned()))
}

async fn check_gateway(rest: &Rest) -> Finding {
    probe_gateway(rest).await.map_err(|cause| Failure::Usage(format!("{cause}.")))?;
    Ok(((), "it greets Moo; no identify was tried".to_owned()))
}
