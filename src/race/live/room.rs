//! A room, as everybody in it sees it.

use serde::{Deserialize, Serialize};

use crate::round::{Lineup, Nickname, Rival};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomView {
    /// In the order in which they came.
    pub members: Vec<Member>,
    /// `None` while no person is in the room.
    pub host: Option<MemberId>,
    pub props: bool,
    /// Whether a race is being counted in or run.
    pub is_racing: bool,
    /// While the next race is set to start without those who are not ready: how long they have left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starts_in_ms: Option<u32>,
}

/// No two people or computers of one room ever have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct MemberId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub id: MemberId,
    pub entrant: Entrant,
    /// A computer always is.
    pub is_ready: bool,
    /// Its connection is gone, and its seat is being held.
    pub is_away: bool,
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Entrant {
    Person(Person),
    Computer(Rival),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    pub name: Nickname,
    /// Which portrait stands for this person: below [`RoomView::SEATS`], and nobody else's in the room.
    pub look: u8,
}

impl RoomView {
    pub const SEATS: usize = Lineup::MOST_RIVALS + 1;

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|it| it.id == id)
    }

    /// Those whom the next race waits for.
    pub fn awaited(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|it| !it.is_ready && !it.is_away)
    }
}
