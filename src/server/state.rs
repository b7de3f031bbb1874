//! What all connections share.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::watch;

use super::ledger::Ledger;
use super::limits::Limits;
use super::proxy::ProxyWarnings;
use super::registry::Registry;
use crate::race::live::RoomCode;

#[derive(Default)]
pub(super) struct ServerOptions {
    pub limits: Limits,
    pub site: Option<PathBuf>,
    /// `None` lets a room's code start with any letter.
    pub initials: Option<String>,
    pub is_behind_proxy: bool,
}

pub(super) struct Server {
    pub options: ServerOptions,
    pub ledger: Arc<Ledger>,
    pub rooms: Arc<Registry>,
    pub proxy_warnings: ProxyWarnings,
    /// Each player's connection subscribes, so it also shows when the last has said goodbye.
    pub is_stopping: watch::Sender<bool>,
}

impl Server {
    pub fn new(options: ServerOptions) -> Arc<Self> {
        let initials = options.initials.as_deref().unwrap_or(RoomCode::LETTERS);
        Arc::new(Self {
            ledger: Arc::new(Ledger::new(options.limits, Instant::now())),
            rooms: Arc::new(Registry::new(options.limits, initials)),
            proxy_warnings: ProxyWarnings::default(),
            is_stopping: watch::Sender::new(false),
            options,
        })
    }
}
