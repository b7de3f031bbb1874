//! What goes into a room, and what comes out.

use crate::race::live::{Farewell, Secret, ToGuest, ToServer};
use crate::round::Nickname;

/// A cause may quote what the client sent, which can be long.
const MOST_DETAIL_CHARS: usize = 400;

/// Never used twice in one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::server) struct ConnectionId(pub u64);

pub(in crate::server) enum Command {
    Join {
        connection: ConnectionId,
        name: Nickname,
        secret: Option<Secret>,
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
pub(in crate::server) struct Letter {
    pub to: Vec<ConnectionId>,
    pub message: ToGuest,
}

/// Why a connection is sent away.
#[derive(Clone, Debug)]
pub(in crate::server) struct Refusal {
    pub why: Farewell,
    pub detail: String,
}

impl Refusal {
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

    /// It must read the same whether or not the room exists.
    pub fn too_many_wrong_codes() -> Self {
        let detail = "this address has tried too many wrong codes";
        Self::new(Farewell::TooManyWrongCodes, detail)
    }
}

impl From<Refusal> for ToGuest {
    fn from(Refusal { why, detail }: Refusal) -> Self {
        Self::Bye { why, detail }
    }
}
