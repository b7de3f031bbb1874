//! The steps from the first board to the present one, and the way back along them.

use std::sync::Arc;

use super::visited::VisitedBoard;
use crate::rules::{Changes, Move, Reversal};

/// A match or a reshuffle.
pub(super) struct HistoryStep {
    /// `None` for a reshuffle.
    pub pair: Option<Move>,
    pub changes: Changes,
    pub points: u64,
    pub at_ms: u64,
    pub leads_to: Arc<VisitedBoard>,
}

pub(super) struct History {
    first: Arc<VisitedBoard>,
    pub taken: Vec<HistoryStep>,
    /// The next one to redo is last.
    pub undone: Vec<HistoryStep>,
}

impl History {
    pub fn new(first: Arc<VisitedBoard>) -> Self {
        Self {
            first,
            taken: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// The board after the first `steps` steps.
    pub fn board_after(&self, steps: usize) -> &Arc<VisitedBoard> {
        steps
            .checked_sub(1)
            .map_or(&self.first, |last| &self.taken[last].leads_to)
    }

    pub fn now(&self) -> &Arc<VisitedBoard> {
        self.board_after(self.taken.len())
    }

    /// Changes the present board without a step, so there is no way back from it.
    pub fn replace_now(&mut self, board: Arc<VisitedBoard>) {
        match self.taken.last_mut() {
            Some(last) => last.leads_to = board,
            None => self.first = board,
        }
    }

    /// Makes `board_after(steps)` the first board.
    pub fn forget(&mut self, steps: usize) {
        self.first = Arc::clone(self.board_after(steps));
        self.taken.drain(..steps);
    }

    /// Goes back to `board_after(target)`, and tells how the tiles get there.
    pub fn go_back(&mut self, target: usize) -> Reversal {
        let reversal = Reversal::of(self.taken[target..].iter().map(|step| &step.changes));
        self.undone.extend(self.taken.drain(target..).rev());
        reversal
    }
}
