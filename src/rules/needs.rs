//! What has to happen in every win of a board with lanterns or carp.

use super::cell::Spot;
use super::table::{Table, Tile};
use super::{Cell, Cover};

pub(super) struct GoalNeeds {
    /// The lanterns, the tiles between a carp and its edge, and the keys if one of those is locked.
    tiles: Vec<Tile>,
    by_tile: Vec<bool>,
    has_keys: bool,
    barriers: Vec<Barrier>,
}

/// A crate in a carp's way or ice on a needed tile, which tiles can slide away from unopened.
struct Barrier {
    place: BarrierPlace,
    /// The lantern or carp that waits for it, where that stood at first.
    mark: Cell,
    /// The tiles that may come beside it, each with the furthest that it may have slid by then.
    openers: Vec<(Tile, i32)>,
}

#[derive(Clone, Copy)]
enum BarrierPlace {
    Crate(Spot),
    Ice(Tile),
}

impl GoalNeeds {
    /// For the table as it stands. `None` for a board that has to be cleared.
    pub(super) fn of(table: &Table) -> Option<Self> {
        table.marks_left()?;
        let mut needs = Self {
            tiles: Vec::new(),
            by_tile: vec![false; table.size()],
            has_keys: false,
            barriers: Vec::new(),
        };
        let under =
            |cover| (table.present_tiles()).filter(move |&tile| table.cover(tile) == Some(cover));
        for tile in under(Cover::Lantern) {
            needs.add_tile(tile);
        }
        let (occupancy, gravity) = (table.occupancy(), table.rules().gravity);
        for carp in occupancy.carp().map(Spot::cell) {
            // What lies beyond another carp is that one's need as well.
            let way = occupancy.way_home(carp, gravity);
            for cell in way.take_while(|&cell| !occupancy.has_carp(Spot::of(cell))) {
                needs.add_cell_in_the_way(table, cell, carp);
            }
        }
        if under(Cover::Lock).any(|tile| needs.by_tile[tile]) {
            needs.has_keys = true;
            under(Cover::Key).for_each(|key| needs.add_tile(key));
        }
        Some(needs)
    }

    pub(super) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(super) fn includes(&self, tile: Tile) -> bool {
        self.by_tile[tile]
    }

    /// Whether the locks have to open.
    pub(super) fn has_keys(&self) -> bool {
        self.has_keys
    }

    /// The crates that still stand in a carp's way.
    pub(super) fn crates(&self, table: &Table) -> impl Iterator<Item = Spot> {
        (self.barriers.iter()).filter_map(|barrier| match barrier.place {
            BarrierPlace::Crate(spot) => table.has_crate(spot).then_some(spot),
            BarrierPlace::Ice(_) => None,
        })
    }

    /// A carp that can never leave, because nothing is left to open a cover in its way.
    pub(super) fn stranded_carp(&self, table: &Table) -> Option<Cell> {
        let is_lasting = |barrier: &&Barrier| {
            let stands = match barrier.place {
                BarrierPlace::Crate(spot) => table.has_crate(spot),
                BarrierPlace::Ice(tile) => table.cover(tile) == Some(Cover::Ice),
            };
            let may_open = |&(tile, furthest): &(Tile, i32)| {
                table.is_present(tile) && descent(table, table.spot(tile).cell()) <= furthest
            };
            stands && !barrier.openers.iter().any(may_open)
        };
        Some(self.barriers.iter().find(is_lasting)?.mark)
    }

    fn add_tile(&mut self, tile: Tile) {
        if !std::mem::replace(&mut self.by_tile[tile], true) {
            self.tiles.push(tile);
        }
    }

    fn add_cell_in_the_way(&mut self, table: &Table, cell: Cell, mark: Cell) {
        let (place, openers) = match table.tile_on(cell) {
            Some(tile) => {
                self.add_tile(tile);
                if table.cover(tile) != Some(Cover::Ice) {
                    return;
                }
                (BarrierPlace::Ice(tile), ice_openers(table, tile))
            }
            None if table.has_crate(Spot::of(cell)) => (
                BarrierPlace::Crate(Spot::of(cell)),
                crate_openers(table, cell),
            ),
            None => return,
        };
        self.barriers.push(Barrier {
            place,
            mark,
            openers,
        });
    }
}

/// How far `cell` lies along the pull of a gravity that carries carp.
fn descent(table: &Table, cell: Cell) -> i32 {
    let (down, right) = table.rules().gravity.pull(true, true);
    down * cell.row + right * cell.column
}

/// The other tiles of its own line and of the two beside it.
fn ice_openers(table: &Table, frozen: Tile) -> Vec<(Tile, i32)> {
    let (occupancy, gravity) = (table.occupancy(), table.rules().gravity);
    let cell = table.spot(frozen).cell();
    let edge = occupancy.way_home(cell, gravity).last().unwrap_or(cell);
    let level = |other: &Cell| descent(table, *other) == descent(table, edge);
    let feet = edge.neighbours().into_iter().filter(level).chain([edge]);
    (feet.flat_map(|foot| occupancy.uphill(foot, gravity)))
        .filter_map(|cell| table.tile_on(cell))
        .filter_map(|tile| (tile != frozen).then_some((tile, i32::MAX)))
        .collect()
}

fn crate_openers(table: &Table, place: Cell) -> Vec<(Tile, i32)> {
    let (occupancy, mut openers) = (table.occupancy(), Vec::new());
    for beside in place.neighbours() {
        let furthest = descent(table, beside);
        // Nothing passes the crate, nor a carp that it holds up.
        let may_pass = |&cell: &Cell| {
            let spot = Spot::of(cell);
            match (occupancy.has_carp(spot), table.has_crate(spot)) {
                (true, _) => furthest == descent(table, place),
                (_, true) => cell != place,
                _ => occupancy.has_tile(spot) || !occupancy.is_blocked(spot),
            }
        };
        let cells = occupancy
            .uphill(beside, table.rules().gravity)
            .take_while(may_pass);
        openers.extend(cells.filter_map(|cell| Some((table.tile_on(cell)?, furthest))));
    }
    openers
}
