//! The server, within the test's process.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use tokio::runtime::Runtime;
use tokio::sync::Notify;
use tokio::task::JoinHandle;

use super::{Limits, listen_on_loopback};
use crate::server::listener;
use crate::server::state::{Server, ServerOptions};

/// Dropping it cuts every connection without a word, as a crash does.
pub(crate) struct TestServer {
    address: SocketAddr,
    stop: Arc<Notify>,
    running: Mutex<Option<(Runtime, JoinHandle<()>)>>,
}

impl TestServer {
    pub fn start() -> Self {
        Self::with(Limits::default())
    }

    pub fn with(limits: Limits) -> Self {
        Self::with_options(ServerOptions {
            limits,
            ..ServerOptions::default()
        })
    }

    pub(in crate::server) fn with_options(options: ServerOptions) -> Self {
        let (runtime, listener) = listen_on_loopback();
        let (address, stop) = (listener.local_addr().unwrap(), Arc::new(Notify::new()));
        let stopped = Arc::clone(&stop).notified_owned();
        let serving = runtime.spawn(listener::serve(Server::new(options), listener, stopped));
        Self {
            address,
            stop,
            running: Mutex::new(Some((runtime, serving))),
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Does what the signal does, and returns when the process would exit.
    pub fn stop(&self) {
        if let Some((runtime, serving)) = self.running.lock().unwrap().take() {
            self.stop.notify_one();
            runtime.block_on(serving).unwrap();
        }
    }
}
