//! Being in a room with other people. The room is an entity, which is there for as long as the
//! player is in it or on the way in.

mod attempts;
mod backlog;
pub mod connection;
pub mod live_race;

use bevy::prelude::*;

use crate::{
    level::Level,
    race::live::{Emote, Farewell, Member, MemberId, RoomCode, RoomView, Secret, ServerAddress},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((connection::plugin, live_race::plugin));
}

/// What the screens show of the room. It changes only when there is something new to see.
#[derive(Component, Clone, PartialEq)]
pub struct Room {
    pub ticket: Ticket,
    pub view: RoomView,
    /// `None` until the server has let the player in.
    pub you: Option<MemberId>,
    /// For the next race.
    pub level: Option<Level>,
    pub is_connected: bool,
    /// The wall time at which the next race starts without those who are not ready.
    pub starts_at_ms: Option<i64>,
}

/// All that it takes to get into a room, or back to one's seat. As an event, it does so.
#[derive(Event, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Ticket {
    pub server: ServerAddress,
    /// `None` makes a new room.
    pub code: Option<RoomCode>,
    pub secret: Option<Secret>,
    /// The number of the latest race whose podium the player has put away.
    #[serde(default)]
    pub podium_seen: u32,
}

impl Room {
    pub fn own_member(&self) -> Option<&Member> {
        self.view.member(self.you?)
    }

    pub fn is_host(&self) -> bool {
        self.you.is_some() && self.view.host == self.you
    }
}

/// Gives up the seat.
#[derive(Event, Clone)]
pub struct LeaveRoom;

/// The room's entity is gone. `why` is `None` if the player chose to leave.
#[derive(Event)]
pub struct LeftRoom {
    pub why: Option<Farewell>,
    pub ticket: Ticket,
}

/// Ends the visit against the player's will.
#[derive(Event)]
struct SentAway(Farewell);

/// The room has forgotten the player, who has come back as somebody new.
#[derive(Event)]
pub struct SeatLost;

/// The board on screen, if any, is no longer the player's seat in the room's race.
#[derive(Event)]
pub struct Unseated;

#[derive(Event)]
pub struct Emoted {
    pub from: MemberId,
    pub emote: Emote,
}
