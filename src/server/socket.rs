//! A player's WebSocket, held to the limits on size, rate and slowness.

use std::future::pending;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite;

use super::limits::Limits;
use super::rate::Bucket;
use super::room::Dismissal;
use crate::race::live::ToGuest;

/// Nearly every message fits, and the default of 128 KiB would be most of the server's memory.
const READ_BUFFER_BYTES: usize = 1024;
/// The longest that saying goodbye may take.
pub(super) const FAREWELL_TIME: Duration = Duration::from_secs(1);

/// Why a connection ends.
pub(super) enum Ending {
    /// It has broken, or is too slow or too silent to be told anything.
    Lost,
    /// All has been said.
    Finished,
    Refused(Dismissal),
}

impl From<Dismissal> for Ending {
    fn from(dismissal: Dismissal) -> Self {
        Self::Refused(dismissal)
    }
}

pub(super) struct PlayerSocket {
    inner: WebSocket,
    messages: Bucket,
    send_timeout: Duration,
}

impl PlayerSocket {
    pub fn configure(upgrade: WebSocketUpgrade, limits: &Limits) -> WebSocketUpgrade {
        upgrade
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_frame_size(limits.message_bytes)
            .max_message_size(limits.message_bytes)
    }

    pub fn new(inner: WebSocket, limits: &Limits) -> Self {
        Self {
            inner,
            messages: Bucket::full(limits.messages, Instant::now()),
            send_timeout: limits.send_timeout,
        }
    }

    /// The next frame's text, or `None` for a control frame. Cancelling it loses nothing.
    pub async fn receive(&mut self) -> Result<Option<Utf8Bytes>, Ending> {
        let message = self.inner.recv().await.ok_or(Ending::Lost)?;
        let message = message.map_err(ending_for)?;
        self.charge(1)?;
        match message {
            Message::Text(text) => Ok(Some(text)),
            Message::Binary(_) => Err(Dismissal::misunderstood("a binary message").into()),
            // After a close, the next read sends the answer to it and then ends.
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(None),
        }
    }

    /// Counts so many messages against the connection's rate.
    pub fn charge(&mut self, messages: u32) -> Result<(), Dismissal> {
        let is_within_rate = self.messages.take(messages, Instant::now());
        (is_within_rate.then_some(())).ok_or_else(|| Dismissal::misunderstood("too many messages"))
    }

    pub async fn send(&mut self, message: Message) -> Result<(), Ending> {
        let sent = timeout(self.send_timeout, self.inner.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(Ending::Lost)
    }

    /// A page cannot see pings, and a server needs the pongs that they get, so both are sent.
    pub async fn send_heartbeat(&mut self) -> Result<(), Ending> {
        self.send(Message::text(ToGuest::Heartbeat.write())).await?;
        self.send(Message::Ping(Default::default())).await
    }

    pub async fn end(mut self, ending: Ending) {
        let bye = match ending {
            Ending::Lost => return,
            Ending::Finished => None,
            Ending::Refused(dismissal) => Some(ToGuest::from(dismissal)),
        };
        let _ = timeout(FAREWELL_TIME, self.say_goodbye(bye)).await;
    }

    /// Closing a socket with unread input resets it, and the reset can overtake the last message.
    /// So it stays open until the other end has closed too.
    async fn say_goodbye(&mut self, bye: Option<ToGuest>) -> Result<(), Ending> {
        if let Some(bye) = bye {
            self.send(Message::text(bye.write())).await?;
        }
        self.send(Message::Close(None)).await?;
        loop {
            match self.inner.recv().await {
                Some(Ok(Message::Close(_))) | Some(Err(_)) => return Ok(()),
                Some(Ok(_)) => {}
                // After an oversized message nothing more can be read, so only time can tell.
                None => return pending().await,
            }
        }
    }
}

fn ending_for(error: axum::Error) -> Ending {
    use tungstenite::Error::{Capacity, Utf8};
    match error.into_inner().downcast_ref() {
        Some(cause @ (Capacity(_) | Utf8(_))) => Dismissal::misunderstood(cause).into(),
        _ => Ending::Lost,
    }
}
