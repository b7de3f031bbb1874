//! What a position's goal still asks of its tiles.

use super::Position;
use crate::rules::Gravity;
use crate::rules::needs::GoalNeeds;
use crate::rules::table::{Pair, Tile};

impl Position {
    /// `None` for a board that has to be cleared.
    pub(in crate::rules) fn needs(&self) -> Option<&GoalNeeds> {
        self.needs.as_deref()
    }

    /// Whether every win removes this tile, as far as can be told without a search.
    pub(in crate::rules) fn must_go(&self, tile: Tile) -> bool {
        self.needs().is_none_or(|needs| needs.includes(tile))
    }

    /// No win takes fewer moves from here, since a move takes at most two tiles, of one kind.
    pub(in crate::rules) fn moves_needed(&self) -> usize {
        self.moves_needed
    }

    pub(in crate::rules) fn moves_needed_after(&self, pair: Pair) -> usize {
        let before = self.needed_left[self.kind_of(pair[0])];
        self.moves_needed - before.div_ceil(2) + (before - self.needed_of(pair)).div_ceil(2)
    }

    /// Whether some shortest win begins with this open pair, if there is a win at all. Without
    /// gravity, a match that has to be made is never worse for being made early.
    pub(in crate::rules) fn is_forced(&self, pair: Pair) -> bool {
        self.table.rules().gravity == Gravity::Off
            && self.left_like(pair[0]) == 2
            && self.needed_of(pair) > 0
    }

    /// Whether nothing is left to open a cover in some carp's way.
    pub(in crate::rules) fn has_stranded_carp(&self) -> bool {
        (self.needs()).is_some_and(|needs| needs.stranded_carp(&self.table).is_some())
    }

    /// Whether the first position is lost for a reason that needs no search.
    pub(in crate::rules) fn is_plainly_lost(&self) -> bool {
        let leaves_one_over =
            |kind: usize| self.left[kind] % 2 == 1 && self.needed_left[kind] == self.left[kind];
        self.has_stranded_carp()
            || (0..self.kinds.len())
                .any(|kind| leaves_one_over(kind) || self.has_stranded_key(kind))
    }

    /// Appends each move that takes a needed tile, once.
    pub(in crate::rules) fn list_needed_moves(&mut self, moves: &mut Vec<Pair>) {
        let mut work = 0;
        for &tile in self.needs().map_or(&[][..], GoalNeeds::tiles) {
            if !self.table.is_matchable(tile) {
                continue;
            }
            let reach = self.table.reach(tile);
            for twin in self.twins(self.kind_of(tile)) {
                if (twin > tile || !self.must_go(twin))
                    && self.table.is_matchable(twin)
                    && self
                        .table
                        .occupancy()
                        .joins(&reach, &self.table.reach(twin))
                {
                    moves.push([tile.min(twin), tile.max(twin)]);
                }
                work += 3;
            }
        }
        self.work += work;
    }

    pub(super) fn needed_of(&self, pair: Pair) -> usize {
        pair.iter().filter(|&&tile| self.must_go(tile)).count()
    }

    pub(super) fn set_needed_left(&mut self, kind: usize, tiles: usize) {
        let before = std::mem::replace(&mut self.needed_left[kind], tiles);
        self.moves_needed = self.moves_needed + tiles.div_ceil(2) - before.div_ceil(2);
    }
}
