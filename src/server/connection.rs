//! One player's visit: the hello, the way into a room, and then messages both ways.

use std::cmp::Ordering;
use std::convert::Infallible;
use std::sync::atomic::{self, AtomicU64};
use std::time::Instant;

use axum::extract::ws::{Message, Utf8Bytes};
use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval_at, sleep_until, timeout};
use tracing::debug;

use super::ledger::Address;
use super::rate::Bucket;
use super::room::{ConnectionId, Credentials, Dismissal, RoomCommand};
use super::room_task::RoomHandle;
use super::socket::{Ending, PlayerSocket};
use super::state::Server;
use crate::race::live::{Farewell, RoomCode, Secret, ToServer, VERSION};
use crate::round::Nickname;

pub(super) enum WantedRoom {
    NewRoom,
    /// `None` if what was asked for is not even a code.
    Room(Option<RoomCode>),
    /// The connection is past a limit, and is only to be told so.
    Nowhere,
}

struct Visit<'a> {
    id: ConnectionId,
    server: &'a Server,
    address: Address,
    socket: PlayerSocket,
    /// `None` until it has asked to join.
    room: Option<RoomHandle>,
}

pub(super) async fn serve(server: &Server, socket: PlayerSocket, address: Address, to: WantedRoom) {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    let mut connection = Visit {
        id: ConnectionId(NEXT_ID.fetch_add(1, atomic::Ordering::Relaxed)),
        server,
        address,
        socket,
        room: None,
    };
    let mut is_stopping = server.is_stopping.subscribe();
    let ending = tokio::select! {
        Err(ending) = connection.visit(to) => ending,
        _ = is_stopping.wait_for(|&it| it) => {
            Dismissal::new(Farewell::Stopping, "the server is stopping").into()
        }
    };
    connection.end(ending).await;
}

impl Visit<'_> {
    async fn visit(&mut self, to: WantedRoom) -> Result<Infallible, Ending> {
        let limits = &self.server.options.limits;
        let hello = timeout(limits.hello_timeout, self.first_text()).await;
        // A slow network is no offence, and a game that gets no `Bye` tries again.
        let hello = hello.map_err(|_| Ending::Finished)??;
        let (name, shown) = read_hello(&hello)?;
        let (room, may_be_new) = self.find_room(to)?;
        let (outbox, outgoing) = mpsc::channel(limits.outgoing_messages);
        let join = RoomCommand::Join {
            connection: self.id,
            name,
            shown,
            may_be_new,
        };
        if !room.connect(self.id, outbox, join).await {
            return Err(Dismissal::unknown_room().into());
        }
        self.room = Some(room.clone());
        self.converse(&room, outgoing).await
    }

    async fn first_text(&mut self) -> Result<Utf8Bytes, Ending> {
        loop {
            if let Some(text) = self.socket.receive().await? {
                return Ok(text);
            }
        }
    }

    /// The room, and whether a newcomer from this address may enter it.
    fn find_room(&self, to: WantedRoom) -> Result<(RoomHandle, bool), Dismissal> {
        let Server { rooms, ledger, .. } = self.server;
        let busy = |detail| Dismissal::new(Farewell::Busy, detail);
        match to {
            WantedRoom::Nowhere => Err(busy("too many connections")),
            WantedRoom::NewRoom => {
                let room = rooms.open(self.address);
                Ok((room.ok_or_else(|| busy("too many rooms"))?, true))
            }
            WantedRoom::Room(code) => {
                let room = code.and_then(|it| rooms.find(&it));
                let may_try = ledger.may_try_code(self.address, room.is_some(), Instant::now());
                match room {
                    Some(room) => Ok((room, may_try)),
                    None if may_try => Err(Dismissal::unknown_room()),
                    None => Err(Dismissal::too_many_wrong_codes()),
                }
            }
        }
    }

    async fn converse(
        &mut self,
        room: &RoomHandle,
        mut outgoing: mpsc::Receiver<Utf8Bytes>,
    ) -> Result<Infallible, Ending> {
        let limits = &self.server.options.limits;
        let mut heard_at = Instant::now();
        let mut emotes = Bucket::full(limits.emotes, heard_at);
        let mut heartbeats = interval_at((heard_at + limits.heartbeat).into(), limits.heartbeat);
        heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                frame = self.socket.receive() => {
                    if let Some(text) = frame? {
                        self.pass_on(&text, room, &mut emotes).await?;
                    }
                    heard_at = Instant::now();
                }
                text = outgoing.recv() => {
                    self.socket.send(Message::Text(text.ok_or(Ending::Finished)?)).await?;
                }
                _ = heartbeats.tick() => self.socket.send_heartbeat().await?,
                () = sleep_until((heard_at + limits.silence_timeout).into()) => {
                    return Err(Ending::Lost);
                }
            }
        }
    }

    async fn pass_on(
        &mut self,
        text: &str,
        room: &RoomHandle,
        emotes: &mut Bucket,
    ) -> Result<(), Ending> {
        let message = ToServer::read(text).map_err(Dismissal::misunderstood)?;
        match message {
            ToServer::Emote(_) if !emotes.take(1, Instant::now()) => return Ok(()),
            ToServer::Level(_) => {
                let cost = self.server.options.limits.level_cost;
                self.socket.charge(cost.saturating_sub(1))?;
            }
            _ => {}
        }
        let is_leaving = message == ToServer::Leave;
        room.send(RoomCommand::Hear(self.id, message)).await;
        if is_leaving {
            Err(Ending::Finished)
        } else {
            Ok(())
        }
    }

    async fn end(self, ending: Ending) {
        let command = match &ending {
            Ending::Lost | Ending::Finished => Some(RoomCommand::Lose(self.id)),
            Ending::Refused(dismissal) => {
                debug!(address = ?self.address, ?dismissal, "sent away");
                // When all are going, nobody needs to see the others go first.
                (dismissal.why != Farewell::Stopping).then_some(RoomCommand::Expel(self.id))
            }
        };
        let tell_room = async {
            if let Some((room, command)) = self.room.zip(command) {
                room.send(command).await;
            }
        };
        tokio::join!(tell_room, self.socket.end(ending));
    }
}

/// The version is read by itself first, since the rest of another version's hello may differ.
fn read_hello(text: &str) -> Result<(Nickname, Credentials), Dismissal> {
    #[derive(Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum AnyVersion {
        Hello { version: u32 },
    }

    let AnyVersion::Hello { version } =
        serde_json::from_str(text).map_err(Dismissal::misunderstood)?;
    let why = match version.cmp(&VERSION) {
        Ordering::Less => Farewell::GameTooOld,
        Ordering::Greater => Farewell::ServerTooOld,
        Ordering::Equal => match ToServer::read(text).map_err(Dismissal::misunderstood)? {
            ToServer::Hello { key: Some(key), .. } if !key.can_be_key() => {
                let (least, most) = Secret::KEY_LENGTHS.into_inner();
                let detail = format!("a key has from {least} to {most} bytes");
                return Err(Dismissal::misunderstood(detail));
            }
            ToServer::Hello {
                name, secret, key, ..
            } => return Ok((name, Credentials { secret, key })),
            _ => Farewell::Misunderstood,
        },
    };
    let detail = format!("the server speaks version {VERSION}, and the game {version}");
    Err(Dismissal::new(why, detail))
}
