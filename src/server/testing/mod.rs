//! A real server, a bad network and other players, all on loopback, for any test that needs a room.
//! Each runs on threads of its own until it is dropped.

mod bot;
mod relay;
mod server;

use std::time::{Duration, Instant};

use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

pub(crate) use super::limits::Limits;
pub(crate) use super::rate::Rate;
pub(crate) use bot::Bot;
pub(crate) use relay::Relay;
pub(crate) use server::TestServer;

/// Far more than anything takes, so that a busy machine fails no test.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
pub(crate) fn wait_until(mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE, "it never came about");
        std::thread::sleep(Duration::from_millis(3));
    }
}

/// With one worker, anything that blocks it shows.
fn listen_on_loopback() -> (Runtime, TcpListener) {
    let mut builder = Builder::new_multi_thread();
    let runtime = builder.worker_threads(1).enable_all().build().unwrap();
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    (runtime, listener)
}
