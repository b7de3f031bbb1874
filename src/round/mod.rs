//! One playing of a level: requests in, outcomes out.
//!
//! A [`Round`] is a level, a first board with its solution, and an append-only list of actions
//! stamped in milliseconds of play. It has no clock of its own: the caller stamps each [`Request`]
//! and applies the [`Outcome`]s. An [`Adviser`] finds hints, and a [`Snapshot`] is what gets saved.
//! A [`Replay`] shows a finished round again.

mod act;
mod action;
mod adviser;
mod arcade;
mod combo;
mod course;
pub(crate) mod daily;
mod hand;
mod history;
mod lineup;
mod mode;
mod nickname;
mod outcome;
mod pace;
mod progress;
mod prop;
mod props;
mod racing;
mod recording;
mod repair;
mod replay;
mod reshuffle;
mod run;
mod score;
mod snapshot;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod undealt;
mod visited;

pub(crate) use action::{Help, Request, RoundAction};
pub(crate) use adviser::{Advice, Adviser};
pub(crate) use chrono::NaiveDate as Date;
pub(crate) use combo::COMBO_WINDOW_MS;
pub(crate) use hand::{Hand, HeldProp};
pub(crate) use lineup::{Lineup, Rival};
pub(crate) use mode::{Attempt, Mode};
pub(crate) use nickname::Nickname;
pub(crate) use outcome::{Denied, Outcome};
pub(crate) use prop::Prop;
pub(crate) use recording::{BadRun, Recording};
pub(crate) use replay::{LongSearch, Replay, Spoiler};
pub(crate) use run::{Course, Run};
pub(crate) use score::{HELP_FOR_TWO_STARS, par_ms};
pub(crate) use snapshot::Snapshot;
pub(crate) use state::Round;
pub(crate) use undealt::Undealt;

/// The `index`th seed that follows from `seed` (SplitMix64). Daily boards depend on it, so it
/// must never change.
pub(crate) fn derive_seed(seed: u64, index: u64) -> u64 {
    let mut bits = seed.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}
