//! Which tiles a sweep takes first, and what it learns from a sweep that failed.

use std::cmp::Reverse;

use super::crated;
use super::rooms::Rooms;
use crate::rules::needs::GoalNeeds;
use crate::rules::random::Random;
use crate::rules::table::{Pair, Table, Tile};
use crate::rules::{Board, Cell, Cover};

/// How much urgency one step away from the meeting point is worth. The rest is chance.
const URGENCY_PER_STEP: usize = 16;
/// The most that being stranded adds to a tile's urgency.
const URGENCY_WHEN_STRANDED: usize = 4 * URGENCY_PER_STEP;

pub(super) struct TileUrgency {
    /// The tiles to clear, in the order of the latest sweep.
    pub tiles: Vec<Tile>,
    by_tile: Vec<usize>,
    was_stranded: Vec<bool>,
    /// The keys, and the tiles that can free one that crates shut in, or break a crate in a carp's way.
    is_opener: Vec<bool>,
}

impl TileUrgency {
    pub(super) fn new(table: &Table) -> Self {
        let has_key = |tile| table.cover(tile) == Some(Cover::Key);
        let mut is_opener: Vec<bool> = (0..table.size()).map(has_key).collect();
        for shut_in in crated::shut_in(table) {
            crated::openers(table, shut_in).for_each(|tile| is_opener[tile] = true);
        }
        if let Some(needs) = GoalNeeds::of(table) {
            for beside in needs
                .crates(table)
                .flat_map(|spot| table.occupancy().tiles_beside(spot))
            {
                is_opener[table.tile_at(beside)] = true;
            }
        }
        Self {
            tiles: table.present_tiles().collect(),
            by_tile: vec![0; table.size()],
            was_stranded: vec![false; table.size()],
            is_opener,
        }
    }

    pub(super) fn of(&self, tile: Tile) -> usize {
        self.by_tile[tile]
    }

    pub(super) fn was_either_stranded(&self, [a, b]: Pair) -> bool {
        self.was_stranded[a] || self.was_stranded[b]
    }

    /// Draws a meeting point in each room. The tiles furthest from it go first.
    pub(super) fn aim_at_meeting_points(
        &mut self,
        table: &Table,
        rooms: &Rooms,
        random: &mut Random,
    ) {
        random.shuffle(&mut self.tiles);
        let survey = rooms.survey(self.tiles.iter().map(|&tile| table.spot(tile)));
        self.set_steps(random, |tile| survey[table.spot(tile).index()].steps.into());
    }

    /// Tiles with nothing behind them go first, so that none slides away from a cover before
    /// opening it.
    pub(super) fn aim_downhill(&mut self, table: &Table, random: &mut Random) {
        let depth = |tile| (table.occupancy()).depth(table.spot(tile), table.rules().gravity);
        self.set_steps(random, |tile| 2 * Board::MAX_SIDE - depth(tile) as usize);
    }

    pub(super) fn sort(&mut self, openers_first: bool) {
        let waits = |tile: Tile| !(openers_first && self.is_opener[tile]);
        (self.tiles).sort_by_key(|&tile| (waits(tile), Reverse(self.by_tile[tile])));
    }

    /// Among obstacles the tiles around it get an earlier turn too, since they can thaw it or its
    /// neighbours, or break a crate in its way. `table` is as it was before the sweep.
    pub(super) fn note_stranded(
        &mut self,
        tile: Tile,
        among_obstacles: bool,
        table: &Table,
        random: &mut Random,
    ) {
        self.was_stranded[tile] = true;
        self.by_tile[tile] += 1 + random.below(URGENCY_WHEN_STRANDED);
        if among_obstacles {
            let beside = table.spot(tile).cell().neighbours().into_iter();
            let around = beside.clone().chain(beside.flat_map(Cell::neighbours));
            let others = around.filter_map(|cell| table.tile_on(cell));
            for other in others.filter(|&other| other != tile) {
                self.by_tile[other] += random.below(URGENCY_WHEN_STRANDED);
            }
        }
    }

    fn set_steps(&mut self, random: &mut Random, steps: impl Fn(Tile) -> usize) {
        for &tile in &self.tiles {
            self.by_tile[tile] = steps(tile) * URGENCY_PER_STEP + random.below(URGENCY_PER_STEP);
        }
    }
}
