//! The search for the safe move that a compass or a firecracker needs.

use crate::round::{Advice, Adviser};

const STEPS_PER_PIECE: u32 = 300;

/// Searches one piece further, and tells whether the board has a safe move, once that is known.
pub(super) fn search_a_piece(adviser: &mut Adviser) -> Option<bool> {
    adviser.advance(STEPS_PER_PIECE);
    match adviser.give_up() {
        Advice::Unsure(_) => None,
        Advice::Safe(_) => Some(true),
        Advice::Lost { .. } => Some(false),
    }
}
