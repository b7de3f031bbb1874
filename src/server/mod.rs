//! `lianliankan-server`: live rooms over WebSocket, and the web build beside them.
//!
//! A socket passes from `listener` through `routes` to a `connection`, which finds its room in the
//! `registry`. Each `room` has neither sockets nor a clock, and gets both from its `room_task`,
//! which has the `workers` step it.
//! `docs/rooms.md` has the protocol and the limits.

mod command_line;
mod connection;
mod ledger;
mod limits;
mod listener;
mod party;
mod proxy;
mod rate;
mod registry;
mod room;
mod room_task;
mod routes;
mod site;
mod socket;
mod state;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod workers;

pub use command_line::run;
