//! Listing the legal moves of a board.

use std::ops::ControlFlow;

use super::link::Reach;
use super::{Board, Move, Rules, Symbol};

impl Board {
    /// Every legal pair once, with `from` before `to` in reading order.
    pub fn moves(&self, rules: Rules) -> Vec<Move> {
        let mut moves = Vec::with_capacity(32);
        let _ = self.visit_moves(rules, |found| {
            moves.push(found);
            ControlFlow::Continue(())
        });
        moves
    }

    pub fn has_move(&self, rules: Rules) -> bool {
        self.visit_moves(rules, |_| ControlFlow::Break(()))
            .is_break()
    }

    fn visit_moves(
        &self,
        rules: Rules,
        mut visit: impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let occupancy = self.occupancy();
        // The tiles seen so far, each chained to the one before it of the same kind.
        let mut seen: Vec<(Reach, usize)> = Vec::with_capacity(self.rows() * self.columns());
        let mut latest = [usize::MAX; Symbol::COUNT];
        occupancy.visit_reaches(rules.around_edge, |reach| {
            let cell = reach.spot.cell();
            let Some(symbol) = self.symbol(cell).filter(|_| !self.is_held(cell)) else {
                return ControlFlow::Continue(());
            };
            let previous = std::mem::replace(&mut latest[symbol.index()], seen.len());
            let mut earlier = previous;
            while let Some((other, next)) = seen.get(earlier) {
                if occupancy.joins(other, &reach) {
                    visit(Move {
                        from: other.spot.cell(),
                        to: cell,
                    })?;
                }
                earlier = *next;
            }
            seen.push((reach, previous));
            ControlFlow::Continue(())
        })
    }
}
