//! Who is in a room, who has been, and which of them is its host.

use super::mail::{ConnectionId, Credentials};
use super::occupant::{Occupant, Presence};
use crate::race::live::{Entrant, Member, MemberId, Person, RoomView};
use crate::round::{Nickname, Rival};

/// A room remembers so many of the people who have gone. Those who were removed are kept longest.
const MOST_FORMER: usize = 64;

#[derive(Default)]
pub(super) struct Members {
    /// In the order in which they came.
    occupants: Vec<Occupant>,
    /// In the order in which they went.
    former: Vec<(Occupant, Departure)>,
    host: Option<MemberId>,
    /// The room's maker, or whoever took over when the maker chose to leave. Any other host only
    /// stands in until this one is back.
    owner: Option<MemberId>,
    ids_used: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Departure {
    /// The connection stayed away for longer than a seat is held.
    Lapsed,
    Left,
    /// By the host, and for good.
    Removed,
    /// For breaking a rule or a limit. The person may come again, as somebody new.
    Expelled,
}

impl Members {
    pub fn host(&self) -> Option<MemberId> {
        self.host
    }

    /// Whether the host, if there is one, only stands in for somebody who may come back.
    pub fn awaits_owner(&self) -> bool {
        self.owner.is_some_and(|it| !self.contains(it))
    }

    pub fn people(&self) -> impl Iterator<Item = &Occupant> {
        self.occupants.iter().filter(|it| it.is_person())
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

    /// The person whom these credentials fit, with the departure of one who has gone.
    pub fn recognise(&self, shown: &Credentials) -> Option<(MemberId, Option<Departure>)> {
        let present = self.people().map(|it| (it, None));
        let former = (self.former.iter()).map(|(it, departure)| (it, Some(*departure)));
        let mut known = present.chain(former);
        let (person, departure) = known.find(|(it, _)| it.credentials.are_met_by(shown))?;
        Some((person.id, departure))
    }

    pub fn connection_of(&self, id: MemberId) -> Option<ConnectionId> {
        self.people().find(|it| it.id == id)?.connection()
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
        self.occupants.iter().map(Occupant::view).collect()
    }

    /// `None` if every seat has a person.
    pub fn add_person(
        &mut self,
        name: Nickname,
        credentials: Credentials,
        connection: ConnectionId,
    ) -> Option<MemberId> {
        let look = self.make_way(None)?;
        let entrant = Entrant::Person(Person { name, look });
        let id = self.add(entrant, Presence::Connected(connection), credentials);
        self.host.get_or_insert(id);
        self.owner.get_or_insert(id);
        Some(id)
    }

    /// Gives a person who has gone the same id and tally again. `None` if every seat has a person.
    pub fn take_back(&mut self, id: MemberId, name: Nickname) -> Option<()> {
        let index = self.former.iter().position(|(it, _)| it.id == id)?;
        let look = self.make_way(self.former[index].0.look())?;
        self.occupants.push(Occupant {
            entrant: Entrant::Person(Person { name, look }),
            is_ready: false,
            ..self.former.remove(index).0
        });
        if self.host.is_none() || *self.owner.get_or_insert(id) == id {
            self.host = Some(id);
        }
        Some(())
    }

    /// It does nothing if the room is full or has this rival.
    pub fn add_rival(&mut self, rival: Rival) {
        let entrant = Entrant::Computer(rival);
        let is_new = self.occupants.iter().all(|it| it.entrant != entrant);
        if is_new && self.occupants.len() < RoomView::SEATS {
            self.add(entrant, Presence::Computer, Credentials::default());
        }
    }

    /// Gives the presence that the member had, or `None` if there is no such member.
    pub fn remove(&mut self, id: MemberId, departure: Departure) -> Option<Presence> {
        let index = self.occupants.iter().position(|it| it.id == id)?;
        let mut removed = self.occupants.remove(index);
        if self.host == Some(id) {
            let heir = self.people().min_by_key(|it| it.connection().is_none());
            self.host = heir.map(|it| it.id);
        }
        if self.owner == Some(id) && departure != Departure::Lapsed {
            self.owner = self.host;
        }
        let presence = removed.presence;
        if removed.is_person() && departure != Departure::Expelled {
            removed.presence = Presence::Away { since_ms: 0 };
            self.remember(removed, departure);
        }
        Some(presence)
    }

    pub fn clear_readiness(&mut self) {
        for occupant in &mut self.occupants {
            occupant.is_ready = !occupant.is_person();
        }
    }

    fn remember(&mut self, person: Occupant, departure: Departure) {
        if self.former.len() == MOST_FORMER {
            let mut departures = self.former.iter().map(|it| it.1);
            let oldest = departures.position(|it| it != Departure::Removed);
            self.former.remove(oldest.unwrap_or(0));
        }
        self.former.push((person, departure));
    }

    /// Frees a seat, if need be that of the latest computer, and gives a look that nobody has.
    fn make_way(&mut self, wanted_look: Option<u8>) -> Option<u8> {
        if self.occupants.len() == RoomView::SEATS {
            let computer = self.occupants.iter().rposition(|it| !it.is_person())?;
            self.occupants.remove(computer);
        }
        let is_free = |look: &u8| self.people().all(|it| it.look() != Some(*look));
        wanted_look.into_iter().chain(0..=u8::MAX).find(is_free)
    }

    fn add(&mut self, entrant: Entrant, presence: Presence, credentials: Credentials) -> MemberId {
        self.ids_used += 1;
        let id = MemberId(self.ids_used);
        self.occupants.push(Occupant {
            id,
            entrant,
            is_ready: presence == Presence::Computer,
            wins: 0,
            presence,
            credentials,
        });
        id
    }
}
