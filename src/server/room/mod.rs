//! One room: commands and the time in, messages out. It has neither sockets nor a clock.

mod choices;
mod chosen_level;
mod joining;
mod mail;
mod members;
mod next_start;
mod occupant;
mod race;
mod starting;
mod state;

pub(super) use mail::{ConnectionId, Credentials, Dismissal, Mail, RoomCommand};
pub(super) use state::{HostedRoom, Lifetime};
