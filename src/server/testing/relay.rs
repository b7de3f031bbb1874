//! A bad network between its own address and a server.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};

use super::listen_on_loopback;

const CHUNK_BYTES: usize = 16 * 1024;
/// With so many on their way it stops reading, so that a stall reaches the sender.
const MOST_CHUNKS: usize = 256;

pub(crate) struct Relay {
    address: SocketAddr,
    conditions: watch::Sender<Conditions>,
    _runtime: Runtime,
}

#[derive(Clone, Copy, Default)]
struct Conditions {
    delay: Duration,
    is_stalled: bool,
    is_refusing: bool,
    cuts: usize,
}

impl Relay {
    pub fn to(server: SocketAddr) -> Self {
        let (runtime, listener) = listen_on_loopback();
        let address = listener.local_addr().unwrap();
        let (conditions, watched) = watch::channel(Conditions::default());
        runtime.spawn(accept_all(listener, server, watched));
        Self {
            address,
            conditions,
            _runtime: runtime,
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Each way.
    pub fn delay(&self, delay: Duration) {
        self.conditions.send_modify(|it| it.delay = delay);
    }

    /// While it is stalled nothing arrives, not even the end of a connection, and nothing is lost.
    pub fn stall(&self, is_stalled: bool) {
        self.conditions.send_modify(|it| it.is_stalled = is_stalled);
    }

    /// Ends the present connections, and loses what is on its way.
    pub fn cut(&self) {
        self.conditions.send_modify(|it| it.cuts += 1);
    }

    /// While it refuses, new connections end at once.
    pub fn refuse(&self, is_refusing: bool) {
        (self.conditions).send_modify(|it| it.is_refusing = is_refusing);
    }
}

async fn accept_all(listener: TcpListener, to: SocketAddr, watched: watch::Receiver<Conditions>) {
    while let Ok((client, _)) = listener.accept().await {
        let conditions = *watched.borrow();
        if !conditions.is_refusing {
            tokio::spawn(relay(client, to, watched.clone(), conditions.cuts));
        }
    }
}

async fn relay(
    mut client: TcpStream,
    to: SocketAddr,
    watched: watch::Receiver<Conditions>,
    cuts: usize,
) -> std::io::Result<()> {
    let mut server = TcpStream::connect(to).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let ((from_client, to_client), (from_server, to_server)) = (client.split(), server.split());
    let up = carry(from_client, to_server, watched.clone());
    let down = carry(from_server, to_client, watched.clone());
    let mut watched = watched;
    tokio::select! {
        biased;
        _ = watched.wait_for(|it| it.cuts != cuts) => {}
        _ = async { tokio::join!(up, down) } => {}
    }
    Ok(())
}

async fn carry(
    mut from: ReadHalf<'_>,
    mut to: WriteHalf<'_>,
    watched: watch::Receiver<Conditions>,
) {
    let (sender, mut on_the_way) = mpsc::channel(MOST_CHUNKS);
    let mut stalls = watched.clone();
    let read = async move {
        let mut buffer = vec![0; CHUNK_BYTES];
        loop {
            // An empty chunk stands for the end, which is delayed like all else.
            let count = from.read(&mut buffer).await.unwrap_or(0);
            let due = Instant::now() + watched.borrow().delay;
            if sender.send((due, buffer[..count].to_vec())).await.is_err() || count == 0 {
                break;
            }
        }
    };
    let write = async move {
        while let Some((due, chunk)) = on_the_way.recv().await {
            sleep_until(due).await;
            let _ = stalls.wait_for(|it| !it.is_stalled).await;
            if to.write_all(&chunk).await.is_err() {
                break;
            }
        }
        let _ = to.shutdown().await;
    };
    tokio::join!(read, write);
}
