//! Several rounds on one board: seats, props, computer rivals, challenges and live races.
//!
//! The player's seat is an ordinary [`Round`](crate::round::Round) that the caller keeps. A [`Race`]
//! runs beside it: it reads that round's actions, plays the other seats, and tells what happened as
//! [`RaceEvent`]s. It has no clock, and follows wholly from that round, so it needs no saving.
//! `docs/races.md` has the rules.

mod challenge;
mod chance;
mod commentary;
mod computer;
mod event;
// Half of it is for the server.
#[cfg_attr(
    any(not(feature = "server"), target_arch = "wasm32"),
    allow(dead_code, unused_imports)
)]
pub(crate) mod live;
mod manner;
mod props;
mod safe_move;
mod searches;
mod seat;
mod slow_search;
mod standings;
mod state;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use challenge::Challenge;
pub(crate) use commentary::{Comment, Commentary};
pub(crate) use event::RaceEvent;
pub(crate) use seat::{Seat, Who};
pub(crate) use state::{LAST_STRETCH_MS, Race};
