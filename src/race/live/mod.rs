//! Races between people, through a server: the messages, and both ends' share of the race.
//!
//! The server's [`Race`](super::Race) checks each step, a [`Request`](crate::round::Request), stamps it, and lists
//! it as a [`Turn`]. Each player's game follows that list in a race of its own, so all of them come
//! to the same props and places. `docs/rooms.md` describes the messages.

mod code;
mod followed;
mod guest;
mod hosted;
mod invitation;
mod message;
mod room;
mod seating;

pub(crate) use code::{RoomCode, Secret};
pub(crate) use guest::{Guest, News};
pub(crate) use invitation::{BadInvitation, Invitation, ServerAddress};
pub(crate) use message::{
    Emote, Farewell, HEARTBEAT_MS, IDLE_ROOM_MS, MOST_MESSAGE_BYTES, RaceStart, SEAT_HELD_MS,
    ToGuest, ToServer, Turn, VERSION,
};
pub(crate) use room::{Entrant, Member, MemberId, Person, RoomView};
pub(crate) use seating::{Seating, UndealtRace};
