//! What each path answers.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};

use super::connection::{self, Destination};
use super::ledger::{Address, Ticket};
use super::site;
use super::socket::Socket;
use super::state::Server;
use crate::race::live::RoomCode;

/// The other end of a TCP connection. Each of its requests has it, and then its WebSocket.
#[derive(Clone)]
pub(super) struct Peer {
    ip: IpAddr,
    ticket: Arc<Mutex<Ticket>>,
}

impl Peer {
    pub fn new(ip: IpAddr, ticket: Ticket) -> Self {
        let ticket = Arc::new(Mutex::new(ticket));
        Self { ip, ticket }
    }

    fn ticket(&self) -> MutexGuard<'_, Ticket> {
        self.ticket.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn router(server: &Arc<Server>) -> Router {
    site::router(server.settings.site.as_deref())
        .route("/health", get("ok\n"))
        // A page reads this to find its server, and here that is its own host.
        .route("/server.txt", get("./\n"))
        .layer(middleware::from_fn(site::set_cache_header))
        .layer(middleware::from_fn(refuse_if_past_limit))
        .route("/rooms", get(visit).with_state(Arc::clone(server)))
        .route("/rooms/{code}", get(visit).with_state(Arc::clone(server)))
}

async fn refuse_if_past_limit(
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    if peer.ticket().is_past_limit {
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
    let forwarded = forwarded_for(&headers).filter(|_| server.settings.is_behind_proxy);
    let address = Address::from(forwarded.unwrap_or(peer.ip));
    let is_admitted = peer.ticket().begin_visit(address, Instant::now());
    let destination = match code {
        _ if !is_admitted => Destination::Nowhere,
        Some(Path(code)) => Destination::Room(RoomCode::read(&code)),
        None => Destination::NewRoom,
    };
    Socket::configure(upgrade, &server.settings.limits).on_upgrade(async move |socket| {
        let socket = Socket::new(socket, &server.settings.limits);
        connection::serve(&server, socket, address, destination).await;
        // The connection has to count for as long as its WebSocket is open.
        drop(peer);
    })
}

/// Only the last entry is the proxy's own word: the client can write any before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last = list.as_bytes().rsplit(|&byte| byte == b',').next()?;
    let last = str::from_utf8(last).ok()?.trim();
    let with_port = || last.parse().ok().map(|it: SocketAddr| it.ip());
    last.parse().ok().or_else(with_port)
}
