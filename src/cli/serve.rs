//! `moo serve`: starts the parts of the bot, and stops them in order.

use std::convert::Infallible;
use std::io::IsTerminal;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::config::{Config, ConfigError, HTTP_LISTEN, InteractionSource, METRICS_LISTEN};
use super::demo::{DemoArgs, demo};
use super::first_run::{self, Answer};
use super::{Failure, monitor};
use crate::common::Timestamp;
use crate::common::metrics::Metrics;
use crate::discord::{Application, Handler, Rest, RestError, run_endpoint, run_gateway};
use crate::service::Service;
use crate::store::{Database, Store};

/// Longer than a request can take, even on a locked database.
const DRAIN_LIMIT: Duration = Duration::from_secs(45);

pub async fn serve(config: Config) -> Result<(), Failure> {
    let database = config.database()?;
    let api_url = config.api_url()?;
    let metrics_address = config.metrics_address()?;
    let interaction_source = config.interaction_source()?;
    start_logging(config.log_level()?);
    config.protect_secrets();
    let token = match config.token() {
        Err(ConfigError::NoToken(_)) if std::io::stdin().is_terminal() => {
            match first_run::ask_for_token(&config, &api_url).await? {
                Answer::Token(token) => token,
                Answer::Demo => return demo(DemoArgs::default()).await,
                Answer::Neither => return Ok(()),
            }
        }
        token => token?,
    };
    let stop = stop_on_signal()?;

    let store = Store::open(&database).await.map_err(Failure::database(&database))?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), %database, "starting");
    let service = Arc::new(Service::new(store, Box::new(Timestamp::now), rand::make_rng()));
    let metrics = Arc::new(Metrics::default());
    if let Some(address) = metrics_address {
        let listener = listen(METRICS_LISTEN, address, "/metrics and /healthz").await?;
        tokio::spawn(monitor::serve(listener, Arc::clone(&service), Arc::clone(&metrics)));
    }

    let rest = Rest::new(&token, api_url, Arc::clone(&metrics)).await?;
    let result =
        play_until_stopped(interaction_source, (&service, &database), rest, metrics, &stop).await;
    service.store.checkpoint_wal().await;
    result
}

async fn listen(name: &'static str, at: SocketAddr, routes: &str) -> Result<TcpListener, Failure> {
    let listener = TcpListener::bind(at).await.map_err(|error| Failure::Listen(name, error))?;
    tracing::info!(address = %listener.local_addr()?, "serving {routes}");
    Ok(listener)
}

async fn play_until_stopped(
    interaction_source: InteractionSource,
    (service, database): (&Arc<Service>, &Database),
    rest: Rest,
    metrics: Arc<Metrics>,
    stop: &CancellationToken,
) -> Result<(), Failure> {
    let introduce = async {
        let application = loop {
            match Application::fetch(&rest).await {
                // To exit would bring a restart, and another refused call.
                Err(RestError::Banned(pause)) => tokio::time::sleep(pause).await,
                result => break result?,
            }
        };
        let handler = Handler::new(Arc::clone(service), rest, &application, metrics);
        let retry = handler.try_to_register(&application).await;
        announce(&application, interaction_source);

        Ok::<_, Failure>((application, Arc::new(handler), retry))
    };
    let Some((application, handler, retry_registering)) =
        stop.run_until_cancelled(introduce).await.transpose()?
    else {
        return Ok(());
    };

    let tasks = TaskTracker::new();
    let receive = async {
        match interaction_source {
            InteractionSource::Gateway(shards) => {
                Ok(run_gateway(shards, &handler, &tasks, stop).await?)
            }
            InteractionSource::Endpoint(address) => {
                let listener = listen(HTTP_LISTEN, address, "/interactions").await?;
                Ok(run_endpoint(listener, &application, &handler, &tasks, stop).await?)
            }
        }
    };
    let result = tokio::select! {
        result = receive => result,
        error = service.store.sync_failure() => Err(Failure::database(database)(error)),
        never = handler.sync_guilds_forever() => match never {},
        never = handler.register_later(&application, retry_registering) => match never {},
        never = erase_traces_forever(service) => match never {},
        never = handler.upload_tiles_forever() => match never {},
        never = handler.sweep_forever() => match never {},
        never = handler.record_uptime_forever() => match never {},
    };
    tasks.close();
    tracing::info!(requests = tasks.len(), "stopping, once the requests in flight are answered");
    tokio::time::timeout(DRAIN_LIMIT, tasks.wait()).await.ok();
    result
}

async fn erase_traces_forever(service: &Service) -> Infallible {
    loop {
        tokio::time::sleep(Duration::from_mins(1)).await;
        if let Err(error) = service.store.erase_traces(service.now()).await {
            tracing::error!(%error, "traces of deleted data are still on disk");
            tokio::time::sleep(Duration::from_hours(1)).await;
        }
    }
}

fn announce(application: &Application, interaction_source: InteractionSource) {
    anstream::println!("Add {} to a server: {}", application.name, application.invite_link());
    match application.user_install_link() {
        Some(link) => anstream::println!("Or to your own account, to play anywhere: {link}"),
        None => tracing::info!(
            "to let people play anywhere, tick User Install on the Developer Portal's \
             Installation page"
        ),
    }
    if let Some(remedy) = interaction_source.mismatch(application.has_endpoint_url) {
        tracing::warn!("no command will arrive yet. {remedy}");
    }
}

/// Logs only Moo's own events, since those of twilight and reqwest can hold tokens.
pub fn start_logging(level: LevelFilter) {
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    let only_ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    // A log on a full disk must not take the bot down with it.
    let log = tracing_subscriber::registry().with(lines.log_internal_errors(false)).with(only_ours);
    log.try_init().ok();
}

/// The first signal stops the bot cleanly. A second ends it at once, which loses no move either.
pub fn stop_on_signal() -> std::io::Result<CancellationToken> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);

    let stop = CancellationToken::new();
    let stopping = stop.clone();
    tokio::spawn(async move {
        loop {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
            if stopping.is_cancelled() {
                std::process::exit(130);
            }
            stopping.cancel();
        }
    });
    Ok(stop)
}
