//! What may be asked of a round, and how it is remembered.

use serde::{Deserialize, Serialize};

use super::Prop;
use crate::rules::Move;

/// Something that is asked of a round. Saved rounds and rooms spell it as serde does here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request {
    Match(Move),
    /// Free when stuck; otherwise help that spends an allowance.
    Reshuffle,
    Undo,
    Redo,
    /// Go back to the `target` of an [`Advice::Lost`](super::Advice::Lost).
    Rewind(usize),
    /// Pays for a hint that an [`Adviser`](super::Adviser) has found. Asking again before the
    /// position changes is free.
    Hint,
    /// Only in stored rounds and replays, from when lighting up a kind was help and ended a combo.
    LightUp,
    /// Spends a prop. What that does to this board is remembered as further actions.
    Prop(Prop),
    /// A rival's mist comes down on this board.
    Mist,
    /// Takes the clock out of the rest of the round, even once its time has run out.
    Relax,
}

/// A request that was granted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoundAction {
    pub at_ms: u64,
    pub request: Request,
    /// How much of the round's goal was done once it had been carried out.
    pub done: usize,
    /// The matches that stood by then, if the level counts them.
    pub moves_made: Option<u32>,
}

/// How often each kind of help was used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Help {
    pub hints: u32,
    /// See [`Request::LightUp`].
    pub light_ups: u32,
    /// Chosen ones only, not those of a stuck board.
    pub reshuffles: u32,
    /// A rewind counts as one.
    pub undos: u32,
    /// The countdown was made longer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub more_time: bool,
}

impl Help {
    pub fn is_assisted(self) -> bool {
        self != Self::default()
    }

    /// What a relaxed round's stars go by.
    pub fn uses(self) -> u32 {
        (self.hints.saturating_add(self.reshuffles)).saturating_add(self.undos)
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            hints: self.hints.saturating_add(other.hints),
            light_ups: self.light_ups.saturating_add(other.light_ups),
            reshuffles: self.reshuffles.saturating_add(other.reshuffles),
            undos: self.undos.saturating_add(other.undos),
            more_time: self.more_time || other.more_time,
        }
    }
}
