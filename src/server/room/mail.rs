//! What goes into a room, and what comes out.

use crate::race::live::{Farewell, Secret, ToGuest, ToServer};
use crate::round::Nickname;

/// A cause may quote what the client sent, which can be long.
const MOST_DETAIL_CHARS: usize = 400;

/// A later connection has a higher one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub(in crate::server) struct ConnectionId(pub u64);

/// What opens a seat. Either part is enough.
#[derive(Default)]
pub(in crate::server) struct Credentials {
    /// The room draws it.
    pub secret: Option<Secret>,
    /// The player makes it up.
    pub key: Option<Secret>,
}

impl Credentials {
    pub(super) fn are_met_by(&self, shown: &Self) -> bool {
        let fits = |own: &Option<Secret>, shown| own.is_some() && own == shown;
        fits(&self.secret, &shown.secret) || fits(&self.key, &shown.key)
    }
}

pub(in crate::server) enum RoomCommand {
    Join {
        connection: ConnectionId,
        name: Nickname,
        shown: Credentials,
        /// False for an address that has tried too many wrong codes.
        may_be_new: bool,
    },
    Hear(ConnectionId, ToServer),
    /// The connection is gone, but its member may come back.
    Lose(ConnectionId),
    /// The connection has broken a limit, and has been told so.
    Expel(ConnectionId),
    /// Nothing has happened but the passing of time.
    Wake,
    Close,
}

/// A `Bye` is the last that its connections get.
pub(in crate::server) struct Mail {
    pub to: Vec<ConnectionId>,
    pub message: ToGuest,
}

/// Why a connection is sent away.
#[derive(Clone, Debug)]
pub(in crate::server) struct Dismissal {
    pub why: Farewell,
    pub detail: String,
}

impl Dismissal {
    pub fn new(why: Farewell, detail: impl ToString) -> Self {
        let detail = detail.to_string().chars().take(MOST_DETAIL_CHARS).collect();
        Self { why, detail }
    }

    pub fn misunderstood(cause: impl ToString) -> Self {
        Self::new(Farewell::Misunderstood, cause)
    }

    pub fn unknown_room() -> Self {
        Self::new(Farewell::UnknownRoom, "no room has this code")
    }

    pub fn room_full() -> Self {
        Self::new(Farewell::RoomFull, "every seat has a person")
    }

    pub fn replaced() -> Self {
        Self::new(Farewell::Replaced, "another connection has taken this seat")
    }

    pub fn removed() -> Self {
        Self::new(Farewell::Removed, "removed by the host")
    }

    /// It must read the same whether or not the room exists.
    pub fn too_many_wrong_codes() -> Self {
        let detail = "this address has tried too many wrong codes";
        Self::new(Farewell::TooManyWrongCodes, detail)
    }
}

impl From<Dismissal> for ToGuest {
    fn from(Dismissal { why, detail }: Dismissal) -> Self {
        Self::Bye { why, detail }
    }
}
