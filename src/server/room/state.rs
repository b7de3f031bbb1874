//! A room, and how it moves through time.

use super::chosen_level::ChosenLevel;
use super::mail::{ConnectionId, Dismissal, Mail, RoomCommand};
use super::members::Members;
use super::next_start::NextStart;
use super::race::RoomRace;
use crate::race::live::{Farewell, RoomCode, RoomView, ToGuest};
use crate::server::limits::Limits;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::server) enum Lifetime {
    WhileUsed,
    /// Its code stays good for as long as the server runs.
    Standing,
}

/// The source of seeds and secrets.
type RandomSource = Box<dyn FnMut() -> u64 + Send>;

pub(in crate::server) struct HostedRoom {
    pub(super) code: RoomCode,
    pub(super) limits: Limits,
    pub(super) random: RandomSource,
    pub(super) members: Members,
    /// These two are for the next race.
    pub(super) level: ChosenLevel,
    pub(super) has_props: bool,
    /// The latest race, which may be over.
    pub(super) race: Option<RoomRace>,
    pub(super) next_start: NextStart,
    /// From the room's opening.
    pub(super) now_ms: u64,
    pub(super) last_heard_ms: u64,
    /// A room without people closes then, or at once if that has passed.
    pub(super) vacant_until_ms: u64,
    lifetime: Lifetime,
    is_closed: bool,
    /// What everybody was last told, and when that had the next race start.
    shown: (RoomView, Option<u64>),
    mail: Vec<Mail>,
}

impl HostedRoom {
    pub fn new(code: RoomCode, lifetime: Lifetime, limits: Limits, random: RandomSource) -> Self {
        Self {
            code,
            limits,
            random,
            members: Members::default(),
            level: ChosenLevel::default(),
            has_props: true,
            race: None,
            next_start: NextStart::default(),
            now_ms: 0,
            last_heard_ms: 0,
            vacant_until_ms: limits.vacant_room_ms,
            lifetime,
            is_closed: false,
            shown: Default::default(),
            mail: Vec::new(),
        }
    }

    /// Does all that is due by `now_ms`, and then the command.
    pub fn step(&mut self, now_ms: u64, command: RoomCommand) -> Vec<Mail> {
        self.now_ms = self.now_ms.max(now_ms);
        self.settle();
        match command {
            RoomCommand::Join { connection, .. } if self.is_closed => {
                self.tell(connection, Dismissal::unknown_room().into());
            }
            RoomCommand::Join {
                connection,
                name,
                shown,
                may_be_new,
            } => self.join(connection, name, shown, may_be_new),
            RoomCommand::Hear(connection, message) => self.hear(connection, message),
            RoomCommand::Lose(connection) => self.hold_seat(connection),
            RoomCommand::Expel(connection) => self.expel(connection, None),
            RoomCommand::Wake => {}
            RoomCommand::Close => self.close(),
        }
        self.settle();
        std::mem::take(&mut self.mail)
    }

    /// When it next needs a step, if no command comes first.
    pub fn due_ms(&self) -> Option<u64> {
        let race = self.race.as_ref().and_then(RoomRace::due_ms);
        let seat = self.next_seat_given_up().map(|(at_ms, _)| at_ms);
        let times = [race, seat, self.next_start.due_ms(), self.closes_ms()]
            .into_iter()
            .flatten();
        times.min().filter(|_| !self.is_closed)
    }

    pub fn code(&self) -> &RoomCode {
        &self.code
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Whether it has no person, not even one whose seat is being held.
    pub fn is_vacant(&self) -> bool {
        self.members.people().next().is_none()
    }

    pub(super) fn view(&self) -> RoomView {
        RoomView {
            members: self.members.view(),
            host: self.members.host(),
            props: self.has_props,
            is_racing: self.race.as_ref().is_some_and(RoomRace::is_on),
            starts_in_ms: None,
        }
    }

    pub(super) fn tell(&mut self, connection: ConnectionId, message: ToGuest) {
        let to = vec![connection];
        self.mail.push(Mail { to, message });
    }

    pub(super) fn tell_all(&mut self, message: ToGuest) {
        let to = self.members.connections();
        self.mail.push(Mail { to, message });
    }

    pub(super) fn show(&mut self) {
        self.shown = (self.view(), self.next_start.at_ms);
        let left_ms = (self.next_start.at_ms).and_then(|it| it.checked_sub(self.now_ms + 1));
        self.tell_all(ToGuest::Room(RoomView {
            starts_in_ms: left_ms.map(|it| it as u32 + 1),
            ..self.view()
        }));
    }

    pub(super) fn show_changes(&mut self) {
        if self.shown != (self.view(), self.next_start.at_ms) {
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
        self.start_race_if_due();
        self.show_changes();
    }

    fn closes_ms(&self) -> Option<u64> {
        (self.lifetime == Lifetime::WhileUsed).then(|| match self.is_vacant() {
            true => self.vacant_until_ms,
            false => self.last_heard_ms + self.limits.idle_room_ms,
        })
    }

    fn close(&mut self) {
        self.tell_all(Dismissal::new(Farewell::Idle, "the room has been idle for too long").into());
        self.members = Members::default();
        self.is_closed = true;
    }
}
