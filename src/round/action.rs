//! What a player may ask for, and how it is remembered.

use serde::{Deserialize, Serialize};

use super::Prop;
use crate::rules::{Cell, Deal, Move};

/// Something the player asks of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Match(Cell, Cell),
    /// Free when stuck; otherwise help that spends an allowance.
    Reshuffle,
    Undo,
    Redo,
    /// Go back to the `target` of an [`Advice::Lost`](super::Advice::Lost).
    Rewind(usize),
    /// Pays for a hint that an [`Adviser`](super::Adviser) has found. Asking again before the
    /// position changes is free.
    Hint,
    /// Pays for lighting up a kind.
    LightUp,
}

/// A request that was granted, with all that replaying it needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Match(Move),
    Reshuffle(Box<Deal>),
    Undo,
    Redo,
    Rewind(usize),
    Hint,
    LightUp,
    /// The seat spent a prop. What that did to its own board follows as further actions.
    Prop(Prop),
    /// A rival's mist came down on this board.
    Mist,
}

/// An action of a race, with only what the others cannot work out for themselves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Match(Move),
    Reshuffle,
    Prop(Prop),
    Mist,
}

impl Action {
    /// `None` for help, which no race has.
    pub fn step(&self) -> Option<Step> {
        match *self {
            Self::Match(pair) => Some(Step::Match(pair)),
            Self::Reshuffle(_) => Some(Step::Reshuffle),
            Self::Prop(prop) => Some(Step::Prop(prop)),
            Self::Mist => Some(Step::Mist),
            Self::Undo | Self::Redo | Self::Rewind(_) | Self::Hint | Self::LightUp => None,
        }
    }
}

/// How often each kind of help was used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Help {
    pub hints: u32,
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
