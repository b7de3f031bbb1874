//! The rules: board, covers, links, gravity, dealing, solving and rating.
//!
//! Nothing here knows a file, a clock or a screen. `docs/rules.md` explains the methods.

mod board;
mod carp;
mod cell;
mod changes;
mod cover;
mod deal;
mod goal;
mod gravity;
mod link;
mod moves;
mod needs;
mod notation;
mod occupancy;
pub(crate) mod pieces;
mod play;
mod position;
mod random;
mod rate;
mod refusal;
mod sight;
mod solve;
mod symbol;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod trim;
mod twin_pairs;

pub use board::{Board, Slot};
pub use cell::{Cell, Move, Slide};
pub use changes::Changes;
pub(crate) use changes::Reversal;
pub use cover::Cover;
pub use deal::{CoverFault, Deal, Dealer, GoalFault, Reshuffle, Undealable, reshuffle};
pub use goal::Goal;
pub use gravity::Gravity;
pub use rate::{GoalRating, Rater, Rating};
pub use refusal::Refusal;
pub use solve::{ShortestWin, Solver, Verdict};
pub use symbol::Symbol;

use serde::{Deserialize, Serialize};

/// What decides, besides the board, which moves are legal and what follows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    pub gravity: Gravity,
    /// Whether lines may use the empty ring around the board.
    pub around_edge: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            gravity: Gravity::Off,
            around_edge: true,
        }
    }
}
