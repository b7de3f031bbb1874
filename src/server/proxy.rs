//! What a proxy in front says about its clients, and telling the host when it is set up wrongly.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::Request;
use axum::http::{HeaderMap, header};
use tracing::warn;

/// A fault that lasts is told again after this long, since the log goes on above it.
const REMINDER: Duration = Duration::from_secs(60);

const NO_ADDRESS: &str = "A request came without X-Forwarded-For. Such players all count as one \
    address, whose few rooms are soon used up. Have the proxy set it; in nginx, with \
    `proxy_set_header X-Forwarded-For $remote_addr;`";
const NO_UPGRADE: &str = "A request for a room came without its Upgrade header, so nobody can \
    enter a room. Have the proxy pass WebSockets on; in nginx, with `proxy_http_version 1.1; \
    proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;`";
const NO_FLAG: &str = "A proxy on this machine sends X-Forwarded-For, which is ignored. All its \
    players count as one address, whose few rooms are soon used up. Start with --behind-proxy";

/// When each fault was last told.
#[derive(Default)]
pub(super) struct ProxyWarnings(Mutex<[Option<Instant>; 3]>);

impl ProxyWarnings {
    pub fn check(&self, request: &Request, from: IpAddr, is_behind_proxy: bool) {
        let (path, headers) = (request.uri().path(), request.headers());
        // A monitor asks for this without going through the proxy.
        if path == "/health" {
            return;
        }
        let is_forwarded = forwarded_for(headers).is_some();
        let lacks_upgrade = path.starts_with("/rooms") && !headers.contains_key(header::UPGRADE);
        let is_local = from.to_canonical().is_loopback();
        let faults = [
            (is_behind_proxy && !is_forwarded, NO_ADDRESS),
            (is_behind_proxy && lacks_upgrade, NO_UPGRADE),
            (!is_behind_proxy && is_forwarded && is_local, NO_FLAG),
        ];
        let mut told = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for ((is_so, words), told_at) in faults.into_iter().zip(told.iter_mut()) {
            if is_so && told_at.is_none_or(|it| it.elapsed() >= REMINDER) {
                *told_at = Some(Instant::now());
                warn!("{words}");
            }
        }
    }
}

/// Only the last entry is the proxy's own word: the client can write any before it.
pub(super) fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last = list.as_bytes().rsplit(|&byte| byte == b',').next()?;
    let last = str::from_utf8(last).ok()?.trim();
    let with_port = || last.parse().ok().map(|it: SocketAddr| it.ip());
    last.parse().ok().or_else(with_port)
}
