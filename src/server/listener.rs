//! Accepting connections, speaking HTTP on them, and stopping.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::{Extension, Router};
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use super::limits::Limits;
use super::routes::{self, Peer};
use super::socket::FAREWELL_TIME;
use super::state::Server;

/// It bounds a request's head, and what is held of an answer for a slow reader.
const HTTP_BUFFER_BYTES: usize = 32 * 1024;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(250);

/// Serves until `stop` is ready, and then until the players have been told.
pub(super) async fn serve(server: Arc<Server>, listener: TcpListener, stop: impl Future) {
    tokio::select! {
        _ = accept_all(&server, listener) => {}
        _ = stop => {}
    }
    info!("stopping");
    server.is_stopping.send_replace(true);
    let _ = timeout(FAREWELL_TIME, server.is_stopping.closed()).await;
}

async fn accept_all(server: &Arc<Server>, listener: TcpListener) -> Infallible {
    let router = routes::router(server);
    let options = &server.options;
    loop {
        let (stream, from) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                // As a rule the process is out of files, and has some again when a connection ends.
                warn!(%error, "cannot accept a connection");
                sleep(PAUSE_AFTER_ERROR).await;
                continue;
            }
        };
        let address = (!options.is_behind_proxy).then(|| from.ip().into());
        if let Some(admission) = server.ledger.admit(address, Instant::now()) {
            let router = router
                .clone()
                .layer(Extension(Peer::new(from.ip(), admission)));
            tokio::spawn(speak_http(stream, router, options.limits));
        }
    }
}

/// It ends when the connection does, or becomes a WebSocket. Errors are the client's own affair.
async fn speak_http(stream: TcpStream, router: Router, limits: Limits) {
    // A move is one small message, which must not wait for company.
    let _ = stream.set_nodelay(true);
    let mut builder = Builder::new(TokioExecutor::new());
    (builder.http1().timer(TokioTimer::new()))
        .header_read_timeout(limits.header_timeout)
        .max_buf_size(HTTP_BUFFER_BYTES);
    let service = TowerToHyperService::new(router);
    let mut http = pin!(builder.serve_connection_with_upgrades(TokioIo::new(stream), service));
    if timeout(limits.http_lifetime, &mut http).await.is_err() {
        http.as_mut().graceful_shutdown();
        let _ = timeout(limits.http_lifetime, http).await;
    }
}
