//! Gives a [`HostedRoom`] its clock and its connections.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout_at};
use tracing::{Instrument, Span, error, info, info_span};

use super::rate::{Bucket, Rate};
use super::room::{ConnectionId, HostedRoom, Mail, RoomCommand};
use super::workers::Workers;
use crate::race::live::ToGuest;

/// When so many commands are waiting, the room's connections stop reading.
const WAITING_COMMANDS: usize = 64;

/// The messages for one connection, which ends when this is dropped.
pub(super) type Outbox = mpsc::Sender<Utf8Bytes>;

#[derive(Clone)]
pub(super) struct RoomHandle(mpsc::Sender<Delivery>);

struct Delivery {
    command: RoomCommand,
    /// It comes with a connection's first command.
    outbox: Option<(ConnectionId, Outbox)>,
}

impl RoomHandle {
    /// Like [`send`](Self::send), and says where the answers to this connection go from now on.
    pub async fn connect(&self, id: ConnectionId, outbox: Outbox, command: RoomCommand) -> bool {
        let outbox = Some((id, outbox));
        self.0.send(Delivery { command, outbox }).await.is_ok()
    }

    /// A room that has closed has told its connections so, and needs to hear no more.
    pub async fn send(&self, command: RoomCommand) {
        let outbox = None;
        let _ = self.0.send(Delivery { command, outbox }).await;
    }

    /// False if the room is too busy to be asked.
    pub fn try_close(&self) -> bool {
        let (command, outbox) = (RoomCommand::Close, None);
        self.0.try_send(Delivery { command, outbox }).is_ok()
    }
}

/// `note_vacancy` hears whenever the room loses its last person or gets a first. It is dropped when
/// the room has closed.
pub(super) fn spawn(
    room: HostedRoom,
    note_vacancy: impl Fn(bool) + Send + 'static,
    workers: Arc<Workers>,
    work_ms: Rate,
) -> RoomHandle {
    let (sender, inbox) = mpsc::channel(WAITING_COMMANDS);
    let span = info_span!(parent: None, "room", code = %room.code());
    tokio::spawn(run(Box::new(room), inbox, note_vacancy, workers, work_ms).instrument(span));
    RoomHandle(sender)
}

async fn run(
    mut room: Box<HostedRoom>,
    mut inbox: mpsc::Receiver<Delivery>,
    note_vacancy: impl Fn(bool),
    workers: Arc<Workers>,
    work_ms: Rate,
) {
    info!("opened");
    let opened = Instant::now();
    let mut work = Bucket::full(work_ms, opened);
    let mut outboxes = Outboxes::default();
    let mut was_vacant = false;
    loop {
        let due = room.due_ms().map(|ms| opened + Duration::from_millis(ms));
        let delivery = match due {
            Some(due) => timeout_at(due.into(), inbox.recv()).await.ok(),
            None => Some(inbox.recv().await),
        };
        let command = match delivery {
            Some(Some(delivery)) => outboxes.receive(delivery),
            Some(None) => break,
            None => RoomCommand::Wake,
        };
        let Some(step) = step(&workers, room, opened, command).await else {
            return error!("closed by a fault");
        };
        room = step.room;
        if room.is_vacant() != was_vacant {
            was_vacant = room.is_vacant();
            note_vacancy(was_vacant);
        }
        // Those who are already at the door still get their answer.
        if room.is_closed() {
            inbox.close();
        }
        outboxes.send(step.mail);
        // A room that keeps the processor busy rests, which slows nobody but its own players.
        let debt = work.overdraw(step.took.as_millis() as u32, Instant::now());
        if !debt.is_zero() {
            sleep(debt).await;
        }
    }
    info!("closed");
}

struct StepResult {
    room: Box<HostedRoom>,
    mail: Vec<MailText>,
    took: Duration,
}

/// A message as text, which all who get it share.
struct MailText {
    to: Vec<ConnectionId>,
    text: Utf8Bytes,
    is_last: bool,
}

/// Checking a level or reshuffling can take a second, so no step runs on the threads that serve
/// the sockets. `None` if it panics.
async fn step(
    workers: &Workers,
    mut room: Box<HostedRoom>,
    opened: Instant,
    command: RoomCommand,
) -> Option<StepResult> {
    let span = Span::current();
    let step = workers.run(move || {
        let began = Instant::now();
        let now_ms = (began - opened).as_millis() as u64;
        let mail = span.in_scope(|| room.step(now_ms, command));
        let write = |Mail { to, message }| MailText {
            to,
            is_last: matches!(message, ToGuest::Bye { .. }),
            text: message.write().into(),
        };
        StepResult {
            room,
            mail: mail.into_iter().map(write).collect(),
            took: began.elapsed(),
        }
    });
    step.await
}

#[derive(Default)]
struct Outboxes(HashMap<ConnectionId, Outbox>);

impl Outboxes {
    fn receive(&mut self, delivery: Delivery) -> RoomCommand {
        self.0.extend(delivery.outbox);
        if let RoomCommand::Lose(id) | RoomCommand::Expel(id) = &delivery.command {
            self.0.remove(id);
        }
        delivery.command
    }

    /// It never waits: a connection that has fallen too far behind is let go.
    fn send(&mut self, mail: Vec<MailText>) {
        for item in mail {
            for id in &item.to {
                let outbox = self.0.get(id);
                let is_sent = outbox.is_some_and(|it| it.try_send(item.text.clone()).is_ok());
                if item.is_last || !is_sent {
                    self.0.remove(id);
                }
            }
        }
    }
}
