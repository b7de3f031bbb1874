//! A WebSocket on a thread of its own, which wakes the resting game.

use std::{
    error::Error,
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use futures_util::{SinkExt, StreamExt};
use tokio::{
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time::timeout,
};
use tokio_tungstenite::{connect_async_with_config, tungstenite::Message as Frame};

use super::post::Post;
use crate::game::ground::socket::Heard;

/// A thread whose socket has been dropped ends within this time.
const PATIENCE: Duration = Duration::from_secs(10);

/// Dropping it closes the connection, once all that was sent has gone out.
pub struct Socket {
    outbox: UnboundedSender<String>,
    inbox: Mutex<mpsc::Receiver<Heard>>,
}

impl Socket {
    pub(super) fn open(url: String, post: Post) -> Self {
        let (outbox, outgoing) = unbounded_channel();
        let (incoming, inbox) = mpsc::channel();
        thread::spawn(move || {
            let tell = |heard| {
                // Sending fails only when the game has let go of this socket.
                let _ = incoming.send(heard);
                post.wake();
            };
            if let Err(cause) = run(&url, outgoing, &tell) {
                info!("the connection has failed: {cause}");
            }
            tell(Heard::Closed);
        });
        let inbox = Mutex::new(inbox);
        Self { outbox, inbox }
    }

    /// A text waits until the connection is open.
    pub fn send(&self, text: String) {
        // If the thread has ended, `Closed` is on its way.
        let _ = self.outbox.send(text);
    }

    pub fn take(&mut self) -> Option<Heard> {
        self.inbox.get_mut().ok()?.try_recv().ok()
    }
}

#[tokio::main(flavor = "current_thread")]
async fn run(
    url: &str,
    mut outgoing: UnboundedReceiver<String>,
    tell: &dyn Fn(Heard),
) -> Result<(), Box<dyn Error>> {
    let sends_at_once = true;
    let opening = connect_async_with_config(url, None, sends_at_once);
    let (mut socket, _) = timeout(PATIENCE, opening).await??;
    loop {
        tokio::select! {
            text = outgoing.recv() => match text {
                Some(text) => timeout(PATIENCE, socket.send(Frame::text(text))).await??,
                None => return Ok(timeout(PATIENCE, socket.close(None)).await??),
            },
            frame = socket.next() => match frame.transpose()? {
                Some(Frame::Text(text)) => tell(Heard::Text(text.as_str().to_owned())),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
