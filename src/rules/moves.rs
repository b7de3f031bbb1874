//! Listing the legal moves of a board.

use std::ops::ControlFlow;

use super::cell::Spot;
use super::link::Reach;
use super::{Board, Move, Rules, Slot, Symbol};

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
        let usable_columns = occupancy.rows.usable(rules.around_edge);
        let usable_rows = occupancy.columns.usable(rules.around_edge);
        let lowest = |mask: u64| mask & mask.wrapping_neg();
        // The tiles seen so far, each chained to the one before it of the same kind.
        let mut seen: Vec<(Reach, usize)> = Vec::with_capacity(self.rows() * self.columns());
        let mut latest = [usize::MAX; Symbol::COUNT];
        // In reading order, the bit at which a tile's run starts is known without a search.
        let mut column_starts = [1_u64; Spot::SIDE];
        for (row, slots) in (1..Spot::SIDE).zip(self.slot_rows()) {
            let (mut ahead, mut row_start) = (occupancy.rows.blocked[row], 1);
            while ahead != 0 {
                let (column, own) = (ahead.trailing_zeros() as usize, lowest(ahead));
                ahead ^= own;
                let below = occupancy.columns.blocked[column] & !1 << row;
                let reach = Reach {
                    columns: lowest(ahead).wrapping_sub(row_start) & usable_columns,
                    rows: lowest(below).wrapping_sub(column_starts[column]) & usable_rows,
                    spot: Spot::new(row, column),
                };
                (row_start, column_starts[column]) = (own << 1, 2 << row);
                let Slot::Tile(symbol) = slots[column - 1] else {
                    continue;
                };
                let previous = std::mem::replace(&mut latest[symbol.index()], seen.len());
                let mut earlier = previous;
                while let Some((other, next)) = seen.get(earlier) {
                    if occupancy.joins(other, &reach) {
                        visit(Move {
                            from: other.spot.cell(),
                            to: reach.spot.cell(),
                        })?;
                    }
                    earlier = *next;
                }
                seen.push((reach, previous));
            }
        }
        ControlFlow::Continue(())
    }
}
