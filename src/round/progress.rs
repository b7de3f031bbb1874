//! Whether a round is won, and how far along it is.

use super::Round;
use crate::rules::{Board, Goal};

impl Round {
    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn is_won(&self) -> bool {
        self.goal.is_reached(self.board())
    }

    /// How much of the goal's total is done.
    pub fn done(&self) -> usize {
        self.goal.done(self.board())
    }

    /// How much of the goal's total is still to do.
    pub fn to_do(&self) -> usize {
        self.goal.left(self.board())
    }

    /// When each part of what is done was done, in order.
    pub fn done_times_ms(&self) -> Vec<u64> {
        let mut times = Vec::new();
        for step in &self.history.taken {
            times.resize(self.goal.done(&step.leads_to.board), step.at_ms);
        }
        times
    }

    pub fn pairs_left(&self) -> usize {
        self.board().tile_count() / 2
    }

    /// The matches that were made and not taken back.
    pub fn pairs_cleared(&self) -> usize {
        self.pairs_gone_from(self.board())
    }

    /// How many more matches may be made. `None` if the level does not count them.
    pub fn moves_left(&self) -> Option<u32> {
        Some((self.level.moves()?).saturating_sub(self.pairs_cleared() as u32))
    }

    /// The matches so far, if the level counts them.
    pub fn moves_made(&self) -> Option<u32> {
        self.level.moves().map(|_| self.pairs_cleared() as u32)
    }

    /// That is no loss: the player may undo.
    pub fn is_out_of_moves(&self) -> bool {
        self.moves_left() == Some(0) && !self.is_won()
    }

    pub(super) fn pairs_gone_from(&self, board: &Board) -> usize {
        (self.deal.board.tile_count() - board.tile_count()) / 2
    }
}
