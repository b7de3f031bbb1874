//! One member of a room, as only the server knows it.

use super::mail::{ConnectionId, Credentials};
use crate::race::live::{Entrant, Member, MemberId};

pub(super) struct Occupant {
    pub id: MemberId,
    pub entrant: Entrant,
    pub is_ready: bool,
    pub wins: u32,
    pub presence: Presence,
    /// A computer's are empty.
    pub credentials: Credentials,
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

    pub fn away_since_ms(&self) -> Option<u64> {
        match self.presence {
            Presence::Away { since_ms } => Some(since_ms),
            Presence::Computer | Presence::Connected(_) => None,
        }
    }

    pub fn is_person(&self) -> bool {
        self.presence != Presence::Computer
    }

    /// `None` for a computer.
    pub fn look(&self) -> Option<u8> {
        match &self.entrant {
            Entrant::Person(person) => Some(person.look),
            Entrant::Computer(_) => None,
        }
    }

    pub fn view(&self) -> Member {
        Member {
            id: self.id,
            entrant: self.entrant.clone(),
            is_ready: self.is_ready,
            is_away: self.away_since_ms().is_some(),
            wins: self.wins,
        }
    }
}
