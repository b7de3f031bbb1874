//! Every cell that a link from one tile can end on, found a whole row at a time.

use super::cell::Spot;
use super::occupancy::{Lines, Occupancy, bits, span};

/// The cells of one row that are reached sideways from `seeds`, with the blockers that end the runs.
pub(super) fn spread(seeds: u64, free: u64) -> u64 {
    // Adding carries through a run toward the high bits; the other way takes doubling shifts.
    let rightward = (free | seeds).wrapping_add(seeds) ^ (free | seeds);
    let (mut leftward, mut passable) = (seeds, free);
    for shift in [1, 2, 4, 8, 16, 32] {
        leftward |= passable & leftward >> shift;
        passable &= passable >> shift;
    }
    rightward | leftward | leftward >> 1
}

impl Occupancy {
    /// Whether no line can leave `spot`, which is on the board. On a full board that holds for most
    /// tiles, and they see only [`Self::tiles_beside`].
    pub(super) fn is_enclosed(&self, spot: Spot, around_edge: bool) -> bool {
        let free_beside = |lines: &Lines, line: usize, at: usize| {
            !lines.blocked[line] & lines.usable(around_edge) & 0b101 << (at - 1)
        };
        free_beside(&self.rows, spot.row(), spot.column())
            | free_beside(&self.columns, spot.column(), spot.row())
            == 0
    }

    /// In reading order.
    pub(super) fn tiles_beside(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let beside = spot.neighbours().into_iter();
        beside.filter(|&spot| self.has_tile(spot))
    }

    /// Calls `seen`, in reading order, with each cell of `among` (a mask for each row) that at most
    /// three segments lead to from `spot`, other than `spot` itself.
    pub(super) fn look_from(
        &self,
        spot: Spot,
        around_edge: bool,
        among: impl Fn(usize) -> u64,
        mut seen: impl FnMut(Spot),
    ) {
        let (home, own) = (spot.row(), 1 << spot.column());
        let (rows, columns) = (
            self.columns.usable(around_edge),
            self.rows.usable(around_edge),
        );
        let (top, bottom) = (rows.trailing_zeros() as usize, rows.ilog2() as usize);
        let free = |row: usize| !self.rows.blocked[row] & columns;
        let sideways = |row: usize| self.rows.run(row, spot.column()) & columns;
        let upright = self.columns.run(spot.column(), home) & rows;
        let (highest, lowest) = (upright.trailing_zeros() as usize, upright.ilog2() as usize);

        let mut reached = [0; Spot::SIDE];
        let (mut first, mut last) = (home, home);
        let beside = sideways(home);
        reached[home] = beside << 1 | beside >> 1;
        let mut pour = |start: usize, end: usize, step: isize| {
            // `ending_upright` left along the tile's column and is on its third segment;
            // `crossing` left along the tile's row and is on its second.
            let (mut row, mut ending_upright, mut crossing) = (start, 0, 0);
            loop {
                reached[row] |= ending_upright;
                ending_upright &= free(row);
                crossing &= free(row);
                if crossing != 0 {
                    reached[row] |= spread(crossing, free(row));
                }
                if upright >> row & 1 == 1 {
                    ending_upright |= sideways(row);
                }
                if row == home {
                    crossing = beside;
                }
                if row == end || ending_upright == 0 {
                    break;
                }
                row = row.wrapping_add_signed(step);
            }
            (first, last) = (first.min(row), last.max(row));
        };
        pour(highest, bottom, 1);
        pour(lowest, top, -1);
        reached[home] &= !own;
        for row in bits(span(first, last + 1)) {
            bits(reached[row] & among(row)).for_each(|column| seen(Spot::new(row, column)));
        }
    }
}
