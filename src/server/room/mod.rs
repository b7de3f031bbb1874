//! One room: commands and the time in, letters out. It has neither sockets nor a clock.

mod choices;
mod heat;
mod joining;
mod mail;
mod members;
mod racing;
mod state;

pub(super) use mail::{Command, ConnectionId, Letter, Refusal};
pub(super) use state::{Lifetime, Room};
