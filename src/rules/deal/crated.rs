//! Tiles that crates shut in alone. Only another tile's match can free one, and under gravity that
//! has to come before the tiles around the crates slide away.

use crate::rules::Gravity;
use crate::rules::cell::Spot;
use crate::rules::table::{Table, Tile};

/// The tiles that are shut in. Without gravity there is no hurry, so none are listed.
pub(super) fn shut_in(table: &Table) -> Vec<Tile> {
    if table.rules().gravity == Gravity::Off || table.crates().next().is_none() {
        return Vec::new();
    }
    let can_be_freed =
        |&tile: &Tile| is_shut_in(table, tile) && openers(table, tile).next().is_some();
    table.present_tiles().filter(can_be_freed).collect()
}

pub(super) fn is_shut_in(table: &Table, tile: Tile) -> bool {
    let (occupancy, spot) = (table.occupancy(), table.spot(tile));
    table.is_present(tile)
        && occupancy.is_enclosed(spot, table.rules().around_edge)
        && (occupancy.tiles_beside(spot)).all(|spot| !table.is_matchable(table.tile_at(spot)))
}

/// The other tiles whose match would break a crate beside `tile`.
pub(super) fn openers(table: &Table, tile: Tile) -> impl Iterator<Item = Tile> {
    let is_crate = |&spot: &Spot| table.has_crate(spot);
    (table.spot(tile).neighbours().into_iter().filter(is_crate))
        .flat_map(|spot| table.occupancy().tiles_beside(spot))
        .map(|spot| table.tile_at(spot))
        .filter(move |&other| other != tile && table.is_matchable(other))
}
