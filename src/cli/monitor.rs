//! Serves `/healthz` and `/metrics`.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use crate::common::metrics::Metrics;
use crate::service::Service;

type Watched = (Arc<Service>, Arc<Metrics>);

pub async fn serve(listener: TcpListener, service: Arc<Service>, metrics: Arc<Metrics>) {
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(scrape));
    if let Err(error) = axum::serve(listener, routes.with_state((service, metrics))).await {
        tracing::error!(%error, "the metrics server stopped");
    }
}

async fn health(State((service, metrics)): State<Watched>) -> impl IntoResponse {
    match (service.store.count_running_games().await, metrics.is_connected()) {
        (Err(_), _) => (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be read\n"),
        (_, false) => (StatusCode::SERVICE_UNAVAILABLE, "the gateway is not connected\n"),
        _ => (StatusCode::OK, "ok\n"),
    }
}

async fn scrape(State((service, metrics)): State<Watched>) -> impl IntoResponse {
    if let Ok(games) = service.store.count_running_games().await {
        metrics.running_games.set(games);
    }
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, format)], metrics.to_text())
}
