//! Who is in a room, and which of them is its host.

use super::mail::ConnectionId;
use crate::race::live::{Entrant, Member, MemberId, Person, RoomView, Secret};
use crate::round::{Nickname, Rival};

#[derive(Default)]
pub(super) struct Members {
    /// In the order in which they came.
    occupants: Vec<Occupant>,
    host: Option<MemberId>,
    ids_used: u32,
}

pub(super) struct Occupant {
    pub id: MemberId,
    pub entrant: Entrant,
    pub is_ready: bool,
    pub wins: u32,
    pub presence: Presence,
    /// `None` for a computer.
    secret: Option<Secret>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Presence {
    Computer,
    Connected(ConnectionId),
    Away { since_ms: u64 },
}

impl Occupant {
    pub fn connection(&self) -> Option<ConnectionId> {
        match self.presence {
            Presence::Connected(connection) => Some(connection),
            Presence::Computer | Presence::Away { .. } => None,
        }
    }

    fn away_since_ms(&self) -> Option<u64> {
        match self.presence {
            Presence::Away { since_ms } => Some(since_ms),
            Presence::Computer | Presence::Connected(_) => None,
        }
    }

    fn is_person(&self) -> bool {
        self.presence != Presence::Computer
    }

    fn has_look(&self, look: u8) -> bool {
        matches!(&self.entrant, Entrant::Person(person) if person.look == look)
    }
}

impl Members {
    pub fn host(&self) -> Option<MemberId> {
        self.host
    }

    pub fn has_people(&self) -> bool {
        self.people().next().is_some()
    }

    pub fn contains(&self, id: MemberId) -> bool {
        self.occupants.iter().any(|it| it.id == id)
    }

    pub fn get_mut(&mut self, id: MemberId) -> Option<&mut Occupant> {
        self.occupants.iter_mut().find(|it| it.id == id)
    }

    pub fn on(&mut self, connection: ConnectionId) -> Option<&mut Occupant> {
        (self.occupants.iter_mut()).find(|it| it.connection() == Some(connection))
    }

    pub fn with_secret(&mut self, secret: &Secret) -> Option<&mut Occupant> {
        (self.occupants.iter_mut()).find(|it| it.secret.as_ref() == Some(secret))
    }

    pub fn connections(&self) -> Vec<ConnectionId> {
        self.people().filter_map(Occupant::connection).collect()
    }

    /// Since when, and who.
    pub fn longest_away(&self) -> Option<(u64, MemberId)> {
        let away = (self.people()).filter_map(|it| Some((it.away_since_ms()?, it.id)));
        away.min_by_key(|&(since_ms, _)| since_ms)
    }

    pub fn view(&self) -> Vec<Member> {
        let member = |it: &Occupant| Member {
            id: it.id,
            entrant: it.entrant.clone(),
            is_ready: it.is_ready,
            is_away: it.away_since_ms().is_some(),
            wins: it.wins,
        };
        self.occupants.iter().map(member).collect()
    }

    /// In a full room the latest computer gives way. `None` if there is none.
    pub fn add_person(
        &mut self,
        name: Nickname,
        secret: Secret,
        connection: ConnectionId,
    ) -> Option<MemberId> {
        if self.occupants.len() == RoomView::SEATS {
            let computer = self.occupants.iter().rposition(|it| !it.is_person())?;
            self.occupants.remove(computer);
        }
        let look = (0..=u8::MAX).find(|&look| !self.people().any(|it| it.has_look(look)))?;
        let entrant = Entrant::Person(Person { name, look });
        let id = self.add(entrant, Presence::Connected(connection), Some(secret));
        self.host.get_or_insert(id);
        Some(id)
    }

    /// It does nothing if the room is full or has this rival.
    pub fn add_rival(&mut self, rival: Rival) {
        let entrant = Entrant::Computer(rival);
        let is_new = self.occupants.iter().all(|it| it.entrant != entrant);
        if is_new && self.occupants.len() < RoomView::SEATS {
            self.add(entrant, Presence::Computer, None);
        }
    }

    pub fn remove(&mut self, id: MemberId) -> Option<Occupant> {
        let index = self.occupants.iter().position(|it| it.id == id)?;
        let removed = self.occupants.remove(index);
        if self.host == Some(id) {
            let heir = self.people().min_by_key(|it| it.connection().is_none());
            self.host = heir.map(|it| it.id);
        }
        Some(removed)
    }

    pub fn clear_readiness(&mut self) {
        for occupant in &mut self.occupants {
            occupant.is_ready = !occupant.is_person();
        }
    }

    fn add(&mut self, entrant: Entrant, presence: Presence, secret: Option<Secret>) -> MemberId {
        self.ids_used += 1;
        let id = MemberId(self.ids_used);
        self.occupants.push(Occupant {
            id,
            entrant,
            is_ready: presence == Presence::Computer,
            wins: 0,
            presence,
            secret,
        });
        id
    }

    fn people(&self) -> impl Iterator<Item = &Occupant> {
        self.occupants.iter().filter(|it| it.is_person())
    }
}
