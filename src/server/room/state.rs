//! A room, and how it moves through time.

use super::choices::ChosenLevel;
use super::heat::Heat;
use super::mail::{Command, ConnectionId, Letter, Refusal};
use super::members::Members;
use crate::race::live::{Farewell, RoomCode, RoomView, ToGuest};
use crate::server::limits::Limits;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::server) enum Lifetime {
    WhileUsed,
    /// Its code stays good for as long as the server runs.
    Standing,
}

/// The source of seeds and secrets.
type Random = Box<dyn FnMut() -> u64 + Send>;

pub(in crate::server) struct Room {
    pub(super) code: RoomCode,
    pub(super) limits: Limits,
    pub(super) random: Random,
    pub(super) members: Members,
    /// These two are for the next race.
    pub(super) level: ChosenLevel,
    pub(super) has_props: bool,
    /// The latest race, which may be over.
    pub(super) heat: Option<Heat>,
    /// From the room's opening.
    pub(super) now_ms: u64,
    pub(super) last_heard_ms: u64,
    /// When a room without people closes.
    pub(super) vacant_until_ms: u64,
    lifetime: Lifetime,
    is_closed: bool,
    shown: RoomView,
    letters: Vec<Letter>,
}

impl Room {
    pub fn new(code: RoomCode, lifetime: Lifetime, limits: Limits, random: Random) -> Self {
        Self {
            code,
            limits,
            random,
            members: Members::default(),
            level: ChosenLevel::default(),
            has_props: true,
            heat: None,
            now_ms: 0,
            last_heard_ms: 0,
            vacant_until_ms: limits.vacant_room_ms,
            lifetime,
            is_closed: false,
            shown: RoomView::default(),
            letters: Vec::new(),
        }
    }

    /// Does all that is due by `now_ms`, and then the command.
    pub fn step(&mut self, now_ms: u64, command: Command) -> Vec<Letter> {
        self.now_ms = self.now_ms.max(now_ms);
        self.settle();
        match command {
            Command::Join { connection, .. } if self.is_closed => {
                self.tell(connection, Refusal::unknown_room().into());
            }
            Command::Join {
                connection,
                name,
                secret,
                may_be_new,
            } => self.join(connection, name, secret, may_be_new),
            Command::Hear(connection, message) => self.hear(connection, message),
            Command::Lose(connection) => self.hold_seat(connection),
            Command::Expel(connection) => self.expel(connection),
            Command::Wake => {}
            Command::Close => self.close(),
        }
        self.settle();
        std::mem::take(&mut self.letters)
    }

    /// When it next needs a step, if no command comes first.
    pub fn due_ms(&self) -> Option<u64> {
        let race = self.heat.as_ref().and_then(Heat::due_ms);
        let seat = self.next_seat_given_up().map(|(at_ms, _)| at_ms);
        let times = [race, seat, self.closes_ms()].into_iter().flatten();
        times.min().filter(|_| !self.is_closed)
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Whether it has no person, not even one whose seat is being held.
    pub fn is_vacant(&self) -> bool {
        !self.members.has_people()
    }

    pub(super) fn view(&self) -> RoomView {
        RoomView {
            members: self.members.view(),
            host: self.members.host(),
            props: self.has_props,
            is_racing: self.heat.as_ref().is_some_and(Heat::is_on),
        }
    }

    pub(super) fn tell(&mut self, connection: ConnectionId, message: ToGuest) {
        let to = vec![connection];
        self.letters.push(Letter { to, message });
    }

    pub(super) fn tell_all(&mut self, message: ToGuest) {
        let to = self.members.connections();
        self.letters.push(Letter { to, message });
    }

    pub(super) fn show(&mut self) {
        self.shown = self.view();
        self.tell_all(ToGuest::Room(self.shown.clone()));
    }

    pub(super) fn show_changes(&mut self) {
        if self.shown != self.view() {
            self.show();
        }
    }

    /// Draws the consequences of the time and of the last command.
    fn settle(&mut self) {
        if self.is_closed {
            return;
        }
        self.give_up_seats();
        if self.closes_ms().is_some_and(|at_ms| at_ms <= self.now_ms) {
            return self.close();
        }
        self.run_race();
        self.start_race_if_ready();
        self.show_changes();
    }

    fn closes_ms(&self) -> Option<u64> {
        (self.lifetime == Lifetime::WhileUsed).then(|| match self.is_vacant() {
            true => self.vacant_until_ms,
            false => self.last_heard_ms + self.limits.idle_room_ms,
        })
    }

    fn close(&mut self) {
        self.tell_all(Refusal::new(Farewell::Idle, "the room has been idle for too long").into());
        self.members = Members::default();
        self.is_closed = true;
    }
}
