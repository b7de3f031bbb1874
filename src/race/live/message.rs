//! What a game and a server say to each other, each as one JSON text.

use serde::{Deserialize, Serialize};

use super::code::{RoomCode, Secret};
use super::room::{Entrant, MemberId, RoomView};
use crate::round::{Nickname, Request, Rival};

/// Both ends must have the same one. It covers the dealer and the rules of a race too, since each
/// end works out boards and places for itself.
pub(crate) const VERSION: u32 = 1;
/// The longest message that a server reads. The largest level, as the game writes it, is a third of it.
pub(crate) const MOST_MESSAGE_BYTES: usize = 32 * 1024;
/// A server says something at least this often.
pub(crate) const HEARTBEAT_MS: u64 = 4_000;
/// How long a seat waits for a player whose connection is gone.
pub(crate) const SEAT_HELD_MS: u64 = 60_000;
/// A room closes when nobody has said anything in it for this long.
pub(crate) const IDLE_ROOM_MS: u64 = 30 * 60_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ToServer {
    /// The first message, and the only one whose `version` keeps its place in every version.
    Hello {
        version: u32,
        #[serde(default)]
        name: Nickname,
        #[serde(default)]
        secret: Option<Secret>,
        /// The player makes it up, and shows it at every visit. It opens the seat as the secret
        /// does, also to a game that has never heard that.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        key: Option<Secret>,
    },
    Rename(Nickname),
    Ready(bool),
    /// Steps on the sender's own board. `from` of them came before these, so any can be sent again.
    Play {
        race: u32,
        from: usize,
        steps: Vec<Request>,
    },
    Emote(Emote),
    Leave,

    // Only the host's count.
    /// The text of a level file.
    Level(String),
    Props(bool),
    AddRival(Rival),
    Remove(MemberId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ToGuest {
    /// `Level` and `Room` follow, and then all of the latest race, if there has been one.
    Welcome {
        code: RoomCode,
        you: MemberId,
        secret: Secret,
    },
    /// For the next race, as the text of a level file.
    Level(String),
    Room(RoomView),
    Start(RaceStart),
    /// `clock_ms` is the race's time as they are sent.
    Turns {
        clock_ms: i64,
        turns: Vec<Turn>,
    },
    /// The seats, the best first.
    Over {
        standings: Vec<usize>,
    },
    Emote {
        from: MemberId,
        emote: Emote,
    },
    Heartbeat,
    /// The last message, in every version. `detail` is English, for a log.
    Bye {
        why: Farewell,
        detail: String,
    },
}

/// A race, and what has happened in it so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RaceStart {
    /// Counts the room's races.
    pub race: u32,
    pub level: String,
    pub seed: u64,
    pub props: bool,
    pub seats: Vec<(MemberId, Entrant)>,
    /// Below zero during the count.
    pub clock_ms: i64,
    pub turns: Vec<Turn>,
}

/// A step that the server has checked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub seat: usize,
    pub at_ms: u64,
    pub step: Request,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Emote {
    Hello,
    GoodLuck,
    Wow,
    Oops,
    WellPlayed,
    Again,
}

impl Emote {
    pub const ALL: [Self; 6] = [
        Self::Hello,
        Self::GoodLuck,
        Self::Wow,
        Self::Oops,
        Self::WellPlayed,
        Self::Again,
    ];
}

/// Why a player is not, or no longer, in a room.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Farewell {
    UnknownRoom,
    RoomFull,
    GameTooOld,
    ServerTooOld,
    /// By the host.
    Removed,
    /// Another connection has shown this seat's secret.
    Replaced,
    /// The server, or this address, has all the rooms or connections that it may.
    Busy,
    TooManyWrongCodes,
    Idle,
    Stopping,
    /// The game's own verdict, when it has never had an answer.
    Unreachable,
    /// The game's own verdict, when the answers have stopped for longer than a silent room lasts.
    Lost,
    /// A message was unreadable, too long, against the rules, or one too many.
    #[serde(other)]
    Misunderstood,
}

impl Farewell {
    /// Whether there is no point in trying the same room again.
    pub fn is_final(self) -> bool {
        matches!(
            self,
            Self::UnknownRoom | Self::Removed | Self::Idle | Self::Stopping
        )
    }
}

impl ToServer {
    pub fn read(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a message has only what JSON can hold")
    }
}

impl ToGuest {
    pub fn read(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a message has only what JSON can hold")
    }
}
