//! What a race tells the screen. Seats are given by their index.

use crate::round::{Outcome, Prop};
use crate::rules::Move;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RaceEvent {
    Overtook {
        seat: usize,
        passed: usize,
    },
    Finished {
        seat: usize,
        place: usize,
    },
    Earned {
        seat: usize,
        prop: Prop,
    },
    /// A mist or a mirror has a target, and lands unless it is blocked. Then `Blocked` follows.
    Used {
        seat: usize,
        prop: Prop,
        target: Option<usize>,
        is_blocked: bool,
    },
    /// The shield of `seat` stopped a prop, and is gone.
    Blocked {
        seat: usize,
        prop: Prop,
        by: usize,
    },
    /// The race has added to the player's round, with these outcomes, which may be none.
    OwnBoard(Vec<Outcome>),
    /// The player's compass points at this move.
    Shown(Move),
}
