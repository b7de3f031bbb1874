//! An optimistic clearing of a board without gravity.
//!
//! Here a tile may serve as a partner any number of times, even after it has gone. What stays
//! even then stays in every real game.

use super::prospects::Prospects;
use crate::rules::position::Position;
use crate::rules::table::Pair;

/// False proves that the `allowed` pairs cannot clear the board.
pub(super) fn clears_optimistically(
    position: &mut Position,
    prospects: &Prospects,
    allowed: impl Fn(Pair) -> bool,
) -> bool {
    let table = &position.table;
    let (mut waiting, mut twins) = (Vec::with_capacity(2 * table.tiles_left()), Vec::new());
    let mut work = table.size();
    for kind in 0..position.left().len() {
        twins.clear();
        twins.extend(position.present_of(kind));
        for (index, &a) in twins.iter().enumerate() {
            let pairs = twins[..index].iter().map(|&b| [a, b]);
            let possible =
                pairs.filter(|&pair| prospects.may_meet(position, pair) && allowed(pair));
            waiting.extend(possible.map(|pair| pair.map(|tile| table.spot(tile))));
            work += index;
        }
    }
    let mut occupancy = table.occupancy().clone();
    let mut opened = true;
    while std::mem::take(&mut opened) {
        work += 3 * waiting.len();
        waiting.retain(|&spots| {
            if !spots.iter().any(|&spot| occupancy.is_blocked(spot)) {
                return false;
            }
            let [a, b] = spots.map(|spot| occupancy.reach(spot, table.rules().around_edge));
            if !occupancy.joins(&a, &b) {
                return true;
            }
            for spot in spots {
                if occupancy.is_blocked(spot) {
                    occupancy.toggle_tile(spot);
                }
            }
            opened = true;
            false
        });
    }
    position.charge(work);
    occupancy.tile_count() == 0
}
