//! One line of a relaxed board: where its tiles may be, and which of its cells may be empty.

use crate::rules::occupancy::{bits, span};
use crate::rules::sight::spread;

/// Each field is a mask of cells. Tiles are known by the cell on which they started.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    /// The stretch that slides toward the start, and the one that slides toward the end.
    pub stretches: [u64; 2],
    /// The cells that a link may use when they are empty.
    pub usable: u64,
    pub tiles: u64,
    /// The walls and crates that stand for certain.
    pub walls: u64,
    /// Every crate that the line started with.
    pub crates: u64,
    /// The tiles that may have been matched.
    pub taken: u64,
    /// The cells that may be empty.
    pub free: u64,
    /// The cells on which a tile may have been matched.
    pub matched: u64,
}

/// Where one tile may be, within its line.
#[derive(Clone, Copy, Default)]
pub(super) struct LineWhereabouts {
    pub cells: u64,
    /// Those cells, and all that a link may reach from them without leaving the line.
    pub reach: u64,
}

impl Line {
    /// Works out all that follows from `taken` and `walls`. `tiles` has a place for each cell.
    pub(super) fn update(&mut self, tiles: &mut [LineWhereabouts]) {
        let [to_start, to_end] = self.stretches;
        self.free = self.usable & !(to_start | to_end);
        self.pile_up(bits(to_start), tiles);
        self.pile_up(highest_first(to_end), tiles);
        self.look_along(to_start, highest_first(to_start), tiles);
        self.look_along(to_end, bits(to_end), tiles);
    }

    /// Lets the tiles of one stretch slide as far as they may.
    fn pile_up(&mut self, uphill: impl Iterator<Item = usize>, tiles: &mut [LineWhereabouts]) {
        // The cells between the top of the pile and the cell in hand.
        let mut gap = 0_u64;
        for at in uphill {
            let cell = 1 << at;
            // A crate that may have broken may also still hold up what lies on it.
            if (self.walls | self.crates) & cell != 0 {
                self.free |= gap;
            }
            gap = if self.walls & cell == 0 {
                gap | cell
            } else {
                0
            };
            if self.tiles & cell != 0 {
                tiles[at].cells = gap;
                if self.taken & cell != 0 {
                    self.matched |= gap;
                } else if gap > cell | (cell - 1) {
                    gap &= gap >> 1;
                } else {
                    gap &= gap << 1;
                }
            }
        }
        self.free |= gap;
    }

    /// A tile rests on something, so it looks downhill only from the end of its stretch. It looks
    /// uphill only if no tile that stays would lie on it.
    fn look_along(
        &self,
        stretch: u64,
        downhill: impl Iterator<Item = usize>,
        tiles: &mut [LineWhereabouts],
    ) {
        let outside = self.free & !stretch;
        let beyond = |cells: u64| spread(cells, outside) & outside;
        let mut downhill = downhill.peekable();
        let Some(&top) = downhill.peek() else { return };
        let mut above = Some(beyond(1 << top));
        for at in downhill {
            let cell = 1 << at;
            if self.tiles & cell != 0 {
                let cells = tiles[at].cells;
                tiles[at].reach = cells | beyond(cells & !(1 << top)) | above.unwrap_or(0);
                if stretch == cell {
                    tiles[at].reach |= beyond(cell);
                }
            }
            above = if self.walls & cell != 0 {
                Some(0)
            } else if self.crates & cell != 0 {
                Some(above.map_or(0, |above| above | cell))
            } else if self.tiles & !self.taken & cell != 0 {
                None
            } else {
                above.map(|above| above | cell)
            };
        }
    }

    /// The cells from which a tile could slide to `at`.
    pub(super) fn uphill_of(&self, at: usize) -> u64 {
        let [to_start, to_end] = self.stretches;
        let behind = match to_start >> at & 1 {
            1 => to_start & !1 << at,
            _ => to_end & span(0, at),
        };
        let open = behind & !self.walls;
        spread(1 << at, open) & open
    }

    /// The tiles that this one could come to touch, other than by the match of a tile that touches them.
    pub(super) fn may_land_beside(&self, at: usize) -> u64 {
        match self.crates & !self.walls {
            0 => self.tiles & !self.stretches[usize::from(self.stretches[0] >> at & 1 == 0)],
            _ => self.tiles,
        }
    }

    /// Whether everything between two cells may have gone.
    pub(super) fn is_clear_between(&self, a: usize, b: usize) -> bool {
        (self.walls | self.tiles & !self.taken) & span(a.min(b) + 1, a.max(b)) == 0
    }

    /// Whether the next tile on either side of this one may have been matched.
    pub(super) fn has_lost_neighbour(&self, at: usize) -> bool {
        spread(1 << at, !(self.tiles | self.walls)) & self.taken & !(1 << at) != 0
    }
}

fn highest_first(mask: u64) -> impl Iterator<Item = usize> {
    bits(mask.reverse_bits()).map(|bit| 63 - bit)
}
