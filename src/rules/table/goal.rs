//! Lanterns and carp on a [`Table`], and whether it is won.

use super::{CARP, Pair, Shift, Table};
use crate::rules::cell::Spot;
use crate::rules::{Board, Cell, Cover};

impl Table {
    /// The lanterns and carp. `None` for a board that started without any.
    pub(in crate::rules) fn marks_left(&self) -> Option<usize> {
        self.marks_left
    }

    /// Whether it started with lanterns or carp, and they have all gone.
    pub(in crate::rules) fn has_freed_all(&self) -> bool {
        self.marks_left == Some(0)
    }

    pub(in crate::rules) fn is_won(&self) -> bool {
        self.marks_left.unwrap_or_else(|| self.tiles_left()) == 0
    }

    /// Takes back the moves that were made after the winning one.
    pub(in crate::rules) fn rewind_to_win(&mut self) {
        while (self.removed.last()).is_some_and(|removal| removal.marks_left == Some(0)) {
            self.take_back();
        }
    }

    /// The lanterns and carp that are left, by their cells on `first`, which this table was made
    /// from with its tiles numbered as `cells` has them.
    pub(in crate::rules) fn marks_left_of(&self, first: &Board, cells: &[Cell]) -> Vec<Cell> {
        let lanterns = (self.present_tiles())
            .filter(|&tile| self.cover(tile) == Some(Cover::Lantern))
            .map(|tile| cells[tile]);
        let way = |cell| self.occupancy.way_home(cell, self.rules.gravity);
        // Of the carp in one line, the hindmost is the last to leave.
        let carp = self.occupancy.carp().filter_map(|spot| {
            (first.cells_under(Cover::Carp))
                .filter(|&cell| way(cell).last() == way(spot.cell()).last())
                .max_by_key(|&cell| way(cell).count())
        });
        lanterns.chain(carp).collect()
    }

    /// Counts the lanterns that went with `pair`, and lets carp leave until none is on the edge.
    pub(super) fn free_marks(&mut self, pair: Pair) {
        let is_lantern = |&&tile: &&usize| self.cover(tile) == Some(Cover::Lantern);
        let mut freed = pair.iter().filter(is_lantern).count();
        while let Some(from) = self.occupancy.carp_at_home(self.rules.gravity) {
            self.occupancy.toggle_carp(from);
            self.slides.push(Shift {
                tile: CARP,
                from,
                to: HOME,
            });
            self.settle();
            freed += 1;
        }
        self.marks_left = self.marks_left.map(|marks| marks - freed);
    }
}

/// Where the record of slides has a carp go that leaves. It is a corner of the ring.
pub(super) const HOME: Spot = Spot::CORNER;
