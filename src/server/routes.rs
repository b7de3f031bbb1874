//! What each path answers.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};

use super::connection::{self, WantedRoom};
use super::ledger::{Address, Admission};
use super::proxy::forwarded_for;
use super::site;
use super::socket::PlayerSocket;
use super::state::Server;
use crate::race::live::RoomCode;

/// The other end of a TCP connection. Each of its requests has it, and then its WebSocket.
#[derive(Clone)]
pub(super) struct Peer {
    ip: IpAddr,
    admission: Arc<Mutex<Admission>>,
}

impl Peer {
    pub fn new(ip: IpAddr, admission: Admission) -> Self {
        let admission = Arc::new(Mutex::new(admission));
        Self { ip, admission }
    }

    fn admission(&self) -> MutexGuard<'_, Admission> {
        self.admission
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn router(server: &Arc<Server>) -> Router {
    site::router(server.options.site.as_deref())
        .route("/health", get("ok\n"))
        // A page reads this to find its server, and here that is its own host.
        .route("/server.txt", get("./\n"))
        .layer(middleware::from_fn(site::set_cache_header))
        .layer(middleware::from_fn(refuse_if_past_limit))
        .route("/rooms", get(visit).with_state(Arc::clone(server)))
        .route("/rooms/{code}", get(visit).with_state(Arc::clone(server)))
        .layer(middleware::from_fn_with_state(
            Arc::clone(server),
            check_proxy,
        ))
}

async fn check_proxy(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    (server.proxy_warnings).check(&request, peer.ip, server.options.is_behind_proxy);
    next.run(request).await
}

async fn refuse_if_past_limit(
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    if peer.admission().is_past_limit {
        let (status, close) = (
            StatusCode::SERVICE_UNAVAILABLE,
            [(header::CONNECTION, "close")],
        );
        return (status, close, "Too many connections.\n").into_response();
    }
    next.run(request).await
}

/// A page cannot read the status of a failed upgrade, so every refusal comes after it.
async fn visit(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<Peer>,
    code: Option<Path<String>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let forwarded = forwarded_for(&headers).filter(|_| server.options.is_behind_proxy);
    let address = Address::from(forwarded.unwrap_or(peer.ip));
    let is_admitted = peer.admission().begin_visit(address, Instant::now());
    let destination = match code {
        _ if !is_admitted => WantedRoom::Nowhere,
        Some(Path(code)) => WantedRoom::Room(RoomCode::read(&code)),
        None => WantedRoom::NewRoom,
    };
    PlayerSocket::configure(upgrade, &server.options.limits).on_upgrade(async move |socket| {
        let socket = PlayerSocket::new(socket, &server.options.limits);
        connection::serve(&server, socket, address, destination).await;
        // The connection has to count for as long as its WebSocket is open.
        drop(peer);
    })
}
