//! `moo demo`. It reads no settings, and keeps its database in a folder that it deletes.

use std::net::Ipv4Addr;

use clap::Args;
use tokio::net::TcpListener;
use tracing::level_filters::LevelFilter;

use super::Failure;
use super::serve::{start_logging, stop_on_signal};
use crate::demo::Demo;
use crate::store::{Database, DatabaseFile, Store};

#[derive(Args, Default)]
pub struct DemoArgs {
    /// The port to listen on [default: any free one]
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    port: u16,
    /// Print the address, and do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub async fn demo(args: DemoArgs) -> Result<(), Failure> {
    start_logging(LevelFilter::ERROR);
    let stop = stop_on_signal()?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).await;
    let listener = listener.map_err(|error| Failure::Listen("--port", error))?;
    let folder = tempfile::Builder::new().prefix("moo-demo-").tempdir()?;
    let database = Database::File(DatabaseFile::new(folder.path().join("moo.db")));
    let mut store = Store::open(&database).await.map_err(Failure::database(&database))?;
    store.is_scratch = true;
    let demo = Demo::start(store, listener).await.map_err(std::io::Error::other)?;
    let address = format!("{}/", demo.origin());
    anstream::println!("The demo is at {address}\nPress Ctrl+C to end it. Nothing is kept.");
    if !args.no_open && open::that_detached(&address).is_err() {
        anstream::println!("No browser could be opened, so open that address yourself.");
    }
    let run = stop.run_until_cancelled(demo.sweep_forever());
    // To close its terminal ends it too.
    #[cfg(unix)]
    let run = {
        let mut hangup = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup())?;
        async move {
            tokio::select! { _ = run => {}, _ = hangup.recv() => {} }
        }
    };
    run.await;
    Ok(())
}
