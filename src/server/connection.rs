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
use super::room::{Command, ConnectionId, Refusal};
use super::room_task::RoomHandle;
use super::socket::{Ending, Socket};
use super::state::Server;
use crate::race::live::{Farewell, RoomCode, Secret, ToServer, VERSION};
use crate::round::Nickname;

pub(super) enum Destination {
    NewRoom,
    /// `None` if what was asked for is not even a code.
    Room(Option<RoomCode>),
    /// The connection is past a limit, and is only to be told so.
    Nowhere,
}

struct Connection<'a> {
    id: ConnectionId,
    server: &'a Server,
    address: Address,
    socket: Socket,
    /// `None` until it has asked to join.
    room: Option<RoomHandle>,
}

pub(super) async fn serve(server: &Server, socket: Socket, address: Address, to: Destination) {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    let mut connection = Connection {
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
            Refusal::new(Farewell::Stopping, "the server is stopping").into()
        }
    };
    connection.end(ending).await;
}

impl Connection<'_> {
    async fn visit(&mut self, to: Destination) -> Result<Infallible, Ending> {
        let limits = &self.server.settings.limits;
        let hello = timeout(limits.hello_timeout, self.first_text()).await;
        let hello = hello.map_err(|_| Refusal::misunderstood("no hello"))??;
        let (name, secret) = read_hello(&hello)?;
        let (room, may_be_new) = self.find_room(to)?;
        let (outbox, outgoing) = mpsc::channel(limits.outgoing_messages);
        let join = Command::Join {
            connection: self.id,
            name,
            secret,
            may_be_new,
        };
        if !room.connect(self.id, outbox, join).await {
            return Err(Refusal::unknown_room().into());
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
    fn find_room(&self, to: Destination) -> Result<(RoomHandle, bool), Refusal> {
        let Server { rooms, ledger, .. } = self.server;
        let busy = |detail| Refusal::new(Farewell::Busy, detail);
        match to {
            Destination::Nowhere => Err(busy("too many connections")),
            Destination::NewRoom => {
                let room = rooms.open(self.address);
                Ok((room.ok_or_else(|| busy("too many rooms"))?, true))
            }
            Destination::Room(code) => {
                let room = code.and_then(|it| rooms.find(&it));
                let may_try = ledger.may_try_code(self.address, room.is_some(), Instant::now());
                match room {
                    Some(room) => Ok((room, may_try)),
                    None if may_try => Err(Refusal::unknown_room()),
                    None => Err(Refusal::too_many_wrong_codes()),
                }
            }
        }
    }

    async fn converse(
        &mut self,
        room: &RoomHandle,
        mut outgoing: mpsc::Receiver<Utf8Bytes>,
    ) -> Result<Infallible, Ending> {
        let limits = &self.server.settings.limits;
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
        let message = ToServer::read(text).map_err(Refusal::misunderstood)?;
        match message {
            ToServer::Emote(_) if !emotes.take(1, Instant::now()) => return Ok(()),
            ToServer::Level(_) => {
                let cost = self.server.settings.limits.level_cost;
                self.socket.charge(cost.saturating_sub(1))?;
            }
            _ => {}
        }
        let is_leaving = message == ToServer::Leave;
        room.send(Command::Hear(self.id, message)).await;
        if is_leaving {
            Err(Ending::Finished)
        } else {
            Ok(())
        }
    }

    async fn end(self, ending: Ending) {
        let command = match &ending {
            Ending::Lost | Ending::Finished => Some(Command::Lose(self.id)),
            Ending::Refused(refusal) => {
                debug!(address = ?self.address, ?refusal, "sent away");
                // When all are going, nobody needs to see the others go first.
                (refusal.why != Farewell::Stopping).then_some(Command::Expel(self.id))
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
fn read_hello(text: &str) -> Result<(Nickname, Option<Secret>), Refusal> {
    #[derive(Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum AnyVersion {
        Hello { version: u32 },
    }

    let AnyVersion::Hello { version } =
        serde_json::from_str(text).map_err(Refusal::misunderstood)?;
    let why = match version.cmp(&VERSION) {
        Ordering::Less => Farewell::GameTooOld,
        Ordering::Greater => Farewell::ServerTooOld,
        Ordering::Equal => match ToServer::read(text).map_err(Refusal::misunderstood)? {
            ToServer::Hello { name, secret, .. } => return Ok((name, secret)),
            _ => Farewell::Misunderstood,
        },
    };
    let detail = format!("the server speaks version {VERSION}, and the game {version}");
    Err(Refusal::new(why, detail))
}
