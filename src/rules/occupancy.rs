//! Which cells are taken, as one bit mask for each row and for each column.

use super::cell::Spot;

/// The positions of the set bits, lowest first.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let lowest = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            lowest
        })
    })
}

/// The bits from `low` up to but not including `high`.
pub(super) fn span(low: usize, high: usize) -> u64 {
    (!0 << low) & !(!0 << high)
}

/// All the rows, or all the columns, of a board and its ring.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Lines {
    /// Lines and cells in a line, both without the ring.
    pub count: usize,
    pub length: usize,
    /// Tiles, walls and carp.
    pub blocked: [u64; Spot::SIDE],
    /// What blocks and is no tile, so carp are among them.
    pub walls: [u64; Spot::SIDE],
    pub carp: [u64; Spot::SIDE],
}

impl Lines {
    fn new(count: usize, length: usize) -> Self {
        Self {
            count,
            length,
            blocked: [0; Spot::SIDE],
            walls: [0; Spot::SIDE],
            carp: [0; Spot::SIDE],
        }
    }

    pub(super) fn tiles(&self, line: usize) -> u64 {
        self.blocked[line] & !self.walls[line]
    }

    /// Moves the tile or carp at `from` to `to`, where `across` holds the same cells the other way round.
    #[inline]
    pub(super) fn slide(&mut self, across: &mut Lines, line: usize, from: usize, to: usize) {
        let (ends, own) = (1 << from | 1 << to, 1 << line);
        self.blocked[line] ^= ends;
        across.blocked[from] ^= own;
        across.blocked[to] ^= own;
        if self.carp[line] >> from & 1 == 1 {
            self.walls[line] ^= ends;
            self.carp[line] ^= ends;
            for end in [from, to] {
                across.walls[end] ^= own;
                across.carp[end] ^= own;
            }
        }
    }

    /// The cells of a line that a link may use when they are empty.
    pub(super) fn usable(&self, around_edge: bool) -> u64 {
        let ring = usize::from(around_edge);
        span(1 - ring, self.length + 1 + ring)
    }

    /// The cell `at`, and the empty run on both sides of it.
    #[inline]
    pub(super) fn run(&self, line: usize, at: usize) -> u64 {
        let blocked = self.blocked[line];
        let before = blocked & !(!0 << at);
        let after = blocked & (!1 << at);
        let start = (before << 1 | 1).ilog2();
        (!0 << start) & !after & after.wrapping_sub(1)
    }
}

/// Each cell is held twice, so that looking along a column is as cheap as along a row.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Occupancy {
    pub rows: Lines,
    pub columns: Lines,
}

impl Occupancy {
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        Self {
            rows: Lines::new(rows, columns),
            columns: Lines::new(columns, rows),
        }
    }

    /// Puts a tile on an empty cell, or takes it off again.
    #[inline]
    pub(super) fn toggle_tile(&mut self, spot: Spot) {
        self.rows.blocked[spot.row()] ^= 1 << spot.column();
        self.columns.blocked[spot.column()] ^= 1 << spot.row();
    }

    pub(super) fn toggle_wall(&mut self, spot: Spot) {
        self.toggle_tile(spot);
        self.rows.walls[spot.row()] ^= 1 << spot.column();
        self.columns.walls[spot.column()] ^= 1 << spot.row();
    }

    /// Turns a wall into a carp, or back.
    pub(super) fn toggle_carp_mark(&mut self, spot: Spot) {
        self.rows.carp[spot.row()] ^= 1 << spot.column();
        self.columns.carp[spot.column()] ^= 1 << spot.row();
    }

    /// Puts a carp on an empty cell, or takes it off again.
    pub(super) fn toggle_carp(&mut self, spot: Spot) {
        self.toggle_wall(spot);
        self.toggle_carp_mark(spot);
    }

    pub(super) fn is_blocked(&self, spot: Spot) -> bool {
        self.rows.blocked[spot.row()] >> spot.column() & 1 == 1
    }

    pub(super) fn has_tile(&self, spot: Spot) -> bool {
        self.rows.tiles(spot.row()) >> spot.column() & 1 == 1
    }

    pub(super) fn has_walls(&self) -> bool {
        self.rows.walls.iter().any(|&walls| walls != 0)
    }

    pub(super) fn without_tiles(&self) -> Self {
        let mut bare = self.clone();
        bare.rows.blocked = self.rows.walls;
        bare.columns.blocked = self.columns.walls;
        bare
    }

    /// In reading order.
    pub(super) fn tiles(&self) -> impl Iterator<Item = Spot> {
        (1..=self.rows.count)
            .flat_map(|row| bits(self.rows.tiles(row)).map(move |column| Spot::new(row, column)))
    }

    pub(super) fn tile_count(&self) -> usize {
        (1..=self.rows.count)
            .map(|row| self.rows.tiles(row).count_ones() as usize)
            .sum()
    }
}
