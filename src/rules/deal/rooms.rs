//! The parts into which walls cut a board. Neither lines nor tiles ever leave one.

use crate::rules::cell::Spot;
use crate::rules::occupancy::span;
use crate::rules::{Board, Rules};

/// The cells that are not lasting walls, with the ring if lines may use it.
pub(super) struct Rooms {
    floor: [u64; Spot::SIDE],
    rows: usize,
}

/// Where a cell lies, as seen from the first of the starting points in its room.
#[derive(Clone, Copy)]
pub(super) struct RoomDistance {
    pub start: Spot,
    pub steps: u16,
}

impl Rooms {
    pub(super) fn new(board: &Board, rules: Rules) -> Self {
        let lines = board.without_breakable_crates(rules.gravity).rows;
        let ring = usize::from(rules.around_edge);
        let rows = span(1 - ring, board.rows() + 1 + ring);
        let floor = std::array::from_fn(|row| {
            if rows >> row & 1 == 1 {
                lines.usable(rules.around_edge) & !lines.walls[row]
            } else {
                0
            }
        });
        Self {
            floor,
            rows: board.rows() + 2,
        }
    }

    /// Walks each room from the first of `starts` that lies in it. The result is indexed by spot,
    /// and means nothing for rooms without a start.
    pub(super) fn survey(&self, starts: impl Iterator<Item = Spot>) -> Vec<RoomDistance> {
        let mut found = vec![
            RoomDistance {
                start: Spot::default(),
                steps: 0
            };
            self.rows * Spot::SIDE
        ];
        let mut unvisited = self.floor;
        let mut queue = std::collections::VecDeque::new();
        for start in starts {
            queue.push_back((start.row(), start.column(), 0));
            while let Some((row, column, steps)) = queue.pop_front() {
                if unvisited[row] >> column & 1 == 0 {
                    continue;
                }
                unvisited[row] ^= 1 << column;
                found[Spot::new(row, column).index()] = RoomDistance { start, steps };
                let (above, left) = (row.saturating_sub(1), column.saturating_sub(1));
                for (row, column) in [
                    (above, column),
                    (row, left),
                    (row, column + 1),
                    (row + 1, column),
                ] {
                    if unvisited[row] >> column & 1 == 1 {
                        queue.push_back((row, column, steps + 1));
                    }
                }
            }
        }
        found
    }
}
