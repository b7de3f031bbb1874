//! Whether two tiles can be joined, and by which path.
//!
//! A link leaves both tiles along their rows and crosses over in one column, or leaves along
//! their columns and crosses in one row. Straight and one-turn links are the cases in which a
//! leg has no length.

use std::ops::ControlFlow;

use super::cell::Spot;
use super::occupancy::{Lines, Occupancy, bits, span};
use super::{Board, Cell, Rules};

/// How far a line can run straight from a tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    /// The columns reached along the tile's row, and the rows reached along its column.
    columns: u64,
    rows: u64,
    pub spot: Spot,
}

impl Reach {
    /// Whether the two reach a common row or column, as tiles that link must. The default reaches nothing.
    #[inline]
    pub(super) fn overlaps(&self, other: &Reach) -> bool {
        self.columns & other.columns | self.rows & other.rows != 0
    }

    /// Otherwise one that reaches nothing. It takes no branch, since a search could not foresee it.
    #[inline]
    pub(super) fn only_if(self, is_wanted: bool) -> Self {
        let mask = u64::from(is_wanted).wrapping_neg();
        Self {
            columns: self.columns & mask,
            rows: self.rows & mask,
            spot: self.spot,
        }
    }

    /// How often the best link turns, for two tiles that have one and do not touch.
    pub(super) fn turns_to(&self, other: &Reach) -> usize {
        let meets =
            |a: &Reach, b: &Reach| a.columns >> b.spot.column() & b.rows >> a.spot.row() & 1 == 1;
        if (self.spot.row() == other.spot.row() && self.columns & other.columns != 0)
            || (self.spot.column() == other.spot.column() && self.rows & other.rows != 0)
        {
            0
        } else if meets(self, other) || meets(other, self) {
            1
        } else {
            2
        }
    }
}

impl Occupancy {
    #[inline]
    pub(super) fn reach(&self, spot: Spot, around_edge: bool) -> Reach {
        let (row, column) = (spot.row(), spot.column());
        Reach {
            columns: self.rows.run(row, column) & self.rows.usable(around_edge),
            rows: self.columns.run(column, row) & self.columns.usable(around_edge),
            spot,
        }
    }

    /// The reach of every tile, in reading order, in which the start of each run is known without a search.
    #[inline]
    pub(super) fn visit_reaches(
        &self,
        around_edge: bool,
        mut visit: impl FnMut(Reach) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (usable_columns, usable_rows) = (
            self.rows.usable(around_edge),
            self.columns.usable(around_edge),
        );
        let lowest = |mask: u64| mask & mask.wrapping_neg();
        let mut column_starts = [1_u64; Spot::SIDE];
        for row in 1..(self.rows.count + 1).min(Spot::SIDE) {
            let (mut ahead, walls, mut row_start) =
                (self.rows.blocked[row], self.rows.walls[row], 1);
            while ahead != 0 {
                let (column, own) = (ahead.trailing_zeros() as usize, lowest(ahead));
                ahead ^= own;
                let below = self.columns.blocked[column] & !1 << row;
                if own & walls == 0 {
                    visit(Reach {
                        columns: lowest(ahead).wrapping_sub(row_start) & usable_columns,
                        rows: lowest(below).wrapping_sub(column_starts[column]) & usable_rows,
                        spot: Spot::new(row, column),
                    })?;
                }
                (row_start, column_starts[column]) = (own << 1, 2 << row);
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether a line joins two different tiles, whatever they show.
    #[inline]
    pub(super) fn joins(&self, a: &Reach, b: &Reach) -> bool {
        let (columns, rows) = (a.columns & b.columns, a.rows & b.rows);
        a.overlaps(b)
            && (crossings(&self.columns, columns, a.spot.row(), b.spot.row())
                .next()
                .is_some()
                || crossings(&self.rows, rows, a.spot.column(), b.spot.column())
                    .next()
                    .is_some())
    }
}

/// Those of the `candidates` among `lines` that are empty strictly between `a` and `b`.
#[inline]
fn crossings(lines: &Lines, candidates: u64, a: usize, b: usize) -> impl Iterator<Item = usize> {
    let between = span(a.min(b) + 1, a.max(b));
    bits(candidates).filter(move |&line| lines.blocked[line] & between == 0)
}

impl Board {
    /// The ends and corners of the best path between two different, equal tiles: the fewest
    /// segments, and among those the shortest. A tile under ice or a lock links to nothing.
    pub fn link(&self, rules: Rules, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        if from == to || self.symbol(from)? != self.symbol(to)? {
            return None;
        }
        if self.is_held(from) || self.is_held(to) {
            return None;
        }
        let occupancy = self.occupancy();
        let [a, b] = [from, to].map(|cell| occupancy.reach(Spot::of(cell), rules.around_edge));
        let (a_row, b_row) = (a.spot.row(), b.spot.row());
        let (a_column, b_column) = (a.spot.column(), b.spot.column());
        let by_column = crossings(&occupancy.columns, a.columns & b.columns, a_row, b_row)
            .map(|column| [Spot::new(a_row, column), Spot::new(b_row, column)]);
        let by_row = crossings(&occupancy.rows, a.rows & b.rows, a_column, b_column)
            .map(|row| [Spot::new(row, a_column), Spot::new(row, b_column)]);
        // Where both corners coincide the tiles face each other, which the other kind of
        // crossing finds as a single segment.
        let best = by_column
            .chain(by_row)
            .filter(|[first, second]| first != second)
            .map(|[first, second]| [from, first.cell(), second.cell(), to])
            .min_by_key(|points| {
                let legs = [0, 1, 2].map(|leg| points[leg].distance(points[leg + 1]));
                (
                    legs.iter().filter(|&&leg| leg > 0).count(),
                    legs.iter().sum::<u32>(),
                )
            })?;
        let mut path = best.to_vec();
        path.dedup();
        Some(path)
    }
}
